#include "problems/narration.h"

#include "base/text.h"

#include <algorithm>

namespace stonestep {
namespace {

/// A game shows both its options. A split shows the one in hand and its nearest rival.
QList<OptionMark> marksAt(const Run &run, const Step &step)
{
    const Solution &solution = *run.solution;
    const bool isChoice = step.action == Action::Choose;
    if (step.action != Action::Lookup && step.action != Action::Read && !isChoice)
        return {};
    if (run.problem->isGame()) {
        QList<OptionMark> marks;
        for (int option = 0; option <= (isChoice ? 1 : step.index); ++option)
            marks << OptionMark{.option = option,
                                .tone = toneOfEnd(option),
                                .showsReads = step.action != Action::Lookup || option < step.index};
        return marks;
    }
    if (step.action == Action::Lookup)
        return {{.showsChoice = false, .showsReads = false}};
    const int best =
        isChoice ? solution.bestOption(step.cell) : solution.bestAmong(step.cell, std::max(step.index, 1));
    const int other =
        isChoice ? solution.bestAmong(step.cell, solution.optionCount(step.cell), best) : step.index;
    if (other < 0 || other == best)
        return {{best, Tone::First}};
    return {{best, Tone::First}, {other, Tone::Second}};
}

/// Words one step.
class Narrator
{
public:
    Narrator(const Run &run, const Step &step)
        : m_run(run), m_problem(*run.problem), m_solution(*run.solution), m_step(step),
          m_marks(marksAt(run, step))
    {
    }

    Explanation explain() const
    {
        Explanation explanation = words();
        if (worksOnCell(m_step.action))
            explanation.caption = cellCaption();
        if (m_run.isMistake())
            explanation.caption = Tr::tr("Mistake") + " · " + explanation.caption;
        return explanation;
    }

private:
    Explanation words() const
    {
        switch (m_step.action) {
        case Action::Intro: return intro();
        case Action::PrefixSum: return prefixSum();
        case Action::Call: return call();
        case Action::Base:
            return {
                {}, m_problem.wording().baseFormula, {{valueOfCell()}}, {}, m_problem.wording().baseReason};
        case Action::MemoHit: return memoHit();
        case Action::Lookup: return lookup();
        case Action::Read: return read();
        case Action::Choose: return choose();
        case Action::Answer: return answer();
        case Action::Move: return m_problem.explainMove(m_solution, m_step.index);
        }
        return {};
    }

    Move move() const { return {m_step.cell, m_step.index}; }
    QString valueOfCell() const { return say("%1 = %2", m_step.cell, m_solution.value(m_step.cell)); }

    QString cellCaption() const
    {
        const Plan &plan = m_run.plan();
        const Tally total = m_run.timeline->totalWork();
        if (plan.method != Method::BottomUp)
            return say(Tr::tr("%1 · depth %2 · %3 of %4 calls made"), m_step.cell, m_step.callers.size() + 1,
                       grouped(m_step.done.calls), grouped(total.calls));
        const QString sweep = m_step.cell.isBase()          ? Tr::tr("Base case")
                              : plan.order == Order::Length ? say(Tr::tr("Length %1"), m_step.cell.length())
                                                            : say(Tr::tr("Row %1"), m_step.cell.i);
        return say(Tr::tr("%1 · %2 · cell %3 of %4"), sweep, m_step.cell,
                   grouped(m_step.done.settled + (settlesCell(m_step.action) ? 0 : 1)),
                   grouped(total.settled));
    }

    Explanation intro() const
    {
        const Problem::Wording &wording = m_problem.wording();
        const Card meaning{.tone = Tone::First,
                           .title = Tr::tr("What a cell means"),
                           .lines = {{{}, say(Tr::tr("dp[i][j] is %1."), wording.cellMeaning)}}};
        return {.caption = Tr::tr("The rules · press → or Page Down to step on"),
                .headline = {{wording.name}},
                .cards = {meaning},
                .sentence = wording.rules};
    }

    Explanation prefixSum() const
    {
        const int k = m_step.index;
        const Input &input = m_solution.input();
        const QString caption =
            say(Tr::tr("Prefix sums · %1 of %2"), grouped(k + 1), grouped(m_solution.size() + 1));
        if (k == 0)
            return {
                caption,
                Tr::tr("P[k] = the sum of the first k values"),
                {{"P[0] = 0"}},
                {},
                say(Tr::tr(
                        "Prefix sums stand between the %1, like fence posts. Each adds up all that is to its "
                        "left, and nothing is left of the first."),
                    m_problem.wording().items)};
        return {caption,
                Tr::tr("P[k+1] = P[k] + value k"),
                {{say("P[%1] = %2 + %3 = ", k, input.prefix[k - 1], operand(input.row[k - 1]))},
                 {number(input.prefix[k]), Tone::First}},
                {},
                say(Tr::tr("P[%1] is the sum of %2: the post before it, plus %3."), k,
                    m_problem.itemsText({0, k - 1}), m_problem.itemsText({k - 1, k - 1}))};
    }

    Explanation call() const
    {
        const QString items = m_problem.itemsText(m_step.cell);
        QString sentence =
            m_step.callers.empty()
                ? say(Tr::tr("The first call asks about the whole row, %1."), items)
                : say(Tr::tr("%1 needs the value of %2, and waits for it."), m_step.callers.back(), items);
        if (m_run.timeline->stretchOf(m_step.cell).first != m_step.number)
            sentence +=
                u' ' + Tr::tr("This interval has been solved before, but plain recursion has forgotten, and "
                              "does all the work again.");
        else if (m_run.plan().method == Method::Memoized)
            sentence += u' ' + Tr::tr("It is not in the memo, so it has to be worked out.");
        return {{}, m_problem.choiceFormula(), {{say("%1 = ?", m_step.cell)}}, {}, sentence};
    }

    Explanation memoHit() const
    {
        return {{},
                Tr::tr("dp[i][j] = memo[i][j]"),
                {{valueOfCell(), Tone::Good}},
                {},
                say(Tr::tr("A memo hit: the value of %1 was stored earlier, so this call returns at once."),
                    m_problem.itemsText(m_step.cell))};
    }

    QList<Card> cards() const
    {
        QList<Card> cards;
        const bool isChoice = m_step.action == Action::Choose;
        const auto isBest = [&](const OptionMark &mark) {
            return m_solution.isBest(m_step.cell, mark.option);
        };
        for (const OptionMark &mark : m_marks) {
            if (!mark.showsChoice)
                continue;
            Card card = optionCard(m_run, m_step.cell, mark);
            card.isStressed = isChoice ? isBest(mark) : mark.option == m_step.index;
            if (isChoice && isBest(mark))
                card.badge = std::ranges::count_if(m_marks, isBest) > 1 ? Tr::tr("tie") : Tr::tr("best");
            else if (!isChoice && !m_problem.isGame() &&
                     mark.option == m_solution.bestAmong(m_step.cell, m_step.index + 1))
                card.badge = Tr::tr("best so far");
            cards << card;
        }
        return cards;
    }

    Explanation lookup() const
    {
        return {{},
                say("%1 = %2", m_problem.wording().gainLabel.toLower(), m_problem.gainFormula(m_step.index)),
                {{m_problem.gainWorking(m_solution, move()), m_marks.last().tone}},
                cards(),
                m_problem.lookupSentence(m_solution, move())};
    }

    Explanation read() const
    {
        const QList<Card> shown = cards();
        const Card &card = shown.last();
        return {{},
                m_problem.optionFormula(m_step.index),
                {{card.working + " = "}, {card.result, card.tone}},
                shown,
                isSuspect() ? mistakenRead() : m_problem.readSentence(m_solution, move())};
    }

    /// In the wrong order, only cells that read nothing but base cases are sure to be right.
    bool isSuspect() const { return m_run.isMistake() && m_step.cell.length() > 2; }

    QString mistakenRead() const
    {
        for (const Cell source : m_solution.form().reads(m_step.cell, m_step.index)) {
            if (!readsUnfilled(Filling::FromTop, m_step.cell, source))
                continue;
            if (m_step.cell == Cell{0, 2})
                return say(
                    Tr::tr("Here is the mistake: %1 is in a lower row, which has not been filled yet. The "
                           "loop reads 0 and carries on."),
                    source);
            return say(Tr::tr("%1 has not been filled yet either, so the loop reads 0."), source);
        }
        return Tr::tr(
            "This option reads only filled cells, but a cell built on an unfilled one may be wrong itself.");
    }

    Explanation choose() const
    {
        constexpr int kMostListed = 5;
        const int count = m_solution.optionCount(m_step.cell);
        const bool isMax = m_solution.recurrence().goal == Goal::Max;
        QList<Span> headline{{say(isMax ? "%1 = max(" : "%1 = min(", m_step.cell)}};
        for (int option = 0; option < count; ++option) {
            const auto mark = std::ranges::find(m_marks, option, &OptionMark::option);
            const bool isListed = count <= kMostListed || mark != m_marks.end();
            if (!isListed && headline.last().text == u"…")
                continue;
            if (option > 0)
                headline << Span{", "};
            headline << Span{isListed ? number(m_solution.option(m_step.cell, option).total) : "…",
                             mark == m_marks.end() ? Tone::Plain : mark->tone};
        }
        headline << Span{") = " + number(m_solution.value(m_step.cell))};
        return {{},
                m_problem.choiceFormula(),
                headline,
                cards(),
                isSuspect()
                    ? Tr::tr("The loop keeps the best of these numbers. It has read an unfilled cell as 0, "
                             "so the result cannot be trusted.")
                    : m_problem.choiceSentence(m_solution, m_step.cell)};
    }

    Explanation answer() const
    {
        const Value value = m_solution.answer();
        Explanation explanation{Tr::tr("The answer"),
                                Tr::tr("answer = dp[0][n−1]"),
                                {{say("%1 = %2", m_solution.whole(), value)}}};
        if (!m_run.isMistake()) {
            explanation.sentence = m_problem.answerSentence(m_solution);
        } else if (value == m_solution.rightAnswer()) {
            explanation.sentence =
                Tr::tr("On this row the wrong order happens to give the right answer. That is luck, "
                       "and it is how this mistake slips past small tests.");
        } else {
            explanation.cards = {
                {.tone = Tone::Bad, .title = Tr::tr("Rows from the top give"), .result = number(value)},
                {.tone = Tone::Good,
                 .title = Tr::tr("The right answer is"),
                 .result = number(m_solution.rightAnswer()),
                 .isStressed = true}};
            explanation.sentence =
                Tr::tr("A cell reads the rows below it, so they must be filled first: go by length, "
                       "or by rows from the bottom.");
        }
        return explanation;
    }

    const Run &m_run;
    const Problem &m_problem;
    const Solution &m_solution;
    const Step &m_step;
    QList<OptionMark> m_marks;
};

void countRepeats(Board &board)
{
    board.timesSolved = std::make_shared<Triangle<StepNumber>>(
        board.run.timeline->recursion()->timesSolved(board.step.number));
    const Triangle<StepNumber> final =
        board.run.timeline->recursion()->timesSolved(board.run.timeline->answerStep());
    board.heat = {0, std::ranges::max(final.diagonal(1))};
}

} // namespace

Explanation explain(const Run &run, const Step &step)
{
    return Narrator(run, step).explain();
}

Board boardAt(const Run &run, StepNumber number, bool showsAllCells)
{
    Board board = finishedBoard(run);
    const Step &step = board.step = run.timeline->at(number);
    board.explanation = explain(run, step);
    board.marks = marksAt(run, step);
    if (!showsAllCells)
        board.filledTo = [timeline = run.timeline, number](int i) { return timeline->filledTo(i, number); };
    board.knownPrefixSums = static_cast<int>(std::min<StepNumber>(number, board.knownPrefixSums));
    if (worksOnCell(step.action)) {
        board.cell = step.cell;
    } else if (step.action == Action::Answer) {
        board.cell = run.solution->whole();
        if (!run.problem->isGame())
            board.moves = run.solution->bestLine();
    } else if (step.action == Action::Move) {
        const std::vector<Move> &line = run.solution->bestLine();
        board.moves.assign(line.begin(), line.begin() + step.index + 1);
        const Move move = line[step.index];
        board.cell = move.cell;
        board.marks = {{.option = move.option,
                        .tone = run.problem->isGame() ? toneOfEnd(move.option) : Tone::First,
                        .showsRange = run.problem->isGame() && !move.cell.isBase(),
                        .showsReads = false}};
    }
    // The waste stays on show at the answer; the best solution needs the values again.
    if (run.plan().method == Method::Recursive && step.action != Action::Move && !showsAllCells)
        countRepeats(board);
    return board;
}

QString mistakeLabel()
{
    return Tr::tr("Mistake: rows filled from the top");
}

} // namespace stonestep
