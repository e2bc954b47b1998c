#include "base/text.h"
#include "exercises/practice.h"
#include "exercises/random_rows.h"
#include "support/checks.h"

using namespace stonestep;

namespace {

QString rightText(const Run &run, const Question &question)
{
    const Row answer = question.rightAnswer(run);
    return question.kind == QuestionKind::BestMove
               ? run.problem->optionName({question.cell, static_cast<int>(answer[0])})
               : joinValues(answer, " ");
}

/// What a student who makes each mistake gets in Stone Game VII, worked out from the stones.
QMap<QString, Row> studentAnswers(const Row &stones, Cell cell)
{
    const auto [i, j] = cell;
    const auto sum = [&](int first, int last) {
        return std::reduce(stones.begin() + first, stones.begin() + last + 1);
    };
    const Value left = sum(i + 1, j);
    const Value right = sum(i, j - 1);
    const Value afterLeft = bruteForce(*problems().first(), stones, {i + 1, j});
    const Value afterRight = bruteForce(*problems().first(), stones, {i, j - 1});
    const auto scoring = [&](Value forLeft, Value forRight) {
        return std::max(forLeft - afterLeft, forRight - afterRight);
    };
    return {{"Adding the opponent's lead", {std::max(left + afterLeft, right + afterRight)}},
            {"Forgetting the opponent's lead", {std::max(left, right)}},
            {"Scoring the stone taken", {scoring(stones[i], stones[j])}},
            {"A prefix index off by one",
             {scoring(sum(i + 1, j - 1), sum(i, j - 2)), scoring(sum(i + 2, j), sum(i + 1, j - 1)),
              scoring(sum(i, j), sum(i, j))}},
            {"Reading the other option's cell", {std::max(left - afterRight, right - afterLeft)}},
            {"Taking the minimum", {std::min(left - afterLeft, right - afterRight)}},
            {"The greedy move",
             left == right ? Row{} : Row{left > right ? left - afterLeft : right - afterRight}}};
}

} // namespace

class TestPractice : public QObject
{
    Q_OBJECT

private slots:
    void aMistakeIsNamedOnlyWhenItAloneFits()
    {
        QRandomGenerator generator(10);
        QSet<QString> named;
        for (int round = 0; round < 300; ++round) {
            const Row stones = awkwardRow(*problems().first(), 3 + round % 4, generator);
            const Run run = Run::solve({.row = stones});
            const Question question{QuestionKind::Value, run.solution->whole()};
            const QMap<QString, Row> answers = studentAnswers(stones, question.cell);
            for (const auto &[name, values] : answers.asKeyValueRange()) {
                for (const Value value : values) {
                    const auto fitting = std::ranges::count_if(
                        answers, [&](const Row &other) { return std::ranges::count(other, value) > 0; });
                    const QString diagnosis = question.diagnose(run, {value}).value_or(Mistake()).name;
                    QCOMPARE(diagnosis, fitting == 1 && value != run.solution->answer() ? name : QString());
                    named << diagnosis;
                }
            }
        }
        // With two options a losing greedy move is also the minimum, so only the move question can name it.
        QCOMPARE(named.size(), 7);
        const Question move{QuestionKind::BestMove, {0, 3}};
        QCOMPARE(move.diagnose(Run::solve({}), {1}).value_or(Mistake()).name, "The greedy move");
    }

    void everyMistakeFiresAndNeverOnARightAnswer_data() { addEveryProblem(); }
    void everyMistakeFiresAndNeverOnARightAnswer()
    {
        QFETCH(Setup, setup);
        QRandomGenerator generator(11);
        for (const Mistake &mistake : setup.problem->mistakes()) {
            int fired = 0;
            for (int round = 0; round < 200; ++round) {
                setup.row = awkwardRow(*setup.problem, 5, generator);
                const Run run = Run::solve(setup);
                const Question question{QuestionKind::Value, {0, 4}};
                QVERIFY(!question.diagnose(run, {bruteForce(*setup.problem, setup.row)}));
                for (const Value value : mistake.values(*run.solution, question.cell))
                    fired += question.diagnose(run, {value}).value_or(Mistake()).name == mistake.name ? 1 : 0;
            }
            QVERIFY2(fired > 0 || mistake.name == Problem::greed().name, qPrintable(mistake.name));
        }
    }

    void rightAnswersFillTheTable_data() { addEveryProblem(); }
    void rightAnswersFillTheTable()
    {
        QFETCH(const Setup, setup);
        const Run run = Run::solve(setup);
        Practice practice(run, {});
        while (!practice.isFinished()) {
            const Board board = practice.board();
            const Question question = practice.question();
            QVERIFY(board.hidesBestMoves && !board.isFilled(question.cell));
            VERIFY_CONTAINS(board.describe(question.cell), "not filled");
            practice.answer(question.kind == QuestionKind::Value
                                ? QString::number(bruteForce(*setup.problem, setup.row, question.cell))
                                : rightText(run, question));
            QCOMPARE(practice.feedback().tone, Tone::Good);
        }
        QVERIFY(practice.board().isFilled(run.solution->whole()));
        for (const Practice::Score score : practice.scores())
            QCOMPARE(score.rightFirstTime, score.asked);
    }

    void anyReadyCellAndBothSidesOfATieAreRight()
    {
        const Run run = Run::solve({});
        for (int i = 0; i < 4; ++i) {
            Practice practice(run, {});
            practice.answer("0,2");
            VERIFY_CONTAINS(practice.board().explanation.plainText(), "still empty");
            practice.answer(say("%1,%2", i, i + 1));
            QCOMPARE(practice.feedback().tone, Tone::Good);
        }
        const Question tie{QuestionKind::BestMove, {1, 3}};
        QVERIFY(tie.accepts(run, {0}) && tie.accepts(run, {1}));
    }

    void anUnexplainedAnswerIsTakenApart()
    {
        const Run run = Run::solve({.row = {5, 3}});
        Practice practice(run, {{QuestionKind::Value}});
        practice.answer("777");
        for (const char *part : {"3", "3", "5", "5", "5"}) {
            practice.answer(part);
            QCOMPARE(practice.feedback().tone, Tone::Good);
        }
        QVERIFY(practice.isFinished());
        VERIFY_CONTAINS(practice.board().explanation.plainText(), "0 of 1 right first time");
    }

    void finishingCountsAQuestionThatWentWrong()
    {
        const Run run = Run::solve({.row = {5, 3}});
        Practice practice(run, {{QuestionKind::Value}});
        practice.answer("8");
        practice.finish();
        VERIFY_CONTAINS(practice.board().explanation.plainText(), "Value: 0 of 1");
        VERIFY_CONTAINS(practice.board().explanation.plainText(), "off by one: once");
    }

    void nothingGivesTheValueAwayUntilAsked()
    {
        const Run run = Run::solve({.row = {5000, 37, 810}});
        Practice practice(run, {{QuestionKind::Value}});
        practice.reveal();
        practice.reveal();
        const QString secret = QString::number(run.solution->answer());
        const QString scoreOfLeft = "847";
        for (int stage = 0; stage <= Question::kHintStages; ++stage, practice.hint()) {
            const Board board = practice.board();
            QVERIFY(!(board.explanation.plainText() + board.describe({0, 2})).contains(scoreOfLeft));
            QVERIFY(!board.explanation.plainText().contains(secret));
            QCOMPARE(board.heat.high, 5000);
        }
        practice.reveal();
        VERIFY_CONTAINS(practice.feedback().lines.first().text, secret);
    }

    void aSeedMeansTheSameEverywhere()
    {
        QCOMPARE(joinValues(exerciseRow(*problems().first(), 2027), " "), "2 7 8 2 3");
    }
};

QTEST_GUILESS_MAIN(TestPractice)
#include "test_practice.moc"
