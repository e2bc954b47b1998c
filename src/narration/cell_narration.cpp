#include "narration/cell_narration.h"

#include "base/text.h"
#include "narration/item_words.h"
#include "narration/typeset.h"

#include <cmath>
#include <set>

namespace stonestep {
namespace {

constexpr std::size_t kMostShownOptions = 8;

QString joined(const QString &first, const QString &second)
{
    return (first + u' ' + second).trimmed();
}

/// A list's bars are as long as its totals are large.
void addBars(QList<Card> &cards, const std::vector<std::optional<Value>> &totals)
{
    double largest = 1;
    for (const std::optional<Value> total : totals)
        largest = std::max(largest, std::abs(static_cast<double>(total.value_or(0))));
    for (int index = 0; index < cards.size(); ++index) {
        if (const std::optional<Value> total = totals[index]; total && !cards[index].result.isEmpty())
            cards[index].bar = std::abs(static_cast<double>(*total)) / largest;
    }
}

} // namespace

CellNarration::CellNarration(const Run &run, const Step &step)
    : m_run(run), m_step(step), m_words(run, step.cell), m_working(m_words.working())
{
    if (step.action == Action::Choose)
        m_best = m_working.bestOption();
    else if (step.action == Action::Read)
        m_best = m_working.bestAmong(0, step.index + 1);
    m_options = shownOptions();
}

QList<OptionMark> CellNarration::shownOptions() const
{
    const bool isChoice = m_step.action == Action::Choose;
    const bool isLookup = m_step.action == Action::Lookup;
    if (!isChoice && !isLookup && m_step.action != Action::Read)
        return {};
    const int last = isChoice ? m_working.optionCount() - 1 : m_step.index;
    const int stressed = isChoice ? m_best : m_step.index;

    std::set<int> shown{m_best, stressed};
    if (isChoice)
        shown.insert(m_working.bestAmong(0, last + 1, m_best));
    shown.erase(-1);
    // Then the nearest others, of which those that are ruled out count last.
    for (const bool takesRuledOut : {false, true}) {
        for (int reach = 0; reach <= last && shown.size() < kMostShownOptions; ++reach) {
            for (const int option : {std::max(stressed, 0) - reach, std::max(stressed, 0) + reach}) {
                if (option >= 0 && option <= last && shown.size() < kMostShownOptions &&
                    (takesRuledOut || m_working.total(option)))
                    shown.insert(option);
            }
        }
    }

    // A sum that all rounds share belongs to no option yet.
    const bool isShared = isLookup && m_words.listsOptions() && m_working.option(last).argument->loop &&
                          m_working.usedCase().lookups[m_working.option(last).argumentIndex] == Lookups::Once;
    QList<OptionMark> marks;
    for (const int option : shown) {
        const bool isQuiet = m_words.listsOptions() && option != stressed;
        marks << OptionMark{option, isQuiet ? Tone::Quiet : m_words.toneOf(option),
                            !isShared || option != last, true, !isLookup || option != last};
    }
    return marks;
}

QList<Card> CellNarration::cards() const
{
    const bool isChoice = m_step.action == Action::Choose;
    const std::optional<Value> bestTotal = m_best < 0 ? std::nullopt : m_working.total(m_best);
    std::vector<std::optional<Value>> totals;
    QList<Card> cards;
    int next = 0;
    for (const OptionMark &mark : m_options) {
        if (!mark.showsChoice)
            continue;
        totals.push_back(m_working.total(mark.option));
        Card card = m_words.card(mark);
        card.skippedBefore = mark.option - std::exchange(next, mark.option + 1);
        card.isStressed = isChoice ? bestTotal && totals.back() == bestTotal : mark.option == m_step.index;
        if (!isChoice && m_words.listsOptions() && mark.option == m_best)
            card.badge = Tr::tr("best so far");
        cards << card;
    }
    const auto winners = std::ranges::count(cards, true, &Card::isStressed);
    for (Card &card : cards) {
        if (isChoice && card.isStressed && m_working.optionCount() > 1)
            card.badge = winners > 1 ? Tr::tr("tie") : Tr::tr("best");
    }
    if (isChoice && !cards.isEmpty())
        cards.last().skippedAfter = m_working.optionCount() - next;
    if (m_words.listsOptions() && m_working.optionCount() > 1)
        addBars(cards, totals);
    return cards;
}

Explanation CellNarration::explanation() const
{
    Explanation explanation;
    switch (m_step.action) {
    case Action::Call: explanation = call(); break;
    case Action::Base: explanation = base(); break;
    case Action::MemoHit: explanation = memoHit(); break;
    case Action::Lookup: explanation = lookup(); break;
    case Action::Read: explanation = read(); break;
    default: explanation = choose();
    }
    explanation.caption = caption();
    explanation.recurrence = typeset(m_run.instance().recurrence(),
                                     m_step.action == Action::MemoHit ? nullptr : &m_working.usedCase());
    return explanation;
}

QString CellNarration::caption() const
{
    const Plan &plan = m_run.plan();
    const Tally total = m_run.timeline->totalWork();
    if (plan.method != Method::BottomUp)
        return say(Tr::tr("%1 · depth %2 · call %3 of %4"), m_words.name(), m_step.callers.size() + 1,
                   grouped(m_step.done.calls), grouped(total.calls));
    const QString sweep = m_step.cell.length() <= m_run.instance().baseLength() ? Tr::tr("Base case")
                          : plan.order == Order::Length
                              ? say(Tr::tr("Length %1"), m_step.cell.length())
                              : say(Tr::tr("Table row %1"), m_run.shape().indexOf(m_step.cell.i));
    return say(Tr::tr("%1 · %2 · cell %3 of %4"), sweep, m_words.name(),
               grouped(m_step.done.settled + (settlesCell(m_step.action) ? 0 : 1)), grouped(total.settled));
}

Explanation CellNarration::call() const
{
    const QString items = itemsText(m_run, m_run.shape().itemsOf(m_step.cell));
    QString sentence = m_step.callers.empty()
                           ? say(m_run.shape().itemsOf(m_step.cell) == Cell{0, m_run.setup.itemCount() - 1}
                                     ? Tr::tr("The first call asks about all of them: %1.")
                                     : Tr::tr("The answer needs the value of %1."),
                                 items)
                           : say(Tr::tr("%1 needs the value of %2, and waits for it."),
                                 m_run.instance().nameOf(m_step.callers.back()), items);
    if (m_run.timeline->stretchOf(m_step.cell).first != m_step.number)
        sentence = joined(sentence, Tr::tr("This interval has been solved before, but plain recursion has "
                                           "forgotten, and does all the work again."));
    else if (m_run.plan().method == Method::Memoized)
        sentence = joined(sentence, Tr::tr("It is not in the memo, so it has to be worked out."));
    return {.caption = {}, .headline = {{m_words.name() + " = ?"}}, .sentence = sentence};
}

Explanation CellNarration::base() const
{
    return {.caption = {},
            .headline = m_words.equation({}),
            .sentence = m_words.sentence(m_step.cell.isEmpty() ? Topic::Empty : Topic::Base)};
}

Explanation CellNarration::memoHit() const
{
    return {.caption = {},
            .headline = QList<Span>{{m_words.name() + " = ", Tone::Good}}
                        << numberFrom({.cell = m_step.cell}, m_working.value(), Tone::Good),
            .sentence =
                say(Tr::tr("A memo hit: the value of %1 was stored earlier, so this call returns at once."),
                    itemsText(m_run, m_run.shape().itemsOf(m_step.cell)))};
}

Explanation CellNarration::lookup() const
{
    const int option = m_step.index;
    const std::vector<Cell> sums = m_working.sumsOf(option);
    if (sums.empty())
        return lookupOfNoRange();
    // The option's own formula is shown where the sum is all that it gains.
    const QString sum = m_words.sumWorking(sums.front());
    const bool isWholeGain = m_working.total(option) && m_words.gainWorking(option) == sum;
    return {{},
            isWholeGain ? say("%1 = %2", m_words.sentence(Topic::GainLabel, option).toLower(),
                              m_words.gainFormula(option))
                        : QString(),
            m_words.sumSpans(sums.front(), m_words.toneOf(option)),
            cards(),
            m_words.sentence(Topic::Lookup, option)};
}

Explanation CellNarration::lookupOfNoRange() const
{
    const int option = m_step.index;
    const std::vector<SumLookup> lookups = m_working.lookupsOf(option);
    const auto other = std::ranges::find(lookups, std::optional<Cell>(), &SumLookup::range);
    if (other != lookups.end())
        return {.caption = {},
                .headline = {{m_words.lookupWorking(*other), m_words.toneOf(option)}},
                .cards = cards(),
                .sentence =
                    Tr::tr("The prefix sums were worked out at the start, so each is only looked up.")};
    return {.caption = {},
            .headline = {{Tr::tr("No sum to look up")}},
            .cards = cards(),
            .sentence = !m_working.total(option) ? m_words.sentence(Topic::RuledOut, option)
                        : lookups.empty()        ? Tr::tr("A condition leaves the sum out in this cell.")
                                                 : Tr::tr("The range is empty, so its sum is 0.")};
}

Explanation CellNarration::read() const
{
    const int option = m_step.index;
    const QList<Card> shown = cards();
    const Card &card = shown.last();
    if (card.result.isEmpty())
        return {.caption = {},
                .headline = {{say(Tr::tr("%1 is ruled out"), capitalised(m_words.optionName(option)))}},
                .cards = shown,
                .sentence = m_words.sentence(Topic::RuledOut, option)};
    const CellWords::About about{option, m_working.bestAmong(0, option)};
    const bool isContest =
        m_words.listsOptions() && m_working.goal() != Op::Sum && m_working.optionCount() > 1;
    const QString reason = joined(m_words.sentence(Topic::Read, about),
                                  isContest ? m_words.sentence(Topic::Verdict, about) : QString());
    return {.caption = {},
            .headline =
                (card.working.isEmpty() ? QList<Span>{{say(Tr::tr("%1 gives "), m_words.optionName(option))}}
                                        : m_words.optionWorking(option) << Span{" = "})
                << Span{card.result, card.tone},
            .cards = shown,
            .sentence = isSuspect() ? mistakenRead() : reason};
}

bool CellNarration::isSuspect() const
{
    return m_run.isMistake() && m_step.cell.length() > m_run.instance().baseLength() + 1;
}

QString CellNarration::mistakenRead() const
{
    std::optional<Cell> unfilled;
    m_working.forEachRead(m_step.index, [&](Cell read) {
        if (!unfilled && readsUnfilled(m_run.instance(), Filling::FromTop, m_step.cell, read))
            unfilled = read;
    });
    if (!unfilled)
        return Tr::tr(
            "This option reads only filled cells, but a cell built on an unfilled one may be wrong itself.");
    const bool isFirst = m_step.cell == Cell{0, m_run.instance().baseLength() + 1};
    return say(
        isFirst
            ? Tr::tr("Here is the mistake: %1 is in a lower row of the table, which has not been filled yet. "
                     "The loop reads 0 and carries on.")
            : Tr::tr(
                  "%1 is in a lower row of the table, which has not been filled yet, so the loop reads 0."),
        m_run.instance().nameOf(*unfilled));
}

Explanation CellNarration::choose() const
{
    const CellWords::About about{m_best, m_working.bestAmong(0, m_working.optionCount(), m_best)};
    const QString reason =
        m_best < 0 ? m_words.sentence(Topic::Total)
                   : joined(m_words.sentence(Topic::Chosen, about), m_words.sentence(Topic::Choice, about));
    return {.caption = {},
            .headline = m_words.equation(m_options),
            .cards = cards(),
            .sentence = isSuspect() ? Tr::tr("The loop works with these numbers. It may have read an "
                                             "unfilled cell as 0, so the result cannot be trusted.")
                                    : reason};
}

} // namespace stonestep
