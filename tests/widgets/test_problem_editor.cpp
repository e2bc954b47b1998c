#include "io/files.h"
#include "problems/catalogue.h"
#include "support/checks.h"
#include "support/driver.h"
#include "support/engine/programs.h"

#include <QPushButton>

using namespace stonestep;

namespace {

ProblemEditor &editorOf(const Driver &app)
{
    QCoreApplication::processEvents();
    auto *editor = app.window().findChild<ProblemEditor *>();
    if (!editor)
        qFatal("The editor is not open.");
    return *editor;
}

/// Replaces every match as a user would: by selecting it and typing.
void retype(const Driver &app, const QString &pattern, const QString &text)
{
    CodeEditor &field = *editorOf(app).ui().editor;
    field.moveCursor(QTextCursor::Start);
    while (field.find(QRegularExpression(pattern), QTextDocument::FindCaseSensitively))
        QTest::keyClicks(&field, text);
}

QString messageOf(const Driver &app)
{
    return editorOf(app).ui().message->text();
}

/// Saves the problem in the editor, once it has been read, and closes the editor.
void saveAndClose(const Driver &app, const QString &newPath = {})
{
    QTRY_VERIFY(editorOf(app).ui().use->isEnabled());
    (newPath.isEmpty() ? editorOf(app).ui().save : editorOf(app).ui().saveAs)->trigger();
    if (!newPath.isEmpty())
        Driver::giveFile(newPath);
    editorOf(app).reject();
    app.activate();
}

QStringList ownProblemsIn(const Driver &app)
{
    QStringList names;
    for (auto index = static_cast<int>(problemIds().size()); index < app.ui().problemBox->count(); ++index)
        names << app.ui().problemBox->itemText(index);
    return names;
}

QList<Value> answersOf(const Lesson &lesson)
{
    QList<Value> answers;
    for (const Scene &scene : lesson)
        answers << Run::solve(scene.view.setup).solution().answer();
    return answers;
}

/// Gives a lesson of two scenes, on Stone Game VII and on the problem in own.toml, whose answer is 34.
void makeLessonWithOwnProblem(const Driver &app)
{
    app.window().lecture().add(app.window().lecture().currentView());
    app.ui().newProblem->trigger();
    saveAndClose(app, app.path("own.toml"));
    app.window().lecture().add(app.window().lecture().currentView());
}

} // namespace

class TestProblemEditor : public QObject
{
    Q_OBJECT

private slots:
    void anErrorIsMarkedWhereItStands()
    {
        const Driver app;
        app.ui().newProblem->trigger();
        QTRY_COMPARE(messageOf(app), "No errors.");
        VERIFY_CONTAINS(editorOf(app).ui().overview->accessibleDescription(), "dp[0][4] = 34");

        retype(app, "sum\\(i, j\\)", "cost");
        QTRY_VERIFY(messageOf(app).startsWith("Line 8, column 12"));
        QCOMPARE(editorOf(app).ui().editor->extraSelections().first().cursor.selectedText(), "cost");
        QVERIFY(!editorOf(app).ui().use->isEnabled());

        // This one shows only when the table is filled.
        retype(app, "= cost", "= a[j+1]");
        QTRY_VERIFY(messageOf(app).startsWith("Line 8, column 12") && messageOf(app).contains("a[5]"));
    }

    void aSlipIsAnErrorInTheEditorAndARemarkInAFile()
    {
        const Driver app;
        const QString text = "game = true\nrecurrence = 'dp[i][j] = i + j'\n";
        writeFile(app.path("no-game.toml"), text.toUtf8());
        app.window().openFile(app.path("no-game.toml"));
        VERIFY_CONTAINS(app.notice(), "cannot be played as a game");
        QCOMPARE(app.view().setup.problem->source.file, text);

        app.ui().editProblem->trigger();
        QTRY_VERIFY(messageOf(app).contains("cannot be played as a game"));
        QVERIFY(!editorOf(app).ui().use->isEnabled());
    }

    void aSavedProblemIsShownAndOpensAgain()
    {
        Driver app;
        app.ui().newProblem->trigger();
        retype(app, "min", "max");
        QTRY_VERIFY(editorOf(app).ui().overview->accessibleDescription().contains("dp[0][4] = 45"));
        editorOf(app).ui().save->trigger();
        Driver::giveFile(app.path("dearest.toml"));
        QCOMPARE(app.ui().problemBox->currentText(), "My problem");
        QCOMPARE(app.session().run().solution().answer(), 45);
        QCOMPARE(shell("stonestep solve 5,3,1,4,2 --problem dearest.toml", app.path("")).output, "45\n");

        app.open();
        app.session().setProblem({});
        app.window().openFile(app.path("dearest.toml"));
        QCOMPARE(app.session().run().solution().answer(), 45);
        app.ui().editProblem->trigger();
        QCOMPARE(editorOf(app).draft().path, app.path("dearest.toml"));
    }

    void aCopyOfEveryProblemGivesTheSameAnswer()
    {
        const SharedProblem typed = problemFrom(
            {.recurrence = "dp[i][i] = 1\ndp[i][j] = dp[i+1][j] + (s[i] == \"A\")", .name = "a \"b\" \\"});
        for (const SharedProblem &problem : problems() + QList{typed}) {
            const SharedProblem copy = problemFrom({.file = textOfCopy(*problem)});
            QCOMPARE(copy->name, problem->name + " (copy)");
            QCOMPARE(Run::solve({copy}).solution().answer(), Run::solve({problem}).solution().answer());
        }
    }

    /// Figure 15.5 of Cormen, Leiserson, Rivest and Stein's Introduction to Algorithms, third edition.
    void aRenamedCopyOfMatrixChainGivesTheBooksTables()
    {
        const QTemporaryDir folder;
        QString text = textOfCopy(*problemWithId("matrix-chain"));
        text.replace(QRegularExpression("dp\\[([^\\]]+)\\]\\[([^\\]]+)\\]"), "m[\\1, \\2]");
        text.replace(QRegularExpression("\\bd(?=[\\[\"])"), "p");
        writeFile(folder.filePath("book.toml"), text.toUtf8());
        for (const QString problem : {"book.toml --first-index 1", "matrix-chain-clrs"}) {
            const QString run = " 30,35,15,5,10,20,25 --problem " + problem;
            QCOMPARE(
                shell("stonestep export --choices -o t.csv" + run + " && cat t.csv", folder.path()).output,
                "0,15750,7875,9375,11875,15125,,,1,1,3,3,3\n"
                ",0,2625,4375,7125,10500,,,,2,3,3,3\n"
                ",,0,750,2500,5375,,,,,3,3,3\n"
                ",,,0,1000,3500,,,,,,4,5\n"
                ",,,,0,5000,,,,,,,5\n"
                ",,,,,0,,,,,,,\n");
            VERIFY_CONTAINS(shell("stonestep trace --from 2,5 --to 2,5" + run, folder.path()).output,
                            "m[2, 5] = min(13000, 7125, 11375) = 7125");
        }
    }

    void unsavedTextOutlastsACrashAndIsAskedAbout()
    {
        Driver app;
        app.ui().newProblem->trigger();
        retype(app, "My problem", "Half done\" ][");
        const QString typed = editorOf(app).draft().text;
        QTRY_VERIFY(app.stored("window").contains("Half done"));
        app.open();
        QCOMPARE(editorOf(app).draft().text, typed);
        VERIFY_CONTAINS(app.notice(), "Your problem is back");

        QVERIFY(!app.window().close());
        Driver::reply("Cancel");
        QCOMPARE(editorOf(app).draft().text, typed);
        editorOf(app).reject();
        Driver::reply("Discard");
        QVERIFY(!editorOf(app).isVisible() && app.window().close());
    }

    void anotherWindowsUnsavedProblemIsOffered()
    {
        const Driver app;
        Driver other(app.stateFolder());
        other.ui().newProblem->trigger();
        retype(other, "My problem", "Left");
        QTRY_VERIFY(app.stored("window").contains("Left"));
        other.drop();
        app.resume("Not saved: New problem");
        VERIFY_CONTAINS(editorOf(app).draft().text, "name = \"Left\"");
        QTRY_COMPARE(app.stored("window").count("problemDraft"), 1);
    }

    void aSavedProblemStaysInTheListUntilItIsRemoved()
    {
        Driver app;
        app.ui().newProblem->trigger();
        saveAndClose(app, app.path("own.toml"));
        app.ui().editProblem->trigger();
        retype(app, "min", "max");
        saveAndClose(app);
        Driver::choose(app.ui().problemBox, "Burst balloons");
        QVERIFY(app.window().close());

        app.open();
        QCOMPARE(ownProblemsIn(app), QStringList{"My problem"});
        Driver::choose(app.ui().problemBox, "My problem");
        QCOMPARE(app.session().run().solution().answer(), 45);
        app.ui().forgetProblem->trigger();
        Driver::reply("Remove");
        QVERIFY(app.window().close());
        app.open();
        QCOMPARE(ownProblemsIn(app), QStringList());
        QVERIFY(QFile::exists(app.path("own.toml")));
    }

    void anEditOfAProblemReachesItsScenesAndKeepsItsAttempt()
    {
        const Driver app;
        makeLessonWithOwnProblem(app);
        app.session().attempts().put(*app.view().setup.problem, {"mine"});
        app.ui().editProblem->trigger();
        retype(app, "min", "max");
        saveAndClose(app);
        QCOMPARE(answersOf(app.lesson().scenes), (QList<Value>{6, 45}));
        QCOMPARE(app.notice(), "Scene 2 now has the edited problem.");
        QCOMPARE(app.lesson().current, 1);
        QCOMPARE(app.session().attempts().inEditor(*app.view().setup.problem).attempt.text, "mine");
        Driver::press("Ctrl+Z");
        QCOMPARE(answersOf(app.lesson().scenes), (QList<Value>{6, 34}));
    }

    void aProblemSavedUnderAnotherNameReachesScenesOnlyOnRequest()
    {
        const Driver app;
        makeLessonWithOwnProblem(app);
        app.ui().editProblem->trigger();
        retype(app, "min", "max");
        saveAndClose(app, app.path("other.toml"));
        QCOMPARE(ownProblemsIn(app), (QStringList{"My problem", "My problem (2)"}));
        QCOMPARE(answersOf(app.lesson().scenes), (QList<Value>{6, 34}));
        Driver::click(app.ui().noticeBar->offerButtons().first());
        QCOMPARE(answersOf(app.lesson().scenes), (QList<Value>{6, 45}));
    }

    void aLessonWithAnOlderCopyOffersTheEditedProblem()
    {
        const Driver app;
        makeLessonWithOwnProblem(app);
        app.window().lecture().save(app.path("week.stonestep"));
        Driver::press("Ctrl+N");
        writeFile(app.path("own.toml"), problemTemplate().replace("min(", "max(").toUtf8());
        app.window().openFile(app.path("own.toml"));
        app.window().openFile(app.path("week.stonestep"));
        VERIFY_CONTAINS(app.notice(), "“My problem” as it was before");
        Driver::click(app.ui().noticeBar->offerButtons().first());
        QCOMPARE(answersOf(app.lesson().scenes), (QList<Value>{6, 45}));
    }

    void aSceneThatCannotTakeTheEditedProblemIsNamed()
    {
        const Driver app;
        makeLessonWithOwnProblem(app);
        writeFile(app.path("own.toml"), "recurrence = 'dp[i][j] = s[i] == s[j]'");
        app.window().openFile(app.path("own.toml"));
        VERIFY_CONTAINS(app.notice(), "Scene 2 keeps the old problem.");
        QCOMPARE(answersOf(app.lesson().scenes), (QList<Value>{6, 34}));
    }

    void aFileThatChangedOnDiskIsNotReplacedUnasked()
    {
        const Driver app;
        const QString path = app.path("shared.toml");
        writeFile(path, "recurrence = \"dp[i][j] = q\"");
        app.window().openFile(path);
        VERIFY_CONTAINS(app.notice(), "Line 1, column 26");
        Driver::click(app.ui().noticeBar->offerButtons().first());
        retype(app, "q", "1");
        writeFile(path, "recurrence = \"dp[i][j] = 2\"");
        editorOf(app).ui().save->trigger();
        Driver::reply("Keep Both");
        VERIFY_CONTAINS(textOfFile(path), "= 2");
        VERIFY_CONTAINS(textOfFile(app.path("shared (copy 1).toml")), "= 1");
    }
};

QTEST_MAIN(TestProblemEditor)
#include "test_problem_editor.moc"
