#include "boards/board.h"

#include "base/text.h"
#include "narration/item_words.h"

#include <cmath>

namespace stonestep {
namespace {

/// A long row is judged by this many of its items, where its own values do not tell.
constexpr int kMostSampledItems = 64;

int strideFor(int count)
{
    return 1 + count / kMostSampledItems;
}

QString longestOf(const Row &values)
{
    const auto [low, high] = std::ranges::minmax(values);
    return number(number(low).size() >= number(high).size() ? low : high);
}

} // namespace

RowFace::RowFace(Run run)
    : knownPrefixSums(static_cast<int>(run.instance().prefix().size())), m_run(std::move(run))
{
}

QString RowFace::text(int item) const
{
    return itemText(m_run, item);
}

QString RowFace::label(int item) const
{
    return itemLabel(m_run, item);
}

QString RowFace::longestText() const
{
    if (rules().text.isEmpty() && m_run.problem().dialect.rowIsWord)
        return "W";
    if (rules().text.isEmpty()) {
        const QString value = longestOf(m_run.setup.row);
        return m_run.problem().extraValues() > 0 ? value + u'×' + value : value;
    }
    QString longest;
    for (int item = 0; item < count(); item += strideFor(count()))
        longest = std::max(longest, text(item), [](const QString &one, const QString &other) {
            return one.size() < other.size();
        });
    return longest;
}

std::optional<QSizeF> RowFace::share(int item) const
{
    if (!rules().width && !rules().height)
        return std::nullopt;
    const auto measure = [&](const Tree &tree, int of) {
        return std::abs(static_cast<double>(itemMeasure(m_run, tree, of).value_or(0)));
    };
    double largest = std::max({1.0, measure(rules().width, item), measure(rules().height, item)});
    for (int other = 0; other < count(); other += strideFor(count()))
        largest = std::max({largest, measure(rules().width, other), measure(rules().height, other)});
    const auto shareOf = [&](const Tree &tree) { return tree ? measure(tree, item) / largest : 1.0; };
    return QSizeF(shareOf(rules().width), shareOf(rules().height));
}

QString RowFace::describe(Cell items) const
{
    return describeItems(m_run, items);
}

bool RowFace::hasPosts() const
{
    return !hidesPosts && !m_run.setup.spellsSums && m_run.instance().recurrence().usesPrefixSums() &&
           m_run.problem().extraValues() == 0;
}

std::optional<Value> RowFace::prefixSum(int post) const
{
    return post < knownPrefixSums ? std::optional(m_run.instance().prefix()[post]) : std::nullopt;
}

QString RowFace::longestPrefixSum() const
{
    return longestOf(m_run.instance().prefix());
}

QString TableFace::meaning() const
{
    const QString &meaning = m_run.problem().cellMeaning;
    return meaning.isEmpty() ? meaning
                             : say("%1: %2", m_run.instance().recurrence().cellStyle.of("i", "j"), meaning);
}

TableFace::Choice TableFace::choiceIn(Cell cell, bool isExact) const
{
    const CellWords words(m_run, cell);
    const Working &working = words.working();
    const int last = working.optionCount() - 1;
    const Hint hint = isExact || last <= kOptionsPerHint || !words.listsOptions() || working.goal() == Op::Sum
                          ? kNoHint
                          : m_run.solution().hintFor(cell);
    if (hint != kNoHint && choosesInLoop())
        return {{}, std::min(1.0, (hint + 0.5) * kOptionsPerHint / last)};
    const int best = working.bestOption();
    if (best < 0)
        return {"·"};
    if (last == 1 && !words.listsOptions() && working.total(0) == working.total(1))
        return {isExact ? Tr::tr("tie") : QString()};
    const Option option = working.option(best);
    return {isExact ? words.shortName(best) : QString(), last < 1 ? 0.5 : static_cast<double>(best) / last,
            option.argument->loop ? std::optional(option.k) : std::nullopt};
}

std::array<QString, 2> TableFace::choiceEnds() const
{
    // A cell that has two options to name, if one lies near the corner.
    for (int inset = 0; inset < std::min(size(), 8); ++inset) {
        const CellWords words(m_run, {0, size() - 1 - inset});
        if (words.working().optionCount() > 1)
            return {words.shortName(0), words.shortName(words.working().optionCount() - 1)};
    }
    return {};
}

QString TableFace::choiceMeaning() const
{
    return CellWords(m_run, m_run.solution().whole()).sentence(Topic::ChoiceMeaning);
}

QString TableFace::longestChoice() const
{
    QString longest(number(indexOf(size())).size(), u'0');
    const auto include = [&](const QString &text) {
        longest = text.size() > longest.size() ? text : longest;
    };
    for (int i = 0; i < std::min(size(), 12); ++i) {
        for (int j = i; j < std::min(size(), 12); ++j)
            include(choiceIn({i, j}, true).text);
    }
    if (!choosesInLoop())
        std::ranges::for_each(choiceEnds(), include);
    return longest;
}

Drawing TableFace::bestPath() const
{
    return isOpen() ? drawingOf(m_run, m_run.analysis->bestLine, m_run.analysis->bestLine.size()) : Drawing();
}

QString TableFace::describe(Cell cell) const
{
    QStringList lines;
    lines << (isFilled(cell) ? say("%1 = %2", nameOf(cell), value(cell))
                             : say(Tr::tr("%1: not filled"), nameOf(cell)));
    lines << describeItems(m_run, m_run.shape().itemsOf(cell));
    if (timesSolved)
        lines << say(Tr::tr("Times solved so far: %1"), grouped((*timesSolved)[cell]));
    if (!isFilled(cell) || hidesBestMoves)
        return lines.join(u'\n');

    const CellWords words(m_run, cell);
    const Working &working = words.working();
    const int best = working.bestOption();
    for (int option = 0; option < working.optionCount(); ++option) {
        if (words.listsOptions() && option != best)
            continue;
        const Card card = words.card({option});
        lines << (card.result.isEmpty() ? say("%1: %2", card.title, card.badge)
                                        : say(best >= 0 && working.total(option) == working.total(best)
                                                  ? Tr::tr("%1: %2 (best)")
                                                  : "%1: %2",
                                              card.title, card.workedResult()));
        for (const Card::Line &line : card.lines)
            lines << say("    %1: %2", line.label, line.text);
    }
    return lines.join(u'\n');
}

std::shared_ptr<const void> TableFace::fixedValues() const
{
    const ValueRange range = m_run.solution().range();
    const bool isUsual = isOpen() && showsHeat && !fills && !otherValues && !timesSolved &&
                         heat.low == range.low && heat.high == range.high;
    return isUsual ? m_run.analysis : nullptr;
}

Marks TableFace::marksFor(Cell cell) const
{
    const CellWords words(m_run, cell);
    const int best = words.working().bestOption();
    QList<OptionMark> options;
    for (int option = 0; isFilled(cell) && isOpen() && option < words.working().optionCount(); ++option) {
        if (!words.listsOptions() || option == best)
            options << OptionMark{option, words.toneOf(option)};
    }
    return marksOf(words, options);
}

Board blankBoard(const Run &run)
{
    return {run.setup.problem, RowFace(run), TableFace(run)};
}

Board filledBoard(const Run &run)
{
    Board board = blankBoard(run);
    board.table.filledTo = [last = run.size() - 1](int) { return last; };
    board.table.heat = run.solution().range();
    return board;
}

Board finishedBoard(const Run &run)
{
    Board board = filledBoard(run);
    board.run = run;
    board.step = run.timeline->at(run.timeline->answerStep());
    return board;
}

} // namespace stonestep
