#include "base/text.h"
#include "dp/arithmetic.h"
#include "dp/best_line.h"
#include "recurrence/formula.h"
#include "support/engine/plain_evaluator.h"
#include "support/engine/random_recurrence.h"
#include "support/engine/solving.h"

#include <QTest>

using namespace stonestep;

namespace {

/// As valuesOf() gives them.
Row plainValuesOf(const Recurrence &recurrence, const Row &row, Filling filling)
{
    // The mistake is shown beside the right answer, so it needs that too.
    if (filling == Filling::FromTop && plainValuesOf(recurrence, row, Filling::Sound).empty())
        return {};
    const Instance instance(std::make_shared<Recurrence>(recurrence), row);
    PlainEvaluator plain(instance, filling);
    try {
        Row values;
        for (const Cell cell : cellsOfTable(instance.size()))
            values.push_back(plain.valueOf(cell));
        values.push_back(plain.answer());
        return values;
    } catch (const PlainEvaluator::Failure &) {
        return {};
    }
}

int firstBestOf(const Working &working)
{
    int best = -1;
    std::optional<Value> bestTotal;
    for (int option = 0; option < working.optionCount() && working.goal() != Op::Sum; ++option) {
        const std::optional<Value> total = working.total(option);
        if (total && (!bestTotal || isBetter(working.goal(), *total, *bestTotal))) {
            best = option;
            bestTotal = total;
        }
    }
    return best;
}

/// STONESTEP_SEEDS asks for a longer search.
int seedCount()
{
    return std::max(200, qEnvironmentVariableIntValue("STONESTEP_SEEDS"));
}

QByteArray described(const RandomRecurrence &sample)
{
    return (sample.text + "\non " + joinValues(sample.row, " ").left(300)).toUtf8();
}

} // namespace

class TestSolver : public QObject
{
    Q_OBJECT

private slots:
    void equalsThePlainEvaluator()
    {
        int working = 0;
        for (int seed = 0; seed < seedCount(); ++seed) {
            const RandomRecurrence sample =
                randomRecurrence(seed, seed % 5 == 0 ? 1 + seed % 12 : 14 + seed % 9);
            const Recurrence recurrence = Recurrence::read(sample.text);
            for (const Filling filling : {Filling::Sound, Filling::FromTop}) {
                const Row values = valuesOf(solvedIfPossible(recurrence, sample.row, filling));
                QVERIFY2(values == plainValuesOf(recurrence, sample.row, filling), described(sample));
                working += filling == Filling::Sound && !values.empty() ? 1 : 0;
            }
        }
        QVERIFY(working > seedCount() * 2 / 3);
    }

    void crossesTheEndOfARun()
    {
        for (int seed = 0; seed < seedCount() / 60; ++seed) {
            const RandomRecurrence sample = randomRecurrence(seed, 530);
            const Recurrence recurrence = Recurrence::read(sample.text);
            const Filling filling = seed % 3 == 2 ? Filling::FromTop : Filling::Sound;
            QVERIFY2(valuesOf(solvedIfPossible(recurrence, sample.row, filling)) ==
                         plainValuesOf(recurrence, sample.row, filling),
                     described(sample));
        }
    }

    void solvesTheExamples()
    {
        for (const QString &name : exampleRecurrenceNames()) {
            const Recurrence recurrence = Recurrence::read(exampleRecurrence(name, 20));
            const Row row = rowToSuit(recurrence, 20);
            QVERIFY2(valuesOf(solved(recurrence, row)) == plainValuesOf(recurrence, row, Filling::Sound),
                     qPrintable(name));
        }
    }

    void theBestLineAddsUpToTheAnswer()
    {
        for (const char *name :
             {"merge-stones", "matrix-chain", "burst-balloons", "optimal-bst", "cut-stick", "treats",
              "rna-folding", "longest-palindromic-subsequence", "circular-merge-stones"}) {
            const Recurrence recurrence = Recurrence::read(exampleRecurrence(name));
            const auto solution = solved(recurrence, rowToSuit(recurrence, 20));
            for (const LineOrder order : {LineOrder::WholeFirst, LineOrder::PartsFirst}) {
                Value total = 0;
                for (const Move &move : bestLineOf(*solution, order, false))
                    total += move.gain;
                QCOMPARE(total, solution->answer());
            }
        }
    }

    void widensOnTheWay()
    {
        const QString doubling = "dp[i][i] = a[i]\ndp[i][j] = dp[i+1][j] + dp[i][j-1]";
        QVERIFY(!solved(doubling, Row(30, 1))->table().isWide());
        QCOMPARE(solved(doubling, Row(63, 1))->answer(), Value{1} << 62);
        QCOMPARE(solved(doubling, Row(64, -1))->answer(), std::numeric_limits<Value>::min());
        QVERIFY_THROWS_EXCEPTION(RecurrenceError, solved(doubling, Row(64, 1)));
    }

    void boundsNestedRemainders()
    {
        const QString nested =
            QString("(99 % ").repeated(45) + "(a[i] + 99)" + QString(" + 99)").repeated(45);
        QCOMPARE(solved("dp[i][j] = " + nested, Row(13, 1))->answer(), 198);
    }

    void hintsLeadToTheFirstBestOption()
    {
        int hinted = 0;
        for (int seed = 0; seed < seedCount() / 2; ++seed) {
            const RandomRecurrence sample = randomRecurrence(seed, 22);
            const auto solution = solvedIfPossible(Recurrence::read(sample.text), sample.row,
                                                   seed % 4 == 0 ? Filling::FromTop : Filling::Sound);
            for (const Cell cell : cellsOfTable(solution ? solution->size() : 0)) {
                const Working working(*solution, cell);
                QVERIFY2(working.bestOption() == firstBestOf(working), described(sample));
                hinted +=
                    working.bestOption() >= kOptionsPerHint && solution->hintFor(cell) != kNoHint ? 1 : 0;
            }
        }
        QVERIFY(hinted > 100);
    }

    void keepsItsTableInEitherNumberingAndAsText()
    {
        std::vector<RandomRecurrence> samples;
        samples.reserve(seedCount());
        for (int seed = 0; seed < seedCount(); ++seed)
            samples.push_back(randomRecurrence(seed, seed % 4 == 0 ? 14 : 6));
        for (const QString &name : exampleRecurrenceNames())
            samples.push_back(
                {exampleRecurrence(name), rowToSuit(Recurrence::read(exampleRecurrence(name)), 7)});
        for (const char *text : {"n = n - 1\ndp[i][j] = a[j+1]", "n = n - 2\ndp[i][j] = s[i] == s[j]",
                                 "k = 2\ndp[i][j] = k\nanswer = sum(dp[i][i] + k for 0 <= i < n)",
                                 "b = [a[0]] + a\ndp[i][j] = len(b) + b[i]"})
            samples.push_back({text, {70, 71, 72, 70, 74}});

        for (const RandomRecurrence &sample : samples) {
            const Recurrence original = Recurrence::read(sample.text);
            const Row values = valuesOf(solvedIfPossible(original, sample.row));
            for (const int first : {0, 1}) {
                const Recurrence numbered = original.numberedFrom(first);
                const Recurrence reread = Recurrence::read(textOf(numbered), {first});
                for (const Recurrence &each : {numbered, reread, reread.numberedFrom(1 - first)})
                    QVERIFY2(valuesOf(solvedIfPossible(each, sample.row)) == values,
                             described(sample) + '\n' + textOf(numbered).toUtf8());
            }
        }
    }
};

QTEST_GUILESS_MAIN(TestSolver)
#include "test_solver.moc"
