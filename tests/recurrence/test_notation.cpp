#include "recurrence/formula.h"
#include "support/engine/solving.h"
#include "support/engine/verify.h"

using namespace stonestep;

namespace {

Row usualRow()
{
    return {3, 1, 4, 1, 5};
}

QString baseCase()
{
    return "dp[i][i] = 0\n";
}

/// "name0 = first", and then `count` names, each made by `pattern` from the one before.
QString namesOnNames(int count, const QString &pattern, const QString &first = "1")
{
    QString text = "x0 = " + first + u'\n';
    for (int name = 1; name <= count; ++name)
        text += QString("x%1 = %2\n").arg(name).arg(pattern.arg(name - 1));
    return text;
}

} // namespace

class TestNotation : public QObject
{
    Q_OBJECT

private slots:
    void takesWhatPeopleWrite_data()
    {
        QTest::addColumn<QString>("text");
        const auto add = [](const char *name, const QString &text) { QTest::newRow(name) << text; };
        const auto addLoop = [&](const char *name, const QString &loop) {
            add(name, baseCase() + "dp[i][j] = sum(i, j) + min(dp[i][k] + dp[k+1][j] " + loop + u')');
        };
        const QString step = "\ndp[i][j] = sum(i, j) + min(dp[i][k] + dp[k+1][j] for i <= k < j)";
        add("own names", "f[l][l] = 0\nf[l][r] = sum(l, r) + min(f[l][m] + f[m+1][r] for l <= m < r)");
        add("commas", "m[i, i] = 0\nm[i, j] = sum(i, j) + min(m[i, k] + m[k+1, j] for i <= k < j)");
        add("calls", "OPT(i, i) = 0\nOPT(i, j) = sum(i, j) + min{OPT(i, k) + OPT(k+1, j) for i <= k < j}");
        addLoop("range", "for k in range(i, j)");
        addLoop("signs", "for i ≤ k ≤ j − 1 × 1");
        addLoop("from the top", "for j > k >= i");
        addLoop("signs of C", "for i <= k <= j if k < j && !(k < i) || false");
        addLoop("an open bracket", "# each split\r\n for i <= k < j\n");
        add("otherwise", "dp[i][j] = 0, if i = j" + step + " otherwise");
        add("when and else", "dp[i][j] = 0 when i == j" + step + " else");
        add("semicolons", "dp[i][i] := 0;" + step + u';');
        add("mathematical letters", "𝑑𝑝[𝑖][𝑖] ＝ 0" + step);
        add("the row's own name",
            baseCase() + "dp[i][j] = sum(stones[i:j+1]) + min([dp[i][k] + dp[k+1][j] for k in range(i, j)])");
        add("prefix sums",
            baseCase() + "cost = P[j+1] - P[i]\ndp[i][j] = MIN(dp[i][k] + dp[k+1][j] + cost for i <= k < j)");
    }
    void takesWhatPeopleWrite()
    {
        QFETCH(const QString, text);
        QCOMPARE(valuesOf(solved(Recurrence::read(text, {.rowNames = {"stones"}}), usualRow())),
                 valuesOf(solved(exampleRecurrence("merge-stones"), usualRow())));
    }

    void calculatesAsPythonDoes()
    {
        const std::vector<std::pair<QString, Value>> cases{
            {"-7 // 2", -4},        {"-7 % 3", 2},    {"7 % -3", -2},    {"2 or 1 // 0", 2},
            {"2 and 5", 5},         {"1 < 2 < 2", 0}, {"not 1 == 2", 1}, {"1 + 2 * 3 - 4 - 1", 2},
            {"True + 1_000", 1001}, {"sum(9, 8)", 0}, {"sum(a)", 14},    {"sorted(a)[n-1]", 5},
            {"'AU' in 'GAUC'", 1},  {"abs(-3)", 3}};
        for (const auto &[expression, value] : cases)
            QCOMPARE(solved("dp[i][j] = " + expression, usualRow())->answer(), value);
    }

    void spansTheCellsThatTheAnswerReads()
    {
        const auto solution = solved("dp[i][j] = 10 * i + j\nanswer = dp[1][2] + dp[3][n+1]", usualRow());
        QCOMPARE(solution->instance().shape().indexOf(0), 1);
        QCOMPARE(solution->size(), 6);
        QCOMPARE(solution->answer(), 48);
    }

    void countsDimensionsFromZeroInEitherNumbering()
    {
        const QString text = textOf(Recurrence::read(exampleRecurrence("matrix-chain")).numberedFrom(1));
        VERIFY_CONTAINS(text, "d[i−1]·d[k]·d[j]");
        QCOMPARE(solved(Recurrence::read(text, {1}), {30, 35, 15, 5, 10, 20, 25})->answer(), 15125);
        for (const QString count : {"len(a) - 01", "(len(a) - 1)", "(n) - (1)"})
            QVERIFY(Recurrence::read("n = " + count + "\ndp[i][j] = a[j+1]").rowIsBetweenItems);
    }

    void refusesALoopThatPrintedProgramsCouldNotCount()
    {
        for (const int size : {2, 40}) {
            const auto sumFrom = [&](const QString &first) {
                return solved("c = " + first +
                                  "\ndp[i][j] = 0 if j - i < 1\ndp[i][j] = sum(k % 7 for c <= k < c + 3)",
                              Row(size, 1))
                    ->answer();
            };
            QCOMPARE(sumFrom("999999997"), 3 + 4 + 5);
            VERIFY_REFUSED("beyond the limit", sumFrom("5000000000"));
            VERIFY_REFUSED("beyond the limit", sumFrom("-5000000000"));
        }
    }

    void limitsTheRowByItsShape()
    {
        QCOMPARE(rowLimitOf(Recurrence::read(exampleRecurrence("coins-in-a-row"))), 10'000);
        QCOMPARE(rowLimitOf(Recurrence::read(exampleRecurrence("merge-stones"))), 2000);
    }

    /// § stands before the place that the error gives.
    void saysWhatIsWrongAndWhere_data()
    {
        QTest::addColumn<QString>("marked");
        QTest::addColumn<QString>("cause");
        const auto add = [](const QString &marked, const char *cause) {
            QTest::newRow(qPrintable(marked.right(60).simplified())) << marked << QString(cause);
        };
        const auto addValue = [&](const QString &value, const char *cause) {
            add(baseCase() + "dp[i][j] = " + value, cause);
        };
        addValue("§stone + 1", "“stone” is an unknown name. The names here are dp, i, j, a, s, n, P,");
        addValue("a[i] §/ 2", "Write //");
        addValue("a[i] §** 2", "as a product");
        addValue("1 + §dp[i][j]", "In dp[0][1], the cell reads itself");
        addValue("§dp[i][j+1]", "In dp[0][1], the read of dp[0][2] is not strictly inside");
        addValue("§a[j+1]", "In dp[3][4], a[5] is outside the row");
        addValue("§sum(i-1, j)", "In dp[0][1], sum(−1, 1) reaches outside the row");
        addValue("§min(dp[i][k] for i < k < j)", "In dp[0][1], this is a min of nothing");
        addValue("1 + §7 // (a[i] - 1)", "In dp[1][2], 7 // (a[i] − 1) divides by zero");
        addValue("§a[i] * 3000000000000000000", "In dp[2][3], a value goes past 64 bits");
        addValue("§9223372036854775808", "past 64 bits");
        addValue("§dp[i+2][j]", "In dp[2][1], an empty interval reads");
        addValue("dp[i][j][§0]", "third index");
        addValue("§other[i][j]", "second table");
        addValue("dp[§i + a[i]][j]", "depends on the data");
        addValue("a[§i * j]", "An index is a sum");
        addValue("min(min(§k for i <= k < j) for i <= m < j)", "Loops do not nest");
        addValue("s[i] == s[j] and §a[i]", "uses both");
        addValue("1 in §[dp[i+1][j]]", "cannot hold cells");
        addValue("s[i] + s[j] in §'A'", "fewer letters");
        addValue("max§(1, 2", "never closed");
        addValue("s[i] == §'A", "never closed");
        addValue("1 +§", "The line ends");
        addValue("§2a[i]", "put * before a name");
        add(baseCase() + "§dp[i][j] = 1 if a[i] > 1", "In dp[1][2], no case applies");
        add(baseCase() + "§cost[i][j] = 1", "second table");
        add("§# nothing yet", "no case yet");
        add(baseCase() + "x = §x + 1", "in terms of itself");
        add(baseCase() + "x = 1\n§x = 2", "defined twice");
        add(baseCase() + "answer = §dp[i][j]", "cannot use i or j");
        add("dp[m][§n] = 0", "n is the length of the row");
        add("w(l, r) = r - l\ndp[i][j] = §w(i)", "w is defined as w(l, r)");
        add("w(l, r) = r - l\ndp[i][j] = §w", "needs its indices");
        add("w(l, r) = sum(a[m] for l <= m <= r)\ndp[i][j] = max(§w(i, k) for i <= k <= j)", "do not nest");
        add("dp[i][j] = dp[i+1][j] if i < j\n§Dp[i][i] = 0", "second table");
        add("f(i, j) = 0 if i > j else g(i+1, j)\n§g(i, j) = 0 if i > j else f(i, j-1)", "second table");
        addValue("max(1, §min(dp[i][k] for i < k < j))", "this is a min of nothing");
        add("x = i\ndp[i][j] = x\nanswer = §sum(dp[i][i] + x for 0 <= i < n)", "cannot use i or j");
        add("§dp[0][j] = 0", "A case starts with");

        addValue("min(§∞, 1)", "no infinity");
        addValue("§float('inf')", "no infinity");

        add("§" + baseCase() + QString(10'000, u' '), "The limit is 10,000");
        addValue(QString(50, u'(') + "§(1" + QString(51, u')'), "limit of 50");
        addValue("§" + QString(51, u'-') + u'1', "limit of 50");
        addValue("sum(k for §0 <= k <= 10000)", "In dp[0][1], this loop has 10,001 rounds");
        add(namesOnNames(50, "x%1").replace("x1 = ", "x1 = §") + "dp[i][j] = x50", "limit of 50");
        add("dp[i][j] = 1\nanswer = §dp[0][10000 * n]", "needs a table of 50,001 columns");
    }
    void saysWhatIsWrongAndWhere()
    {
        QFETCH(QString, marked);
        QFETCH(const QString, cause);
        const QStringList before = marked.section(u'§', 0, 0).split(u'\n');
        const QString message = failureOf([&] { solved(marked.remove(u'§'), usualRow()); });
        VERIFY_CONTAINS(message, cause);
        VERIFY_CONTAINS(message,
                        QString("Line %1, column %2: ").arg(before.size()).arg(before.last().size() + 1));
    }

    void refusesWhatGrowsOutOfBounds()
    {
        VERIFY_REFUSED("limit of 5,000 parts",
                       Recurrence::read(namesOnNames(40, "x%1 + x%1") + "dp[i][j] = x40"));
        VERIFY_REFUSED("limit of 50,000 items",
                       solved(namesOnNames(7, "x%1 + x%1", "a") + "dp[i][j] = x7[0]", Row(1000)));
        VERIFY_REFUSED(
            "limit of 50",
            Recurrence::read("dp[i][j] = " + QString("1 if 0 else ").repeated(60).prepend(u'(') + "1)"));
        VERIFY_REFUSED("Loops do not nest",
                       Recurrence::read(namesOnNames(3, "sum(x%1 for 0 <= k < 9999)") + "dp[i][j] = x3"));
    }
};

QTEST_GUILESS_MAIN(TestNotation)
#include "test_notation.moc"
