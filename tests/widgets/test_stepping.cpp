#include "support/checks.h"
#include "support/driver.h"
#include "widgets/stage/table_pane.h"

#include <QAccessible>
#include <QToolTip>

using namespace stonestep;

class TestStepping : public QObject
{
    Q_OBJECT

private slots:
    void everyOptionOfTheTableHasItsKeyItsPlaceInALessonAndItsLineOfHelp()
    {
        const Driver app;
        for (const TableOption &option : kTableOptions) {
            Driver::press(option.key);
            QVERIFY(app.view().tableLook.*option.field);
            QCOMPARE(sceneFromJson(toJson(Scene{.view = app.view()})).view, app.view());
        }
        app.ui().showKeys->trigger();
        const QString list = Driver::dialog()->findChild<QLabel *>()->text();
        for (const TableOption &option : kTableOptions)
            VERIFY_CONTAINS(list,
                            say("<b>%1</b></td><td>%2<", option.key, QString(option.label).remove(u'&')));
        VERIFY_CONTAINS(list, "<b>Shift+← → ↑ ↓</b>");
        VERIFY_CONTAINS(list, "<b>Backspace</b></td><td>Take a Move Back");
    }

    void keysWorkWithoutAClick()
    {
        const Driver app;
        VERIFY_CONTAINS(app.explanation(), "Alice and Bob take turns");
        Driver::press("Right, PgDown, Right, Left, PgUp");
        VERIFY_CONTAINS(app.explanation(), "P[0] = 0");
        Driver::press("End");
        VERIFY_CONTAINS(app.explanation(), "Alice 18, Bob 12");
        Driver::press("Home, Space");
        QVERIFY(app.session().steps().isPlaying());
        Driver::press("Space");
        QVERIFY(!app.session().steps().isPlaying());
    }

    void buttonsStepByTheChosenSize()
    {
        const Driver app;
        Driver::choose(app.ui().stepSizeBox, "Every diagonal");
        for (int click = 0; click < 4; ++click)
            Driver::click(app.ui().forwardButton);
        Driver::click(app.ui().backButton);
        QVERIFY(app.board().cell == Cell(3, 4));
    }

    void anyCellIsAClickOrAFewKeysAway()
    {
        const Driver app;
        app.clickCell({0, 3});
        VERIFY_CONTAINS(app.explanation(), "dp[0][3] = max(7, 6) = 7");
        QVERIFY(!app.board().table.isFilled({0, 4}));
        Driver::press("A");
        QVERIFY(app.board().table.isFilled({0, 4}));
        Driver::press("Shift+Down, Shift+Right, Shift+Right");
        QVERIFY(app.board().cell == Cell(1, 4));
        Driver::press("Ctrl+G");
        Driver::type("2,4");
        Driver::press("Return");
        QVERIFY(app.board().cell == Cell(2, 4));
    }

    void numberingFromOneKeepsTheStep()
    {
        const Driver app;
        app.clickCell({0, 3});
        app.ui().numberFromOne->trigger();
        VERIFY_CONTAINS(app.explanation(), "dp[1][4] = max(7, 6) = 7");
        QCOMPARE(app.board().row.label(0), "1");
        Driver::press("Ctrl+G");
        Driver::type("3,5");
        Driver::press("Return");
        QVERIFY(app.board().cell == Cell(2, 4));
        app.ui().numberFromOne->trigger();
        VERIFY_CONTAINS(app.explanation(), "dp[2][4] = ");
    }

    void choicesStandBesideTheValues()
    {
        const Driver app;
        Driver::press("End");
        TablePane &table = app.ui().stage->table();
        const auto corner = [&] { return table.grid().value_or(Grid()).rectOf({0, 4}); };
        const QRectF alone = corner();
        app.find<QAction>("choices")->trigger();
        QVERIFY(corner() != alone);
        app.clickCell({0, 3});
        VERIFY_CONTAINS(app.explanation(), "dp[0][3] = max(7, 6) = 7");
        Driver::press("End, Ctrl+2");
        QVERIFY(!app.find<QAction>("choices")->isEnabled());
        Driver::press("Ctrl+1");
        app.find<QAction>("choices")->trigger();
        QCOMPARE(corner(), alone);
    }

    void aButtonsMenuOpensWithoutBlocking()
    {
        const Driver app;
        QTest::mousePress(app.ui().examplesButton, Qt::LeftButton);
        QCOMPARE(QApplication::activePopupWidget(), app.ui().examplesMenu);
        app.ui().examplesMenu->close();
    }

    void aRefusedChoiceIsTakenBack()
    {
        const Driver app;
        Driver::enterRow(QString("7 ").repeated(100));
        Driver::press("Ctrl+6");
        QCOMPARE(app.view().setup.method, Method::BottomUp);
        QVERIFY(app.ui().methodMenu->actions().at(static_cast<int>(Method::BottomUp))->isChecked());
    }

    void hoveringTellsWhatACellRead()
    {
        const Driver app;
        Driver::press("End");
        TablePane &table = app.ui().stage->table();
        const QPoint point = table.grid().value_or(Grid()).rectOf({0, 3}).center().toPoint();
        QHelpEvent hover(QEvent::ToolTip, point, table.mapToGlobal(point));
        QCoreApplication::sendEvent(&table, &hover);
        VERIFY_CONTAINS(QToolTip::text(), "5, 3, 1, 4");
        VERIFY_CONTAINS(QToolTip::text(), "dp[1][3] = 1");
    }

    void theViewZoomsPansAndFollows()
    {
        const Driver app;
        Driver::enterRow(QString("7 ").repeated(300));
        TablePane &table = app.ui().stage->table();
        const auto visible = [&] { return table.grid().value_or(Grid()).visibleCells(); };
        Driver::press("+, +, +, +, +, +");
        QVERIFY(visible().width() < 60);

        const QRect before = visible();
        QTest::mousePress(&table, Qt::LeftButton, {}, {300, 200});
        QTest::mouseMove(&table, {380, 200});
        QTest::mouseRelease(&table, Qt::LeftButton, {}, {380, 200});
        QVERIFY(visible().left() < before.left());
        QCOMPARE(app.board().step.number, 0); // A drag is no click.
        Driver::press("Ctrl+Down");
        QVERIFY(visible().top() > before.top());

        app.session().explainCell({250, 290});
        QVERIFY(visible().contains(290, 250));
        Driver::press("0");
        QCOMPARE(visible().width(), 300);
    }

    void theScrubberReachesTheMiddleOfABillionCalls()
    {
        const Driver app;
        Driver::enterRow(QString("7 ").repeated(30));
        Driver::choose(app.ui().methodBox, "Plain recursion");
        Driver::click(app.ui().scrubber);
        QVERIFY(std::abs(static_cast<double>(app.board().step.done.calls) / (1 << 30) - 0.5) < 0.01);
        QVERIFY(app.ui().stage->pane(Pane::Calls).isVisible());
    }

    void longPanesScrollByWheelAndByKeys()
    {
        const Driver app;
        Driver::enterRow(QString("7 ").repeated(30));
        Driver::press("Ctrl+6");
        app.session().explainCell({28, 29});
        for (const Pane which : {Pane::Row, Pane::Code}) {
            PaneWidget &pane = app.ui().stage->pane(which);
            pane.setFocus();
            const QImage before = pane.grab().toImage();
            Driver::press("Up, Up, Up, Up");
            const QImage scrolled = pane.grab().toImage();
            QVERIFY(scrolled != before);
            QWheelEvent down({9, 9}, {9, 9}, {}, {0, -480}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(&pane, &down);
            QVERIFY(pane.grab().toImage() != scrolled);
        }
    }

    void aRefusedMethodSaysWhy()
    {
        const Driver app;
        Driver::enterRow(QString("7 ").repeated(31));
        Driver::choose(app.ui().methodBox, "Plain recursion");
        VERIFY_CONTAINS(app.notice(), "2,147,483,647 calls");
        QCOMPARE(app.ui().methodBox->currentText(), "Bottom-up");
    }

    void spacePressesAFocusedButton()
    {
        const Driver app;
        app.ui().lastButton->setFocus();
        Driver::press("Space");
        VERIFY_CONTAINS(app.explanation(), "The game is over");
    }

    void everyControlHasANameAndTheStepIsSpoken()
    {
        const Driver app;
        Driver::press("F9, Ctrl+2, Ctrl+3, Ctrl+1");
        for (QWidget *widget : app.window().centralWidget()->findChildren<QWidget *>()) {
            if ((widget->focusPolicy() & Qt::TabFocus) != 0 && widget->window() == &app.window())
                QVERIFY2(!QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                         qPrintable(widget->objectName()));
        }
        app.clickCell({0, 3});
        VERIFY_CONTAINS(QAccessible::queryAccessibleInterface(app.ui().stage)->text(QAccessible::Name),
                        "max(7, 6)");
        VERIFY_CONTAINS(app.ui().stage->table().accessibleDescription(), "dp[0][3] = 7");
    }

    void textSizeAndThemeApply()
    {
        const Driver app;
        const double before = app.ui().stage->figureStyle().text;
        Driver::press("Ctrl++, Ctrl++");
        QVERIFY(app.ui().stage->figureStyle().text > 1.1 * before);
        app.ui().themeMenu->actions().at(2)->trigger();
        QCOMPARE(
            app.window().grab().toImage().pixelColor(app.ui().stage->mapTo(&app.window(), QPoint(3, 50))),
            Theme::of(ThemeId::Dark).window);
    }

    void anIdleWindowHasNoTimerAndNoRepaint()
    {
        const Driver app;
        Driver::press("Right");
        QTRY_VERIFY(app.stored("window").contains("prefix-sum"));
        QCOMPARE(Driver::activityWithin(1200).join(", "), "");
    }
};

QTEST_MAIN(TestStepping)
#include "test_stepping.moc"
