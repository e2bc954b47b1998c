#include "base/text.h"
#include "modes/practice/practice.h"
#include "problems/mistakes.h"
#include "problems/random_rows.h"
#include "support/checks.h"
#include "view/names.h"

using namespace stonestep;

namespace {

QString rightText(const Run &run, const Question &question)
{
    const Answer answer = question.rightAnswer(run);
    if (answer.option)
        return CellWords(run, question.cell).optionName(*answer.option);
    if (answer.value)
        return QString::number(expectedValue(run, question.cell));
    QStringList parts;
    for (const Cell cell : answer.cells)
        parts << run.shape().idOf(cell);
    for (const int post : answer.posts)
        parts << QString::number(post);
    return parts.join(u' ');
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
    const Value afterLeft = bruteForce(*SharedProblem(), stones, {i + 1, j});
    const Value afterRight = bruteForce(*SharedProblem(), stones, {i, j - 1});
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
    void everyMistakeThatFitsIsNamed()
    {
        QRandomGenerator generator(10);
        QSet<QString> namedAlone;
        for (int round = 0; round < 100; ++round) {
            const Row stones = awkwardRow(*SharedProblem(), 3 + round % 4, generator);
            const Run run = Run::solve({.row = stones});
            const Question question{QuestionKind::Value, run.solution().whole()};
            const QMap<QString, Row> answers = studentAnswers(stones, question.cell);
            for (const auto &[name, values] : answers.asKeyValueRange()) {
                for (const Value value : values) {
                    if (value == run.solution().answer())
                        continue;
                    const Diagnosis diagnosis = diagnose(run, question, {.value = value});
                    QVERIFY2(diagnosis.mistakes.contains(name),
                             qPrintable(name + ": " + joinValues(stones, ",")));
                    QCOMPARE(diagnosis.advice.startsWith("More than one"), diagnosis.mistakes.size() > 1);
                    if (diagnosis.mistakes.size() == 1)
                        namedAlone << name;
                }
            }
        }
        // With two options a losing greedy move is also the minimum, so only the move question can name it.
        QCOMPARE(namedAlone.size(), 6);
        const Question move{QuestionKind::BestMove, {0, 3}};
        QCOMPARE(diagnose(Run::solve({}), move, {.option = 1}).mistakes, QStringList{"The greedy move"});
    }

    void everyMistakeShowsAndARightAnswerIsAccepted_data() { addEveryProblem(); }
    void everyMistakeShowsAndARightAnswerIsAccepted()
    {
        QFETCH(Setup, setup);
        QRandomGenerator generator(11);
        QStringList unseen;
        for (const Mistake &mistake : setup.problem->mistakes)
            unseen << mistake.name;
        for (int round = 0; round < 200 && !unseen.isEmpty(); ++round) {
            setup.row =
                awkwardRow(*setup.problem, setup.problem->dialect.rowIsWord ? 5 + round % 16 : 5, generator);
            const Run run = Run::solve(setup);
            const Question question{QuestionKind::Value, run.solution().whole()};
            const Value right = run.solution().answer();
            QVERIFY(question.accepts(run, {.value = right}));
            for (const Mistake &mistake : setup.problem->mistakes) {
                Row wrong = valuesUnder(mistake, run.solution(), question.cell);
                std::erase(wrong, right);
                for (const Value value : wrong) {
                    QVERIFY(!question.accepts(run, {.value = value}));
                    QVERIFY(diagnose(run, question, {.value = value}).mistakes.contains(mistake.name));
                }
                // A wrong base case spoils no cell that is asked for, only the table that is built on it.
                const Row answers = answersUnder(mistake, run.solution());
                if (!wrong.empty() || std::ranges::count(answers, right) < std::ssize(answers))
                    unseen.removeAll(mistake.name);
            }
        }
        QCOMPARE(unseen.join(", "), "");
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
            QVERIFY(board.table.hidesBestMoves && !board.table.isFilled(question.cell));
            VERIFY_CONTAINS(board.table.describe(question.cell), "not filled");
            practice.answer(rightText(run, question));
            QCOMPARE(practice.feedback().tone, Tone::Good);
        }
        QVERIFY(practice.board().table.isFilled(run.solution().whole()));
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
        QVERIFY(tie.accepts(run, {.option = 0}) && tie.accepts(run, {.option = 1}));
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
        const QString secret = QString::number(run.solution().answer());
        const QString scoreOfLeft = "847";
        for (int stage = 0; stage <= Question::kHintStages; ++stage, practice.hint()) {
            const Board board = practice.board();
            QVERIFY(!(board.explanation.plainText() + board.table.describe({0, 2})).contains(scoreOfLeft));
            QVERIFY(!board.explanation.plainText().contains(secret));
            QCOMPARE(board.table.heat.high, 5000);
        }
        practice.reveal();
        VERIFY_CONTAINS(practice.feedback().lines.first().text, secret);
    }

    void aSeedMeansTheSameEverywhere()
    {
        QCOMPARE(joinValues(exerciseRow(*SharedProblem(), 2027), " "), "5 9 5 1 2");
    }
};

QTEST_GUILESS_MAIN(TestPractice)
#include "test_practice.moc"
