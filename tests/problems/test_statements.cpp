// Whatever is said of a user's recurrence is true of it.

#include "boards/step_board.h"
#include "modes/play/game.h"
#include "modes/play/joining.h"
#include "narration/step_words.h"
#include "problems/catalogue.h"
#include "support/engine/plain_evaluator.h"
#include "support/engine/random_recurrence.h"
#include "support/engine/solving.h"
#include "support/engine/verify.h"

#include <QJsonObject>
#include <QRegularExpression>

using namespace stonestep;

namespace {

Run runOf(const QString &text, const Row &row)
{
    return Run::solve({problemFrom({.recurrence = text}, Slips::Tolerated), row});
}

Run runOfFile(const QString &keys, const QString &recurrence, const Row &row)
{
    return Run::solve({problemFrom({.file = "recurrence = '''" + recurrence + "'''\n" + keys}), row});
}

/// What stands between the equals signs that are in no brackets.
QStringList sidesOf(const QString &equation)
{
    QStringList sides{QString()};
    int depth = 0;
    for (const QChar letter : equation) {
        depth += QStringView(u"([").contains(letter) ? 1 : QStringView(u")]").contains(letter) ? -1 : 0;
        if (letter == u'=' && depth == 0)
            sides << QString();
        else
            sides.last() += letter;
    }
    return sides;
}

/// Reads one side as a student would, with the table at hand. Nothing if it is words, or has a gap.
std::optional<Value> valueOfSide(QString side, const Run &run, const Step &step)
{
    static const QRegularExpression cell("dp\\[(−?\\d+)\\]\\[(−?\\d+)\\]");
    const Instance &instance = run.instance();
    PlainEvaluator plain(instance, Filling::Sound);
    try {
        for (auto found = cell.match(side); found.hasMatch(); found = cell.match(side)) {
            const auto index = [&](int part) {
                return static_cast<int>(found.captured(part).replace(u'−', u'-').toInt() -
                                        instance.shape().indexOf(0));
            };
            side.replace(found.capturedStart(), found.capturedLength(),
                         say("(%1)", plain.valueOf({index(1), index(2)})));
        }
        const bool hasOption = step.action == Action::Lookup || step.action == Action::Read;
        return Evaluator(instance, step.cell)
            .value(*instance.recurrence().readExpression(side.replace(" = ", " == "), {}),
                   hasOption ? Working(run.solution(), step.cell).option(step.index).k : 0);
    } catch (const RecurrenceError &) {
        return std::nullopt;
    } catch (const PlainEvaluator::Failure &) {
        return std::nullopt;
    }
}

/// What the recurrence itself makes of a headline that stands for a whole option or cell.
std::optional<Value> meaningOfHeadline(const Run &run, const Step &step)
{
    if (settlesCell(step.action))
        return PlainEvaluator(run.instance(), Filling::Sound).valueOf(step.cell);
    return step.action == Action::Read ? Working(run.solution(), step.cell).total(step.index) : std::nullopt;
}

/// Returns how many sides it could work out.
int verifyEquations(const Run &run, const QString &context)
{
    int sides = 0;
    const auto verify = [&](const QString &equation, const Step &step, std::optional<Value> wanted) {
        for (const QString &side : equation.contains(u" = ") ? sidesOf(equation) : QStringList()) {
            const std::optional<Value> value = valueOfSide(side, run, step);
            wanted = wanted ? wanted : value;
            sides += value ? 1 : 0;
            QVERIFY2(!value || value == wanted, qPrintable(equation + " in\n" + context));
        }
    };
    run.timeline->forEachStop(run.timeline->all(), StepSize::Lookup, [&](StepNumber number) {
        const Step step = run.timeline->at(number);
        const Explanation shown = explain(run, step);
        if (!shown.headlineText().contains(u" gives ") && !shown.headlineText().contains(u"ruled out"))
            verify(shown.headlineText(), step, meaningOfHeadline(run, step));
        for (const Card &card : shown.cards) {
            verify(card.workedResult(), step, {});
            for (const Card::Line &line : card.badge == u"ruled out" ? QList<Card::Line>() : card.lines)
                verify(line.text, step, {});
        }
        return !QTest::currentTestFailed();
    });
    return sides;
}

/// The sum of an expression over all cells but the shortest.
double sumOfCells(const QString &value, int size)
{
    const auto counts = solved("dp[i][i] = 0\ndp[i][j] = " + value, Row(size, 1));
    double sum = 0;
    for (const Cell each : cellsOfTable(size))
        sum += static_cast<double>(counts->value(each));
    return sum;
}

} // namespace

class TestStatements : public QObject
{
    Q_OBJECT

private slots:
    void everyEquationHolds()
    {
        int sides = 0;
        for (int seed = 0; seed < std::max(150, qEnvironmentVariableIntValue("STONESTEP_SEEDS")); ++seed) {
            const RandomRecurrence sample = randomRecurrence(seed, 2 + seed % 3);
            Run run;
            if (failureOf([&] { run = runOf(sample.text, sample.row); }).isEmpty())
                sides += verifyEquations(run, sample.text + u'\n' + joinValues(sample.row, " "));
        }
        QVERIFY(sides > 5000);
        for (const QString value :
             {"max(dp[i+1][j] - a[i] // 2, dp[i][j-1] - a[j] % 3)", "a[i] == a[j]",
              "max(dp[i][k] for i <= k < j)", "max(dp[i+1][j] and a[i], not dp[i][j-1])",
              "sum([dp[i+1][j], dp[i][j-1]])"})
            QVERIFY(verifyEquations(runOf("dp[i][i] = a[i]\ndp[i][j] = " + value, {5, 5, 1, 4}), value) > 10);
    }

    void aLookupShowsThePrefixSumsThatTheRecurrenceHas_data()
    {
        QTest::addColumn<QString>("option");
        QTest::addColumn<QString>("headline");
        const auto add = [](const char *option, const char *headline) {
            QTest::newRow(option) << QString(option) << QString(headline);
        };
        add("P[j+1] - P[i+1] - rest", "P[3] − P[1] = 9 − 5 = 4");
        add("rest - (P[j+1] - P[i+1])", "P[3] − P[1] = 9 − 5 = 4");
        add("rest - P[i+1] + P[j+1]", "P[3] − P[1] = 9 − 5 = 4");
        add("P[i+1] - P[j+1] - rest", "P[1] − P[3] = 5 − 9 = −4");
        add("rest - P[j+1] + P[i+1]", "−P[3] + P[1] = −9 + 5 = −4");
        add("P[j+1] + P[i+1] - rest", "P[3] = 9");
        add("P[j+1] * P[i+1] - rest", "P[3] = 9");
        add("P[j+1] - 2 * P[i+1] - rest", "P[3] = 9");
        add("(P[j] if i > 0 else 0) - rest", "No sum to look up");
    }
    void aLookupShowsThePrefixSumsThatTheRecurrenceHas()
    {
        QFETCH(const QString, option);
        QFETCH(const QString, headline);
        const Run run = runOf("rest = dp[i+1][j]\ndp[i][i] = 0\ndp[i][j] = " + option, {5, 3, 1});
        const Board board = boardAt(run, run.timeline->find({Action::Lookup, {0, 2}}));
        QCOMPARE(board.explanation.headlineText(), headline);
        const bool isRange = headline.endsWith(u"= 4");
        QCOMPARE(board.explanation.sentence.contains(u"the sum of items 1 to 2"), isRange);
        QCOMPARE(board.marks.brackets.size(), isRange ? 1 : 0);
    }

    void theCostCountsEveryLoop_data()
    {
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("rounds");
        QTest::addColumn<int>("degree");
        const auto add = [](const char *value, const char *rounds, int degree) {
            QTest::newRow(value) << QString(value) << QString(rounds) << degree;
        };
        add("max(sum(i+1, j) - dp[i+1][j], sum(i, j-1) - dp[i][j-1])", "1", 2);
        add("max(sum(a[k] for i < k <= j) - dp[i+1][j], sum(a[k] for i <= k < j) - dp[i][j-1])",
            "2 * (j - i)", 3);
        add("dp[i+1][j] + sum(k for j - 3 <= k < j)", "3", 2);
        add("dp[i+1][j] + sum(a[k] for 0 <= k < i)", "max(i, 1)", 3);
        add("dp[i+1][j] + sum(a[k] * i for 0 <= k < n)", "n", 3);
        add("dp[i+1][j] + all\nall = sum(a[k] for 0 <= k < n)", "1", 2);
        add("min(dp[i][k] + w for i <= k < j)\nw = sum(a[m] for i <= m <= j)", "(j - i) * (j - i + 1)", 4);
    }
    void theCostCountsEveryLoop()
    {
        QFETCH(const QString, value);
        QFETCH(const QString, rounds);
        QFETCH(const int, degree);
        for (const int size : {6, 90}) {
            const Growth growth = runOf("dp[i][i] = 0\ndp[i][j] = " + value, Row(size, 1)).analysis->growth;
            const double work = growth.work(Method::BottomUp, size);
            QCOMPARE(growth.degree(), degree);
            if (growth.isExact(Method::BottomUp))
                QCOMPARE(work, sumOfCells(rounds, size));
            else
                QVERIFY(value.contains(u"0 <= k") && work >= sumOfCells(rounds, size));
        }
    }

    void onlyACellOfTheWholeRowIsSaidToCoverIt()
    {
        const QString cases = "dp[i][i] = 0\ndp[i][j] = dp[i+1][j] + a[i]\n";
        VERIFY_CONTAINS(answerSentence(runOf(cases, {5, 3, 1})), "covers all");
        QVERIFY(!answerSentence(runOf(cases + "answer = dp[1][n-1]", {5, 3, 1})).contains(u"covers all"));
    }

    void aCellStandsForItsOwnItems_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cell");
        QTest::addColumn<QString>("items");
        const auto add = [](const char *name, const QString &text, const char *cell, const char *items) {
            QTest::newRow(name) << text << QString(cell) << QString(items);
        };
        const QString ends = "dp[i][i] = b[i]\ndp[i][j] = max(b[i] - dp[i+1][j], b[j] - dp[i][j-1])\n";
        add("padded", ends + "b = [9] + a + [9]\nn = len(b)", "dp[1][2]", "Items 0 to 1: 5, 3");
        add("with its padding", ends + "b = [9] + a + [9]\nn = len(b)", "dp[3][5]", "Items 2 to 3: 1, 4");
        add("padding alone", ends + "b = [9] + a + [9]\nn = len(b)", "dp[0][0]", "No items");
        add("padded to count from 1", ends + "b = [0] + a\nanswer = dp[1][n]", "dp[2][3]",
            "Items 1 to 2: 3, 1");
        add("a part of the row", ends + "b = a\nanswer = dp[1][n-1]", "dp[2][3]", "Items 2 to 3: 1, 4");
        add("short cells", ends + "b = a\nanswer = max(dp[k][k+1] for 0 <= k < n - 1)", "dp[1][2]",
            "Items 1 to 2: 3, 1");
        add("between the ends", exampleRecurrence("burst-balloons"), "dp[1][4]", "Items 1 to 2: 3, 1");
        add("dimensions",
            "dp[i][i] = 0\ndp[i][j] = min(dp[i][k] + dp[k+1][j] + a[i-1] * a[k] * a[j] for i <= k < "
            "j)\nanswer = dp[1][n-1]",
            "dp[1][2]", "Items 0 to 2: 5, 3, 1");
        add("a ring", exampleRecurrence("circular-merge-stones"), "dp[3][4]", "Items 3 to 0: 4, 5");
    }
    void aCellStandsForItsOwnItems()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, cell);
        QFETCH(const QString, items);
        const Run run = runOf(text, {5, 3, 1, 4});
        const std::vector<Cell> cells = cellsOfTable(run.size());
        const auto named =
            std::ranges::find(cells, cell, [&](Cell each) { return run.shape().nameOf(each); });
        QVERIFY(named != cells.end());
        QCOMPARE(finishedBoard(run).table.describe(*named).section(u'\n', 1, 1), items);
    }

    void aGameIsPlayedOnTheRowItself()
    {
        const QString cases = "dp[i][i] = b[i]\ndp[i][j] = max(b[i] - dp[i+1][j], b[j] - dp[i][j-1])";
        const Run padded = runOfFile("game = true", "b = [1] + a + [1]\nn = len(b)\n" + cases, {5, 3, 1});
        QVERIFY(!padded.problem().isGame());
        VERIFY_CONTAINS(padded.problem().remark(), "cannot be played as a game");
        QVERIFY(!solutionJson(padded).toObject().contains("alice"));
        QVERIFY(runOfFile("game = true", "b = a\nn = len(b)\n" + cases, {5, 3, 1}).problem().isGame());
    }

    void scoresStayExactPast64Bits()
    {
        const Run run =
            runOfFile("game = true",
                      "dp[i][i] = a[i]*a[i]\ndp[i][j] = max(a[i]*a[j] - dp[i+1][j], a[i]*a[j] - dp[i][j-1])",
                      Row(21, 1'000'000'000));
        const QString zeros(18, u'0');
        const QString scores = say("Alice 11%1, Bob 10%1", zeros);
        QCOMPARE(boardAt(run, run.timeline->all().last).explanation.headlineText(), scores);
        QCOMPARE(solutionJson(run)["alice"].toString(), "11" + zeros);
        QCOMPARE(Game(run, {}, Playing::History(21)).board(false, false).explanation.headlineText(), scores);
    }

    void sumsAreExact()
    {
        constexpr Value kLeast = std::numeric_limits<Value>::min();
        constexpr Value kMost = std::numeric_limits<Value>::max();
        for (const Value value : {kLeast, kMost, Value{0}, Value{-1}, Value{-1'000'000'000'000'000'000}}) {
            QCOMPARE(ExactSum(value).text(), number(value));
            QCOMPARE((ExactSum(value) + kMost + kMost - kMost - kMost).toValue(), value);
        }
        QCOMPARE((ExactSum(kLeast) + kLeast).text(), "−18446744073709551616");
        QVERIFY(!(ExactSum(kMost) + 1).toValue() && !(ExactSum(kLeast) - 1).toValue());
    }

    void joinsGetATotalOnlyIfEverySolutionAddsUp()
    {
        // On this row the best solution adds up by luck, and the other does not.
        for (const QString parts : {"2 * dp[i][k] + dp[k+1][j]", "dp[k+1][j] - dp[i][k] * -2"}) {
            const Run run = runOfFile(
                "[solution]\nlook = 'joins'",
                "dp[i][i] = 0\ndp[i][j] = min(" + parts + " + sum(i, j) for i <= k < j)", {3, 3, 4});
            QVERIFY(run.analysis->addsUp);
            const Explanation shown = Joining(run, {1, 2, 2}).board(false, false).explanation;
            QVERIFY(shown.scores.isEmpty());
            VERIFY_CONTAINS(shown.sentence, "no total to play against");
        }
    }
};

QTEST_GUILESS_MAIN(TestStatements)
#include "test_statements.moc"
