#include "boards/step_board.h"
#include "export/image_formats.h"
#include "figures/row/row_figure.h"
#include "figures/slide_figure.h"
#include "figures/table/heatmap_figure.h"
#include "problems/random_rows.h"
#include "support/checks.h"

using namespace stonestep;

namespace {

Run runOfSize(int size)
{
    QRandomGenerator generator(size);
    return Run::solve({.row = randomRow(*SharedProblem(), size, generator)});
}

QImage imageOf(QSize size, const std::function<void(const Canvas &)> &paint)
{
    return toImage({size,
                    [&](const Canvas &canvas) {
                        canvas.fill(QRectF({}, size), Qt::white);
                        paint(canvas);
                    }},
                   size.width());
}

} // namespace

class TestFinish : public QObject
{
    Q_OBJECT

private slots:
    void digitsStandOutOnEveryShade()
    {
        for (const Name<ThemeId> &name : namesOf(ThemeId{})) {
            const Theme &theme = Theme::of(name.value);
            for (int percent = -100; percent <= 100; ++percent) {
                const QColor shade = theme.heatBehindText(percent / 100.0);
                QVERIFY2(contrast(shade, theme.textOn(shade)) >= 5.5,
                         qPrintable(say("%1 %2", name.id, percent)));
            }
        }
    }

    void anEmptyTableLooksTheSameWhateverItsAnswer()
    {
        const auto look = [](const Row &row, StepNumber step) {
            const Board board = boardAt(Run::solve({.row = row}), step);
            return imageOf({600, 400}, [&](const Canvas &canvas) {
                HeatmapFigure(board, {}, {0, 0, 600, 400}).paint(canvas);
            });
        };
        QCOMPARE(look({5, 3, 1}, 0), look({9, 8, 7}, 0));
    }

    void aStepInALargeTableIsMagnified()
    {
        for (const int size : {50, 1000}) {
            const Run run = runOfSize(size);
            for (const Cell cell : {Cell{0, 1}, {0, size - 1}, {size - 2, size - 1}, {10, 35}}) {
                const Board board = boardAt(run, run.timeline->find({Action::Choose, cell}));
                const HeatmapFigure figure(board, {}, {0, 0, 680, 330});
                for (const Cell shown : {cell, {cell.i + 1, cell.j}, {cell.i, cell.j - 1}}) {
                    const QRectF place = figure.placeOf({.cell = shown}).value_or(QRectF());
                    QVERIFY(place.height() > 20);
                    QVERIFY(figure.cellAt(place.center()) == shown);
                    QVERIFY(!figure.grid().cellAt(place.topRight())); // It covers no cell of the table.
                }
            }
        }
    }

    void relativeHeatGivesEachDiagonalTheWholeRamp()
    {
        const Board board = finishedBoard(runOfSize(300));
        const Theme &theme = Theme::of(ThemeId::Light);
        const Shading shading(board.table, theme, {.showsRelativeHeat = true});
        for (const int length : {2, 51, 200}) {
            std::vector<Cell> cells;
            for (int i = 0; i + length <= 300; ++i)
                cells.push_back({i, i + length - 1});
            const auto [low, high] =
                std::ranges::minmax(cells, {}, [&](Cell cell) { return board.table.value(cell); });
            QCOMPARE(shading.colour(low), theme.heat(0));
            QCOMPARE(shading.colour(high), theme.heat(1));
        }
    }

    void stonesAreNoSmallerThanTheirPrefixSums()
    {
        const Run run = Run::solve({});
        const Board board = boardAt(run, run.timeline->find({Action::Choose, {0, 3}}));
        for (const QSizeF screen : {QSizeF(1024, 768), {1280, 720}, {1920, 1080}}) {
            const Style style = Style::projected(Theme::of(ThemeId::Light), screen);
            const Arrangement places(
                {{Pane::Row, Pane::Table, Pane::Explanation}, RowFigure::kPlainHeight, 5, true}, {{}, screen},
                style);
            const RowFigure row(board, style, cardContent(style, places.panes.at(Pane::Row)));
            QVERIFY(row.layout().itemRect(0).width() >= 0.95 * row.layout().postRect(0).width());
            QVERIFY(row.layout().itemRect(0).height() >= 1.8 * row.layout().postRect(0).height());
        }
    }

    void aLargeTableLooksTheSameWhenItIsPaintedAgain()
    {
        const Run run = runOfSize(200);
        const auto look = [&](StepNumber step) {
            const Board board = boardAt(run, step);
            return imageOf({900, 700}, [&](const Canvas &canvas) {
                HeatmapFigure(board, {}, {0, 0, 900, 700}).paint(canvas);
            });
        };
        const QImage fresh = look(40'000);
        look(70'000);
        QCOMPARE(look(40'000), fresh);
    }

    void aStampedBoxLooksLikeATracedOne()
    {
        for (const double width : {1.0, 2.0, 3.0}) {
            const QRectF rect = inset({10, 10, 90, 50}, width / 2);
            const QPen pen(Qt::black, width);
            const QImage stamped =
                imageOf({110, 70}, [&](const Canvas &canvas) { canvas.box(rect, 7.5, Qt::red, pen); });
            const QImage traced = imageOf({110, 70}, [&](const Canvas &canvas) {
                QPainterPath path;
                path.addRoundedRect(rect, 7.5, 7.5);
                canvas.shape(path, Qt::red, pen);
            });
            for (qsizetype index = 0; index < traced.sizeInBytes(); ++index)
                QVERIFY(std::abs(stamped.constBits()[index] - traced.constBits()[index]) <= 8);
        }
    }
};

QTEST_MAIN(TestFinish)
#include "test_finish.moc"
