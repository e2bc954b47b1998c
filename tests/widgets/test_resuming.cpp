#include "io/files.h"
#include "modes/play/playing.h"
#include "modes/practice/practice.h"
#include "modes/write/panel/write_panel.h"
#include "support/checks.h"
#include "support/driver.h"

#include <QPushButton>

using namespace stonestep;

namespace {

const Ui::OtherAttempts &cardIn(const Driver &app)
{
    return app.window().findChild<OtherAttempts *>()->ui();
}

/// The heading and text in Write's editor, and those beside it.
QString writtenIn(const Driver &app)
{
    const Ui::WritePanel &own = app.window().findChild<WritePanel *>()->ui();
    QString shown = say("%1: %2", own.editorHeading->text(), own.editor->text());
    if (const Ui::OtherAttempts &card = cardIn(app); card.otherText->isVisible())
        shown += say(" | %1: %2", card.otherHeading->text(), card.otherText->text());
    return shown;
}

void writeAndKeep(const Driver &app, const QString &text)
{
    Driver::press("Ctrl+7, Ctrl+A");
    Driver::type(text);
    QTRY_VERIFY(app.stored("attempt").contains(u'"' + text + u'"'));
}

void reveal(int questions)
{
    for (int question = 0; question < questions; ++question)
        Driver::press("Ctrl+Shift+H");
}

int answeredIn(const Driver &app)
{
    int answered = 0;
    for (const Practice::Score &score : app.session().activity<Practice>()->scores())
        answered += score.asked;
    return answered;
}

Link linkToWrite(const QString &attempt)
{
    return {{.view = {.setup = {.row = {8, 9}}, .mode = Mode::Write}}, attempt};
}

/// Files like these are in users' hands. They must never be edited to make a test pass.
QByteArray savedBySecondRelease(int window)
{
    return readFile(say("%1/tests/lessons/saved-by-2.0.0/workspace-%2.json", STONESTEP_SOURCE_DIR, window),
                    1);
}

} // namespace

class TestResuming : public QObject
{
    Q_OBJECT

private slots:
    void textFromASecondWindowIsThereInTheFirst()
    {
        const Driver app;
        Driver::press("Ctrl+7");
        Driver second(app.stateFolder());
        writeAndKeep(second, "second");
        QVERIFY(second.window().close());
        second.drop();
        app.activate();
        QCOMPARE(writtenIn(app), "Your recurrence: second");
    }

    void recoveringALessonLosesNoText()
    {
        const Driver app;
        Driver second(app.stateFolder());
        second.window().lecture().add({"Unsaved"});
        writeAndKeep(second, "second");
        second.drop();
        app.activate();
        app.resume("Not saved");
        app.resume("Write: Stone Game VII");
        QCOMPARE(writtenIn(app), "Your recurrence: second");
    }

    void twoWindowsThatWriteKeepBothTexts()
    {
        Driver older;
        writeAndKeep(older, "first");
        Driver newer(older.stateFolder());
        writeAndKeep(newer, "second");
        older.activate();
        QCOMPARE(writtenIn(older), "Your recurrence: first | Also yours: second");
        QVERIFY(newer.window().close() && older.window().close());
        newer.drop();

        older.open();
        QCOMPARE(writtenIn(older), "Your recurrence: second | Also yours: first");
        Driver::click(cardIn(older).discardButton);
        Driver::reply("Delete");
        older.open();
        QCOMPARE(writtenIn(older), "Your recurrence: second");
    }

    void twoWindowsThatPractiseKeepBothExercises()
    {
        Driver app;
        Driver::press("Ctrl+2");
        reveal(1);
        QTRY_VERIFY(!app.stored("practice").isEmpty());
        Driver second(app.stateFolder());
        Driver::press("Ctrl+2");
        reveal(3);
        QCOMPARE(answeredIn(second), 4);
        second.drop();
        app.activate();
        reveal(1);
        app.open();
        app.resume("(4 answered)");
        QCOMPARE(answeredIn(app), 4);
        app.resume("(2 answered)");
        QCOMPARE(answeredIn(app), 2);
    }

    void twoProblemsOfOneNameHaveTheirOwnTexts()
    {
        const Driver app;
        const auto openProblem = [&](const QString &word) {
            const QString path = app.path(word + ".toml");
            writeFile(path, problemTemplate().replace("min(", word + u'(').toUtf8());
            app.window().openFile(path);
        };
        openProblem("min");
        writeAndKeep(app, "least");
        openProblem("max");
        QCOMPARE(writtenIn(app), "Your recurrence:  | For another problem of this name: least");
        writeAndKeep(app, "most");
        Driver::choose(app.ui().problemBox, "My problem");
        QCOMPARE(writtenIn(app), "Your recurrence: least");
        Driver::choose(app.ui().problemBox, "My problem (2)");
        QCOMPARE(writtenIn(app), "Your recurrence: most");
    }

    void aLinksAttemptStandsBesideTheUsersOwn()
    {
        Driver app;
        writeAndKeep(app, "mine");
        Driver::follow(linkToWrite("theirs"));
        Driver::follow(linkToWrite("theirs"));
        QCOMPARE(app.view().setup.row, Row({8, 9}));
        QCOMPARE(writtenIn(app), "Your recurrence: mine | From the link: theirs");
        QVERIFY(app.window().close());
        app.open();
        QCOMPARE(writtenIn(app), "Your recurrence: mine | From the link: theirs");

        Driver::click(cardIn(app).takeButton);
        QCOMPARE(writtenIn(app), "From the link: theirs | Also yours: mine");
        Driver::click(cardIn(app).takeButton);
        Driver::follow(linkToWrite("another"));
        QCOMPARE(writtenIn(app), "Your recurrence: mine | From the link (1 of 2): another");
        Driver::click(cardIn(app).nextButton);
        Driver::click(cardIn(app).discardButton);
        QCOMPARE(writtenIn(app), "Your recurrence: mine | From the link: another");
    }

    void aLinksAttemptFillsAnEmptyEditorAndSaysSo()
    {
        const Driver app;
        Driver::follow(linkToWrite("theirs"));
        QCOMPARE(writtenIn(app), "From the link: theirs");
        Driver::press("End, 2");
        QCOMPARE(writtenIn(app), "Your recurrence: theirs2");
    }

    void anExerciseThatIsLeftCanBeResumed_data()
    {
        QTest::addColumn<QString>("way");
        for (const char *way : {"link", "lesson", "new exercise", "another row"})
            QTest::newRow(way) << QString(way);
    }
    void anExerciseThatIsLeftCanBeResumed()
    {
        QFETCH(const QString, way);
        Driver app;
        const auto leave = [&] {
            if (way == u"link")
                Driver::follow(linkToWrite({}));
            else if (way == u"lesson")
                app.ui().openBuiltIn->trigger();
            else if (way == u"new exercise")
                Driver::click(app.find<QToolButton>("newButton"));
            else
                Driver::enterRow("1 2 3");
        };
        Driver::press("Ctrl+2");
        reveal(3);
        const View exercise = app.view();
        Driver::press("Ctrl+1");
        QCOMPARE(app.notice(), "");
        Driver::press("Ctrl+2");

        leave();
        VERIFY_CONTAINS(app.notice(), "exercise that you were doing is kept");
        Driver::click(app.ui().noticeBar->offerButtons().first());
        QVERIFY(app.view() == exercise);
        QCOMPARE(answeredIn(app), 3);

        leave();
        QVERIFY(app.window().close());
        app.open();
        QCOMPARE(app.resumable(), QStringList{"Practice: Stone Game VII on 5, 3, 1, 4, 2 (3 answered)"});
        app.resume("Practice");
        QCOMPARE(answeredIn(app), 3);
    }

    void aLessonsGameStartsAfreshAndTheOldOneIsKept()
    {
        const Driver app;
        app.ui().openBuiltIn->trigger();
        Driver::press("Ctrl+PgDown, L");
        app.ui().openBuiltIn->trigger();
        Driver::press("Ctrl+PgDown");
        QVERIFY(app.session().activity<Playing>()->moves().empty());
        app.resume("Play: Stone Game VII on 8, 9, 1, 7");
        QCOMPARE(app.session().activity<Playing>()->moves().size(), 2U);
    }

    void allThatTheSecondReleaseKeptIsThere()
    {
        const QTemporaryDir folder;
        for (const int window : {1, 2})
            writeFile(folder.filePath(say("workspace-%1.json", window)), savedBySecondRelease(window));
        Driver app(folder.path());
        QVERIFY(app.window().close());
        app.open();
        QCOMPARE(QDir(folder.path()).entryList({"workspace-*"}), QStringList());

        QCOMPARE(answeredIn(app), 3);
        Driver::press("Ctrl+3");
        QCOMPARE(app.session().activity<Playing>()->moves().size(), 2U);
        Driver::press("Ctrl+7");
        QCOMPARE(writtenIn(app), "Your recurrence: first window | Also yours: second window");
        VERIFY_CONTAINS(app.find<QLabel>("hintText")->text(), "Hint 1");
        Driver::choose(app.ui().problemBox, "Piles");
        QCOMPARE(writtenIn(app), "Your recurrence: for piles");
        app.resume("Not saved: Unsaved");
        QCOMPARE(app.lesson().scenes.first().view.setup.problem->name, "Piles");
    }

    void anOlderAttemptWhoseProblemIsNotKnownWaitsForIt()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("workspace-1.json"),
                  savedBySecondRelease(1).replace("\"stone-game-vii\": {", "\"my-problem\": {"));
        const Driver app(folder.path());
        writeFile(app.path("own.toml"), problemTemplate().toUtf8());
        app.window().openFile(app.path("own.toml"));
        Driver::press("Ctrl+7");
        Driver::click(cardIn(app).takeButton);
        QCOMPARE(writtenIn(app), "Your recurrence: first window");
    }
};

QTEST_MAIN(TestResuming)
#include "test_resuming.moc"
