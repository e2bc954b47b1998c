// What a Practice shows, which is no more than the student has worked out or been told.

#include "modes/practice/practice.h"

#include "narration/typeset.h"

namespace stonestep {

/// Learn's cards, filled in as far as the student has come. Of a list, only the options that were asked
/// about.
QList<OptionMark> Practice::knownOptions(const CellWords &words) const
{
    const Question &asked = question();
    const bool isHinted = (asked.kind == QuestionKind::BestMove || asked.kind == QuestionKind::Value) &&
                          asked.part != Question::Part::Gain && m_state.hintStage == Question::kHintStages;
    const bool isAboutOption = asked.part != Question::Part::Whole ||
                               asked.kind == QuestionKind::PrefixSums ||
                               (asked.kind == QuestionKind::Reads && words.listsOptions());
    QList<OptionMark> marks;
    for (int option = 0; option < words.working().optionCount() && marks.size() < 8; ++option) {
        const auto was = [&](QuestionKind kind, Question::Part part, bool ofAnyOption = false) {
            return std::ranges::any_of(m_state.answered, [&](const Question &each) {
                return each.kind == kind && each.part == part && (ofAnyOption || each.option == option);
            });
        };
        const bool isCurrent = isAboutOption && asked.option == option;
        OptionMark mark{option, words.listsOptions() && !isCurrent ? Tone::Quiet : words.toneOf(option),
                        !isAboutOption || isCurrent};
        mark.showsResult = was(QuestionKind::Value, Question::Part::Total);
        mark.showsRange = mark.showsResult || was(QuestionKind::Value, Question::Part::Gain) ||
                          (was(QuestionKind::PrefixSums, Question::Part::Whole) &&
                           (!isCurrent || asked.part != Question::Part::Gain));
        mark.showsReads = mark.showsResult || (isHinted && (isCurrent || !isAboutOption)) ||
                          was(QuestionKind::Reads, Question::Part::Whole, !words.listsOptions());
        if (!words.listsOptions() || isCurrent || mark.showsReads || mark.showsRange)
            marks << mark;
    }
    return marks;
}

Explanation Practice::summary() const
{
    Card byKind{Tone::Good, Tr::tr("Right first time")};
    Score total;
    for (const auto &[kind, score] : m_state.scores.asKeyValueRange()) {
        byKind.lines << Card::Line{labelOf(kind), say(Tr::tr("%1 of %2"), score.rightFirstTime, score.asked)};
        total.asked += score.asked;
        total.rightFirstTime += score.rightFirstTime;
    }
    Card mistakes{Tone::Bad, Tr::tr("Mistakes to watch")};
    for (const auto &[name, times] : m_state.evidence.mistakes.asKeyValueRange())
        mistakes.lines << Card::Line{name, times == 1 ? Tr::tr("once") : say(Tr::tr("%1 times"), times)};
    if (total.asked == 0)
        return {.caption = Tr::tr("Practice"),
                .headline = {{Tr::tr("No questions answered")}},
                .sentence =
                    cellsToFill() > 0
                        ? Tr::tr("Start again when you are ready.")
                        : Tr::tr("Every cell of this table is a base case. Start again with a longer row.")};

    const bool isFull = std::ssize(m_filled) == cellsToFill();
    Explanation explanation{
        .caption = Tr::tr("Practice · summary"),
        .headline = {{isFull ? say(Tr::tr("%1 of %2 right first time"), total.rightFirstTime, total.asked)
                             : say(Tr::tr("Stopped with %1 of %2 cells filled"),
                                   grouped(std::ssize(m_filled)), grouped(cellsToFill()))}},
        .cards = {byKind}};
    if (!mistakes.lines.isEmpty())
        explanation.cards << mistakes;
    else if (isFull && total.rightFirstTime == total.asked)
        explanation.sentence = Tr::tr("The table is full, and none of the common mistakes came up.");
    if (!isFull)
        explanation.sentence =
            Tr::tr("The longer cells are where most mistakes show. Start again to fill the whole table.");
    return explanation;
}

Board Practice::board() const
{
    Board board = blankBoard(m_run);
    const int baseLength = m_run.instance().baseLength();
    std::vector<int> reach(m_run.size());
    // The whole table's range would give its largest value away.
    for (int i = 0; i < m_run.size(); ++i) {
        reach[i] = std::min(i + baseLength, m_run.size()) - 1;
        for (int j = i; j <= reach[i]; ++j)
            board.table.heat.include(m_run.solution().value({i, j}));
    }
    for (const Cell cell : m_state.filled) {
        reach[cell.i] = std::max(reach[cell.i], cell.j);
        board.table.heat.include(m_run.solution().value(cell));
    }
    board.table.filledTo = [reach](int i) { return reach[i]; };
    board.table.fills = [baseLength, filled = m_filled](Cell cell) {
        return cell.length() <= baseLength || filled.contains({cell.i, cell.j});
    };
    board.table.hidesBestMoves = true;
    if (isFinished()) {
        board.explanation = summary();
        return board;
    }

    board.explanation = {.caption = say(Tr::tr("Practice · cell %1 of %2"), grouped(std::ssize(m_filled) + 1),
                                        grouped(cellsToFill())),
                         .headline = {{question().prompt(m_run)}},
                         .recurrence = typeset(m_run.instance().recurrence()),
                         .footnote = m_run.problem().rules,
                         .keyHint = question().howToAnswer(m_run) + u'.'};
    if (!feedback().title.isEmpty())
        board.explanation.cards = {feedback()};
    if (question().kind == QuestionKind::NextCell)
        return board;

    const CellWords words(m_run, question().cell);
    const QList<OptionMark> options = knownOptions(words);
    board.cell = question().cell;
    board.marks = marksOf(words, options);
    board.explanation.recurrence = typeset(m_run.instance().recurrence(), &words.working().usedCase());
    for (const OptionMark &option : options)
        board.explanation.cards << words.card(option);
    return board;
}

} // namespace stonestep
