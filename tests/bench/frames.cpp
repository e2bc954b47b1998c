#include "bench.h"
#include "problems/catalogue.h"
#include "support/driver.h"
#include "view/names.h"
#include "widgets/stage/motion.h"
#include "widgets/stage/row_pane.h"
#include "widgets/stage/table_pane.h"

#include <QTest>

namespace stonestep {
namespace {

constexpr double kFrame = 1000.0 / 60;

/// From the input until the frame has been painted and handed to the display.
double frameTime(const std::function<void(int)> &input)
{
    int count = 0;
    return timeOf(21, [&] {
        input(count++);
        QCoreApplication::processEvents();
    });
}

void movePointer(QWidget &widget, QPointF point, Qt::MouseButtons buttons)
{
    QMouseEvent move(QEvent::MouseMove, point, widget.mapToGlobal(point), Qt::NoButton, buttons, {});
    QCoreApplication::sendEvent(&widget, &move);
}

/// The time of each kind of input, late in the run, when most of the table has to be drawn.
QList<std::pair<QString, double>> frameTimes(const Driver &app, const Setup &setup)
{
    app.session().start({setup}, {});
    const StepNumber late = app.board().run.timeline->tableSteps().last / 10 * 9;
    TablePane &table = app.ui().stage->table();
    Scrubber *scrubber = app.ui().scrubber;
    const auto key = [&](Qt::Key which) { QTest::keyClick(app.ui().stage, which); };

    QList<std::pair<QString, double>> times;
    times.emplace_back("seek", frameTime([&](int count) {
                           movePointer(*scrubber, {scrubber->width() * (0.5 + count / 50.0), 10},
                                       Qt::LeftButton);
                       }));
    app.session().steps().seek(late);
    times.emplace_back("step", frameTime([&](int) { key(Qt::Key_Right); }));
    times.emplace_back("back", frameTime([&](int) { key(Qt::Key_Left); }));
    app.session().steps().seek(app.session().steps().bounds().last);
    times.emplace_back("solution",
                       frameTime([&](int count) { key(count % 2 == 0 ? Qt::Key_Left : Qt::Key_Right); }));
    app.session().steps().seek(late);
    const Grid grid = table.grid().value_or(Grid());
    const int last = app.board().table.size() - 1;
    times.emplace_back("hover", frameTime([&](int count) {
                           movePointer(table, grid.rectOf({count % 2 * last / 2, last}).center(), {});
                       }));

    // Every level of zoom, from the whole table to a few cells; the slowest counts.
    double zoom = 0;
    double pan = 0;
    const auto level = [&] { return table.grid().value_or(Grid()).camera().zoom; };
    double before = 0;
    while (level() > before) {
        before = level();
        zoom =
            std::max(zoom, frameTime([&](int count) { key(count % 2 == 0 ? Qt::Key_Plus : Qt::Key_Minus); }));
        QTest::mousePress(&table, Qt::LeftButton, {}, {200, 200});
        pan = std::max(pan, frameTime([&](int count) {
                           movePointer(table, QPointF(count % 2 == 0 ? 230 : 200, 200), Qt::LeftButton);
                       }));
        QTest::mouseRelease(&table, Qt::LeftButton, {}, {200, 200});
    }
    key(Qt::Key_0);
    return times << std::pair{QString("zoom"), zoom} << std::pair{QString("pan"), pan};
}

void benchInputs(const Driver &app, const SharedProblem &problem, Method method)
{
    const int largest = sizeLimit(problem->recurrence(), method);
    const auto small = frameTimes(app, {problem, freshRow(*problem, 20), method});
    const auto large = frameTimes(app, {problem, freshRow(*problem, largest), method});
    QStringList figures;
    bool meetsTarget = true;
    for (int index = 0; index < small.size(); ++index) {
        figures << say("%1 %2|%3", small[index].first, rounded(small[index].second),
                       rounded(large[index].second));
        meetsTarget = meetsTarget && std::max(small[index].second, large[index].second) <= kFrame &&
                      large[index].second <= 2 * small[index].second;
    }
    report(say("%1 %2, n = 20|%3", problem->id(), idOf(method), largest), figures.join(", ") + " ms",
           meetsTarget);
}

/// The slowest of the frames between the steps of one cell.
void benchMotion(const Driver &app, int size)
{
    app.session().start({{.row = freshRow(*SharedProblem(), size)}}, {Action::Lookup, {0, size - 2}});
    app.board();
    const auto *motion = app.window().findChild<Motion *>();
    std::vector<double> frames;
    for (int step = 0; step < 6; ++step) {
        Driver::press("Right");
        while (motion->isVisible()) {
            QThread::msleep(16);
            frames.push_back(timeOf(1, [] {
                QCoreApplication::processEvents(); // The tick, and then the painting that it asks for.
                QCoreApplication::sendPostedEvents();
            }));
        }
    }
    const double slowest = std::ranges::max(frames);
    report(say("frames of motion, n = %1", grouped(size)),
           say("median %1, slowest %2 ms", rounded(medianOf(frames)), rounded(slowest)), slowest < 8);
}

void benchEdit(const Driver &app, const SharedProblem &problem, int size)
{
    app.session().start({{problem, freshRow(*problem, size)}}, {Action::Answer});
    app.board();
    const auto edit = [&](int count) {
        // Past every value of the row, in case they have to differ.
        const Value value = problem->row.isDistinct ? 1'000'000 + count : 1 + count;
        const QString &letters = problem->row.randomLetters;
        emit app.ui().stage->row().itemEdited(
            0, problem->dialect.rowIsWord ? letters.mid(count % letters.size(), 1)
                                          : joinValues(Row(1 + problem->extraValues(), value), " "));
    };
    const double frame = frameTime(edit);
    report(say("edit %1, n = %2", problem->id(), grouped(size)),
           rounded(frame) + (app.session().board() ? " ms" : " ms to the progress bar"), frame <= 2 * kFrame);
}

void benchSwitch(const Driver &app, const SharedProblem &problem)
{
    const int size = sizeLimit(problem->recurrence(), Method::Memoized);
    app.session().start({{problem, freshRow(*problem, size)}}, {Action::Answer});
    app.board();
    const double pair = frameTime([&](int) { Driver::press("Ctrl+5, Ctrl+4"); });
    report(say("to memoized and back, %1, n = %2", problem->id(), grouped(size)),
           rounded(pair) + " ms for two frames", pair <= 2 * kFrame);
}

} // namespace

void benchFrames()
{
    const Driver app;
    app.window().resize(1920, 1080);
    app.ui().reduceMotion->trigger(); // As a user has it, with motion.
    QTest::qWait(200);
    for (const SharedProblem &problem : problems()) {
        for (const Name<Method> &method : namesOf(Method{}))
            benchInputs(app, problem, method.value);
        benchEdit(app, problem, 1000);
        benchEdit(app, problem, sizeLimit(problem->recurrence(), Method::BottomUp));
        benchSwitch(app, problem);
    }

    for (const int size : {5, 20, 1000, 10'000})
        benchMotion(app, size);
    QTest::qWait(2000);
    const QStringList events = Driver::activityWithin(3000);
    report("idle for 3 s", events.isEmpty() ? "no timer and no repaint" : events.join(", "),
           events.isEmpty());
}

} // namespace stonestep
