#include "figures/words/explanation_figure.h"
#include "modes/play/playing.h"
#include "support/checks.h"
#include "support/driver.h"
#include "widgets/stage/motion.h"
#include "widgets/stage/row_pane.h"
#include "widgets/stage/table_pane.h"

#include <QSignalSpy>

using namespace stonestep;

namespace {

void movePointer(QWidget &widget, QPointF point, Qt::MouseButtons buttons = {})
{
    QMouseEvent move(QEvent::MouseMove, point, widget.mapToGlobal(point), Qt::NoButton, buttons, {});
    QCoreApplication::sendEvent(&widget, &move);
}

void drag(QWidget &widget, QPoint from, const QList<QPoint> &offsets)
{
    QTest::mousePress(&widget, Qt::LeftButton, {}, from);
    for (const QPoint offset : offsets)
        movePointer(widget, from + offset, Qt::LeftButton);
    QTest::mouseRelease(&widget, Qt::LeftButton, {}, from + offsets.last());
}

} // namespace

class TestPanes : public QObject
{
    Q_OBJECT

private slots:
    void motionNeverHoldsAKeyUpAndLeavesNoTimer()
    {
        const Driver app;
        const auto *motion = app.window().findChild<Motion *>();
        Driver::press("Right, Right");
        QVERIFY(!motion->isVisible());
        app.ui().reduceMotion->trigger();
        const QSignalSpy frames(motion, &Motion::moved);
        Driver::press("Right, Right");
        QVERIFY(!frames.isEmpty());
        VERIFY_CONTAINS(app.explanation(), "P[3] = 8 + 1 = 9");
        Driver::press("Left");
        QVERIFY(!motion->isVisible());
        Driver::press("Right");
        QTRY_VERIFY(!motion->isVisible());
        QTRY_VERIFY_WITH_TIMEOUT(Driver::activityWithin(300).isEmpty(), 60'000);
    }

    void bobRepliesAfterTheUsersMoveHasBeenSeen()
    {
        const Driver app;
        app.ui().reduceMotion->trigger();
        Driver::press("Ctrl+3");
        QVERIFY(!app.ui().stage->table().isVisible());
        const Stage &stage = *app.ui().stage;
        app.find<QAction>("goLeft")->trigger();
        QCOMPARE(stage.row().shownBoard()->drawing.captions.size(), 1U);
        QCOMPARE(app.find<QListView>("moveList")->model()->rowCount(), 1);
        Driver::press("Q");
        VERIFY_CONTAINS(stage.pane(Pane::Explanation).shownBoard()->explanation.plainText(), "Bob took 2");
        QCOMPARE(app.find<QListView>("moveList")->model()->rowCount(), 2);
    }

    void joinsAreMadeByClickAndKeyAndOutlastARestart()
    {
        Driver app;
        Driver::choose(app.ui().problemBox, "Merg");
        Driver::enterRow("6 4 4 6");
        Driver::press("Ctrl+3");
        RowPane &row = app.ui().stage->row();
        QTest::mouseClick(&row, Qt::LeftButton, {},
                          row.figureOf(app.board()).layout().splitPointRect(2).center().toPoint());
        app.window().close();
        app.open();
        VERIFY_CONTAINS(app.explanation(), "Your total 8, the best total 40");
        Driver::press("L, J, J");
        VERIFY_CONTAINS(app.explanation(), "You missed the best total by 2");
    }

    void largerTextNeverMakesTheExplanationSmaller()
    {
        const Driver app;
        for (const char *keys : {"Ctrl+0", "Ctrl+0, F5"}) {
            app.clickCell({0, 3});
            Driver::press(keys);
            const auto size = [&] {
                const Stage &stage = *app.ui().stage;
                return ExplanationFigure(app.board(), stage.figureStyle(),
                                         stage.pane(Pane::Explanation).content())
                    .textSize();
            };
            for (int press = 0; press < 10; ++press) {
                const double before = size();
                Driver::press("Ctrl+=");
                QVERIFY2(size() >= before, qPrintable(say("%1, press %2", keys, press)));
            }
        }
    }

    void panesAreResizedAndFillTheWindow()
    {
        Driver app;
        const auto width = [&] { return app.ui().stage->table().width(); };
        const int usual = width();
        drag(*app.find<QWidget>("figures beside"), {4, 100}, {{-200, 0}});
        QVERIFY(std::abs(width() - (usual - 200)) <= 2);
        app.window().close();
        app.open();
        QVERIFY(std::abs(width() - (usual - 200)) <= 2);
        app.ui().resetPanes->trigger();
        QCOMPARE(width(), usual);

        Driver::click(app.ui().stage->table().findChild<QToolButton *>("fillButton"));
        QVERIFY(width() > 1200 && !app.ui().stage->row().isVisible());
        Driver::press("X");
        QVERIFY(app.ui().stage->pane(Pane::Explanation).width() > 1200);
        Driver::press("X, X");
        QCOMPARE(width(), usual);
    }

    void hoveringLightsWhatACellReadUnlessThatIsSecret()
    {
        const Driver app;
        TablePane &table = app.ui().stage->table();
        const auto hover = [&](Cell cell) {
            movePointer(table, table.grid().value_or(Grid()).rectOf(cell).center());
            return app.ui().stage->row().shownBoard()->marks;
        };
        QVERIFY(hover({0, 2}).reads.isEmpty());
        Driver::press("End");
        const Marks marks = hover({1, 3});
        QVERIFY(marks.inPlay == (Cell{1, 3}) && marks.reads.size() == 2);
        QVERIFY(marks.reads[0].cell == (Cell{2, 3}) && marks.reads[1].cell == (Cell{1, 2}));
        Driver::press("Ctrl+2");
        QVERIFY(hover({0, 1}).inPlay == (Cell{0, 1}) && hover({0, 1}).reads.isEmpty());
    }

    void draggingAStoneIsOneEdit()
    {
        const Driver app;
        Driver::enterRow("8 9 1 7");
        Driver::press("End");
        RowPane &row = app.ui().stage->row();
        const QPoint stone = row.figureOf(app.board()).layout().itemRect(2).center().toPoint();
        drag(row, stone, {{0, -12}, {0, 0}, {0, 25}, {0, -45}});
        QCOMPARE(app.view().setup.row, Row({8, 9, 5, 7}));
        QCOMPARE(app.board().table.value({0, 3}), bruteForce(*SharedProblem(), {8, 9, 5, 7}));
        drag(row, stone, {{0, -12}, {0, 0}});
        Driver::press("Ctrl+Z");
        QCOMPARE(app.view().setup.row, Row({8, 9, 1, 7}));
        Driver::press("Ctrl+Z");
        QCOMPARE(app.view().setup.row, Row({5, 3, 1, 4, 2}));
    }

    void aSidewaysSwipeNeitherChangesNorTakesAStone()
    {
        const Driver app;
        RowPane &row = app.ui().stage->row();
        const auto swipe = [&] {
            drag(row, row.figureOf(app.board()).layout().itemRect(0).center().toPoint(),
                 {{4, -11}, {40, -18}, {160, -35}});
        };
        swipe();
        QCOMPARE(app.view().setup.row, Setup().row);
        QVERIFY(!app.ui().undo->isEnabled() && app.find<QLineEdit>("valueField")->isHidden());
        Driver::press("Ctrl+3");
        swipe();
        QVERIFY(app.session().activity<Playing>()->moves().empty());
    }
};

QTEST_MAIN(TestPanes)
#include "test_panes.moc"
