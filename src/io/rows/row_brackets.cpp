#include "io/rows/row_brackets.h"

#include "io/rows/row_cells.h"
#include "io/rows/row_margins.h"

#include <QRegularExpression>

#include <algorithm>

namespace stonestep::rows {
namespace {

constexpr QStringView kOperators = u"+-*/×·^%@";

/// A pair of brackets with no others inside, and the text around it.
struct List {
    Tokens before;
    Tokens whole;
    Tokens after;

    Tokens content() const { return whole.subspan(1, whole.size() - 2); }
    bool isRound() const { return whole.front().isOneOf(u"("); }
    /// As in a[5] or f(5).
    bool followsName() const
    {
        return !before.empty() && before.back().is(Kind::Word) && !whole.front().followsSpace;
    }
};

/// Whether the tokens are several items, mostly numbers. "week 3, 2026", "2 rows" and "i64; 4" are not.
bool holdsSeveralValues(Tokens content)
{
    const Tokens items = trimmed(content);
    const qsizetype words = std::ranges::count(items, Kind::Word, &Token::kind);
    if (numbersIn(items) == 0 || numbersIn(items) < words)
        return false;
    if (items[0].is(Kind::Word) && (numbersIn(items) == words || items[1].followsSpace))
        return false;
    return has(items, Kind::Separator) || hasRun(items) ||
           (has(items, Kind::LineEnd) && numbersIn(items) > 1);
}

/// One number in brackets is more often a size, an index, a footnote or an accountant's negative. It is a row
/// only where nothing else can be.
bool isRowOfOne(const List &list)
{
    if (list.followsName() && !list.isRound())
        return false;
    if (!list.isRound() && !list.after.empty() && list.after.front().isOneOf(u"*×"))
        return true; // To be refused as code.
    const std::vector<Tokens> below = linesOf(list.after);
    const auto output = std::ranges::find_if(below, opensOutput);
    if (std::any_of(below.begin(), output, [](Tokens line) { return has(line, Kind::Number); }))
        return false;
    if (list.isRound())
        return numbersIn(list.before) == 0 &&
               (list.before.empty() || list.followsName() || list.before.back().is(Kind::Colon));
    // "new int[]{5}" is a list, but "int[][5]" and "a[0][5]" are not.
    return list.before.empty() || !list.before.back().is(Kind::Close) || list.whole.front().isOneOf(u"{");
}

std::optional<List> findList(Tokens tokens)
{
    std::optional<List> several;
    std::optional<List> single;
    std::size_t open = tokens.size(); // Past the end while no bracket is open.
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        if (tokens[index].is(Kind::Open))
            open = index;
        if (!tokens[index].is(Kind::Close) || open > index)
            continue;
        const List list{tokens.first(open), tokens.subspan(open, index + 1 - open),
                        tokens.subspan(index + 1)};
        open = tokens.size();
        if (holdsSeveralValues(list.content())) {
            if (several)
                refuseSecondRow(list.whole);
            several = list;
        } else if (numbersIn(list.content()) == 1 && !has(list.content(), Kind::Word)) {
            single = list;
        }
    }
    if (several)
        return several;
    return single && isRowOfOne(*single) ? single : std::nullopt;
}

[[noreturn]] void refuseCode(Tokens code)
{
    refuse(say(
        Tr::tr("“%1” works a row out, and Stonestep does not run code. Write out the values that it gives."),
        shown(code)));
}

/// range(1, 5) and vector<int> v(5, 1) do not hold the numbers between their brackets.
void checkCall(const List &list)
{
    static const QRegularExpression listsItsArguments(
        R"(^(?:c|of|\w*Of|\w*[Ll]ist|[Aa]rray\w*|[Tt]uple|Vector|Seq)$)");
    if (!list.isRound() || !list.followsName())
        return;
    const QString name = list.before.back().text.toString();
    const bool maySetSize =
        numbersIn(list.content()) == 1 && name != u"c" && !name.endsWith(u"of", Qt::CaseInsensitive);
    if (maySetSize || !name.contains(listsItsArguments))
        refuseCode({&list.before.back(), list.whole.size() + 1});
}

void readContent(const List &list, Findings &findings)
{
    const std::vector<Tokens> lines = linesOf(list.content());
    const QChar separator = separatorOf(lines);
    addValues(lines, separator, findings);
    if (list.whole.front().isOneOf(u"[") && separator == u';' && findings.row.size() == 2)
        findings.ask(say(Tr::tr("“%1” may be two values, or one value repeated, as in Rust. To repeat a "
                                "value, write it out."),
                         shown(list.whole)));
    const auto isPair = [](Tokens line) { return numbersIn(line) == 2 && line.back().is(Kind::Number); };
    if (lines.size() > 1 && std::ranges::all_of(lines, isPair))
        findings.ask(Tr::tr("This looks like a table of 2 columns, not one row."));
}

/// The number at `index` stands before the list, on its line.
void accountForNumberInFront(Tokens front, std::size_t index, Findings &findings)
{
    const Token nothing;
    const Token &before = index > 0 ? front[index - 1] : nothing;
    const Token &after = index + 1 < front.size() ? front[index + 1] : nothing;
    const Token &afterNext = index + 2 < front.size() ? front[index + 2] : nothing;
    const Token &token = front[index];
    const Value size = std::ssize(findings.row);
    const Value value = wholeNumber(token.text).value_or(-1);
    const bool isEnclosed = (after.is(Kind::Close) || after.isOneOf(u">")) && index > 0;
    const bool isDeclared =
        isEnclosed && value > size && has(front.subspan(index), Kind::Colon) && !afterNext.isOneOf(u":");
    const bool isItemNumber = index == 0 && (token.text.endsWith(u'.') || after.isOneOf(u")"));
    const bool endsLabel = after.is(Kind::Colon) || (isEnclosed && afterNext.isOneOf(u":"));

    if (endsWithCount(front.first(index + 1), findings.row))
        findings.leaveOut(token, say(Tr::tr("the count %1"), size));
    else if (before.is(Kind::Colon) && index > 1)
        askToLeaveOut(front.subspan(index - 2, 3), findings);
    else if (isItemNumber || endsLabel || (before.is(Kind::Word) && !after.is(Kind::Separator)))
        findings.leaveOut(token, say(Tr::tr("the %1 in the label"), shown(token.text)));
    else if (isDeclared || (isEnclosed && value == size && !afterNext.is(Kind::Separator)))
        findings.leaveOut(token, say(Tr::tr("the size %1"), shown(token.text)));
    else if (has(front, Kind::Word))
        askToLeaveOut(front, findings);
    else
        refuseSecondRow(front);
}

void accountForFront(Tokens front, const List &list, Findings &findings)
{
    static const QRegularExpression reorders("^(?:sort(?:ed)?|rev(?:ersed?)?|flip|cumsum|shuffle|set)$");
    constexpr qsizetype kMostNumbers = 4;
    if (front.empty())
        return;
    const Tokens withList(front.data(), front.size() + list.whole.size());
    if (hasRun(front) || numbersIn(front) > kMostNumbers)
        refuseSecondRow(front);
    std::size_t labelEnd = front.size();
    while (labelEnd > 0 && !front[labelEnd - 1].is(Kind::Colon))
        --labelEnd;
    for (std::size_t index = 0; index < front.size(); ++index) {
        const Token &token = front[index];
        const Token &next = withList[index + 1];
        const bool isBulletOrArrow =
            index == 0 ? next.followsSpace : front[index - 1].isOneOf(u"<") || next.isOneOf(u">");
        const bool isHyphen = token.isOneOf(u"-") && next.is(Kind::Word) && !token.followsSpace && index > 0;
        if (token.isOneOf(kOperators) && !token.isOneOf(u"@%") && index >= labelEnd && !isBulletOrArrow &&
            !isHyphen)
            refuseCode(withList);
        if (token.is(Kind::Word) && next.isOneOf(u"(") && token.text.toString().contains(reorders))
            refuseCode(withList.subspan(index));
    }
    for (std::size_t index = 0; index < front.size(); ++index) {
        if (front[index].is(Kind::Number))
            accountForNumberInFront(front, index, findings);
    }
}

/// Returns what follows the list and the brackets around it on its line, unless that is code.
Tokens checkBack(const List &list, Findings &findings)
{
    Tokens back = list.after.first(indexOf(list.after, Kind::LineEnd));
    const Tokens withList(list.whole.data(), list.whole.size() + back.size());
    while (!back.empty() && back.front().is(Kind::Close))
        back = back.subspan(1);
    if (back.empty())
        return back;
    const bool isIndexed = back.front().is(Kind::Open) && !back.front().followsSpace;
    if (back.front().isOneOf(kOperators) || isIndexed)
        refuseCode(withList);
    if (back.size() > 1 && back[0].isOneOf(u".") && back[1].is(Kind::Word) && !back[1].followsSpace)
        findings.ask(say(Tr::tr("“%1” may change the row, and Stonestep does not run code."), shown(back)));
    if (textOf(trimmed(back)).startsWith(u"...") || textOf(trimmed(back)).startsWith(u'…'))
        refuseCode(withList);
    return trimmed(back);
}

} // namespace

bool readBracketedRow(Tokens tokens, Findings &findings)
{
    const std::optional<List> list = findList(tokens);
    if (!list)
        return false;
    checkCall(*list);
    readContent(*list, findings);

    std::size_t lineStart = list->before.size();
    while (lineStart > 0 && !tokens[lineStart - 1].is(Kind::LineEnd))
        --lineStart;
    const Tokens back = checkBack(*list, findings);
    accountForFront(list->before.subspan(lineStart), *list, findings);
    accountForLinesAbove(linesOf(tokens.first(lineStart)), findings);

    std::vector<Tokens> below = linesOf(list->after.subspan(indexOf(list->after, Kind::LineEnd)));
    if (has(back, Kind::Number))
        below.insert(below.begin(), back);
    accountForLinesBelow(below, findings);
    return true;
}

} // namespace stonestep::rows
