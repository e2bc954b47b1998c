#include "io/files.h"
#include "modes/play/playing.h"
#include "modes/write/panel/write_panel.h"
#include "support/checks.h"
#include "support/driver.h"
#include "support/engine/programs.h"
#include "widgets/dialogs/check_dialog.h"

#include <QPushButton>

using namespace stonestep;

namespace {

WritePanel &panelOf(const Driver &app)
{
    return *app.window().findChild<WritePanel *>();
}

void write(const QStringList &lines)
{
    Driver::press("Ctrl+A, Del");
    for (const QString &line : lines) {
        Driver::type(line);
        Driver::press("Return");
    }
}

Finding checked(const Driver &app)
{
    const auto &finding = panelOf(app).finding();
    if (!QTest::qWaitFor([&] { return panelOf(app).ui().check->isEnabled(); }))
        return {};
    Driver::press("Ctrl+Return");
    return QTest::qWaitFor([&] { return finding.has_value(); }, 120'000) ? finding.value_or(Finding())
                                                                         : Finding();
}

Finding foundIn(const CheckDialog &dialog)
{
    return QTest::qWaitFor([&] { return dialog.finding().has_value(); }, 120'000)
               ? dialog.finding().value_or(Finding())
               : Finding();
}

QStringList addsTheLead()
{
    return {"dp[i][i] = 0", "dp[i][j] = max(sum(i+1, j) + dp[i+1][j], sum(i, j-1) + dp[i][j-1])"};
}

} // namespace

class TestWriting : public QObject
{
    Q_OBJECT

private slots:
    void theTableFillsAsTheStudentTypes()
    {
        const Driver app;
        Driver::press("Ctrl+7");
        const Ui::WritePanel &ui = panelOf(app).ui();
        write({"dp[i][i] = zero"});
        QTRY_VERIFY(ui.reading->accessibleDescription().startsWith("Line 1, column 12"));
        QCOMPARE(ui.editor->extraSelections().first().cursor.selectedText(), "zero");
        write(addsTheLead());
        QTRY_COMPARE(ui.result->accessibleDescription(), "dp[0][4] = 35");
        QVERIFY(ui.editor->extraSelections().isEmpty());
    }

    void nothingOnScreenHasTheRightRecurrence()
    {
        const Driver app;
        Driver::press("Ctrl+7");
        app.ui().showRules->trigger();
        QString shown = app.explanation();
        for (const QLabel *label : app.window().findChildren<QLabel *>())
            shown += label->text();
        VERIFY_CONTAINS(shown, "Alice and Bob take turns");
        QVERIFY(!shown.contains("dp[i+1][j]") && !app.board().table.isFilled({0, 0}));
    }

    void aCounterexampleCanBeSteppedThroughAndPlayed()
    {
        const Driver app;
        Driver::press("Ctrl+7");
        write(addsTheLead());
        const Finding finding = checked(app);
        QCOMPARE(finding.mistake, "Adding the opponent's lead");
        QCOMPARE(finding.right.setup.itemCount(), 3);

        Driver::click(panelOf(app).ui().stepButton);
        QCOMPARE(app.view().mode, Mode::Learn);
        QVERIFY(app.session().run().solution().answer() == finding.got);
        Driver::press("Ctrl+7");
        QVERIFY(app.view().setup.problem == SharedProblem());
        VERIFY_CONTAINS(panelOf(app).ui().editor->text(), addsTheLead().last());

        QCOMPARE(checked(app).verdict, Verdict::Differs);
        Driver::click(panelOf(app).ui().playButton);
        QVERIFY(app.session().activity<Playing>());
        QCOMPARE(app.view().setup.row, finding.right.setup.row);
    }

    void theLastHintOfEveryProblemPasses_data() { addEveryProblem(); }
    void theLastHintOfEveryProblemPasses()
    {
        QFETCH(Setup, setup);
        for (setup.firstIndex = 0; setup.firstIndex <= 1; ++setup.firstIndex) {
            const QStringList hints = hintsFor(setup);
            QCOMPARE(hints.size(), 4);
            QCOMPARE(Run::solve(withAttempt(setup, hints.last())).solution().answer(),
                     bruteForce(*setup.problem, setup.row));
        }
    }

    void textAndHintsAreKeptForEachProblem()
    {
        Driver app;
        Driver::press("Ctrl+7");
        write({"# mine"});
        Driver::press("Ctrl+H, Ctrl+H");
        Driver::choose(app.ui().problemBox, "Burst balloons");
        QCOMPARE(panelOf(app).ui().editor->text(), "");
        QVERIFY(panelOf(app).ui().hintText->isHidden());
        app.ui().openBuiltIn->trigger();
        QVERIFY(app.window().close());

        app.open();
        app.window().lecture().leaveScene();
        Driver::press("Ctrl+7");
        QCOMPARE(panelOf(app).ui().editor->text(), "# mine\n");
        VERIFY_CONTAINS(panelOf(app).ui().hintText->text(), "Hint 2 of 3");
    }

    void anOutlineIsFilledInWithCompletedNames()
    {
        const Driver app;
        Driver::press("Ctrl+7");
        const Ui::WritePanel &ui = panelOf(app).ui();
        Driver::click(ui.outlineButton);
        QTest::keyClicks(ui.editor, "sto");
        QTest::keyClick(ui.editor, Qt::Key_Tab);
        QTest::keyClick(ui.editor, 'q', Qt::AltModifier);
        VERIFY_CONTAINS(ui.editor->text(), "dp[i][i] = stones\n");
        QTRY_VERIFY(ui.outlineButton->isHidden());
    }

    void whatWasAssumedIsShownAndOneClickRewritesTheText()
    {
        Driver app;
        Driver::press("Ctrl+7");
        panelOf(app).ui().editor->setPlainText(
            "$g_{i,i} = 0$\n$g_{i,j} = \\max(S_{j+1} - S_{i+1} - g_{i+1,j}, S_j - S_i - g_{i,j-1})$");
        QCOMPARE(checked(app).verdict, Verdict::Agrees);
        QVERIFY(app.window().close());

        app.open();
        Driver::press("Ctrl+7");
        const Ui::WritePanel &ui = panelOf(app).ui();
        QTRY_VERIFY_WITH_TIMEOUT(panelOf(app).finding().has_value(), 120'000);
        QTRY_VERIFY(ui.notes->text().contains("S[k] is taken for the sum of the first k values"));
        Driver::click(ui.rewriteButton);
        VERIFY_CONTAINS(ui.editor->text(), "P[j+1]");
        QTRY_VERIFY(ui.rewriteButton->isHidden());
    }

    void writeTakesATableToo()
    {
        const Driver app;
        Driver::press("Ctrl+7");
        panelOf(app).ui().editor->setPlainText("dp[0][1] = 5\ndp[2][3] = 9");
        QTRY_VERIFY_WITH_TIMEOUT(panelOf(app).finding().has_value(), 120'000);
        QVERIFY(panelOf(app).finding().value_or(Finding()).wrongCells == (std::vector<Cell>{{2, 3}}));
    }

    void checkMyWorkKeepsItsTextAndTakesAnotherRow()
    {
        const Driver app;
        Driver::press("Ctrl+K");
        qobject_cast<CheckDialog *>(Driver::dialog())->ui().table->setPlainText("7");
        Driver::dialog()->close();
        QTRY_VERIFY(!QApplication::activeModalWidget());
        Driver::press("Ctrl+K");
        const auto &dialog = *qobject_cast<CheckDialog *>(Driver::dialog());
        dialog.ui().row->setText("7 2");
        QTRY_COMPARE(foundIn(dialog).verdict, Verdict::Agrees);
        QCOMPARE(foundIn(dialog).got, 7);
    }

    void checkMyWorkTakesANumberATableAndAProgram()
    {
        const Driver app;
        Driver::press("Ctrl+K");
        const auto &dialog = *qobject_cast<CheckDialog *>(Driver::dialog());
        dialog.ui().table->setPlainText("10");
        VERIFY_CONTAINS(foundIn(dialog).mistake.toLower(), "order");

        dialog.ui().table->clear();
        dialog.ui().table->setPlainText(
            "[[0, 5, 3, 7, 6], [0, 0, 3, 1, 7], [0, 0, 0, 9, 2], [0, 0, 0, 0, 4], [0, 0, 0, 0, 0]]");
        QVERIFY(foundIn(dialog).wrongCells == (std::vector<Cell>{{2, 3}}));
        QVERIFY(!dialog.ui().result->grab().isNull());

        writeFile(app.path("mine.py"), "def stoneGameVII(stones):\n    return max(stones)\n");
        QTest::keyClicks(dialog.ui().pythonField, app.path("mine.py"));
        Driver::click(dialog.ui().runPythonButton);
        QCOMPARE(foundIn(dialog).right.setup.itemCount(), 1);
    }
};

QTEST_MAIN(TestWriting)
#include "test_writing.moc"
