#pragma once

#include "recurrence/reading/tokens.h"

#include <optional>

namespace stonestep {

/// A place among the tokens. Inside brackets it passes over the ends of lines.
class Cursor
{
public:
    struct Mark {
        std::size_t at = 0;
        int depth = 0;
    };

    /// The tokens outlive it.
    explicit Cursor(const Tokens &tokens);

    const Tokens &tokens() const { return m_tokens; }
    const TextToken &operator[](std::size_t at) const
    {
        return m_tokens.list[std::min(at, m_tokens.list.size() - 1)];
    }
    const TextToken &peek(std::size_t ahead = 0) const { return (*this)[m_mark.at + ahead]; }
    std::size_t position() const { return m_mark.at; }
    Mark mark() const { return m_mark; }
    void reset(Mark mark) { m_mark = mark; }
    void moveTo(std::size_t at) { m_mark.at = std::min(at, m_tokens.list.size() - 1); }

    const TextToken &take();
    /// Takes the next token if it is one of these, which have spaces between them.
    bool accept(QStringView spellings);
    /// Both take a bracket. The first throws RecurrenceError if it is never closed, or lies too deep.
    const TextToken &open();
    void close();

    /// Of the bracket that closes the one at that position; 0 if none does.
    std::size_t closingOf(std::size_t at) const { return at < m_closings.size() ? m_closings[at] : 0; }
    /// Of the end of the line in which that position lies.
    std::size_t lineEndAfter(std::size_t at) const;

    /// A name with its brackets or its subscript.
    struct Term {
        std::size_t end = 0;
        int indices = 0;
    };
    std::optional<Term> termAt(std::size_t at) const;
    /// Whether such a term stands there, with at least so many indices, and “=” after it.
    bool isHeadAt(std::size_t at, int leastIndices = 0) const;

    /// From the token at that position to the last one that was taken, or to the end of its line.
    Place placeFrom(std::size_t start) const;
    /// Says that the next token is not what was expected.
    [[noreturn]] void fail(const QString &expected) const;

    /// What `read` gives. If it fails, nothing, and the cursor is back where it was.
    template <typename Read>
    auto attempt(const Read &read) -> std::optional<decltype(read())>
    {
        const Mark before = m_mark;
        try {
            return read();
        } catch (const WorkError &) {
            throw;
        } catch (const RecurrenceError &) {
            m_mark = before;
            return std::nullopt;
        }
    }

private:
    const Tokens &m_tokens;
    std::vector<std::size_t> m_closings;
    Mark m_mark;
    int m_taken = 0;
};

} // namespace stonestep
