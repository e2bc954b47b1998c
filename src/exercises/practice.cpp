#include "exercises/practice.h"

#include "base/text.h"
#include "exercises/random_rows.h"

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

Practice::Practice(Run run, const Exercise &exercise, Progress progress)
    : m_run(std::move(run)), m_kinds(exercise.kinds), m_seed(exercise.seed), m_progress(std::move(progress))
{
    if (!m_run.problem->form().usesPrefixSums())
        m_kinds.erase(QuestionKind::PrefixSums);
    if (m_kinds.empty())
        m_kinds.insert(QuestionKind::Value);
    if (fitsTheRow())
        return;
    m_progress = {};
    for (int i = 0; i < m_run.plan().size; ++i)
        m_progress.filledTo.push_back(i);
    startCell();
}

bool Practice::fitsTheRow() const
{
    const int size = m_run.plan().size;
    for (int i = 0; i < size; ++i) {
        if (std::ssize(m_progress.filledTo) != size || !Cell{i, m_progress.filledTo[i]}.isInTable(size))
            return false;
    }
    return std::ranges::all_of(m_progress.questions, [&](const Question &each) {
        return each.option >= 0 && each.option < m_run.solution->optionCount(each.cell);
    });
}

int Practice::draw(int count)
{
    QRandomGenerator generator(m_seed);
    generator.discard(std::max(m_progress.draws++, 0));
    return randomBelow(generator, count);
}

bool Practice::isReady(Cell cell) const
{
    // Filled cells always include all intervals inside them, so two neighbours vouch for every read.
    return cell.isInTable(m_run.plan().size) && m_progress.filledTo[cell.i] == cell.j - 1 &&
           m_progress.filledTo[cell.i + 1] >= cell.j;
}

void Practice::startCell()
{
    std::vector<Cell> ready;
    for (int i = 0; i < m_run.plan().size; ++i) {
        if (const Cell cell{i, m_progress.filledTo[i] + 1}; isReady(cell))
            ready.push_back(cell);
    }
    if (ready.empty())
        return;
    const Cell cell = ready[draw(static_cast<int>(ready.size()))];
    if (m_kinds.contains(QuestionKind::NextCell))
        m_progress.questions.push_back({QuestionKind::NextCell, cell});
    else
        askAbout(cell);
}

void Practice::askAbout(Cell cell)
{
    const int options = m_run.solution->optionCount(cell);
    for (const QuestionKind kind : m_kinds) {
        const bool hasNoChoice = kind == QuestionKind::BestMove && options == 1 && m_kinds.size() > 1;
        if (kind != QuestionKind::NextCell && !hasNoChoice)
            m_progress.questions.push_back({kind, cell, draw(options)});
    }
}

void Practice::answer(const QString &text)
{
    if (isFinished())
        return;
    const std::optional<Row> given = question().parse(m_run, text);
    if (!given)
        m_progress.feedback = message(Tone::Plain, Tr::tr("That did not count"),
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
    m_progress.isFirstTry = false;
    ++m_progress.hintStage;
    m_progress.feedback =
        message(Tone::Plain, say(Tr::tr("Hint %1 of %2"), m_progress.hintStage, Question::kHintStages),
                question().hint(m_run, m_progress.hintStage));
}

void Practice::reveal()
{
    if (isFinished())
        return;
    m_progress.isFirstTry = false;
    settle(question().rightAnswer(m_run), Tone::Plain, Tr::tr("The answer to the last question"));
}

void Practice::finish()
{
    if (!isFinished() && !m_progress.isFirstTry)
        ++m_progress.scores[question().kind].asked;
    m_progress.questions.clear();
}

void Practice::settle(const Row &answer, Tone tone, const QString &title)
{
    Question done = question();
    m_progress.questions.pop_front();
    m_progress.feedback = message(tone, title, done.statement(m_run, answer));
    m_progress.hintStage = 0;
    if (done.part != Question::Part::Whole)
        return;

    ++m_progress.scores[done.kind].asked;
    m_progress.scores[done.kind].rightFirstTime += std::exchange(m_progress.isFirstTry, true) ? 1 : 0;
    if (done.kind == QuestionKind::NextCell) {
        done.cell = cellIn(answer);
        askAbout(done.cell);
    }
    if (m_progress.questions.empty()) {
        m_progress.filledTo[done.cell.i] = done.cell.j;
        startCell();
    }
}

void Practice::reject(const Row &answer)
{
    m_progress.isFirstTry = false;
    QString advice = Tr::tr("Try again, or ask for a hint.");
    if (const std::optional<Mistake> mistake = question().diagnose(m_run, answer)) {
        ++m_progress.mistakes[mistake->name];
        advice = mistake->advice;
    } else if (question().kind == QuestionKind::NextCell) {
        const Cell cell = cellIn(answer);
        advice = say(!cell.isInTable(m_run.plan().size)      ? Tr::tr("%1 is not in the table.")
                     : cell.j <= m_progress.filledTo[cell.i] ? Tr::tr("%1 is filled already.")
                                                             : Tr::tr("%1 reads a cell that is still empty."),
                     cell);
    } else if (question().kind == QuestionKind::Value && question().part == Question::Part::Whole) {
        advice = m_run.solution->optionCount(question().cell) > kMostOptions
                     ? Tr::tr("Let us go through the first few options together; the rest work the same way.")
                     : Tr::tr("Let us go through it a part at a time.");
        takeApart();
    }
    m_progress.feedback = message(Tone::Bad, Tr::tr("Not yet"), advice);
}

void Practice::takeApart()
{
    const Cell cell = question().cell;
    m_progress.hintStage = 0;
    for (int option = std::min(m_run.solution->optionCount(cell), kMostOptions) - 1; option >= 0; --option) {
        if (m_run.solution->optionCount(cell) > 1) // An only option comes to the value itself.
            m_progress.questions.push_front({QuestionKind::Value, cell, option, Question::Part::Total});
        if (option == 0 || m_run.problem->form().lookups != Lookups::PerCell)
            m_progress.questions.push_front({QuestionKind::Value, cell, option, Question::Part::Gain});
    }
}

Explanation Practice::summary() const
{
    Card byKind{Tone::Good, Tr::tr("Right first time")};
    Score total;
    for (const auto &[kind, score] : m_progress.scores.asKeyValueRange()) {
        byKind.lines << Card::Line{labelOf(kind), say(Tr::tr("%1 of %2"), score.rightFirstTime, score.asked)};
        total.asked += score.asked;
        total.rightFirstTime += score.rightFirstTime;
    }
    Card mistakes{Tone::Bad, Tr::tr("Mistakes to watch")};
    for (const auto &[name, times] : m_progress.mistakes.asKeyValueRange())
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
    board.filledTo = [filledTo = m_progress.filledTo](int i) { return filledTo[i]; };
    // The whole table's range would give its largest value away.
    Value cellsDone = 0;
    for (int i = 0; i < m_run.plan().size; ++i) {
        cellsDone += m_progress.filledTo[i] - i;
        for (int j = i; j <= m_progress.filledTo[i]; ++j)
            board.heat.include(m_run.solution->value({i, j}));
    }
    board.hidesBestMoves = true;
    if (isFinished()) {
        board.explanation = summary();
        return board;
    }
    if (question().kind != QuestionKind::NextCell)
        board.cell = question().cell;
    board.marks = question().marks(m_run, m_progress.hintStage);
    const Value size = m_run.plan().size;
    board.explanation = {.caption = say(Tr::tr("Practice · cell %1 of %2"), grouped(cellsDone + 1),
                                        grouped(size * (size - 1) / 2)),
                         .headline = {{question().prompt(m_run)}},
                         .sentence = question().howToAnswer(m_run) + u'.'};
    if (!m_progress.feedback.title.isEmpty())
        board.explanation.cards = {m_progress.feedback};
    return board;
}

} // namespace stonestep
