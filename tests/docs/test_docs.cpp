#include "io/files.h"
#include "lessons/lesson.h"
#include "support/checks.h"
#include "support/engine/programs.h"

#include <QTemporaryDir>

using namespace stonestep;

namespace {

/// The contents of the page's code blocks in one language.
QStringList blocksOf(const QString &page, const QString &language)
{
    QStringList blocks;
    for (const auto &match :
         QRegularExpression("```" + language + "\n([^`]*)```").globalMatch(textOfFile(page)))
        blocks << match.captured(1);
    return blocks;
}

void addEveryPage()
{
    QTest::addColumn<QString>("page");
    QTest::newRow("README.md") << QString(STONESTEP_SOURCE_DIR "/README.md");
    for (const QFileInfo &page : QDir(STONESTEP_SOURCE_DIR "/docs").entryInfoList({"*.md"}))
        QTest::newRow(qPrintable(page.fileName())) << page.filePath();
}

} // namespace

class TestDocs : public QObject
{
    Q_OBJECT

private slots:
    /// A console block is a transcript: each "$ " line is run, and must print the lines below it.
    void everyCommandDoesWhatThePageShows_data() { addEveryPage(); }
    void everyCommandDoesWhatThePageShows()
    {
        QFETCH(const QString, page);
        const QTemporaryDir folder;
        // A block with a file's name after its language is that file.
        for (const auto &file :
             QRegularExpression("```\\w+ ([\\w.]+)\n([^`]*)```").globalMatch(textOfFile(page)))
            writeFile(folder.filePath(file.captured(1)), file.captured(2).toUtf8());
        for (const QString &block : blocksOf(page, "console")) {
            for (const QString &entry : block.split(
                     QRegularExpression("^\\$ ", QRegularExpression::MultilineOption), Qt::SkipEmptyParts)) {
                const Outcome outcome = shell(entry.section(u'\n', 0, 0), folder.path());
                QVERIFY2(outcome.status == 0 && outcome.errors.isEmpty(), qPrintable(entry + outcome.errors));
                QCOMPARE(outcome.output, entry.section(u'\n', 1));
            }
        }
        for (const QString &lesson : blocksOf(page, "json"))
            QVERIFY(!readLesson(lesson.toUtf8()).isEmpty());
        // The tasks of ./dev would run these tests again, so they are only checked to exist.
        const QString tasks = shell(STONESTEP_SOURCE_DIR "/dev --help").output;
        for (const auto &task : QRegularExpression(R"(\./dev \w+)").globalMatch(textOfFile(page)))
            VERIFY_CONTAINS(tasks, task.captured());
    }

    void theDiagramHasTheLibrariesRealLinks()
    {
        const QString page = readTextFile(STONESTEP_SOURCE_DIR "/docs/architecture.md", 1);
        const QString build = readTextFile(STONESTEP_SOURCE_DIR "/src/CMakeLists.txt", 1);
        int layers = 0;
        for (const auto &layer :
             QRegularExpression(R"(\nstonestep_layer\((\w+) (.*)\))").globalMatch(build)) {
            const QStringList links = layer.captured(2).split(u' ').filter(QRegularExpression("^[a-z]+$"));
            if (links.isEmpty())
                continue;
            VERIFY_CONTAINS(page, say("  %1 --> %2\n", layer.captured(1), links.join(" & ")));
            ++layers;
        }
        QCOMPARE(page.count(" --> "), layers);
    }

    void everyLinkLeadsSomewhere_data() { addEveryPage(); }
    void everyLinkLeadsSomewhere()
    {
        QFETCH(const QString, page);
        for (const auto &link : QRegularExpression(R"(\]\(([\w./-]+)[#)])").globalMatch(textOfFile(page)))
            QVERIFY2(QFileInfo(page).dir().exists(link.captured(1)), qPrintable(link.captured(1)));
    }
};

QTEST_GUILESS_MAIN(TestDocs)
#include "test_docs.moc"
