#include "boards/step_board.h"
#include "figures/calls/call_tree_figure.h"
#include "figures/calls/cost_axes.h"
#include "figures/calls/cost_figure.h"
#include "problems/random_rows.h"
#include "support/checks.h"

using namespace stonestep;

namespace {

using Kind = CallShape::Kind;

Run runOf(const SharedProblem &problem, Method method, int size)
{
    QRandomGenerator generator(18);
    Setup setup{problem};
    setup.method = method;
    setup.row = randomRow(*problem, size, generator);
    return Run::solve(setup);
}

Run stonesRun(Method method, int size)
{
    return runOf(problems().front(), method, size);
}

Style projector()
{
    return Style::projected(Theme::of(ThemeId::Light), {1280, 720});
}

/// Empty if the shapes keep apart, count every call once, and show the innermost call of the stack.
QString flawIn(const Board &board, const CallTreeView &view, bool isZoomed)
{
    const std::vector<CallShape> &shapes = view.shapes();
    const double air = 0.1 * view.type().pixels;
    StepNumber calls = 0;
    int stack = 0;
    bool showsCurrent = false;
    for (const CallShape &shape : shapes) {
        calls += shape.calls;
        const bool isSeen = inset(view.viewport(), -0.01).contains(shape.rect);
        if (!isZoomed && !isSeen)
            return "a shape is cut off";
        if (std::any_of(shapes.data(), &shape, [&](const CallShape &other) {
                return inset(shape.rect, -2 * air).intersects(other.rect);
            }))
            return "shapes touch";
        stack += shape.elidedLevels;
        if (shape.kind == Kind::Box && !shape.call.isAnswer && shape.steps.contains(board.step.number)) {
            ++stack;
            showsCurrent |= isSeen && shape.call.cell == board.step.cell;
        }
    }
    if (calls != board.run.timeline->totalWork().calls)
        return say("the shapes count %1 calls", calls);
    if (worksOnCell(board.step.action) && (!showsCurrent || stack != std::ssize(board.step.callers) + 1))
        return "the stack is not open";
    return {};
}

QString firstFlawIn(const Run &run, int stops)
{
    const StepNumber last = run.timeline->answerStep();
    for (int stop = 0; stop <= stops; ++stop) {
        const Board board = boardAt(run, last / stops * stop + (stop == stops ? last % stops : 0));
        for (const auto &[style, size, zoom] : {std::tuple{Style(), QSizeF(480, 330), 1.0},
                                                {Style(), QSizeF(300, 200), 3.0},
                                                {projector(), QSizeF(480, 190), 1.0}}) {
            const CallTreeFigure figure(board, style, {{}, size}, {.zoom = zoom});
            if (const QString flaw = flawIn(board, figure.view(), zoom > 1); !flaw.isEmpty())
                return say("n = %1, step %2, height %3: %4", run.size(), board.step.number,
                           qRound(size.height()), flaw);
        }
    }
    return {};
}

qsizetype countOf(const CallTreeView &view, Kind kind)
{
    return std::ranges::count(view.shapes(), kind, &CallShape::kind);
}

} // namespace

class TestCallTree : public QObject
{
    Q_OBJECT

private slots:
    void shapesKeepApartAndCountEveryCall_data() { addEveryProblem(); }
    void shapesKeepApartAndCountEveryCall()
    {
        QFETCH(const Setup, setup);
        for (const Method method : {Method::Recursive, Method::Memoized}) {
            for (const int size : {1, 3, 5, 9})
                QCOMPARE(firstFlawIn(runOf(setup.problem, method, size), 12), "");
        }
    }

    void theLargestTreesFitToo()
    {
        QCOMPARE(firstFlawIn(stonesRun(Method::Recursive, 30), 23), "");
        QCOMPARE(firstFlawIn(stonesRun(Method::Memoized, 1000), 7), "");
        const auto all = problems();
        const auto chain = std::ranges::find(all, "matrix-chain", &Problem::id);
        QCOMPARE(firstFlawIn(runOf(*chain, Method::Recursive, 20), 23), "");
        QCOMPARE(firstFlawIn(runOf(*chain, Method::Memoized, 60), 23), "");
    }

    void fiveStonesAreWholeAndStillOnAProjector()
    {
        const Run run = stonesRun(Method::Recursive, 5);
        for (const QSizeF size : {QSizeF(690, 540), QSizeF(540, 540)}) {
            const Board finished = finishedBoard(run);
            const CallTreeView end = CallTreeFigure(finished, projector(), {{}, size}).view();
            QCOMPARE(countOf(end, Kind::Box), 31);
            QVERIFY(end.showsValues());
            QVERIFY(end.type().pixels >= 20);
            const Board midway = boardAt(run, run.timeline->answerStep() / 2);
            QVERIFY(std::ranges::equal(CallTreeFigure(midway, projector(), {{}, size}).view().shapes(),
                                       end.shapes(), {}, &CallShape::rect, &CallShape::rect));
        }
    }

    void aFoldOfMoreCallsIsLarger()
    {
        const Run run = stonesRun(Method::Recursive, 20);
        const Board board = boardAt(run, run.timeline->answerStep() / 3);
        std::vector<CallShape> folds = CallTreeFigure(board, {}, {0, 0, 900, 600}).view().shapes();
        std::erase_if(folds, [](const CallShape &shape) { return shape.kind != Kind::Fold; });
        std::ranges::sort(folds, {}, &CallShape::calls);
        QVERIFY(std::ranges::is_sorted(
            folds, [](double one, double other) { return one < other - 1e-6; },
            [](const CallShape &fold) { return fold.rect.height(); }));
        QVERIFY(folds.back().rect.height() > 1.5 * folds.front().rect.height());
    }

    void zoomingUnfoldsTheFoldUnderThePointer()
    {
        const Board board = finishedBoard(stonesRun(Method::Recursive, 16));
        const QRectF area(0, 0, 600, 400);
        const CallTreeView before = CallTreeFigure(board, {}, area).view();
        const CallShape &fold = before.shapes().back();
        QVERIFY(fold.kind == Kind::Fold);
        const CallTreeView after =
            CallTreeFigure(board, {}, area, before.zoomed(3, fold.rect.center())).view();
        QVERIFY(std::ranges::count_if(after.shapes(), [&](const CallShape &shape) {
                    return shape.kind == Kind::Box && area.contains(shape.rect) &&
                           fold.steps.contains(shape.steps.first);
                }) > 8);
    }

    void countsAreRightAtEveryStep_data() { addEveryProblem(); }
    void countsAreRightAtEveryStep()
    {
        QFETCH(const Setup, setup);
        for (const Method method : {Method::Recursive, Method::Memoized}) {
            const Run run = runOf(setup.problem, method, 4);
            const StepNumber total = run.timeline->totalWork().calls;
            std::size_t deepest = 0;
            for (StepNumber number = 0; number <= run.timeline->all().last; ++number) {
                const Board board = boardAt(run, number);
                const QString counts = CostFigure::counts(board);
                QCOMPARE(counts.contains("Memo hits"), method == Method::Memoized);
                if (worksOnCell(board.step.action)) {
                    deepest = std::max(deepest, board.step.callers.size() + 1);
                    VERIFY_CONTAINS(counts, say(" of %1 · ", grouped(total)));
                } else if (number >= run.timeline->answerStep()) {
                    VERIFY_CONTAINS(counts, say("Calls: %1 · ", grouped(total)));
                    QVERIFY(counts.endsWith(say("Deepest stack: %1", deepest)));
                }
            }
        }
    }

    void bothAxesHaveTicksAtEverySize()
    {
        const Font type{12};
        for (const QSizeF size : {QSizeF(120, 70), QSizeF(300, 110), QSizeF(900, 600)}) {
            for (const auto &[n, digits] : {std::pair{1, 0.0}, {5, 3.01}, {30, 13.5}, {10'000, 13.0}}) {
                const QRectF area({}, size);
                const CostAxes axes(area, type, n, std::max(10, n * 3 / 2), digits);
                QVERIFY(axes.powers().size() >= 2 && axes.sizes().size() >= 3);
                QVERIFY(axes.powers().last() >= digits && axes.sizes().last() > n);
                QVERIFY(axes.pointOf(0, 0).y() - axes.pointOf(0, axes.powers()[1]).y() > type.pixels);
                QVERIFY(area.contains(axes.pointOf(axes.sizes().last(), axes.powers().last())));
            }
        }
    }
};

QTEST_MAIN(TestCallTree)
#include "test_call_tree.moc"
