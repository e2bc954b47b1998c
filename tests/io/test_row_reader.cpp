#include "io/files.h"
#include "io/rows/row_reader.h"
#include "support/checks.h"

#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace stonestep;

namespace {

/// The reader takes a file as UTF-8, so it cannot decode the other encodings' characters beyond ASCII. These
/// bytes stand for them.
QByteArray savedAs(const QString &text, const QString &encoding)
{
    if (encoding.isEmpty())
        return text.toUtf8();
    QByteArray bytes;
    for (const QChar character : text) {
        if (character.unicode() <= 0xff)
            bytes += character.toLatin1();
        else
            bytes += encoding == u"shift_jis" ? "\x90\x5b" : "\x96";
    }
    return bytes;
}

} // namespace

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
                                 "np.array([8, -9, 1, 7])",
                                 "array([ 8., -9.,  1.,  7.])",
                                 "let v: [i64; 4] = [8, -9, 1, 7]; // 4 stones",
                                 "std::array<int, 4> v{8, -9, 1, 7};",
                                 "x <- c(8, -9, 1, 7)",
                                 "{\"stones\": [\n\t8,\n\t-9,\n\t1,\n\t7\n]}",
                                 "$\\langle 8, -9, 1, 7 \\rangle$",
                                 "Take 8, -9, 1 and 7.",
                                 "石子为：8，-9，1，7。",
                                 "1) 8\n2) -9\n3) 1\n4) 7",
                                 "n = 4\n8 -9 1 7",
                                 "Input\n4\n8 -9 1 7\nOutput\n3"})
            QTest::newRow(QByteArray(text).toPercentEncoding(" ,;")) << QString(text);
    }
    void readsEveryUsualForm()
    {
        QFETCH(const QString, text);
        QCOMPARE(readRow(text).row, (Row{8, -9, 1, 7}));
    }

    /// Each form has its `row`, or must be refused; with `or_refuse`, both are right.
    void noFormIsMisread_data()
    {
        QTest::addColumn<QJsonObject>("form");
        for (const QByteArray &line :
             readFile(STONESTEP_SOURCE_DIR "/tests/io/row-forms.jsonl", 1).trimmed().split('\n')) {
            const QJsonObject form = QJsonDocument::fromJson(line).object();
            QTest::newRow(qPrintable(form["form"].toString())) << form;
        }
    }
    void noFormIsMisread()
    {
        QFETCH(const QJsonObject, form);
        const QString text = rowText(savedAs(form["text"].toString(), form["encoding"].toString()));
        QJsonArray row;
        const QString refusal = failureOf([&] {
            for (const Value value : readRow(text).row)
                row << qint64{value};
        });
        if (refusal.isEmpty())
            QCOMPARE(row, form["row"].toArray());
        else
            QVERIFY2(form.contains("refuse") || form.contains("or_refuse"), qPrintable(refusal));
        QCOMPARE(refusal.isEmpty(), !row.isEmpty());
    }

    void offersEachReading_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QList<Row>>("rows");
        const QList<std::pair<QString, QList<Row>>> cases{{"2\n5\n6", {{2, 5, 6}, {5, 6}}},
                                                          {"1\n2\n5\n6", {{1, 2, 5, 6}, {5, 6}}},
                                                          {"1,234", {{1, 234}, {1234}}},
                                                          {"5,00", {{5, 0}, {5}}},
                                                          {"stones 8,9,1", {{8, 9, 1}, {9, 1}}},
                                                          {"stones: 8\n9\n1", {{8, 9, 1}, {9, 1}}},
                                                          {"1. 8 9", {{1, 8, 9}, {8, 9}}},
                                                          {",a,b\n0,8,9", {{0, 8, 9}, {8, 9}}},
                                                          {"[8, 9], k = 3", {{8, 9}}},
                                                          {"Stones,,8,9", {{8, 9}}},
                                                          {"a,b,c\n8,9,", {{8, 9}}},
                                                          {"vec![8; 9]", {{8, 9}}},
                                                          {"8,5, 9,5", {{8, 5, 9, 5}}}};
        for (const auto &[text, rows] : cases)
            QTest::newRow(text.toUtf8().toPercentEncoding(" ,;")) << text << rows;
    }
    void offersEachReading()
    {
        QFETCH(const QString, text);
        QFETCH(const QList<Row>, rows);
        QVERIFY_THROWS_EXCEPTION(AmbiguousRow, readRow(text));
        QList<Row> offered;
        for (const Reading &reading : readingsOf(text))
            offered << reading.row;
        QCOMPARE(offered, rows);
    }

    void saysWhatWasLeftOut()
    {
        QCOMPARE(readRow("8, 9").leftOut, QStringList());
        QCOMPARE(readRow("Week 3,,\n2,,\n8,9,").leftOut, (QStringList{"the title", "the count 2"}));
        QCOMPARE(readRow("int a[2] = {8, 9}; // 7\nOutput: 9").leftOut,
                 (QStringList{"the size 2", "the output", "the comment"}));
        QCOMPARE(readRow("Row 1: 8 9").leftOut, QStringList{"the label “Row 1:”"});
        QCOMPARE(readingsOf("[8, 9], k = 3").first().leftOut, QStringList{"“k = 3”"});
        QCOMPARE(readingsOf("2\n8\n9").last().description, "2 values: 8, 9 (without the count 2)");
    }

    void bracketsAreAdvisedOnlyWhereTheyGiveTheRow()
    {
        QCOMPARE(readRow("[8,9,1\n7,6,5]").row, (Row{8, 9, 1, 7, 6, 5}));
        for (const char *text :
             {"4 12\n12 3", "3\n4 12\n12 3\n3 9", "0 1 2\n8 9 1", "3 2\n8 9 1", "a 1 2 4\nb 8 9 1"}) {
            const QString refusal = failureOf([&] { readRow(text); });
            QVERIFY2(!refusal.isEmpty() && !refusal.contains("brackets"), text);
        }
    }

    void readsOneValueOrOneMatrix()
    {
        QCOMPARE(readValue(" −1500 "), -1500);
        for (const char *text : {"1,500", "1 500", "1.500", "8, 9", "[8]", ""})
            VERIFY_REFUSED("not one whole number", readValue(text));
        VERIFY_REFUSED("past the limit", readValue("1000000001"));
        for (const char *text : {"30×35", "30x35", "30, 35", "30 x 35"})
            QCOMPARE(readDimensions(text), (Row{30, 35}));
        for (const char *text : {"40", "30, 35, 15", "1,500", "30x"})
            VERIFY_REFUSED("such as 30×35", readDimensions(text));
    }

    void aBinaryFileGetsAdvice()
    {
        for (const QByteArray &bytes :
             {QByteArray("PK\3\4 8 9"), QByteArray("8\0,\0009\0", 6), QByteArray("%PDF-1.4\n8 9")})
            VERIFY_REFUSED("save it as CSV", rowText(bytes));
    }

    void aMegabyteOfJunkIsRefusedInTime()
    {
        for (const char *piece : {"[", "(1)", "a 1\n", "\"1 x", "$a", "/* ", "\\begin{", "# ", "1,,"}) {
            QElapsedTimer timer;
            timer.start();
            const QString text = QString(piece).repeated(1'000'000 / QByteArrayView(piece).size());
            QVERIFY2(!failureOf([&] { readRow(text); }).isEmpty(), piece);
            QVERIFY2(timer.elapsed() < 30'000, piece); // Quadratic time would take hours.
        }
    }

    void readsEdgeCases()
    {
        QCOMPARE(readRow("4").row, Row{4});
        QCOMPARE(readRow("1.5E+01,-1e9").row, (Row{15, -kValueLimit}));
        QCOMPARE(readRow("120,340,560").row, (Row{120, 340, 560}));
        QCOMPARE(readRow("-1000000000,1000000000").row, (Row{-kValueLimit, kValueLimit}));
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
            {"(5),3,1", "minus sign"},
            {"[5,3] 7 8", "more than one row"},
            {"5\"3\"1", "separator inside"},
            {"2E+09", "past the limit"},
            {"Stones,NaN,9", "“NaN” at place 1"},
            {"NaN,8,9", "“NaN” at place 1"},
            {"Values\nn/a\n8", "“n/a” at place 1"},
            {"8\n#DIV/0!\n9", "“#DIV/0!” at place 2"},
            {"8\n#####\n9", "“#####” at place 2"},
            {"#####,8,9", "“#####” at place 1"},
            {"Stone 1: 8\nStone 2: 9", "Remove the labels"},
            {"3\n4 12\n12 3\n3 9", "each dimension once"},
            {"0,1,2\n8,9,1", "numbers the columns"},
            {"3 2\n8 9 1", "Keep only the values"},
            {"vector<int> v(8, 9);", "does not run code"},
            {"[8] * 9", "does not run code"},
            {"2 * [8, 9]", "does not run code"},
            {"sorted([8, 9, 1])", "does not run code"},
            {"8\u200b9", "at place 1"},
            {"5.0000000000000000001", "not a whole number"},
            {"\ufffd8;9;1", "at place 1"},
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
            QCOMPARE(readRow(rowFileText(path)).row, (Row{8, -9}));
        }
        writeFile(path, QByteArray("8 9").leftJustified(kMegabyte));
        QCOMPARE(readRow(rowFileText(path)).row, (Row{8, 9}));
        writeFile(path, QByteArray("8 9").leftJustified(kMegabyte + 1));
        VERIFY_REFUSED("limit of 1 MB", rowFileText(path));
        VERIFY_REFUSED("absent.txt", rowFileText(folder.filePath("absent.txt")));
    }
};

QTEST_GUILESS_MAIN(TestRowReader)
#include "test_row_reader.moc"
