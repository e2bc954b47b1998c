#include "io/files.h"
#include "support/checks.h"
#include "support/driver.h"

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

/// Leaves a workspace with an unsaved scene in that slot.
void leaveWork(const Driver &app, int slot, const QString &title)
{
    const QTemporaryDir folder;
    WorkspaceStore(folder.path()).save({.lesson = {.scenes = {{title}}}});
    writeFile(say("%1/workspace-%2.json", app.stateFolder(), slot),
              readFile(folder.filePath("workspace-1.json"), 1));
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

    void allOrphanedWorkIsOffered()
    {
        Driver app;
        app.drop();
        leaveWork(app, 2, "Second");
        leaveWork(app, 3, "Remote");
        leaveWork(app, 4, "Empty");
        leaveWork(app, 5, "Open");
        writeFile(app.stateFolder() + "/workspace-3.json.lock", "4242\nstonestep\nlab-17\n");
        writeFile(app.stateFolder() + "/workspace-4.json.lock", "");
        QLockFile openWindow(app.stateFolder() + "/workspace-5.json.lock");
        QVERIFY(openWindow.tryLock());
        app.open();
        VERIFY_CONTAINS(app.notice(), "unsaved work");
        QCOMPARE(app.ui().recoverMenu->actions().size(), 3);

        for (const char *title : {"Second", "Remote", "Empty"}) {
            const bool hasChanges = app.lesson().isModified();
            app.ui().recoverMenu->actions().first()->trigger();
            QCoreApplication::processEvents();
            if (hasChanges)
                Driver::reply("Discard");
            QCOMPARE(titlesOf(app.lesson().scenes), title);
        }
        crash(app);
        app.open();
        QCOMPARE(titlesOf(app.lesson().scenes), "Empty");
        QVERIFY(app.ui().recoverMenu->actions().isEmpty());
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
            for (; !app.session().practice()->isFinished(); Driver::press("Ctrl+Shift+H"))
                seen << app.board().explanation.headlineText();
            return seen << app.explanation();
        };
        Driver::press("Ctrl+3, L, Ctrl+2, 0, Space, 1, Return");
        for (int question = 0; question < 6; ++question)
            Driver::press("Ctrl+Shift+H");
        const Shelf shelf = app.session().shelf();
        const QStringList rest = revealAll();
        app.session().setShelf(shelf);

        QVERIFY(app.window().close());
        app.open();
        QCOMPARE(revealAll(), rest);
        Driver::press("Ctrl+3");
        QCOMPARE(app.session().game()->moves().size(), 2U);
    }
};

QTEST_MAIN(TestKeepingWork)
#include "test_keeping_work.moc"
