#pragma once

#include <QString>

#include <span>
#include <vector>

/// The parts of the row reader. The rest of the program uses io/row_reader.h.
namespace stonestep::rows {

enum class Kind {
    Number,    ///< Whatever starts as a number does, whole or not: 5, -3.5, 10x30, 2026-01-02.
    Word,      ///< Digits in a name, as in int64, belong to it. So do characters that could not be decoded.
    Separator, ///< A comma, semicolon, tab, | or &.
    Open,
    Close,
    Colon, ///< : or =
    Symbol,
    LineEnd,
};

struct Token {
    Kind kind = Kind::Symbol;
    QStringView text;
    bool followsSpace = false;

    bool is(Kind other) const { return kind == other; }
    /// Whether this is a single character, and one of `characters`.
    bool isOneOf(QStringView characters) const { return text.size() == 1 && characters.contains(text[0]); }
};

using Tokens = std::span<const Token>;
using Lines = std::span<const Tokens>;

/// Owns a text and its tokens. Spaces, quotes, comments and LaTeX's layout commands give no tokens.
class TokenizedText
{
public:
    explicit TokenizedText(const QString &text);

    Tokens tokens() const { return m_tokens; }
    bool hasComments() const { return m_hasComments; }

private:
    QChar at(qsizetype index) const { return index >= 0 && index < m_text.size() ? m_text[index] : u'\n'; }
    /// Each of these takes the index of a first character, and returns the index after the last.
    qsizetype endOfComment(qsizetype start) const;
    qsizetype endOfNumber(qsizetype start) const;
    qsizetype endOfWord(qsizetype start) const;
    qsizetype scanQuote(qsizetype start);
    qsizetype scan(qsizetype start);
    qsizetype add(Kind kind, qsizetype start, qsizetype end);

    bool startsNumber(qsizetype index) const;
    Kind kindOfMark(qsizetype index);

    QString m_text;
    std::vector<Token> m_tokens;
    qsizetype m_digitCount = 0;
    bool m_followsSpace = false;
    bool m_isInAngles = false;
    bool m_hasComments = false;
};

/// The lines that hold more than separators.
std::vector<Tokens> linesOf(Tokens tokens);
/// Without the separators at either end, which are a spreadsheet's padding or a table's border.
Tokens trimmed(Tokens tokens);
/// The index of the first token of a kind, or the size if there is none.
std::size_t indexOf(Tokens tokens, Kind kind);
bool has(Tokens tokens, Kind kind);
qsizetype numbersIn(Tokens tokens);
qsizetype separatorsIn(Tokens tokens);
QStringView textOf(Tokens tokens);

/// Cut short, to be quoted in a message.
QString shown(QStringView text);
QString shown(Tokens tokens);

} // namespace stonestep::rows
