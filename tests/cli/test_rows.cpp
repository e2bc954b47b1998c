#include "lessons/lesson.h"
#include "support/checks.h"
#include "support/engine/programs.h"

#include <QTemporaryDir>

using namespace stonestep;

namespace {

Row rowOfLesson(const QByteArray &json)
{
    return readLesson(R"({"format": "stonestep-lesson", "version": 1, "scenes": [{"row": )" + json + "}]}")
        .first()
        .view.setup.row;
}

} // namespace

class TestRows : public QObject
{
    Q_OBJECT

private slots:
    void everyCommandListsTheReadingsAndTakesOne()
    {
        const QTemporaryDir folder;
        for (const char *command : {"solve", "trace", "export -o t.csv",
                                    "slides -o s.pdf --step-size diagonal", "worksheet -o w.pdf"}) {
            const QString line = QString(R"(printf '3\n8\n9\n1\n' | stonestep %1 --input -)").arg(command);
            const Outcome refused = shell(line, folder.path());
            QCOMPARE(refused.status, 2);
            QCOMPARE(refused.output, "");
            VERIFY_CONTAINS(refused.errors,
                            "--reading 1  4 values: 3, 8, 9, 1\n  --reading 2  3 values: 8, 9, 1");
            QCOMPARE(shell(line + " --reading 2", folder.path()).status, 0);
        }
        QCOMPARE(textOfFile(folder.filePath("t.csv")).count(u'\n'), 3);
        VERIFY_CONTAINS(shell("stonestep 1,234").errors, "--reading 2  1 value: 1234");
    }

    void aReadingThatIsNotThereIsRefused()
    {
        const QTemporaryDir folder;
        for (const auto &[words, cause] : {std::pair{"solve 1,234 --reading 3", "no reading 3"},
                                           {"solve 8,9 --reading 2", "no reading 2"},
                                           {"8,9 --reading 0", "no reading 0"},
                                           {"--reading 1", "no row"},
                                           {"worksheet --random 4 --reading 1 -o w.pdf", "no row"},
                                           {"slides --lesson built-in --reading 1 -o s.pdf", "no row"}}) {
            const Outcome outcome = shell(QString("stonestep ") + words, folder.path());
            QCOMPARE(outcome.status, 2);
            VERIFY_CONTAINS(outcome.errors, cause);
        }
    }

    void jsonSaysWhatWasLeftOut()
    {
        VERIFY_CONTAINS(shell(R"(printf 'Week 3\n2\n8 9' | stonestep solve --json --input -)").output,
                        R"("leftOut":["the title","the count 2"])");
        VERIFY_CONTAINS(shell("stonestep solve --json 8,9").output, R"({"answer":9,"problem":)");
    }

    void aWorkbookGetsAdviceAndNotItsBytes()
    {
        const Outcome outcome = shell(R"(printf 'PK\003\004 8 9' | stonestep solve --input -)");
        QCOMPARE(outcome.status, 2);
        VERIFY_CONTAINS(outcome.errors, "save it as CSV");
        QVERIFY(!outcome.errors.contains("PK"));
    }

    void aLessonTakesTheFirstReadingOrAList()
    {
        QCOMPARE(rowOfLesson(R"("5,3,1")"), (Row{5, 3, 1}));
        QCOMPARE(rowOfLesson(R"("1,234")"), (Row{1, 234}));
        QCOMPARE(rowOfLesson(R"("100,200,300")"), (Row{100, 200, 300}));
        QCOMPARE(rowOfLesson(R"("2\n5\n6")"), (Row{2, 5, 6}));
        QCOMPARE(rowOfLesson(R"("5,3, 1,4")"), (Row{5, 3, 1, 4}));
        QCOMPARE(rowOfLesson("[8, -9, 1, 7]"), (Row{8, -9, 1, 7}));
        for (const char *json : {"[8, 1.5]", R"([8, "9"])", "[[8]]", "[1000000001]", "8"})
            VERIFY_REFUSED("whole numbers", rowOfLesson(json));
        VERIFY_REFUSED("at least one", rowOfLesson("[]"));
    }
};

QTEST_GUILESS_MAIN(TestRows)
#include "test_rows.moc"
