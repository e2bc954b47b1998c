#include "modes/play/game.h"
#include "problems/random_rows.h"
#include "support/checks.h"

using namespace stonestep;

namespace {

/// Finished games of both kinds, in which people move at random.
void forManyGames(Opponent opponent, const std::function<void(const Run &, Side, const Game &)> &check)
{
    QRandomGenerator generator(8);
    for (int round = 0; round < 400 && !QTest::currentTestFailed(); ++round) {
        const SharedProblem problem = problemWithId(round % 2 == 0 ? "stone-game-vii" : "coins");
        const Run run = Run::solve({problem, awkwardRow(*problem, 1 + generator.bounded(12), generator)});
        const auto side = static_cast<Side>(generator.bounded(2));
        Game game(run, {side, opponent});
        while (!game.isOver())
            game.goTowards(generator.bounded(2));
        check(run, side, game);
    }
}

} // namespace

class TestGame : public QObject
{
    Q_OBJECT

private slots:
    void perfectOpponentGetsWhatTheTablePromises()
    {
        forManyGames(Opponent::Perfect, [](const Run &run, Side side, const Game &game) {
            const Value best = bruteForce(run.problem(), run.instance().row());
            QVERIFY(side == Side::Alice ? game.scores().lead() <= best : game.scores().lead() >= best);
        });
    }

    void costsAccountForTheGap()
    {
        for (const Opponent opponent : {Opponent::Perfect, Opponent::Greedy, Opponent::Person}) {
            forManyGames(opponent, [](const Run &run, Side, const Game &game) {
                ExactSum lead = run.solution().answer();
                Value bobsItems = 0;
                for (int index = 0; const Move &move : game.moves()) {
                    const bool isBobs = index % 2 == 1;
                    QVERIFY(game.costOf(index) >= 0);
                    const ExactSum cost = game.costOf(index).value_or(0);
                    lead = isBobs ? lead + cost : lead - cost;
                    bobsItems +=
                        isBobs ? run.instance().row()[move.option == 1 ? move.cell.j : move.cell.i] : 0;
                    ++index;
                }
                QCOMPARE(game.scores().lead(), lead);
                QVERIFY(run.setup.problem != SharedProblem() || lead == bobsItems);
            });
        }
    }

    void greedyOpponentScoresMostEachTime()
    {
        forManyGames(Opponent::Greedy, [](const Run &run, Side side, const Game &game) {
            for (std::size_t index = side == Side::Alice ? 1 : 0; index < game.moves().size(); index += 2) {
                const Move &move = game.moves()[index];
                const Working working(run.solution(), move.cell);
                QVERIFY(working.isBase() || move.gain >= working.gain(1 - move.option));
            }
        });
    }

    void takingBackUndoesTheReplyToo()
    {
        const Run run = Run::solve({});
        Game game(run, {Side::Bob, Opponent::Perfect});
        QVERIFY(!game.canTakeBack());
        game.goTowards(1);
        QCOMPARE(game.moves().size(), 3U);
        game.takeBack();
        QCOMPARE(game.moves().size(), 1U);
    }

    void greedReallyFailsOnTheRowsFound()
    {
        QRandomGenerator generator(9);
        for (int round = 0; round < 100; ++round) {
            const Row row = rowWhereGreedyFails({}, generator).value_or(Row());
            QVERIFY(!row.empty());
            const Row rest(row.begin() + (row.front() < row.back() ? 1 : 0),
                           row.end() - (row.front() < row.back() ? 0 : 1));
            QVERIFY(row.front() != row.back());
            QVERIFY(std::reduce(rest.begin(), rest.end()) - bruteForce(*SharedProblem(), rest) <
                    bruteForce(*SharedProblem(), row));
        }
    }
};

QTEST_GUILESS_MAIN(TestGame)
#include "test_game.moc"
