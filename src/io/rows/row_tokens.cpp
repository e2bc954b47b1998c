#include "io/rows/row_tokens.h"

#include "io/rows/row_spelling.h"

#include <algorithm>
#include <utility>

namespace stonestep::rows {
namespace {

bool isIn(QChar character, QStringView characters)
{
    return characters.contains(character);
}

bool isDigit(QChar character)
{
    return character >= u'0' && character <= u'9';
}

bool isLetter(QChar character)
{
    return character.isLetter() || character.isMark() || character == u'_' ||
           character == QChar::ReplacementCharacter || character.category() == QChar::Other_NotAssigned;
}

} // namespace

TokenizedText::TokenizedText(const QString &text)
    : m_text(normalised(text)), m_digitCount(std::ranges::count_if(std::as_const(m_text), isDigit))
{
    for (qsizetype index = 0; index < m_text.size();)
        index = scan(index);
}

qsizetype TokenizedText::add(Kind kind, qsizetype start, qsizetype end)
{
    m_tokens.push_back({kind, QStringView(m_text).sliced(start, end - start), m_followsSpace});
    m_followsSpace = false;
    return end;
}

qsizetype TokenizedText::scan(qsizetype start)
{
    const QChar character = at(start);
    if (character == u' ' || (character == u'\t' && isIn(at(start - 1), u",;"))) {
        m_followsSpace = true;
        return start + 1;
    }
    if (startsNumber(start))
        return add(Kind::Number, start, endOfNumber(start));
    if (isLetter(character))
        return add(Kind::Word, start, endOfWord(start));
    if (character == u'"' || character == u'\'')
        return scanQuote(start);
    if (const qsizetype end = endOfComment(start); end > start) {
        m_hasComments = m_followsSpace = true;
        return end;
    }
    return add(kindOfMark(start), start, start + 1);
}

bool TokenizedText::startsNumber(qsizetype index) const
{
    if (isDigit(at(index)))
        return true;
    if (!isIn(at(index), u"+-.") || at(index - 1).isLetterOrNumber() || isIn(at(index - 1), u".)]}"))
        return false;
    return isDigit(at(index + 1)) || (at(index + 1) == u'.' && isDigit(at(index + 2)));
}

qsizetype TokenizedText::endOfNumber(qsizetype start) const
{
    qsizetype end = start + 1;
    for (;; ++end) {
        const QChar character = at(end);
        if (isDigit(character) || isLetter(character))
            continue;
        const bool isInTime = character == u':' && isDigit(at(end + 2));
        const bool joins =
            (isInTime || isIn(character, u"+-/×\"'\u00a0\u2007\u2009\u202f")) && isDigit(at(end + 1));
        if (!joins && (character != u'.' || at(end + 1) == u'.'))
            return end;
    }
}

qsizetype TokenizedText::endOfWord(qsizetype start) const
{
    qsizetype end = start + 1;
    for (;; ++end) {
        const QChar character = at(end);
        const QChar before = at(end - 1);
        // Chinese and Japanese put no space between a word and a number.
        const bool isNamesDigit = isDigit(character) && before.category() != QChar::Letter_Other;
        // In a two-byte encoding, the second byte of a character may look like a bracket.
        const bool isSecondByte = before == QChar::ReplacementCharacter && isIn(character, u"@[\\]^{|}~");
        if (!isLetter(character) && !isNamesDigit && !isSecondByte)
            return end;
    }
}

/// Quotes make one cell of "1,200", unless they stand around all the numbers there are.
qsizetype TokenizedText::scanQuote(qsizetype start)
{
    if (!startsNumber(start + 1))
        return start + 1;
    qsizetype end = start + 2;
    while (isDigit(at(end)) || isIn(at(end), u",. "))
        ++end;
    const QStringView cell = QStringView(m_text).sliced(start + 1, end - start - 1).trimmed();
    if (at(end) != at(start) || isDigit(at(end + 1)) || std::ranges::count_if(cell, isDigit) == m_digitCount)
        return start + 1;
    add(Kind::Number, start + 1, start + 1 + cell.size());
    return end + 1;
}

/// Returns `start` if no comment starts there.
qsizetype TokenizedText::endOfComment(qsizetype start) const
{
    if (!isIn(at(start), u"#/%"))
        return start;
    const bool opensLine = m_tokens.empty() || m_tokens.back().is(Kind::LineEnd);
    const QStringView rest = QStringView(m_text).sliced(start);
    const auto endOf = [&](QStringView mark, qsizetype past) {
        const qsizetype index = rest.indexOf(mark, 1);
        return index < 0 ? m_text.size() : start + index + past;
    };
    if (rest.startsWith(u"/*") && (opensLine || m_followsSpace))
        return endOf(u"*/", 2);
    if (rest.startsWith(u"//"))
        return opensLine || m_followsSpace || at(start - 1) == u';' ? endOf(u"\n", 0) : start;
    const bool mayFollow =
        at(start) == u'#' && m_followsSpace && !opensLine && !m_tokens.back().is(Kind::Word);
    if (at(start) == u'/' || (!opensLine && !mayFollow))
        return start;

    // ##### and #N/A are what a spreadsheet shows in place of a number.
    qsizetype next = start + 1;
    while (opensLine && at(next) == at(start))
        ++next;
    const bool isSpaced = at(next) == u' ';
    while (at(next) == u' ')
        ++next;
    const bool hasText =
        isSpaced ? !isIn(at(next), u"\n\t,;|") : at(next).isLower() || at(next + 1).isLower();
    return hasText && at(next) != u'\n' ? endOf(u"\n", 0) : start;
}

Kind TokenizedText::kindOfMark(qsizetype index)
{
    const QChar mark = at(index);
    if (mark == u'\n')
        return Kind::LineEnd;
    if (isIn(mark, u",;\t|&"))
        return Kind::Separator;
    if (isIn(mark, u":="))
        return Kind::Colon;
    if (mark == u'<' && (startsNumber(index + 1) || (at(index + 1) == u' ' && startsNumber(index + 2)))) {
        m_isInAngles = true;
        return Kind::Open;
    }
    if (mark == u'>' && std::exchange(m_isInAngles, false))
        return Kind::Close;
    if (isIn(mark, u"([{"))
        return Kind::Open;
    return isIn(mark, u")]}") ? Kind::Close : Kind::Symbol;
}

std::vector<Tokens> linesOf(Tokens tokens)
{
    std::vector<Tokens> lines;
    while (!tokens.empty()) {
        const Tokens line = tokens.first(indexOf(tokens, Kind::LineEnd));
        if (!trimmed(line).empty())
            lines.push_back(line);
        tokens = tokens.subspan(std::min(line.size() + 1, tokens.size()));
    }
    return lines;
}

Tokens trimmed(Tokens tokens)
{
    while (!tokens.empty() && tokens.front().is(Kind::Separator))
        tokens = tokens.subspan(1);
    while (!tokens.empty() && tokens.back().is(Kind::Separator))
        tokens = tokens.first(tokens.size() - 1);
    return tokens;
}

std::size_t indexOf(Tokens tokens, Kind kind)
{
    return static_cast<std::size_t>(std::ranges::find(tokens, kind, &Token::kind) - tokens.begin());
}

bool has(Tokens tokens, Kind kind)
{
    return indexOf(tokens, kind) < tokens.size();
}

qsizetype numbersIn(Tokens tokens)
{
    return std::ranges::count(tokens, Kind::Number, &Token::kind);
}

qsizetype separatorsIn(Tokens tokens)
{
    return std::ranges::count(tokens, Kind::Separator, &Token::kind);
}

QStringView textOf(Tokens tokens)
{
    return tokens.empty() ? QStringView()
                          : QStringView(tokens.front().text.begin(), tokens.back().text.end());
}

QString shown(QStringView text)
{
    constexpr qsizetype kLongest = 24;
    const QString start = text.left(kLongest).toString().simplified();
    return text.size() > kLongest ? start + u'…' : start;
}

QString shown(Tokens tokens)
{
    return shown(textOf(tokens));
}

} // namespace stonestep::rows
