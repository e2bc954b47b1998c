#include "checking/check.h"
#include "problems/catalogue.h"
#include "support/engine/verify.h"

using namespace stonestep;

namespace {

/// Its table is 0 5 3 7, 0 3 1, 0 4, 0.
Finding checked(const QString &text)
{
    return checkTable({.row = {5, 3, 1, 4}}, text);
}

} // namespace

class TestCheckTable : public QObject
{
    Q_OBJECT

private slots:
    /// In each, @ stands for dp[1][2].
    void readsEveryForm_data()
    {
        QTest::addColumn<QString>("form");
        const auto add = [](const char *name, const char *form) { QTest::newRow(name) << form; };
        add("nested lists", "[[0, 5, 3, 7], [0, 0, @, 1], [0, 0, 0, 4], [0, 0, 0, 0]]");
        add("among other output",
            "stones = [5, 3, 1, 4]\ndp = [[0, 5, 3, 7],\n [0, 0, @, 1],\n [0, 0, 0, 4],\n [0, 0, 0, 0]]\n7");
        add("numpy", "[[ 0.  5.  3.\n  7.]\n [ 0.  0.  @.  1.]\n [ 0.  0.  0.  4.]\n [ 0.  0.  0.  0.]]");
        add("numpy's repr",
            "array([[0, 5, 3, 7],\n [0, 0, @, 1],\n [0, 0, 0, 4],\n [0, 0, 0, 0]], dtype=int32)");
        add("numpy's scalars",
            "[[0, np.int64(5), 3, 7], [0, 0, np.int64(@), 1], [0, 0, 0, 4], [0, 0, 0, 0]]");
        add("exponents", "0.0e+00 5.0e+00 3.0e+00 7.0e+00\n0 0 @.0e+00 1\n0 0 0 4\n0 0 0 0");
        add("indented JSON", "[\n\t[\n\t\t0,\n\t\t5, 3, 7\n\t], [0, 0, @, 1], [0, 0, 0, 4], [0, 0, 0, 0]]");
        add("braces", "{{0,5,3,7},{0,0,@,1},{0,0,0,4},{0,0,0,0}};");
        add("a list a line", "[0, 5, 3, 7]\n[0, 0, @, 1]\n[0, 0, 0, 4]\n[0, 0, 0, 0]\n");
        add("None", "[[0, 5, 3, 7], [None, 0, @, 1], [None, None, 0, 4], [None, None, None, 0]]");
        add("null", "[0, 5, 3, 7]\n[null, 0, @, 1]\n[null, null, 0, 4]\n[null, null, null, 0]");
        add("infinities", "0 5 3 7\n-inf 0 @ 1\n∞ Infinity 0 4\ninf inf inf 0");
        add("the largest int", "0 5 3 7\n2147483647 0 @ 1\n2147483647 2147483647 0 4\n0 0 0 0");
        add("minus ones", "0 5 3 7\n-1 0 @ 1\n-1 -1 0 4\n-1 -1 -1 0");
        add("dashes", "0 5 3 7\n- 0 @ 1\n. . 0 4\n-- n/a #N/A 0");
        add("mirrored", "0 5 3 7\n5 0 @ 1\n3 3 0 4\n7 1 4 0");
        add("tabs at the ends", "0\t5\t3\t7\t\r\n\t0\t@\t1\t\r\n\t\t0\t4\t\r\n\t\t\t0\t\r\n");
        add("a triangle", "0 5 3 7\n  0 @ 1\n    0 4\n      0\n");
        add("a triangle and its answer", "4\n5 3 1 4\n0 5 3 7\n0 @ 1\n0 4\n0\n7");
        add("ragged lists", "[[0, 5, 3, 7], [0, @, 1], [0, 4], [0]]");
        add("by length", "0 0 0 0\n5 @ 4\n3 1\n7");
        add("a pyramid", "   7\n  3 1\n 5 @ 4\n0 0 0 0");
        add("transposed", "0 0 0 0\n5 0 0 0\n3 @ 0 0\n7 1 4 0");
        add("headers", "   0 1 2 3\n0  0 5 3 7\n1  0 0 @ 1\n2  0 0 0 4\n3  0 0 0 0");
        add("headers from 1 on a triangle",
            "i\\j | 1 2 3 4\n----+--------\n1 | 0 5 3 7\n2 |   0 @ 1\n3 |     0 4\n4 |       0");
        add("the row as headers", ",5,3,1,4\n5,0,5,3,7\n3,,0,@,1\n1,,,0,4\n4,,,,0");
        add("named headers", "j=0 j=1 j=2 j=3\ni=0 0 5 3 7\ni=1 0 0 @ 1\ni=2 0 0 0 4\ni=3 0 0 0 0");
        add("labels", "DP table for 4 stones:\ndp[0] = [0, 5, 3, 7]\ndp[1] = [0, 0, @, 1]\ndp[2] = [0, 0, 0, "
                      "4]\ndp[3] = [0, 0, 0, 0]\nAnswer: 7");
        add("padded in front", "0 0 0 0 0\n0 0 5 3 7\n0 0 0 @ 1\n0 0 0 0 4\n0 0 0 0 0");
        add("padded behind", "0 5 3 7 0\n0 0 @ 1 0\n0 0 0 4 0\n0 0 0 0 0\n0 0 0 0 0");
        add("padded, with headers",
            "0 1 2 3 4\n0 0 0 0 0 0\n1 0 0 5 3 7\n2 0 0 0 @ 1\n3 0 0 0 0 4\n4 0 0 0 0 0");
        add("half-open", "0 0 5 3 7\n0 0 0 @ 1\n0 0 0 0 4\n0 0 0 0 0\n0 0 0 0 0");
        add("CSV", "0,5,3,7\n,0,@,1\n,,0,4\n,,,0\n");
        add("quoted CSV",
            "\"0\",\"5\",\"3\",\"7\"\n\"\",\"0\",\"@\",\"1\"\n\"\",\"\",\"0\",\"4\"\n\"\",\"\",\"\",\"0\"");
        add("a sheet with margins",
            "My table;;;;\n;;;;\n;0,0;5,0;3,0;7,0\n;;0,0;@,0;1,0\n;;;0,0;4,0\n;;;;0,0");
        add("Markdown", "| i | 0 | 1 | 2 | 3 |\n|---|---|---|---|---|\n| **0** | 0 | 5 | 3 | 7 |\n| **1** | "
                        "| 0 | @ | 1 |\n"
                        "| **2** | | | 0 | 4 |\n| **3** | | | | 0 |");
    }

    void readsEveryForm()
    {
        QFETCH(const QString, form);
        QCOMPARE(checked(QString(form).replace(u'@', "3")).headline, "No difference in 10 cells");
        const Finding finding = checked(QString(form).replace(u'@', "-8"));
        QCOMPARE(finding.wrongCells, (std::vector<Cell>{{1, 2}}));
        QCOMPARE(finding.got, -8);
        QCOMPARE(finding.expected, 3);
    }

    void marksEveryWrongCellAndExplainsTheFirst()
    {
        const Finding finding = checked("0 5 9 18\n0 0 3 9\n0 0 0 4\n0 0 0 0");
        QCOMPARE(finding.wrongCells, (std::vector<Cell>{{0, 2}, {1, 3}, {0, 3}}));
        QCOMPARE(finding.working,
                 (QStringList{"Yours: dp[0][2] = 9", "Right: dp[0][2] = max(4 − 3, 8 − 5) = 3"}));
        QCOMPARE(finding.mistake, "");
        QCOMPARE(checked("0 5 13 22\n0 0 3 9\n0 0 0 4\n0 0 0 0").mistake, "Adding the opponent's lead");
        QCOMPARE(checked("0 5 4 8\n0 0 3 5\n0 0 0 4\n0 0 0 0").mistake, "The wrong fill order");
    }

    void saysWhereTheLayoutIsInDoubt()
    {
        VERIFY_CONTAINS(checked("0 0 0 0\n5 9 4\n3 1\n7").detail,
                        "more than one way. It was read with a line for each length");
        QCOMPARE(checked("0 5 3 7\n0 0 9 1\n0 0 0 4\n0 0 0 0").detail, "");
    }

    void leavesEmptyCellsOut()
    {
        const Finding memo = checked("-1 5 3 7\n-1 -1 3 1\n-1 -1 -1 4\n-1 -1 -1 -1");
        QCOMPARE(memo.headline, "No difference in 6 cells");
        VERIFY_CONTAINS(memo.detail, "4 cells are empty");
        QCOMPARE(checked("0,5,,\n,0,3,\n,,0,4\n,,,0").verdict, Verdict::Fails);
        QCOMPARE(checked("0 5 inf 7\n0 0 3 1\n0 0 0 4\n0 0 0 0").cell, (Cell{0, 2}));
    }

    void aMinusOneCountsWhereAValueIsNeeded()
    {
        QCOMPARE(checked("0 5 3 7\n-1 0 -1 1\n-1 -1 0 4\n-1 -1 -1 0").wrongCells,
                 (std::vector<Cell>{{1, 2}}));
        QCOMPARE(checked("0 5 3 7\n-1 -1 3 1\n-1 -1 0 4\n-1 -1 -1 0").wrongCells,
                 (std::vector<Cell>{{1, 1}}));
        QCOMPARE(checked("-1 5 3 7\n-1 -1 3 -1\n-1 -1 -1 4\n-1 -1 -1 -1").got, -1);
        QCOMPARE(checked("0 5 3 -1\n-1 0 3 -1\n-1 -1 0 4\n-1 -1 -1 0").verdict, Verdict::Fails);
        // Where the ends match, a memo comes only to what lies between them.
        const Setup word{problemWithId("palindromic-subsequence"), {'a', 'b', 'b', 'a'}};
        QCOMPARE(checkTable(word, "-1 -1 -1 4\n-1 -1 2 -1\n-1 -1 -1 -1\n-1 -1 -1 -1").verdict,
                 Verdict::Agrees);
        QCOMPARE(checkTable(word, "-1 -1 -1 4\n-1 -1 -1 -1\n-1 -1 -1 -1\n-1 -1 -1 -1").cell, (Cell{1, 2}));
    }

    void infinityIsNeverTakenForZero()
    {
        for (const Setup &setup : {Setup{problemWithId("matrix-chain"), {2, 3, 4, 5}},
                                   Setup{problemWithId("merge-stones"), {2, 3, 4}}}) {
            for (const QString infinity : {"inf", "2147483647"}) {
                for (QString text : {"0 @ @\n0 0 @\n0 0 0", "0 @ @\n@ 0 @\n@ @ 0", "0 0 @\n0 0 0\n0 0 0"}) {
                    const Finding finding = checkTable(setup, text.replace(u'@', infinity));
                    QCOMPARE(finding.verdict, Verdict::Differs);
                    QCOMPARE(finding.mistake, "");
                    QCOMPARE(finding.theirValue({0, 2}).value_or(2147483647), 2147483647);
                }
            }
        }
    }

    void aPaddedTableIsReadHoweverWrongItIs()
    {
        const Setup balloons{problemWithId("burst-balloons"), {3, 1, 5}};
        const auto padded = [&](const char *top) {
            return checkTable(balloons, QString(top) + "\n0 0 0 0 0\n0 0 0 0 0");
        };
        QCOMPARE(padded("0 0 3 30 35\n0 0 0 15 30\n0 0 0 0 5").verdict, Verdict::Agrees);
        QCOMPARE(padded("0 0 3 31 36\n0 0 0 15 32\n0 0 0 0 5").wrongCells,
                 (std::vector<Cell>{{0, 1}, {1, 2}, {0, 2}}));
        QCOMPARE(padded("0 0 4 31 36\n0 0 0 16 32\n0 0 0 0 6").wrongCells.size(), 6U);
        QCOMPARE(checked("0 0 6 4 8\n0 0 0 9 2\n0 0 0 0 5\n0 0 0 0 0\n0 0 0 0 0").wrongCells.size(), 6U);
    }

    void readsTheTablesOfOtherProblems()
    {
        const auto verdictOn = [](const char *id, const Row &row, const char *text) {
            return checkTable({problemWithId(id), row}, text).verdict;
        };
        QCOMPARE(verdictOn("matrix-chain", {30, 35, 15, 5}, "0 15,750 7,875\n0 2,625\n0"), Verdict::Agrees);
        QCOMPARE(verdictOn("matrix-chain", {2000, 2000, 2001}, "0 8004000000.0\n0 0"), Verdict::Agrees);
        QCOMPARE(verdictOn("burst-balloons", {3, 1}, "[[0,0,3,6],[0,0,0,3],[0,0,0,0],[0,0,0,0]]"),
                 Verdict::Agrees);
        QCOMPARE(verdictOn("palindromic-subsequence", {'a', 'b', 'a'}, "  a b a\na 1 1 3\nb 0 1 1\na 0 0 1"),
                 Verdict::Agrees);
        QCOMPARE(verdictOn("coins", {5}, "[[5]]"), Verdict::Agrees);
    }

    void refusesWhatIsNoTableForTheRow()
    {
        VERIFY_REFUSED("no numbers", checked("hello"));
        VERIFY_REFUSED("is 4 × 4, but the text is 3 × 3", checked("0 5 3\n0 0 3\n0 0 0"));
        VERIFY_REFUSED("the text is 5 × 5", checked("0 5 3 7 6\n0 0 3 1 7\n0 0 0 4 2\n0 0 0 0 4\n0 0 0 0 0"));
        VERIFY_REFUSED("too few", checked("0 5 3 7\n0 3 1\n0 0 0 4\n0 0 0 0"));
        VERIFY_REFUSED("“#REF!”", checked("#REF!,5,3,7\n,0,3,1\n,,0,4\n,,,0"));
        VERIFY_REFUSED("“l”", checked("0 5 3 7\n0 0 3 l\n0 0 0 4\n0 0 0 0"));
        VERIFY_REFUSED("“3.5”", checked("0 5 3 7\n0 0 3.5 1\n0 0 0 4\n0 0 0 0"));
        VERIFY_REFUSED("more than one table", checked("[[0, 0], [0, 0]]\n[[0, 5], [0, 0]]"));
    }
};

QTEST_GUILESS_MAIN(TestCheckTable)
#include "test_check_table.moc"
