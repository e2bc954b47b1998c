#include "recurrence/reading/tokens.h"

#include "base/text.h"
#include "recurrence/reading/latex_scanner.h"

#include <QHash>
#include <QRegularExpression>
#include <QStringTokenizer>
#include <span>

namespace stonestep {
namespace {

/// `character` is one QChar, or a surrogate pair.
QString plainSpellingOf(const QString &character)
{
    static const QHash<QChar, QString> spellings{
        {u'×', "*"},     {u'·', "*"},    {u'⋅', "*"},    {u'∗', "*"},        {u'∙', "*"},     {u'≤', "<="},
        {u'≥', ">="},    {u'≠', "!="},   {u'←', "="},    {u'“', "\""},       {u'”', "\""},    {u'‘', "'"},
        {u'’', "'"},     {u'„', "\""},   {u'∈', " in "}, {u'∉', " not in "}, {u'∧', " and "}, {u'∨', " or "},
        {u'¬', " not "}, {u'⩽', "<="},   {u'⩾', ">="},   {u'≦', "<="},       {u'≧', ">="},    {u'∞', " inf "},
        {u'÷', "/"},     {u'∑', " sum"}, {u'Σ', " sum"}, {u'−', "-"},        {u'…', ".."},    {u'⋯', ".."},
        {u'∀', " for "}, {u'≔', "="},    {u'∣', "|"},    {u'`', " "},        {u'ℓ', "l"},     {u'⎨', "⎧"},
        {u'⎩', "⎧"},     {u'⎪', "⎧"},    {u'⎰', "⎧"},    {u'⎱', "⎧"}};
    const char32_t code = character.size() == 2 ? QChar::surrogateToUcs4(character[0], character[1])
                                                : char32_t{character[0].unicode()};
    if (QChar::isSpace(code) || QChar::category(code) == QChar::Other_Format)
        return " ";
    if (QChar::category(code) == QChar::Punctuation_Dash)
        return "-";
    // This turns full-width signs, subscripts, and the letters of mathematical fonts into plain ones.
    const QChar::Decomposition tag = QChar::decompositionTag(code);
    const QString usual = tag == QChar::Wide || tag == QChar::Font || tag == QChar::Sub
                              ? QChar::decomposition(code)
                              : character;
    return spellings.value(usual[0], usual);
}

PlainLine plainLineOf(const QString &line, int number)
{
    PlainLine plain{.written = line};
    const auto add = [&](const QString &text, Place place) {
        plain.text += text;
        plain.places.resize(plain.text.size(), place);
    };
    bool isLowered = false;
    for (qsizetype at = 0; at < line.size(); ++at) {
        const bool isPair =
            line[at].isHighSurrogate() && at + 1 < line.size() && line[at + 1].isLowSurrogate();
        const Place place{number, static_cast<int>(at) + 1, isPair ? 2 : 1};
        if (std::exchange(isLowered, line[at].decompositionTag() == QChar::Sub) != isLowered)
            add(isLowered ? "_{" : "}", place);
        const bool isPlain = line[at] >= u' ' && line[at] <= u'~' && line[at] != u'`';
        add(isPlain ? QString(line[at]) : plainSpellingOf(line.mid(at, place.length)), place);
        at += place.length - 1;
    }
    add(isLowered ? "} " : " ", {number, static_cast<int>(line.size()) + 1});
    return plain;
}

bool isWordCharacter(QChar character)
{
    return character.isLetterOrNumber() || character == u'_';
}

class Scanner
{
public:
    explicit Scanner(Tokens &tokens) : m_tokens(tokens) {}

    void scan(const PlainLine &line)
    {
        for (qsizetype at = 0; at < line.text.size();)
            at = m_commentEnd.isEmpty() ? scanToken(line, at) : skipComment(line, at);
        dropEquationNumber();
        if (!m_tokens.isLatex || !m_latex.isInRows())
            m_tokens.list.push_back({TextToken::Kind::LineEnd, {}, line.places.back()});
    }

private:
    /// A book's "(15.7)" at the end of a line.
    void dropEquationNumber()
    {
        std::vector<TextToken> &list = m_tokens.list;
        if (list.size() > 3 && list.back().is(u")") && list.end()[-3].is(u"(") &&
            list.end()[-3].followsSpace && list.end()[-2].kind == TextToken::Kind::Number &&
            list.end()[-2].text.contains(u'.'))
            list.resize(list.size() - 3);
    }

    qsizetype skipComment(const PlainLine &line, qsizetype at)
    {
        const qsizetype end = line.text.indexOf(m_commentEnd, at);
        return end < 0 ? line.text.size() : end + std::exchange(m_commentEnd, {}).size();
    }

    bool startsLineComment(QStringView rest) const
    {
        const TextToken before = m_tokens.list.empty() ? TextToken() : m_tokens.list.back();
        // Elsewhere these two signs divide.
        if (rest.startsWith(u"//"))
            return (before.endsLine() && (m_openBrackets <= 0 || m_tokens.hasSemicolons)) ||
                   before.isAnyOf(u"; { } : else") ||
                   (m_tokens.hasSemicolons && before.is(u")") && !rest.contains(u';') && m_isInHeader);
        return rest.startsWith(u'#') || rest.startsWith(u'▷') ||
               (m_tokens.isLatex && rest.startsWith(u'%') && before.endsLine());
    }

    /// Returns where the next one starts.
    qsizetype scanToken(const PlainLine &line, qsizetype at)
    {
        const QStringView rest = QStringView(line.text).sliced(at);
        if (rest.front() == u' ' || rest == u"\\ ")
            return at + 1;
        if (startsLineComment(rest))
            return line.text.size();
        for (const auto &[start, end] : {std::pair{"/*", "*/"},
                                         {R"(""")", R"(""")"},
                                         {"''"
                                          "'",
                                          "''"
                                          "'"}}) {
            if (rest.startsWith(QLatin1String(start))) {
                m_commentEnd = end;
                return at + static_cast<qsizetype>(qstrlen(start));
            }
        }
        if (m_tokens.isLatex) {
            if (const qsizetype taken = m_latex.scan(line, at, m_tokens.list); taken > 0)
                return at + taken;
        }
        const auto [kind, length] = extentOf(rest, at > 0 && isWordCharacter(line.text[at - 1]));
        TextToken token = line.tokenAt(at, length, kind);
        if (kind == TextToken::Kind::Letters)
            token.text = u'"' + line.written.mid(token.place.column, token.place.length - 2) + u'"';
        if (m_tokens.list.empty() || m_tokens.list.back().endsLine())
            m_isInHeader = token.isAnyOf(u"if else for while }");
        m_openBrackets += static_cast<int>(token.isAnyOf(u"( [")) - static_cast<int>(token.isAnyOf(u") ]"));
        m_tokens.list.push_back(std::move(token));
        return at + length;
    }

    std::pair<TextToken::Kind, qsizetype> extentOf(QStringView rest, bool followsWord) const
    {
        const auto lengthWhile = [&](qsizetype from, auto belongs) {
            return std::find_if_not(rest.begin() + from, rest.end(), belongs) - rest.begin();
        };
        const auto isDigit = [](QChar each) { return each.isDigit(); };
        const bool isLatex = m_tokens.isLatex;
        if (isDigit(rest.front())) {
            qsizetype length = isLatex ? lengthWhile(1, isDigit) : lengthWhile(1, isWordCharacter);
            if (rest[length] == u'.' && isDigit(rest[length + 1]))
                length = lengthWhile(length + 1, isWordCharacter);
            return {TextToken::Kind::Number, length};
        }
        if (isWordCharacter(rest.front()) && !rest.startsWith(u"_{")) {
            const qsizetype length = lengthWhile(
                1, [&](QChar each) { return isWordCharacter(each) && (!isLatex || each != u'_'); });
            return {TextToken::Kind::Name, rest.sliced(length - 1).startsWith(u"_{") ? length - 1 : length};
        }
        // After a letter it is an apostrophe.
        if (rest.front() == u'"' || (rest.front() == u'\'' && !followsWord)) {
            if (const qsizetype end = rest.indexOf(rest.front(), 1); end > 0)
                return {TextToken::Kind::Letters, end + 1};
        }
        for (const QStringView sign :
             qTokenize(u"=== !== ... ** // <= >= == != && || .. :: -> => += -= *= := <<", u' ')) {
            if (rest.startsWith(sign))
                return {TextToken::Kind::Sign, sign.size()};
        }
        return {TextToken::Kind::Sign, rest.front().isHighSurrogate() && rest.size() > 2 ? 2 : 1};
    }

    Tokens &m_tokens;
    LatexScanner m_latex;
    QString m_commentEnd;
    int m_openBrackets = 0;
    bool m_isInHeader = false; ///< Of a block, whose line may end in a bracket.
};

/// Whether a line goes on with the value of the one above, which has broken off at an operator.
bool continues(std::span<const TextToken> above, std::span<const TextToken> line)
{
    const auto assigns = [](const TextToken &token) { return token.isAnyOf(u"= := return"); };
    if (line.empty() || std::ranges::none_of(above, assigns) || above.back().is(u";"))
        return false;
    const auto afterHead = std::ranges::find_if(
        line, [](const TextToken &token) { return token.isAnyOf(u"= := if when for , otherwise"); });
    if (afterHead != line.end() && assigns(*afterHead) && afterHead != line.begin())
        return false;
    if (above.back().isAnyOf(u"= := ? && ||") ||
        (above.back().isAnyOf(u"+ - * // % and or") && !above[above.size() - 2].isAnyOf(u"+ - *")))
        return true;
    const auto areWords = [](const TextToken &one, const TextToken &next) {
        return one.kind == TextToken::Kind::Name && next.kind == TextToken::Kind::Name &&
               !next.isAnyOf(u"if else for otherwise") && !one.isAnyOf(u"if else for");
    };
    return line.front().isAnyOf(u"+ - * ? : && ||") && std::ranges::any_of(line, &TextToken::opens) &&
           std::ranges::adjacent_find(line, areWords) == line.end() && !line[1].isAnyOf(u"* -");
}

std::vector<TextToken> withLinesJoined(const std::vector<TextToken> &tokens)
{
    std::vector<TextToken> joined;
    std::size_t aboveStart = 0;
    for (auto start = tokens.begin(); start != tokens.end();) {
        const auto end = std::ranges::find_if(start, tokens.end(), &TextToken::endsLine);
        if (joined.size() > aboveStart + 2 &&
            continues(std::span(joined).subspan(aboveStart, joined.size() - aboveStart - 1), {start, end}))
            joined.pop_back();
        else
            aboveStart = joined.size();
        joined.insert(joined.end(), start, end + 1);
        start = end + 1;
    }
    return joined;
}

} // namespace

bool TextToken::isAnyOf(QStringView spellings) const
{
    if (kind != Kind::Name && kind != Kind::Sign)
        return false;
    for (qsizetype at = 0; (at = spellings.indexOf(text, at, Qt::CaseInsensitive)) >= 0; ++at) {
        const qsizetype end = at + text.size();
        if ((at == 0 || spellings[at - 1] == u' ') && (end == spellings.size() || spellings[end] == u' '))
            return true;
    }
    return false;
}

Tokens tokensOf(const QString &text)
{
    if (text.size() > kLongestRecurrence)
        throw RecurrenceError({}, say(Tr::tr("This recurrence has %1 characters. The limit is %2."),
                                      grouped(text.size()), grouped(kLongestRecurrence)));
    static const QRegularExpression endOfBlock(R"(; *\}\s*$)");
    Tokens tokens{.list = {},
                  .lines = QString(text).replace("\r\n", "\n").replace(u'\r', u'\n').split(u'\n')};
    for (const QString &line : std::as_const(tokens.lines)) {
        tokens.isLatex = tokens.isLatex || looksLikeLatex(line);
        tokens.hasSemicolons =
            tokens.hasSemicolons || line.trimmed().endsWith(u';') || line.contains(endOfBlock);
    }
    Scanner scanner(tokens);
    for (int line = 0; line < tokens.lines.size(); ++line)
        scanner.scan(plainLineOf(tokens.lines[line], line + 1));
    const Place end{static_cast<int>(tokens.lines.size()), static_cast<int>(tokens.lines.last().size()) + 1};
    if (tokens.list.empty() || !tokens.list.back().endsLine())
        tokens.list.push_back({TextToken::Kind::LineEnd, {}, end});
    tokens.list = withLinesJoined(tokens.list);
    for (TextToken &token : tokens.list) {
        if (token.isAnyOf(u"=== !== ..."))
            token.text.chop(1);
    }
    tokens.list.push_back({TextToken::Kind::End, {}, end});
    return tokens;
}

} // namespace stonestep
