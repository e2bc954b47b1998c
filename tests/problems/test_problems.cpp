#include "support/checks.h"
#include "support/engine/solving.h"

using namespace stonestep;

class TestProblems : public QObject
{
    Q_OBJECT

private slots:
    void everyCellMatchesBruteForce_data() { addEveryProblem(); }
    void everyCellMatchesBruteForce()
    {
        QFETCH(Setup, setup);
        QRandomGenerator generator(1);
        for (int round = 0; round < 40; ++round) {
            // A word is quick to try, and has to be long before much of it pairs up.
            setup.row = awkwardRow(*setup.problem, 1 + round % (setup.problem->dialect.rowIsWord ? 12 : 8),
                                   generator);
            const auto solution = Solver(setup.instance()).finish();
            QCOMPARE(solution->answer(), bruteForce(*setup.problem, setup.row));
            ValueRange range;
            for (const Cell cell : cellsOfTable(solution->size())) {
                if (cellsAreSubRows(*setup.problem))
                    QCOMPARE(solution->value(cell), bruteForce(*setup.problem, setup.row, cell));
                range.include(solution->value(cell));
            }
            QCOMPARE(solution->range().low, range.low);
            QCOMPARE(solution->range().high, range.high);
        }
    }

    void bestLineComesToTheAnswer_data() { addEveryProblem(); }
    void bestLineComesToTheAnswer()
    {
        QFETCH(Setup, setup);
        QRandomGenerator generator(2);
        for (int size = 1; size < 70; size += 1 + size / 10) {
            setup.row = awkwardRow(*setup.problem, size, generator);
            const Run run = Run::solve(setup);
            Value total = 0;
            Value sign = 1;
            for (const Move &move : run.analysis->bestLine)
                total += std::exchange(sign, setup.problem->isGame() ? -sign : sign) * move.gain;
            QCOMPARE(total, run.solution().answer());
        }
    }

    void knownAnswers()
    {
        const auto answer = [](const QString &problem, const Row &row) {
            return Run::solve({problemWithId(problem), row}).solution().answer();
        };
        QCOMPARE(answer("stone-game-vii", {5, 3, 1, 4, 2}), 6);
        QCOMPARE(answer("stone-game-vii", {7, 90, 5, 1, 100, 10, 10, 2}), 122);
        QCOMPARE(answer("coins", {5, 10, 100, 25}), 70);
        QCOMPARE(answer("merge-stones", {10, 20, 30, 40}), 190);
        QCOMPARE(answer("matrix-chain", {30, 35, 15, 5, 10, 20, 25}), 15125);
    }

    void largestValuesDoNotWrap()
    {
        // With equal stones, the lead is the half that Bob takes.
        QCOMPARE(Run::solve({.row = Row(2000, 1'000'000'000)}).solution().answer(), 1'000'000'000'000);
        QCOMPARE(Run::solve({.row = Row(2000, -1'000'000'000)}).solution().answer(), -1'000'000'000'000);

        const SharedProblem chain = problemWithId("matrix-chain");
        QCOMPARE(Run::solve({chain, Row(3, 2'097'151)}).solution().answer(),
                 Value{2'097'151} * 2'097'151 * 2'097'151);
        VERIFY_REFUSED("64 bits", Run::solve({chain, Row(3, 2'097'152)}));
        VERIFY_REFUSED("64 bits", Run::solve({chain, Row(4, 2'097'151)}));
        VERIFY_REFUSED("at least 1", Run::solve({chain, {3, 0, 2}}));
        VERIFY_REFUSED("at least two values", Run::solve({chain, {3}}));
    }

    void wrongOrderMatchesTheWrongLoop()
    {
        QRandomGenerator generator(3);
        for (int size = 1; size <= 12; ++size) {
            const Row stones = awkwardRow(*SharedProblem(), size, generator);
            const auto sum = [&](int first, int last) {
                return std::reduce(stones.begin() + first, stones.begin() + last + 1);
            };
            std::vector<Row> dp(size, Row(size));
            const Run run = Run::solve({.row = stones, .order = Order::RowsDown});
            for (int i = 0; i < size; ++i) {
                for (int j = i + 1; j < size; ++j) {
                    dp[i][j] = std::max(sum(i + 1, j) - dp[i + 1][j], sum(i, j - 1) - dp[i][j - 1]);
                    QCOMPARE(run.solution().value({i, j}), dp[i][j]);
                }
            }
            QCOMPARE(run.solution().rightAnswer(), bruteForce(run.problem(), stones));
        }
        QCOMPARE(Run::solve({.order = Order::RowsDown}).solution().answer(), 10);
    }

    void blocksAreMeansOfTheirCells()
    {
        QRandomGenerator generator(4);
        const Run run = Run::solve({.row = awkwardRow(*SharedProblem(), 1500, generator)});
        for (const int side : {1, 2, 4, 8, 32}) {
            const Cell block{3, 20};
            double sum = 0;
            for (int row = 0; row < side; ++row) {
                for (int diagonal = 0; diagonal < side; ++diagonal)
                    sum += static_cast<double>(
                        run.solution().value({block.i * side + row, block.j * side + row + diagonal}));
            }
            float mean = 0;
            run.solution().blockMeans(side, block, {&mean, 1});
            QVERIFY(std::abs(mean - sum / side / side) < 0.01);
        }
    }

    void progressCanStopASolve()
    {
        QVERIFY(Run::solve({.row = Row(50, 1)}, Filling::Sound, {}, [](double done) {
                    return done < 0.5;
                }).isEmpty());
    }
};

QTEST_GUILESS_MAIN(TestProblems)
#include "test_problems.moc"
