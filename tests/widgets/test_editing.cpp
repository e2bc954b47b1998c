#include "io/files.h"
#include "support/checks.h"
#include "support/driver.h"

#include <QClipboard>
#include <QMimeData>
#include <QPushButton>

using namespace stonestep;

class TestEditing : public QObject
{
    Q_OBJECT

private slots:
    void enterTakesTheRowAndHandsTheKeysBack()
    {
        const Driver app;
        Driver::press("Ctrl+L");
        Driver::type("8 9 -1 70");
        Driver::press("Return, Right");
        QCOMPARE(app.view().setup.row, (Row{8, 9, -1, 70}));
        QCOMPARE(app.ui().rowField->text(), "8, 9, -1, 70");
        QCOMPARE(app.board().step.number, 1);
    }

    void aRefusedRowLeavesTheFieldWithItsMessage_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("keys");
        QTest::newRow("a step") << "8, x, 1" << "PgDown";
        QTest::newRow("another method") << "8, x, 1" << "Ctrl+5";
        QTest::newRow("dismissed") << "8, x, 1" << "";
        QTest::newRow("readings on offer") << "1,234" << "Ctrl+5";
    }
    void aRefusedRowLeavesTheFieldWithItsMessage()
    {
        QFETCH(const QString, typed);
        QFETCH(const QString, keys);
        const Driver app;
        Driver::enterRow(typed);
        Driver::press("Return, Ctrl+L");
        QCOMPARE(app.ui().rowField->text(), typed);
        if (keys.isEmpty())
            Driver::click(app.ui().noticeBar->findChild<QToolButton *>());
        else
            Driver::press(keys);
        QCOMPARE(app.notice(), "");
        QCOMPARE(app.ui().rowField->text(), "5, 3, 1, 4, 2");
        Driver::press("Ctrl+L, Ctrl+Z");
        QCOMPARE(app.ui().rowField->text(), typed);
    }

    void aPastedColumnIsARow()
    {
        const Driver app;
        Driver::enterRow("Week 3\r\n8\r\n9\r\n\r\n1\r\n");
        QCOMPARE(app.view().setup.row, (Row{8, 9, 1}));
        QGuiApplication::clipboard()->setText("4\t2\n");
        Driver::press("Ctrl+V");
        QCOMPARE(app.view().setup.row, (Row{4, 2}));
    }

    void anOfferIsPlainTextAndIsTakenOnce()
    {
        const Driver app;
        NoticeBar &bar = *app.ui().noticeBar;
        int taken = 0;
        bar.offer("Which?", {{"A & B", [&] { ++taken; }}, {"C", [&] { taken += 10; }}});
        QCOMPARE(bar.offerButtons().first()->text(), "A && B");
        Driver::click(bar.offerButtons().first());
        QCOMPARE(taken, 1);
        QVERIFY(bar.isHidden());
        bar.offer("Which?", {{"C", [&] { ++taken; }}});
        bar.tell("Something else");
        QVERIFY(bar.offerButtons().isEmpty());
    }

    void twoReadingsAreOffered_data()
    {
        QTest::addColumn<QString>("way");
        for (const char *way : {"typed", "pasted", "opened"})
            QTest::newRow(way) << QString(way);
    }
    void twoReadingsAreOffered()
    {
        QFETCH(const QString, way);
        const Driver app;
        const QByteArray text = "Week 3\n2\n8\n9\n";
        if (way == u"typed") {
            Driver::enterRow(text);
        } else if (way == u"pasted") {
            QGuiApplication::clipboard()->setText(text);
            Driver::press("Ctrl+V");
        } else {
            writeFile(app.path("row.txt"), text);
            app.window().openFile(app.path("row.txt"));
        }
        QCOMPARE(app.view().setup.row, Setup().row);
        const QList<QPushButton *> buttons = app.ui().noticeBar->offerButtons();
        QCOMPARE(buttons.size(), 2);
        QCOMPARE(buttons.first()->text(), "3 values: 2, 8, 9");
        buttons.last()->setFocus(Qt::MouseFocusReason);
        Driver::click(buttons.last());
        QCOMPARE(app.view().setup.row, (Row{8, 9}));
        QCOMPARE(app.ui().rowField->text(), "8, 9");
        QCOMPARE(app.notice(), "Left out: the title, the count 2");
    }

    void theKeyboardReachesAReadingAndTypingWithdrawsIt()
    {
        const Driver app;
        Driver::enterRow("1,234");
        Driver::type("5");
        QVERIFY(app.ui().noticeBar->isHidden());
        Driver::press("Backspace, Return");
        for (int presses = 0; presses < 12 && !app.ui().noticeBar->offerButtons().last()->hasFocus();
             ++presses)
            Driver::press("Tab");
        Driver::press("Space");
        QCOMPARE(app.view().setup.row, Row{1234});
    }

    void aStoneTakesOneValue()
    {
        const Driver app;
        app.clickItem(2);
        Driver::type("1,500");
        Driver::press("Return");
        VERIFY_CONTAINS(app.notice(), "“1,500” is not one whole number");
        QCOMPARE(app.view().setup.row, Setup().row);
    }

    void aMatrixTakesItsTwoDimensions()
    {
        const Driver app;
        Driver::choose(app.ui().problemBox, problemName("matrix-chain"));
        Driver::enterRow("10, 20, 30, 5");
        app.clickItem(1);
        Driver::type("40");
        Driver::press("Return");
        VERIFY_CONTAINS(app.notice(), "such as 30×35");
        QCOMPARE(app.view().setup.row, (Row{10, 20, 30, 5}));
        app.clickItem(1);
        Driver::type("40x7");
        Driver::press("Return");
        QCOMPARE(app.view().setup.row, (Row{10, 40, 7, 5}));
    }

    void tenThousandTenDigitStonesArriveWhole()
    {
        const Driver app;
        Driver::enterRow(QString("-1000000000, ").repeated(10'000));
        QVERIFY(!app.ui().exportFigure->isEnabled());
        QCOMPARE(app.board().run.solution().answer(), -5'000'000'000'000);
        Driver::press("Ins");
        VERIFY_CONTAINS(app.notice(), "10,001 stones");
    }

    void badInputKeepsTheLastGoodRow()
    {
        const Driver app;
        Driver::enterRow("5, <b>, 1");
        VERIFY_CONTAINS(app.notice(), "“<b>” at place 2");
        QVERIFY(app.ui().noticeBar->isVisible() && app.ui().rowField->hasFocus());
        QCOMPARE(app.ui().rowField->text(), "5, <b>, 1");
        QCOMPARE(app.view().setup.row, Setup().row);
        Driver::press("Esc");
        QCOMPARE(app.ui().rowField->text(), "5, 3, 1, 4, 2");
        QVERIFY(app.ui().noticeBar->isHidden());
    }

    void changingAStoneKeepsTheStep()
    {
        const Driver app;
        app.clickCell({0, 3});
        app.clickItem(2);
        Driver::type("9");
        Driver::press("Return");
        QCOMPARE(app.view().setup.row, (Row{5, 3, 9, 4, 2}));
        VERIFY_CONTAINS(app.explanation(),
                        say("dp[0][3] = max(%1", 16 - bruteForce(*SharedProblem(), {3, 9, 4})));
        Driver::press("F2");
        Driver::type("77");
        Driver::press("Esc, Ctrl+Z");
        QCOMPARE(app.view().setup.row, Setup().row);
        Driver::press("Ctrl+Shift+Z");
        QCOMPARE(app.view().setup.row[2], 9);
    }

    void tabMovesOnToTheNextStone()
    {
        const Driver app;
        Driver::press("F2, 7, Tab, Tab, 8, Return");
        QCOMPARE(app.view().setup.row, (Row{7, 3, 8, 4, 2}));
    }

    void stonesAreAddedAndRemoved()
    {
        const Driver app;
        Driver::press("Ins, Ins, Ctrl+Del, Ctrl+R");
        QCOMPARE(app.view().setup.row.size(), 6U);
        Driver::enterRow("4");
        Driver::press("Ctrl+Del");
        VERIFY_CONTAINS(app.notice(), "at least one stone");
    }

    void everyExampleOpens_data() { addEveryProblem(); }
    void everyExampleOpens()
    {
        QFETCH(const Setup, setup);
        const Driver app;
        Driver::choose(app.ui().problemBox, setup.problem->name);
        QVERIFY(app.view().setup == setup);
        emit app.ui().examplesMenu->aboutToShow();
        const Lesson examples = examplesOf(setup.problem);
        for (int index = 0; index < examples.size(); ++index) {
            app.ui().examplesMenu->actions().at(index)->trigger();
            QVERIFY(app.view().setup == examples[index].view.setup);
            QCOMPARE(app.notice(), examples[index].note);
        }
    }

    void aDroppedFileIsRead()
    {
        const Driver app;
        writeFile(app.path("row.CSV"), "Stones;8;9;1\n");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(app.path("row.CSV"))});
        app.dropOnWindow(data);
        QCOMPARE(app.view().setup.row, (Row{8, 9, 1}));
    }
};

QTEST_MAIN(TestEditing)
#include "test_editing.moc"
