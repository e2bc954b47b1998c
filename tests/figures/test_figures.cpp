#include "boards/step_board.h"
#include "export/picture.h"
#include "export/sheets/worksheet.h"
#include "figures/row/row_figure.h"
#include "figures/slide_figure.h"
#include "figures/table/heatmap_figure.h"
#include "modes/mode_rules.h"
#include "problems/random_rows.h"
#include "support/checks.h"
#include "view/names.h"

#include <QPaintEngine>
#include <QPainterPath>
#include <QRawFont>

using namespace stonestep;

namespace {

/// A surface that notes where text lands, and draws nothing.
class TextLog final : public QPaintDevice
{
public:
    struct Entry {
        QString text;
        QRectF rect;
        int pixels = 0;
    };

    QPaintEngine *paintEngine() const override { return &m_engine; }

    static QList<Entry> of(const std::function<void(const Canvas &)> &paint)
    {
        TextLog log;
        QPainter painter(&log);
        paint(Canvas(painter));
        return log.m_engine.entries;
    }

private:
    struct Engine final : QPaintEngine {
        Engine() : QPaintEngine(AllFeatures) {}
        bool begin(QPaintDevice *) override { return true; }
        bool end() override { return true; }
        void updateState(const QPaintEngineState &) override {}
        void drawPixmap(const QRectF &, const QPixmap &, const QRectF &) override {}
        void drawPath(const QPainterPath &) override {}
        void drawPolygon(const QPointF *, int, PolygonDrawMode) override {}
        Type type() const override { return User; }
        void drawTextItem(const QPointF &baseline, const QTextItem &item) override
        {
            const double height = 0.7 * item.font().pixelSize();
            entries << Entry{item.text(),
                             {baseline - QPointF(0, height), QSizeF(item.width(), height)},
                             item.font().pixelSize()};
        }
        using QPaintEngine::drawPolygon;
        QList<Entry> entries;
    };

    int metric(PaintDeviceMetric which) const override
    {
        return which == PdmDevicePixelRatio  ? 1
               : which > PdmDevicePixelRatio ? QPaintDevice::metric(which)
               : which >= PdmDpiX            ? 96
                                             : 4000;
    }

    mutable Engine m_engine;
};

/// Empty if all text is inside `size`, at least `leastPixels` large, and clear of other text.
QString flawIn(const QList<TextLog::Entry> &texts, QSizeF size, int leastPixels)
{
    for (const TextLog::Entry &entry : texts) {
        if (!QRectF({}, size).contains(entry.rect) && !entry.text.trimmed().isEmpty())
            return entry.text + " is cut off";
        // A tag on a cell repeats one in the list of options, and has to leave the cell's number clear.
        const bool isTag = entry.text.startsWith("k=") || entry.text == u"alone";
        if (entry.pixels < (isTag ? leastPixels * 6 / 10 : leastPixels))
            return say("%1 is %2 px", entry.text, entry.pixels);
        for (const TextLog::Entry &other : texts) {
            if (&other != &entry && inset(entry.rect, 1).intersects(inset(other.rect, 1)))
                return say("%1 overlaps %2", entry.text, other.text);
        }
    }
    return texts.isEmpty() ? "no text" : "";
}

/// The first value of the table that is not there at 9 pixels or more, on one line or broken after commas.
QString missingValue(const Picture &picture, const TableFace &table)
{
    QStringList numbers;
    QString start;
    for (const TextLog::Entry &entry : TextLog::of(picture.paint)) {
        if (entry.pixels >= 9)
            numbers << QString(start + entry.text).remove(u',');
        start = entry.text.endsWith(u',') ? start + entry.text : QString();
    }
    for (int i = 0; i < table.size(); ++i) {
        for (int j = i; j < table.size(); ++j) {
            if (table.isFilled({i, j}) && !numbers.removeOne(number(table.value({i, j}))))
                return say("%1 = %2", table.nameOf({i, j}), table.value({i, j}));
        }
    }
    return {};
}

/// Whether three of its values are multiplied, so that the largest ones would pass 64 bits.
bool multipliesItems(const Problem &problem)
{
    return problem.id() == u"matrix-chain" || problem.id() == u"burst-balloons";
}

/// Rows of `size` items whose tables have the longest numbers that the problem allows.
std::vector<Row> extremeRows(const Problem &problem, int size)
{
    if (problem.dialect.rowIsWord) {
        QRandomGenerator generator(14);
        return {randomRow(problem, size, generator)};
    }
    if (multipliesItems(problem)) {
        Row lopsided(size + problem.extraValues(), 1);
        lopsided[0] = lopsided[1] = 1'000'000'000;
        return {Row(lopsided.size(), 1'000'000), lopsided};
    }
    Row mixed(size, 5);
    mixed[0] = 1'000'000'000;
    mixed[1] = -1'000'000'000;
    mixed[2] = 999'999'999;
    Row distinct(size);
    std::iota(distinct.rbegin(), distinct.rend(), 1'000'000'001 - size);
    std::vector<Row> rows{problem.row.isDistinct ? distinct : Row(size, 1'000'000'000),
                          Row(size, -1'000'000'000), mixed};
    std::erase_if(rows, [&](const Row &row) { return !failureOf([&] { problem.checkRow(row); }).isEmpty(); });
    return rows;
}

/// The glyphs of a line from left to right, as their outlines.
QList<QPainterPath> glyphsOf(const QString &text)
{
    QMap<double, QPainterPath> glyphs;
    for (const QGlyphRun &run : lineOf(text, Font{20}.toQFont())->glyphRuns()) {
        for (int index = 0; index < run.positions().size(); ++index)
            glyphs[run.positions()[index].x()] = run.rawFont().pathForGlyph(run.glyphIndexes()[index]);
    }
    return glyphs.values();
}

/// Whether a bracket bulges to the left, as "(" does.
bool opensToTheRight(const QPainterPath &bracket)
{
    const QRectF box = bracket.boundingRect();
    return bracket.intersects(around({box.left(), box.center().y()}, 0.5));
}

QList<TextLog::Entry> bannerTexts(const Scene &scene)
{
    return TextLog::of([&](const Canvas &canvas) { Banner(scene, {}, 1000).paint(canvas, {}); });
}

} // namespace

class TestFigures : public QObject
{
    Q_OBJECT

private slots:
    void projectedTypeReadsFromTheBack_data() { addEverySetup(); }
    void projectedTypeReadsFromTheBack()
    {
        QFETCH(Setup, setup);
        QRandomGenerator generator(12);
        QSet<QString> flaws;
        for (const int size : {1, 5, 8}) {
            setup.row = randomRow(*setup.problem, size, generator);
            if (setup.instance().size() > 8)
                setup.row.pop_back();
            const Run run = Run::solve(setup);
            const Scene scene = plainScene({setup});
            for (StepNumber number = 0; number <= run.timeline->all().last;
                 number += 1 + run.timeline->all().last / 60) {
                const Board board = boardAt(run, number);
                for (const QSizeF screen : {QSizeF(1280, 720), QSizeF(1024, 768)}) {
                    const SlideFigure slide(board, Theme::of(ThemeId::Light), {{}, screen}, scene,
                                            {shownPanesOf(scene.view)});
                    const QString flaw =
                        flawIn(TextLog::of([&](const Canvas &canvas) { slide.paint(canvas); }), screen, 20);
                    if (!flaw.isEmpty() && flaws.size() < 6)
                        flaws << say("n = %1, width %2, step %3: %4", size, qRound(screen.width()), number,
                                     flaw);
                }
            }
        }
        QVERIFY2(flaws.isEmpty(), qPrintable(flaws.values().join("\n")));
    }

    void picturesAreNeverCropped_data() { addEveryProblem(); }
    void picturesAreNeverCropped()
    {
        QFETCH(Setup, setup);
        QRandomGenerator generator(13);
        setup.method = Method::Memoized;
        Row scales{1};
        if (!setup.problem->dialect.rowIsWord)
            scales.push_back(multipliesItems(*setup.problem) ? 1000
                             : setup.problem->row.isDistinct ? 3'000'000
                                                             : 16'000'000);
        for (const int size : {1, 2, 7, 20, 150}) {
            for (const Value scale : scales) {
                setup.row = awkwardRow(*setup.problem, size, generator);
                for (Value &value : setup.row)
                    value *= scale;
                const Run run = Run::solve(setup);
                for (const FigureKind kind :
                     {FigureKind::Table, FigureKind::Stones, FigureKind::Step, FigureKind::Calls}) {
                    for (const Board &board :
                         {finalBoardFor(kind, run),
                          boardAt(run, std::min(run.timeline->stretchOf({size / 3, size - 1}).last,
                                                run.timeline->tableSteps().last))}) {
                        const Picture picture =
                            pictureOf(kind, board, {setup}, Theme::of(ThemeId::Light), kDefaultWidth);
                        const QString flaw = flawIn(TextLog::of(picture.paint), picture.size, 7);
                        QVERIFY2(flaw.isEmpty(), qPrintable(say("%1 of %2: %3", idOf(kind), size, flaw)));
                    }
                }
            }
        }
    }

    void aKeyHasRoomForLargeValues()
    {
        const Worksheets sheets{problemWithId("matrix-chain"),
                                {{300, 350, 150, 50, 100, 200, 250, 400, 120, 330}}};
        const Picture key = sheets.pages(0, true).first();
        const QList<TextLog::Entry> texts = TextLog::of(key.paint);
        QCOMPARE(flawIn(texts, key.size, 9), "");
        QVERIFY(std::ranges::count(texts, "15750000", &TextLog::Entry::text) > 0);
    }

    void aClassroomTableShowsItsLongestNumbers_data() { addEveryProblem(); }
    void aClassroomTableShowsItsLongestNumbers()
    {
        QFETCH(Setup, setup);
        QStringList flaws;
        const auto check = [&](const QString &name, const Picture &picture, const Board &board,
                               int leastPixels) {
            const QString flaw = missingValue(picture, board.table) +
                                 flawIn(TextLog::of(picture.paint), picture.size, leastPixels);
            if (!flaw.isEmpty())
                flaws << say("%1 of %2 from %3: %4", name, setup.itemCount(), setup.row.front(), flaw);
        };
        for (const int size : {3, 5, 8, 10}) {
            for (const Row &row : extremeRows(*setup.problem, size)) {
                setup.row = row;
                for (const Method method : {Method::BottomUp, Method::Memoized}) {
                    setup.method = method;
                    const Run run = Run::solve(setup);
                    for (const FigureKind kind : {FigureKind::Table, FigureKind::Step}) {
                        const Board board = finalBoardFor(kind, run);
                        check(idOf(kind) + u' ' + idOf(method),
                              pictureOf(kind, board, {setup}, Theme::of(ThemeId::Light), kLeastWidth), board,
                              7);
                    }
                }
                if (size <= setup.instance().baseLength() + 1) // A worksheet would have nothing to ask.
                    continue;
                for (const Paper paper : {Paper::A4, Paper::Letter})
                    check("key", Worksheets{setup.problem, {row}, paper}.pages(0, true).first(),
                          finishedBoard(Run::solve(setup)), 8);
            }
        }
        QVERIFY2(flaws.isEmpty(), qPrintable(flaws.join("\n")));
    }

    void rightToLeftTextIsJoinedOrderedAndMirrored()
    {
        const QList<QPainterPath> word = glyphsOf("ببب");
        QCOMPARE(word.size(), 3);
        QVERIFY(word[0] != word[1] && word[1] != word[2]);

        const QList<QPainterPath> title = glyphsOf("ا(ب)");
        QCOMPARE(title.size(), 4);
        QCOMPARE(title[3], glyphsOf("ا").first());
        QVERIFY(opensToTheRight(title[0]) && !opensToTheRight(title[2]));
        QCOMPARE(glyphsOf("ا b").first(), glyphsOf("b").first());

        for (const QString &line : Font().wrapped("لماذا " + QString("word ").repeated(30), 200))
            QVERIFY(line.isRightToLeft());
        QVERIFY(bannerTexts({.title = "لماذا"}).first().rect.left() > 500);
    }

    void aNoteKeepsItsLines()
    {
        const QList<TextLog::Entry> texts = bannerTexts({.title = "Title", .note = "one\r\ntwo\n\nthree\n"});
        QCOMPARE(texts.size(), 4);
        const double pitch = texts[2].rect.top() - texts[1].rect.top();
        QVERIFY(pitch > 10);
        QCOMPARE(qRound((texts[3].rect.top() - texts[2].rect.top()) / pitch), 2);

        const Style style = Style::projected(Theme::of(ThemeId::Light), kSlideSize);
        const Scene tall{.title = "Title", .note = QString("a\n").repeated(Scene::kLongestNote / 2)};
        QVERIFY(Banner(tall, style, kSlideSize.width()).height() < kSlideSize.height() * 0.4);
    }

    void textHasEnoughContrast()
    {
        for (const Name<ThemeId> &name : namesOf(ThemeId{})) {
            const Theme &theme = Theme::of(name.value);
            for (int percent = -100; percent <= 100; ++percent)
                QVERIFY(contrast(theme.textOn(theme.heat(percent / 100.0)), theme.heat(percent / 100.0)) >=
                        4.5);
            for (const QColor &ink : {theme.text, theme.mutedText, theme.first, theme.second, theme.good,
                                      theme.bad, theme.keyword})
                QVERIFY2(contrast(ink, theme.card) >= 4.5, qPrintable(name.id + ink.name()));
        }
    }

    void aZoomedOutTableHasNoStripes()
    {
        Row row(3000, 1);
        for (std::size_t item = 0; item < row.size(); item += 2)
            row[item] = 1000;
        const Board board = finishedBoard(Run::solve({.row = row}));
        const HeatmapFigure figure(board, {}, {0, 0, 900, 700});
        QImage image(900, 700, QImage::Format_RGB32);
        QPainter painter(&image);
        figure.paint(Canvas(painter));
        const QPoint start = figure.grid().rectOf({100, 400}).center().toPoint();
        for (int x = start.x(); x < figure.grid().rectOf({100, 2900}).left(); ++x)
            QVERIFY(std::abs(qGray(image.pixel(x, start.y())) - qGray(image.pixel(x + 1, start.y()))) <= 3);
    }

    void zoomingKeepsTheCellUnderThePointer()
    {
        const Grid whole(10'000, {0, 0, 800, 800}, {80, 60}, {});
        const QPointF pointer = whole.rectOf({3000, 7000}).center();
        const Grid close(10'000, {0, 0, 800, 800}, {80, 60}, whole.zoomed(400, pointer));
        QVERIFY(close.cellAt(pointer) == Cell(3000, 7000));
        QVERIFY(!whole.cellAt(whole.rectOf({7000, 3000}).center()));
    }

    void aLongRowShowsBothEndsOfALookup()
    {
        const Run run = Run::solve({.row = Row(1000, 5)});
        const Board board = boardAt(run, run.timeline->stretchOf({200, 700}).last);
        const RowFigure figure(board, {}, {0, 0, 600, 160});
        for (const int post : {200, 201, 700, 701})
            QVERIFY(figure.postAt(figure.layout().postRect(post).center()) == post);
    }
};

QTEST_MAIN(TestFigures)
#include "test_figures.moc"
