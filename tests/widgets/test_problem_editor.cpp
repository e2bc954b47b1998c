#include "io/files.h"
#include "problems/catalogue.h"
#include "support/checks.h"
#include "support/driver.h"
#include "support/engine/programs.h"

#include <QJsonDocument>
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
        const QString workspace = app.stateFolder() + "/workspace-1.json";
        QTRY_VERIFY(QFile::exists(workspace) && textOfFile(workspace).contains("Half done"));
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
        Driver app;
        writeFile(app.stateFolder() + "/workspace-2.json",
                  QJsonDocument({{"onScreen", toJson(Scene())},
                                 {"lesson", toJson(Lesson())},
                                 {"lessonAsSaved", toJson(Lesson())},
                                 {"problemDraft", ProblemDraft{"name = \"Left\""}.toJson()}})
                      .toJson());
        app.open();
        Driver::click(app.ui().noticeBar->offerButtons().first());
        QCOMPARE(editorOf(app).draft().text, "name = \"Left\"");
        QVERIFY(!QFile::exists(app.stateFolder() + "/workspace-2.json"));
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
