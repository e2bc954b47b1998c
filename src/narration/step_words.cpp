#include "narration/step_words.h"

#include "base/text.h"
#include "narration/cell_narration.h"
#include "narration/item_words.h"
#include "narration/solution_words.h"
#include "narration/typeset.h"

namespace stonestep {
namespace {

Explanation intro(const Run &run)
{
    const Problem &problem = run.problem();
    const Recurrence &recurrence = run.instance().recurrence();
    Explanation explanation{
        .caption = Tr::tr("The rules"), .headline = {{problem.name}}, .sentence = problem.rules};
    if (!problem.cellMeaning.isEmpty())
        explanation.cards = {
            {.tone = Tone::First,
             .title = Tr::tr("What a cell means"),
             .lines = {
                 {{}, say(Tr::tr("%1 is %2."), recurrence.cellStyle.of("i", "j"), problem.cellMeaning)}}}};
    if (problem.rules.isEmpty()) {
        explanation.recurrence = typeset(recurrence);
        explanation.sentence = Tr::tr("Each cell stands for an interval of the row, and takes its value from "
                                      "the first case that applies to it.");
    }
    return explanation;
}

Explanation prefixSum(const Run &run, int k)
{
    const Row &prefix = run.instance().prefix();
    const QString caption =
        say(Tr::tr("Prefix sums · %1 of %2"), grouped(k + 1), grouped(std::ssize(prefix)));
    if (k == 0)
        return {caption,
                Tr::tr("P[k] = the sum of the first k values"),
                {{"P[0] = 0"}},
                {},
                say(Tr::tr("Prefix sums stand between the %1, like fence posts. Each adds up all that is to "
                           "its left, and nothing is left of the first."),
                    run.problem().row.items)};
    const QString sentence =
        run.problem().extraValues() > 0
            ? say(Tr::tr("P[%1] is the sum of the first %1 values."), k)
            : say(Tr::tr("P[%1] is the sum of %2: the post before it, plus the %3 between the two."), k,
                  itemsText(run, {0, k - 1}), run.problem().row.item);
    return {caption,
            Tr::tr("P[k] = P[k−1] + the value between them"),
            QList<Span>{{say("P[%1] = ", k)}}
                << numberFrom({.kind = NumberPlace::Kind::Post, .index = k - 1}, prefix[k - 1], Tone::Plain)
                << Span{" + "}
                << numberFrom({.kind = NumberPlace::Kind::Item, .index = k - 1}, run.setup.row[k - 1],
                              Tone::Plain, true)
                << Span{" = "} << Span{number(prefix[k]), Tone::First},
            {},
            sentence};
}

Explanation answer(const Run &run)
{
    const Solution &solution = run.solution();
    const Recurrence &recurrence = run.instance().recurrence();
    Explanation explanation{Tr::tr("The answer"),
                            say(Tr::tr("answer = %1"), Formula(recurrence.cellStyle).of(*recurrence.answer)),
                            {{answerEquation(run)}}};
    if (!run.isMistake()) {
        explanation.recurrence = typeset(recurrence);
        explanation.recurrence->definitions.removeAll(explanation.formula);
        explanation.sentence = answerSentence(run);
    } else if (solution.answer() == solution.rightAnswer()) {
        explanation.sentence = Tr::tr("On this row the wrong order happens to give the right answer. That is "
                                      "luck, and it is how this mistake slips past small tests.");
    } else {
        explanation.cards = {{.tone = Tone::Bad,
                              .title = Tr::tr("Rows from the top give"),
                              .result = number(solution.answer())},
                             {.tone = Tone::Good,
                              .title = Tr::tr("The right answer is"),
                              .result = number(solution.rightAnswer()),
                              .isStressed = true}};
        explanation.sentence = Tr::tr("A cell reads the rows below it, so they must be filled first: go by "
                                      "length, or by rows from the bottom.");
    }
    return explanation;
}

Explanation unlabelled(const Run &run, const Step &step)
{
    switch (step.action) {
    case Action::Intro: return intro(run);
    case Action::PrefixSum: return prefixSum(run, step.index);
    case Action::Answer: return answer(run);
    case Action::Move: return explainMove(run, step.index);
    default: return CellNarration(run, step).explanation();
    }
}

} // namespace

Explanation explain(const Run &run, const Step &step)
{
    return labelled(run, unlabelled(run, step));
}

Explanation labelled(const Run &run, Explanation explanation)
{
    if (run.isMistake())
        explanation.caption = Tr::tr("Mistake") + " · " + explanation.caption;
    return explanation;
}

QString mistakeLabel()
{
    return Tr::tr("Mistake: rows filled from the top");
}

} // namespace stonestep
