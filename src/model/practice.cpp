#include "model/practice.h"

#include "io/text.h"
#include "model/names.h"
#include "model/random_rows.h"

#include <algorithm>

namespace stonestep {
namespace {

/// Of a cell that is taken apart.
constexpr int kMostOptions = 4;

Card message(Tone tone, const QString &title, const QString &text)
{
    return {.tone = tone, .title = title, .lines = {{{}, text}}, .isStressed = true};
}

} // namespace

Practice::Practice(const Run &run, const Exercise &exercise)
    : m_run(run), m_kinds(exercise.kinds), m_random(exercise.seed)
{
    if (!run.problem->form().usesPrefixSums())
        m_kinds.erase(QuestionKind::PrefixSums);
    if (m_kinds.empty())
        m_kinds.insert(QuestionKind::Value);
    for (int i = 0; i < run.plan().size; ++i) {
        m_filledTo.push_back(i);
        m_filledRange.include(run.solution->value({i, i}));
    }
    startCell();
}

bool Practice::isReady(Cell cell) const
{
    // Filled cells always include all intervals inside them, so two neighbours vouch for every read.
    return cell.isInTable(m_run.plan().size) && m_filledTo[cell.i] == cell.j - 1 &&
           m_filledTo[cell.i + 1] >= cell.j;
}

void Practice::startCell()
{
    std::vector<Cell> ready;
    for (int i = 0; i < m_run.plan().size; ++i) {
        if (const Cell cell{i, m_filledTo[i] + 1}; isReady(cell))
            ready.push_back(cell);
    }
    if (ready.empty())
        return;
    const Cell cell = ready[randomBelow(m_random, static_cast<int>(ready.size()))];
    if (m_kinds.contains(QuestionKind::NextCell))
        m_questions.push_back({QuestionKind::NextCell, cell});
    else
        askAbout(cell);
}

void Practice::askAbout(Cell cell)
{
    const int options = m_run.solution->optionCount(cell);
    for (const QuestionKind kind : m_kinds) {
        const bool hasNoChoice = kind == QuestionKind::BestMove && options == 1 && m_kinds.size() > 1;
        if (kind != QuestionKind::NextCell && !hasNoChoice)
            m_questions.push_back({kind, cell, randomBelow(m_random, options)});
    }
}

void Practice::answer(const QString &text)
{
    if (isFinished())
        return;
    const std::optional<Row> given = question().parse(m_run, text);
    if (!given)
        m_feedback = message(Tone::Plain, Tr::tr("That did not count"),
                             say(Tr::tr("“%1” is not in the form of an answer."), text.trimmed()));
    else if (question().kind == QuestionKind::NextCell ? isReady(cellIn(*given))
                                                       : question().accepts(m_run, *given))
        settle(*given, Tone::Good, Tr::tr("Your last answer was right"));
    else
        reject(*given);
}

void Practice::hint()
{
    if (!hasHint())
        return;
    m_isFirstTry = false;
    ++m_hintStage;
    m_feedback = message(Tone::Plain, say(Tr::tr("Hint %1 of %2"), m_hintStage, Question::kHintStages),
                         question().hint(m_run, m_hintStage));
}

void Practice::reveal()
{
    if (isFinished())
        return;
    m_isFirstTry = false;
    settle(question().rightAnswer(m_run), Tone::Plain, Tr::tr("The answer to the last question"));
}

void Practice::finish()
{
    if (!isFinished() && !m_isFirstTry)
        ++m_scores[question().kind].asked;
    m_questions.clear();
}

void Practice::settle(const Row &answer, Tone tone, const QString &title)
{
    Question done = question();
    m_questions.pop_front();
    m_feedback = message(tone, title, done.statement(m_run, answer));
    m_hintStage = 0;
    if (done.part != Question::Part::Whole)
        return;

    ++m_scores[done.kind].asked;
    m_scores[done.kind].rightFirstTime += std::exchange(m_isFirstTry, true) ? 1 : 0;
    if (done.kind == QuestionKind::NextCell) {
        done.cell = cellIn(answer);
        askAbout(done.cell);
    }
    if (m_questions.empty()) {
        m_filledTo[done.cell.i] = done.cell.j;
        m_filledRange.include(m_run.solution->value(done.cell));
        ++m_cellsDone;
        startCell();
    }
}

void Practice::reject(const Row &answer)
{
    m_isFirstTry = false;
    QString advice = Tr::tr("Try again, or ask for a hint.");
    if (const std::optional<Mistake> mistake = question().diagnose(m_run, answer)) {
        ++m_mistakes[mistake->name];
        advice = mistake->advice;
    } else if (question().kind == QuestionKind::NextCell) {
        const Cell cell = cellIn(answer);
        advice = say(!cell.isInTable(m_run.plan().size) ? Tr::tr("%1 is not in the table.")
                     : cell.j <= m_filledTo[cell.i]     ? Tr::tr("%1 is filled already.")
                                                        : Tr::tr("%1 reads a cell that is still empty."),
                     cell);
    } else if (question().kind == QuestionKind::Value && question().part == Question::Part::Whole) {
        advice = m_run.solution->optionCount(question().cell) > kMostOptions
                     ? Tr::tr("Let us go through the first few options together; the rest work the same way.")
                     : Tr::tr("Let us go through it a part at a time.");
        takeApart();
    }
    m_feedback = message(Tone::Bad, Tr::tr("Not yet"), advice);
}

void Practice::takeApart()
{

    const Cell cell = question().cell;
    m_hintStage = 0;
    for (int option = std::min(m_run.solution->optionCount(cell), kMostOptions) - 1; option >= 0; --option) {
        if (m_run.solution->optionCount(cell) > 1) // An only option comes to the value itself.
            m_questions.push_front({QuestionKind::Value, cell, option, Question::Part::Total});
        if (option == 0 || m_run.problem->form().lookups != Lookups::PerCell)
            m_questions.push_front({QuestionKind::Value, cell, option, Question::Part::Gain});
    }
}

Explanation Practice::summary() const
{
    Card byKind{Tone::Good, Tr::tr("Right first time")};
    Score total;
    for (const auto &[kind, score] : m_scores.asKeyValueRange()) {
        byKind.lines << Card::Line{labelOf(kind), say(Tr::tr("%1 of %2"), score.rightFirstTime, score.asked)};
        total.asked += score.asked;
        total.rightFirstTime += score.rightFirstTime;
    }
    Card mistakes{Tone::Bad, Tr::tr("Mistakes to watch")};
    for (const auto &[name, times] : m_mistakes.asKeyValueRange())
        mistakes.lines << Card::Line{name, times == 1 ? Tr::tr("once") : say(Tr::tr("%1 times"), times)};
    if (total.asked == 0)
        return {.caption = Tr::tr("Practice"),
                .headline = {{Tr::tr("No questions answered")}},
                .sentence = m_run.plan().size > 1 ? Tr::tr("Start again when you are ready.")
                                                  : say(Tr::tr("Start again with a row of two or more %1."),
                                                        m_run.problem->wording().items)};
    Explanation explanation{
        .caption = Tr::tr("Practice · summary"),
        .headline = {{say(Tr::tr("%1 of %2 right first time"), total.rightFirstTime, total.asked)}},
        .cards = {byKind}};
    if (mistakes.lines.isEmpty())
        explanation.sentence = Tr::tr("None of the common mistakes came up.");
    else
        explanation.cards << mistakes;
    return explanation;
}

Board Practice::board() const
{
    Board board = blankBoard(m_run);
    board.filledTo = [filledTo = m_filledTo](int i) { return filledTo[i]; };
    board.heat = m_filledRange; // The whole table's range would give its largest value away.
    board.hidesBestMoves = true;
    if (isFinished()) {
        board.explanation = summary();
        return board;
    }
    if (question().kind != QuestionKind::NextCell)
        board.cell = question().cell;
    board.marks = question().marks(m_run, m_hintStage);
    const Value size = m_run.plan().size;
    board.explanation = {.caption = say(Tr::tr("Practice · cell %1 of %2"), grouped(m_cellsDone + 1),
                                        grouped(size * (size - 1) / 2)),
                         .headline = {{question().prompt(m_run)}},
                         .sentence = question().howToAnswer(m_run) + u'.'};
    if (!m_feedback.title.isEmpty())
        board.explanation.cards = {m_feedback};
    return board;
}

} // namespace stonestep
