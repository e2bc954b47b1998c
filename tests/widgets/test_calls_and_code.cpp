#include "boards/step_board.h"
#include "narration/printed_code.h"
#include "support/checks.h"
#include "support/driver.h"
#include "widgets/stage/calls_pane.h"
#include "widgets/stage/code_pane.h"

using namespace stonestep;

namespace {

CallsPane &recurseOn(const Driver &app, int stones)
{
    Driver::enterRow(QString("7 ").repeated(stones));
    Driver::choose(app.ui().methodBox, "Plain recursion");
    return static_cast<CallsPane &>(app.ui().stage->pane(Pane::Calls));
}

CallTreeView treeIn(const CallsPane &pane)
{
    const std::optional<CallTreeView> view = pane.view();
    if (!view)
        qFatal("No call tree is shown");
    return *view;
}

std::size_t shapeCount(const CallsPane &pane)
{
    return treeIn(pane).shapes().size();
}

QPointF rootIn(const CallsPane &pane)
{
    return treeIn(pane).shapes().front().rect.center();
}

} // namespace

class TestCallsAndCode : public QObject
{
    Q_OBJECT

private slots:
    void buttonsKeysAndTheWheelUnfoldTheTree()
    {
        const Driver app;
        CallsPane &pane = recurseOn(app, 12);
        Driver::press("End");
        const std::size_t fitted = shapeCount(pane);
        Driver::click(app.find<QToolButton>("unfoldCalls"));
        QVERIFY(shapeCount(pane) > fitted);
        Driver::click(app.find<QToolButton>("foldCalls"));
        QCOMPARE(shapeCount(pane), fitted);

        QWheelEvent up(rootIn(pane), {}, {}, {0, 360}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&pane, &up);
        QVERIFY(shapeCount(pane) > fitted);
        Driver::click(app.find<QToolButton>("fitCalls"));
        QCOMPARE(shapeCount(pane), fitted);

        app.ui().stage->setFocus();
        Driver::press("=");
        QCOMPARE(shapeCount(pane), fitted);
        pane.setFocus();
        Driver::press("=, =");
        QVERIFY(shapeCount(pane) > fitted);
        const QPointF root = rootIn(pane);
        Driver::press("Ctrl+Right");
        QVERIFY(rootIn(pane).x() < root.x());
        Driver::press("0");
        QCOMPARE(shapeCount(pane), fitted);
    }

    void aDragPansAndTheNextStepIsFollowed()
    {
        const Driver app;
        CallsPane &pane = recurseOn(app, 20);
        Driver::click(app.ui().scrubber);
        for (int click = 0; click < 3; ++click)
            Driver::click(app.find<QToolButton>("unfoldCalls"));
        const StepNumber step = app.board().step.number;
        const QPointF root = rootIn(pane);
        const QPoint from = pane.rect().center();
        const QPoint by(root.x() < from.x() ? 60 : -60, 0);
        QTest::mousePress(&pane, Qt::LeftButton, {}, from);
        QTest::mouseMove(&pane, from + by);
        QTest::mouseRelease(&pane, Qt::LeftButton, {}, from + by);
        QCOMPARE(rootIn(pane).x(), root.x() + by.x());
        QCOMPARE(app.board().step.number, step);

        pane.setFocus();
        Driver::press("Ctrl+Up, Ctrl+Up, Ctrl+Up, Ctrl+Up, Ctrl+Down, Right");
        QVERIFY(app.board().step.number > step);
        const CallTreeView tree = treeIn(pane);
        QVERIFY(std::ranges::any_of(tree.shapes(), [&](const CallShape &shape) {
            return shape.kind == CallShape::Kind::Box && shape.call.cell == app.board().step.cell &&
                   shape.steps.contains(app.board().step.number) && pane.content().contains(shape.rect);
        }));
    }

    void aClickGoesToTheReturnOfACallOrAFold()
    {
        const Driver app;
        CallsPane &pane = recurseOn(app, 12);
        const CallShape call = treeIn(pane).shapes()[1];
        QTest::mouseClick(&pane, Qt::LeftButton, {}, call.rect.center().toPoint());
        QVERIFY(app.board().step.action == Action::Choose && app.board().step.cell == Cell(1, 11));

        Driver::press("End");
        const CallTreeView tree = treeIn(pane);
        const auto fold = std::ranges::find(tree.shapes(), CallShape::Kind::Fold, &CallShape::kind);
        QTest::mouseClick(&pane, Qt::LeftButton, {}, fold->rect.center().toPoint());
        QVERIFY(app.board().step.action == Action::Choose);
        QVERIFY(app.board().step.callers.back() == fold->call.cell);
    }

    void theCodeScrollsOnlyToReachItsLine()
    {
        const Driver app;
        Driver::choose(app.ui().methodBox, "Memoized");
        const auto *bar = app.ui().stage->code().findChild<QScrollBar *>({}, Qt::FindDirectChildrenOnly);
        QVERIFY(bar->isVisible());
        const Run run = app.board().run;
        const Listing listing = listingOf(run, Language::Python);
        int scrolls = 0;
        while (app.board().step.number < run.timeline->answerStep()) {
            const int before = bar->value();
            Driver::press("Right");
            const int line = listing.lineOf(app.board().step, run.solution());
            const int needed = std::max({0, before - line, line - (before + bar->pageStep() - 1)});
            QCOMPARE(std::abs(bar->value() - before), needed);
            QVERIFY(line >= bar->value() && line < bar->value() + bar->pageStep());
            scrolls += needed > 0 ? 1 : 0;
        }
        QVERIFY(scrolls > 0);
    }

    void noLineMovesForValuesThatDoNotFit()
    {
        const Driver app;
        Driver::enterRow("1000000000 7 999999999");
        const Run run = app.board().run;
        const Listing listing = listingOf(run, Language::Python);
        const Font type{.pixels = Style().font(0.9).pixels, .isCode = true};
        const QSizeF size(type.widthOf(QString(53, u'0')), CodeFigure::heightFor(listing, type));
        const int row = qRound(size.height() / static_cast<double>(listing.lines().size() + 1));
        QList<QImage> lastLines;
        QList<QImage> feet;
        for (StepNumber number = 0; number <= run.timeline->tableSteps().last; ++number) {
            QImage image(size.toSize(), QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            CodeFigure(boardAt(run, number), {}, {{}, size}, listing).paint(Canvas(painter));
            lastLines << image.copy(0, image.height() - 2 * row, image.width(), row - 3);
            feet << image.copy(0, image.height() - row, image.width(), row);
        }
        QCOMPARE(lastLines.count(lastLines.first()), lastLines.size());
        QVERIFY(feet.count(feet.first()) < feet.size());
    }

    void aLargeWindowShowsTheWholeProgram()
    {
        const Driver app;
        const auto *bar = app.ui().stage->code().findChild<QScrollBar *>({}, Qt::FindDirectChildrenOnly);
        QVERIFY(bar->isVisible());
        app.window().resize(2560, 1440);
        QTRY_VERIFY(!bar->isVisible());
        QCOMPARE(bar->pageStep(), listingOf(app.board().run, Language::Python).lines().size());
    }
};

QTEST_MAIN(TestCallsAndCode)
#include "test_calls_and_code.moc"
