#pragma once

#include "recurrence/reading/cursor.h"

#include <QSet>

namespace stonestep {

/// Tells words from mathematics, among the tokens from one position up to another.
class Prose
{
public:
    /// The cursor outlives it.
    explicit Prose(const Cursor &cursor);

    /// Whether they may be left out: they are words or decoration, and name no cell but the general one.
    bool isProse(std::size_t start, std::size_t end) const;
    /// The same for what follows a statement on its line. It may not be a condition in words.
    bool isRemark(std::size_t start, std::size_t end) const;
    /// Whether they can be a label or a bullet in front of a statement.
    bool isLabel(std::size_t start, std::size_t end) const;
    /// Where the value starts, if they say "the answer is …".
    std::optional<std::size_t> answerIn(std::size_t start, std::size_t end) const;
    /// Of a cell other than the general one, which keeps a sentence from being left out.
    std::optional<std::size_t> cellInSentence(std::size_t start, std::size_t end) const;
    /// Whether there are three words in a row.
    bool hasSentence(std::size_t start, std::size_t end) const;
    bool has(std::size_t start, std::size_t end, QStringView spellings) const;

private:
    enum class CellKind { None, General, Particular };

    CellKind cellAt(std::size_t at) const;
    bool hasCell(std::size_t start, std::size_t end, CellKind kind) const;
    int longestRunOfWords(std::size_t start, std::size_t end) const;

    const Cursor &m_cursor;
    QSet<QString>
        m_tables; ///< The names that are given a value with two indices. If none is, any name counts.
};

} // namespace stonestep
