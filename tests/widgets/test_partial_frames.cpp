// A frame that is painted in parts equals one that is painted whole.

#include "modes/practice/practice.h"
#include "problems/catalogue.h"
#include "support/driver.h"
#include "support/engine/solving.h"
#include "support/engine/verify.h"
#include "view/names.h"
#include "widgets/stage/table_pane.h"

#include <QBackingStore>
#include <QRandomGenerator>

using namespace stonestep;

namespace {

/// What is on the screen, without painting anything more than has been asked for.
QImage screenOf(const QWidget &window)
{
    // Other calls that wait, such as a background job's result, would change the picture.
    for (int round = 0; round < 3; ++round) {
        for (QWidget *child : window.findChildren<QWidget *>()) {
            if (dynamic_cast<SketchedWidget *>(child))
                QCoreApplication::sendPostedEvents(child, QEvent::MetaCall);
        }
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
    }
    return static_cast<QImage *>(window.backingStore()->paintDevice())->copy();
}

/// The pixels that differ by more than Qt's rounding along a clipped edge.
QRect differenceOf(const QImage &one, const QImage &other)
{
    constexpr int kRounding = 2;
    QRect difference;
    for (int y = 0; y < one.height(); ++y) {
        const uchar *left = one.constScanLine(y);
        const uchar *right = other.constScanLine(y);
        const bool isSame = std::memcmp(left, right, one.bytesPerLine()) == 0;
        for (int byte = 0; !isSame && byte < one.bytesPerLine(); ++byte) {
            if (std::abs(left[byte] - right[byte]) > kRounding)
                difference |= QRect(byte / 4, y, 1, 1);
        }
    }
    return difference;
}

void actAtRandom(const Driver &app, QRandomGenerator &random)
{
    const int size = app.board().table.size();
    const int i = random.bounded(size);
    const Cell cell{i, random.bounded(i, size)};
    const bool isLearning = app.view().mode == Mode::Learn;
    switch (random.bounded(8)) {
    case 0:
        if (isLearning)
            app.session().steps().seek(random.bounded(qint64{app.session().steps().bounds().last + 1}));
        break;
    case 1: emit app.ui().stage->table().cellHovered(cell); break;
    case 2: Driver::press(isLearning ? "Left" : "L"); break;
    case 3: Driver::press(isLearning ? "End, Left" : "R, J"); break;
    case 4: app.ui().stage->table().zoom(random.bounded(2) == 0 ? 2 : 0.5); break;
    default:
        if (const auto *practice = app.session().activity<Practice>(); practice && !practice->isFinished())
            app.session().actOn<Practice>(
                [&](Practice &own) { own.answer(own.question().rightAnswer(app.session().run())); });
        else
            Driver::press(app.view().mode == Mode::Play ? "L, J" : "Right");
    }
}

} // namespace

class TestPartialFrames : public QObject
{
    Q_OBJECT

private slots:
    void equalWholeOnes_data()
    {
        QTest::addColumn<View>("view");
        QRandomGenerator random(1);
        for (const SharedProblem &problem : problems()) {
            for (const Name<Mode> &mode : namesOf(Mode{})) {
                View view{{problem}, mode.value};
                view.setup.method = namesOf(Method{})[random.bounded(3)].value;
                view.tableLook = {.showsChoices = random.bounded(3) == 0,
                                  .showsBestPath = random.bounded(2) == 0};
                view.playShowsTable = view.playShowsHints = random.bounded(2) == 0;
                if (offersMode(problem, mode.value))
                    QTest::newRow(qPrintable(problem->id() + u' ' + mode.id)) << view;
            }
        }
        for (const int size : {20, 300}) {
            for (const Method method : {Method::BottomUp, Method::Memoized})
                QTest::addRow("%d stones %s", size, qPrintable(idOf(method)))
                    << View{{.row = rowToSuit(SharedProblem()->recurrence(), size), .method = method}};
        }
    }
    void equalWholeOnes()
    {
        QFETCH(const View, view);
        const Driver app;
        QRandomGenerator random(qChecksum(QTest::currentDataTag()));
        if (random.bounded(2) == 0)
            app.ui().reduceMotion->trigger();
        app.session().start(view, {});
        for (int action = 0; action < (view.mode == Mode::Write ? 3 : 20); ++action) {
            actAtRandom(app, random);
            app.board();
            const QImage inParts = screenOf(app.window());
            app.window().update();
            const QRect difference = differenceOf(inParts, screenOf(app.window()));
            QVERIFY2(difference.isNull(),
                     qPrintable(QDebug::toString(difference) + " after " + number(action)));
        }
    }

    void aStepPaintsLittle()
    {
        const Driver app;
        app.session().start({{.row = rowToSuit(SharedProblem()->recurrence(), 20)}},
                            {Action::Lookup, {3, 12}});
        const TablePane &table = app.ui().stage->table();
        screenOf(app.window());
        // A mark that nothing paints over stays on the screen.
        auto &screen = *static_cast<QImage *>(app.window().backingStore()->paintDevice());
        const QPoint far =
            table.mapTo(&app.window(), table.grid().value_or(Grid()).rectOf({18, 19}).center().toPoint());
        screen.setPixelColor(far, Qt::magenta);
        const QImage before = screenOf(app.window());
        Driver::press("Right");
        const QImage after = screenOf(app.window());
        QCOMPARE(after.pixelColor(far), QColor(Qt::magenta));
        QVERIFY(after != before);
    }
};

QTEST_MAIN(TestPartialFrames)
#include "test_partial_frames.moc"
