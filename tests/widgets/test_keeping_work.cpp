#include "io/files.h"
#include "modes/play/playing.h"
#include "modes/practice/practice.h"
#include "support/checks.h"
#include "support/driver.h"

#include <QPushButton>

using namespace stonestep;

namespace {

QString titlesOf(const Lesson &lesson)
{
    QStringList titles;
    for (const Scene &scene : lesson)
        titles << scene.title;
    return titles.join(u' ');
}

/// Opens a saved lesson with one scene, "Old", and returns its path.
QString openLesson(const Driver &app)
{
    const QString path = app.path("week.stonestep");
    writeLessonFile(path, {{"Old"}});
    app.window().openFile(path);
    return path;
}

/// Lets the workspace be written, and then drops the window as a crash would.
void crash(Driver &app)
{
    QCoreApplication::processEvents();
    app.drop();
}

} // namespace

class TestKeepingWork : public QObject
{
    Q_OBJECT

private slots:
    void aLessonWithoutChangesFollowsItsFile()
    {
        const Driver app;
        const QString path = openLesson(app);
        writeLessonFile(path, {{"Theirs"}});
        Driver::press("Ctrl+S");
        QCOMPARE(titlesOf(app.lesson().scenes), "Theirs");
        QCOMPARE(titlesOf(readLessonFile(path)), "Theirs");
    }

    void theDefaultKeepsBothVersions_data()
    {
        QTest::addColumn<QByteArray>("theirs");
        QTest::addColumn<bool>("crashes");
        const QByteArray lesson = R"({"format": "stonestep-lesson", "version": 1, "scenes": [{}, {}]})";
        QTest::newRow("another lesson") << lesson << false;
        QTest::newRow("half edited") << lesson.left(30) << false;
        QTest::newRow("after a crash") << lesson << true;
    }
    void theDefaultKeepsBothVersions()
    {
        QFETCH(const QByteArray, theirs);
        QFETCH(const bool, crashes);
        Driver app;
        const QString path = openLesson(app);
        app.window().lecture().add({"Mine"});
        writeFile(path, theirs);
        if (crashes) {
            crash(app);
            app.open();
        }
        app.window().close();
        Driver::press("Return, Return");
        QVERIFY(app.window().isHidden());
        QCOMPARE(readFile(path, 1), theirs);
        QCOMPARE(titlesOf(readLessonFile(app.path("week (copy 1).stonestep"))), "Old Mine");
    }

    void aChangedFileIsReplacedOnlyWhenAsked()
    {
        const Driver app;
        const QString path = openLesson(app);
        app.window().lecture().add({"Mine"});
        writeLessonFile(path, {{"Theirs"}});
        Driver::press("Ctrl+S");
        Driver::reply("Replace the File");
        QCOMPARE(titlesOf(readLessonFile(path)), "Old Mine");
    }

    void aLessonWhoseFileHasGoneIsUnsaved()
    {
        Driver app;
        const QString path = openLesson(app);
        QFile::remove(path);
        QVERIFY(!app.window().close());
        Driver::reply("Cancel");
        crash(app);
        app.open();
        QVERIFY(app.window().isWindowModified());
        Driver::press("Ctrl+S");
        QCOMPARE(titlesOf(readLessonFile(path)), "Old");
    }

    void theUnsavedLessonOfEachWindowThatHasGoneIsOffered()
    {
        const Driver app;
        Driver second(app.stateFolder());
        Driver third(app.stateFolder());
        const Driver stillOpen(app.stateFolder());
        second.window().lecture().add({"Second"});
        third.window().lecture().add({"Third"});
        stillOpen.window().lecture().add({"Open"});
        crash(second);
        crash(third);
        app.activate();
        QCOMPARE(app.resumable().size(), 2);

        app.resume("Second");
        QCOMPARE(titlesOf(app.lesson().scenes), "Second");
        VERIFY_CONTAINS(app.notice(), "unsaved work");
        Driver::click(app.ui().noticeBar->offerButtons().first());
        Driver::reply("Discard");
        QCOMPARE(titlesOf(app.lesson().scenes), "Third");
        QCOMPARE(app.resumable(), QStringList());
    }

    void aNewWindowLeavesAnOpenOnesLessonAlone()
    {
        const Driver app;
        app.window().lecture().add({"Mine"});
        QTRY_VERIFY(app.stored("window").contains("Mine"));
        const Driver other(app.stateFolder());
        QVERIFY(other.lesson().scenes.isEmpty());
        QCOMPARE(other.notice(), "");
    }

    void aFolderThatCannotBeWrittenIsReported()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("file"), "");
        const Driver app(folder.filePath("file/below"));
        QTRY_VERIFY(app.notice().contains("cannot be kept") && app.notice().contains("Cannot write"));
    }

    void everyDamagedWorkspaceIsKeptAndNamed()
    {
        Driver app;
        const QString path = app.stateFolder() + "/workspace-1.json";
        for (const char *damage : {"{first", "{second"}) {
            app.drop();
            writeFile(path, damage);
            app.open();
            VERIFY_CONTAINS(app.notice(), "set aside as " + QDir::toNativeSeparators(path) + ".damaged");
        }
        QCOMPARE(readFile(path + ".damaged", 1), "{first");
        QCOMPARE(readFile(path + ".damaged-2", 1), "{second");
    }

    void undoingAnEditOfTheLessonLeavesTheRow()
    {
        const Driver app;
        Lecture &lecture = app.window().lecture();
        lecture.open({{"A"}, {"B"}}, {});
        Driver::enterRow("8 9 1 7");
        const QList<std::function<void()>> edits{[&] { lecture.replace(0, {"Renamed"}); },
                                                 [&] { lecture.move(0, 1); }, [&] { lecture.remove(0); },
                                                 [&] { lecture.add({"C"}); }};
        for (const auto &edit : edits) {
            edit();
            Driver::press("Ctrl+Z");
            QCOMPARE(app.view().setup.row, (Row{8, 9, 1, 7}));
            QCOMPARE(titlesOf(app.lesson().scenes), "A B");
        }
        Driver::press("Ctrl+Z");
        QCOMPARE(app.view().setup.row, Setup().row);
    }

    void aHalfEnteredAnswerOutlastsAllButItsQuestion()
    {
        const Driver app;
        Driver::press("Ctrl+2");
        Driver::type("0,");
        Driver::press("Ctrl+H, Alt+1, Ctrl+1, Ctrl+2, Return");
        QCOMPARE(app.find<QLineEdit>("answerField")->text(), "0,");
        Driver::press("Ctrl+Shift+H");
        QCOMPARE(app.find<QLineEdit>("answerField")->text(), "");
    }

    void aGameAndAnExerciseOutlastQuitting()
    {
        Driver app;
        const auto revealAll = [&] {
            QStringList seen;
            for (; !app.session().activity<Practice>()->isFinished(); Driver::press("Ctrl+Shift+H"))
                seen << app.board().explanation.headlineText();
            return seen << app.explanation();
        };
        Driver::press("Ctrl+3, L, Ctrl+2, 0, Space, 1, Return");
        for (int question = 0; question < 6; ++question)
            Driver::press("Ctrl+Shift+H");
        const QJsonObject halfDone = app.session().activity()->progress();
        const QStringList rest = revealAll();
        app.session().activities().put(app.view(), halfDone);

        QVERIFY(app.window().close());
        app.open();
        QCOMPARE(revealAll(), rest);
        Driver::press("Ctrl+3");
        QCOMPARE(app.session().activity<Playing>()->moves().size(), 2U);
    }
};

QTEST_MAIN(TestKeepingWork)
#include "test_keeping_work.moc"
