#include "modes/practice/practice.h"

#include "modes/practice/practice_json.h"
#include "problems/random_rows.h"

#include <algorithm>

namespace stonestep {
namespace {

/// Of a cell that is taken apart.
constexpr int kMostOptions = 4;

} // namespace

Practice::Practice(Run run, const Exercise &exercise, State state)
    : m_run(std::move(run)), m_kinds(exercise.kinds), m_seed(exercise.seed), m_state(std::move(state))
{
    if (m_state.draws == 0 || !fitsTheRow()) {
        m_state = {};
        startCell();
    }
    for (const Cell cell : m_state.filled)
        m_filled.emplace(cell.i, cell.j);
}

Card Practice::message(Tone tone, const QString &title, const QString &text)
{
    return {.tone = tone, .title = title, .lines = {{{}, text}}, .isStressed = true};
}

QJsonObject Practice::progress() const
{
    return {{"exercise", toJson(m_state)}};
}

bool Practice::fitsTheRow() const
{
    const auto isInTable = [&](Cell cell) { return cell.isInTable(m_run.size()); };
    const auto fits = [&](const Question &each) { return isInTable(each.cell) && each.isWorthAsking(m_run); };
    return std::ranges::all_of(m_state.filled, isInTable) && std::ranges::all_of(m_state.questions, fits) &&
           std::ranges::all_of(m_state.answered, fits);
}

int Practice::draw(int count)
{
    QRandomGenerator generator(m_seed);
    generator.discard(std::max(m_state.draws++, 0));
    return randomBelow(generator, count);
}

bool Practice::isFilled(Cell cell) const
{
    return cell.length() <= m_run.instance().baseLength() || m_filled.contains({cell.i, cell.j});
}

Value Practice::cellsToFill() const
{
    return cellsUpTo(m_run.size(), m_run.size()) - cellsUpTo(m_run.instance().baseLength(), m_run.size());
}

bool Practice::isReady(Cell cell) const
{
    return cell.isInTable(m_run.size()) && !isFilled(cell) &&
           std::ranges::all_of(Working(m_run.solution(), cell).allReads(),
                               [&](Cell read) { return isFilled(read); });
}

void Practice::startCell()
{
    m_state.answered.clear();
    m_state.evidence.knowsBestOption = false;
    // The first empty cell of each row. The shortest of those is always ready.
    std::vector<Cell> ready;
    for (int i = 0; i < m_run.size(); ++i) {
        Cell cell{i, i + m_run.instance().baseLength()};
        while (m_filled.contains({cell.i, cell.j}))
            ++cell.j;
        if (isReady(cell))
            ready.push_back(cell);
    }
    if (ready.empty())
        return;
    const Cell cell = ready[draw(static_cast<int>(ready.size()))];
    if (m_kinds.contains(QuestionKind::NextCell))
        m_state.questions.push_back({QuestionKind::NextCell, cell});
    else
        askAbout(cell);
}

void Practice::askAbout(Cell cell)
{
    const Working working(m_run.solution(), cell);
    std::vector<int> options;
    for (int option = 0; option < working.optionCount(); ++option) {
        if (working.total(option))
            options.push_back(option);
    }
    for (const QuestionKind kind : m_kinds) {
        Question question{kind, cell, options.empty() ? 0 : options.front()};
        if (kind == QuestionKind::NextCell || (kind != QuestionKind::Reads && !question.isWorthAsking(m_run)))
            continue;
        if (!options.empty())
            question.option = options[draw(static_cast<int>(options.size()))];
        if (question.isWorthAsking(m_run))
            m_state.questions.push_back(question);
    }
    if (m_state.questions.empty() && !m_kinds.contains(QuestionKind::NextCell))
        m_state.questions.push_back({QuestionKind::Value, cell});
}

void Practice::answer(const QString &text)
{
    if (isFinished())
        return;
    if (const std::optional<Answer> given = question().parse(m_run, text))
        answer(*given);
    else
        m_state.feedback =
            message(Tone::Plain, Tr::tr("That did not count"),
                    say(Tr::tr("“%1” is not in the form of an answer."), text.trimmed().left(40)));
}

void Practice::answer(const Answer &given)
{
    if (isFinished() || !question().isComplete(m_run, given))
        return;
    const bool isRight = question().kind == QuestionKind::NextCell ? isReady(given.cells.front())
                                                                   : question().accepts(m_run, given);
    if (!isRight) {
        reject(given);
        return;
    }
    if (m_state.isFirstTry && question().kind == QuestionKind::Value)
        m_state.evidence.noteRightValue(m_run, question().cell);
    settle(given, Tone::Good, Tr::tr("Your last answer was right"));
}

void Practice::hint()
{
    if (!hasHint())
        return;
    m_state.isFirstTry = false;
    const int stage = ++m_state.hintStage;
    m_state.feedback = message(Tone::Plain, say(Tr::tr("Hint %1 of %2"), stage, Question::kHintStages),
                               question().hint(m_run, stage));
}

void Practice::reveal()
{
    if (isFinished())
        return;
    m_state.isFirstTry = false;
    settle(question().rightAnswer(m_run), Tone::Plain, Tr::tr("The answer to the last question"));
}

void Practice::finish()
{
    if (!isFinished() && !m_state.isFirstTry)
        ++m_state.scores[question().kind].asked;
    m_state.questions.clear();
}

void Practice::settle(const Answer &answer, Tone tone, const QString &title)
{
    Question done = question();
    m_state.questions.pop_front();
    m_state.answered.push_back(done);
    m_state.feedback = message(tone, title, done.statement(m_run, answer));
    m_state.hintStage = 0;
    m_state.evidence.knowsBestOption |= done.kind == QuestionKind::BestMove;
    if (done.part != Question::Part::Whole)
        return;

    ++m_state.scores[done.kind].asked;
    m_state.scores[done.kind].rightFirstTime += std::exchange(m_state.isFirstTry, true) ? 1 : 0;
    if (done.kind == QuestionKind::NextCell) {
        done.cell = answer.cells.front();
        m_state.answered.clear();
        askAbout(done.cell);
    }
    if (m_state.questions.empty()) {
        m_state.filled.push_back(done.cell);
        m_filled.emplace(done.cell.i, done.cell.j);
        startCell();
    }
}

void Practice::reject(const Answer &answer)
{
    m_state.isFirstTry = false;
    Diagnosis diagnosis;
    if (question().kind == QuestionKind::NextCell) {
        const Cell cell = answer.cells.front();
        diagnosis.advice = say(!cell.isInTable(m_run.size()) ? Tr::tr("%1 is not in the table.")
                               : isFilled(cell)              ? Tr::tr("%1 is filled already.")
                                                             : Tr::tr("%1 reads a cell that is still empty."),
                               m_run.instance().nameOf(cell));
    } else {
        diagnosis = diagnose(m_run, question(), answer, m_state.evidence);
    }
    if (diagnosis.mistakes.size() == 1)
        ++m_state.evidence.mistakes[diagnosis.mistakes.first()];
    if (diagnosis.advice.isEmpty())
        diagnosis.advice = takeApart() ? Tr::tr("Let us go through it a part at a time.")
                                       : Tr::tr("Try again, or ask for a hint.");
    m_state.feedback = message(Tone::Bad, Tr::tr("Not yet"), diagnosis.advice);
}

bool Practice::takeApart()
{
    if (question().kind != QuestionKind::Value || question().part != Question::Part::Whole)
        return false;
    const Cell cell = question().cell;
    const CellWords words(m_run, cell);
    std::vector<Question> parts;
    QString lastGain;
    for (int option = 0, asked = 0; option < words.working().optionCount() && asked < kMostOptions;
         ++option) {
        const Question gain{QuestionKind::Value, cell, option, Question::Part::Gain};
        const Question total{QuestionKind::Value, cell, option, Question::Part::Total};
        if (!total.isWorthAsking(m_run))
            continue;
        ++asked;
        // A sum that every option shares is asked for once.
        if (gain.isWorthAsking(m_run) &&
            std::exchange(lastGain, words.gainWorking(option)) != words.gainWorking(option))
            parts.push_back(gain);
        if (words.working().optionCount() > 1) // An only option comes to the value itself.
            parts.push_back(total);
    }
    m_state.questions.insert(m_state.questions.begin(), parts.begin(), parts.end());
    m_state.hintStage = parts.empty() ? m_state.hintStage : 0;
    return !parts.empty();
}

} // namespace stonestep
