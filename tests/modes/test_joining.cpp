#include "modes/mode_rules.h"
#include "modes/play/joining.h"
#include "problems/catalogue.h"
#include "support/checks.h"

#include <numeric>

using namespace stonestep;

namespace {

/// What making the moves in this order costs, from the problem's rules alone.
Value plainTotal(const QString &id, const Row &row, const std::vector<int> &order)
{
    // Where each boundary lies: the sum before it, a matrix's side, or a place on the stick.
    Row marks{0};
    if (id == u"matrix-chain")
        marks = row;
    else if (id == u"cut-stick")
        marks.insert(marks.end(), row.begin(), row.end());
    else
        std::partial_sum(row.begin(), row.end(), std::back_inserter(marks));
    std::set<int> standing{0, static_cast<int>(marks.size()) - 1};
    if (id != u"cut-stick")
        standing.insert(order.begin(), order.end());
    Value total = 0;
    for (const int splitPoint : order) {
        const bool wasStanding = standing.erase(splitPoint) > 0;
        const auto after = standing.upper_bound(splitPoint);
        const Value left = marks[*std::prev(after)];
        total += id == u"matrix-chain" ? left * marks[splitPoint] * marks[*after] : marks[*after] - left;
        if (!wasStanding)
            standing.insert(splitPoint);
    }
    return total;
}

} // namespace

class TestJoining : public QObject
{
    Q_OBJECT

private slots:
    void everyOrderCostsWhatTheRulesSay_data()
    {
        QTest::addColumn<QString>("id");
        for (const char *id : {"merge-stones", "matrix-chain", "cut-stick"})
            QTest::newRow(id) << id;
    }

    void everyOrderCostsWhatTheRulesSay()
    {
        QFETCH(const QString, id);
        const SharedProblem problem = problemWithId(id);
        QVERIFY(offersMode(problem, Mode::Play));
        const Run run = Run::solve({problem, id == u"cut-stick" ? Row{2, 5, 7, 9, 12} : Row{7, 2, 12, 5, 9}});
        const Value best = bruteForce(*problem, run.setup.row);
        std::vector<int> order(run.setup.itemCount() - 1);
        std::iota(order.begin(), order.end(), 1);
        do {
            Joining play(run);
            for (const int splitPoint : order)
                play.pickSplitPoint(splitPoint);
            QVERIFY(play.isOver());
            QCOMPARE(play.total(), plainTotal(id, run.setup.row, order));
            ExactSum lost = 0;
            for (int move = 0; move < std::ssize(order); ++move)
                lost += play.costOf(move).value_or(-1000);
            QCOMPARE(play.costOf(static_cast<int>(order.size()) - 1), 0); // There was no other.
            QCOMPARE(best + lost, play.total());
            QCOMPARE(play.board(false, false).explanation.sentence.contains("You found a best"), lost == 0);
            QCOMPARE(Joining(run, play.history()).total(), play.total());
        } while (std::ranges::next_permutation(order).found);
    }

    void aMoveThatIsNotOnOfferIsIgnored()
    {
        const Run run = Run::solve({problemWithId("merge-stones"), {4, 1, 2}});
        Joining play(run, {2, 2, 0, -5, 99, 99});
        QCOMPARE(play.moves().size(), 1U);
        QCOMPARE(play.board(false, false).marks.aim, 1);
        play.takeBack();
        play.takeBack();
        QCOMPARE(play.total(), 0);
        QVERIFY(Joining(Run::solve({problemWithId("merge-stones"), {4}})).isOver());
    }

    void joinsThatDoNotAddUpGetNoTotal()
    {
        const SharedProblem heights = problemFrom(
            {.recurrence = "dp[i][i] = 0\ndp[i][j] = min(max(dp[i][k], dp[k+1][j]) + 1 for i <= k < j)"});
        const Joining play(Run::solve({heights, Row(8, 1)}), {1, 2, 3});
        const Board board = play.board(false, false);
        QVERIFY(play.moves().empty() && board.explanation.scores.isEmpty());
        VERIFY_CONTAINS(board.explanation.sentence, "no total to play against");
    }

    void theBestSolutionIsNotGivenAway()
    {
        const Run run = Run::solve({problemWithId("matrix-chain")});
        const Board board = Joining(run, {1, 2}).board(false, false);
        QCOMPARE(board.drawing.joins.size(), 1U);
        QVERIFY(board.drawing.summary.isEmpty() && !board.table.isFilled({0, 1}));
        QVERIFY(board.explanation.cards.first().badge.isEmpty());
    }
};

QTEST_GUILESS_MAIN(TestJoining)
#include "test_joining.moc"
