#include "io/files.h"
#include "io/row_reader.h"
#include "support/checks.h"

#include <QStringEncoder>
#include <QTemporaryDir>

using namespace stonestep;

class TestRowReader : public QObject
{
    Q_OBJECT

private slots:
    void readsEveryUsualForm_data()
    {
        QTest::addColumn<QString>("text");
        for (const char *text : {"8,-9,1,7",
                                 " 8   -9 1 7 ",
                                 "8;-9;1;7",
                                 "8\t-9\t1\t7\r\n",
                                 "8\n-9\n1\n7",
                                 "8\r-9\r1\r7\r",
                                 "8 | -9 | 1 | 7",
                                 "Values\r\n8\r\n\r\n-9\r\n1\r\n7\r\n\r\n",
                                 "Sheet 2,,,\n\"8\",\"-9\",\"1\",\"7\"\n",
                                 "Values,8,-9,1,7",
                                 "Input: piles = [8,-9,1,7]\nOutput: 3",
                                 "row: 8, -9, 1, 7",
                                 "row: 8,-9,\n1,7",
                                 "long v[4] = {8L, -9L,\n 1, 7,};",
                                 "new int[]{8, -9, 1, 7}",
                                 "(8, -9, 1, 7)",
                                 "[8\n-9\n1\n7]",
                                 "4\n8 -9 1 7\n",
                                 "8.0 -9.0 1.0 7.0",
                                 "+8, −9, 1, 7",
                                 "8，-9，1,\u00a07",
                                 "Task (2)\n8 -9 1 7",
                                 "# a comment\n8 -9 1 7",
                                 "8,-9,1,7,,,\n,,,\n",
                                 "np.array([8, -9, 1, 7])"})
            QTest::newRow(QByteArray(text).toPercentEncoding(" ,;")) << QString(text);
    }
    void readsEveryUsualForm()
    {
        QFETCH(const QString, text);
        QCOMPARE(readRow(text), (Row{8, -9, 1, 7}));
    }

    void readsEdgeCases()
    {
        QCOMPARE(readRow("4"), Row{4});
        QCOMPARE(readRow("1.5E+01,-1e9"), (Row{15, -kValueLimit}));
        QCOMPARE(readRow("2\n5\n6"), (Row{2, 5, 6}));
        QCOMPARE(readRow("120,340,560"), (Row{120, 340, 560}));
        QCOMPARE(readRow("-1000000000,1000000000"), (Row{-kValueLimit, kValueLimit}));
    }

    void namesWhatIsWrong_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        const QList<std::pair<QString, QString>> cases{
            {" \n", "no numbers"},
            {"{}", "no numbers"},
            {"8, 9, O, 7", "“O” at place 3"},
            {"8, 2.5", "2.5 at place 2 is not a whole number"},
            {"8;2,5;1", "2,5 at place 2"},
            {"8,9,,7", "missing at place 3"},
            {"2,000", "thousands"},
            {"1,200 3,400", "thousands"},
            {"1.200;3.400", "thousands"},
            {"\"1,200\",\"7\"", "thousands"},
            {"4\n8 9 1", "says 4, but 3 values"},
            {"i,v\n0,8\n1,9", "table of 2 columns"},
            {"8,9,1\n7,6,5", "brackets"},
            {"[[8,9],[1,7]]", "more than one row"},
            {"1000000001", "past the limit"},
            {"8 -99999999999999999999999", "at place 2 is past the limit"},
            {"1.55e1 3", "“1.55e1” at place 1"},
            {"l0\n30\n5", "“l0” at place 1"},
            {"10x30, 30x5", "each dimension once"},
            {"(5),3,1", "more than one row"},
            {"[5,3] 7 8", "more than one row"},
            {"5\"3\"1", "separator inside"},
            {"2E+09", "past the limit"},
            {"NaN,8,9", "“NaN” at place 1"},
            {"Values\nn/a\n8", "“n/a” at place 1"},
            {"8\n#DIV/0!\n9", "“#DIV/0!” at place 2"},
            {"stones 8,9,1", "“stones 8” at place 1"},
            {"Values\nabout 8\n9\n1", "about"}};
        for (const auto &[text, cause] : cases)
            QTest::newRow(text.toUtf8().toPercentEncoding(" ,;")) << text << cause;
    }
    void namesWhatIsWrong()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, cause);
        VERIFY_REFUSED(cause, readRow(text));
    }

    void readsFilesUpToTheLimit()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("row.txt");
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            writeFile(path, QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(u"Größe\n8\n−9\n"));
            QCOMPARE(readRowFile(path), (Row{8, -9}));
        }
        writeFile(path, QByteArray("8 9").leftJustified(kMegabyte));
        QCOMPARE(readRowFile(path), (Row{8, 9}));
        writeFile(path, QByteArray("8 9").leftJustified(kMegabyte + 1));
        VERIFY_REFUSED("limit of 1 MB", readRowFile(path));
        VERIFY_REFUSED("absent.txt", readRowFile(folder.filePath("absent.txt")));
    }
};

QTEST_GUILESS_MAIN(TestRowReader)
#include "test_row_reader.moc"
