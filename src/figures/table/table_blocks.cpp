#include "figures/table/table_blocks.h"

#include "painting/per_thread.h"

#include <QPaintEngine>
#include <QPainterPath>

namespace stonestep {
namespace {

/// On a page, an image has at most this many pixels a side.
constexpr double kMostPagePixels = 4000;

/// A table with none of its cells filled and with all of them, at their size on the device. Every step shows
/// a part of each.
struct Layers {
    struct Key {
        const void *values = nullptr;
        const Theme *theme = nullptr;
        TableLook look{};
        QRect blocks;
        int side = 0;
        QSize pixels;

        friend bool operator==(const Key &, const Key &) = default;
    };

    Key key{};
    std::weak_ptr<const void> values{}; ///< Once they are gone, others may have their address.
    QPixmap empty{};                    ///< Qt stores a pixmap in a PDF once, but an image every time.
    QPixmap full{};
};

/// The filled blocks, as a staircase.
QPolygonF outlineOf(const std::vector<int> &lastFilled, const QRect &blocks, const QRectF &target)
{
    const QSizeF block(target.width() / blocks.width(), target.height() / blocks.height());
    QPolygonF outline{target.topLeft()};
    for (int y = 0; y < blocks.height(); ++y) {
        const int count = std::clamp(lastFilled[y] + 1 - blocks.left(), 0, blocks.width());
        const QPointF corner = target.topLeft() + QPointF(count * block.width(), y * block.height());
        outline << corner << corner + QPointF(0, block.height());
    }
    return outline << target.bottomLeft();
}

/// The pixel at which a block starts, where `blocks` of them share `pixels`.
int edgeOf(int block, int blocks, int pixels)
{
    return static_cast<int>((qint64{block} * pixels + blocks / 2) / blocks);
}

/// Viewers blur an image that they have to enlarge, and Qt would not say where it put the edges.
QImage enlarged(const QImage &image, QSize pixels)
{
    QImage result(pixels, QImage::Format_RGB32);
    std::vector<int> columns;
    for (int x = 0; x < image.width(); ++x)
        columns.resize(edgeOf(x + 1, image.width(), pixels.width()), x);
    for (int y = 0, line = 0; y < image.height() && !result.isNull(); ++y) {
        const auto *source = reinterpret_cast<const QRgb *>(image.constScanLine(y));
        for (const int first = line; line < edgeOf(y + 1, image.height(), pixels.height()); ++line) {
            auto *target = reinterpret_cast<QRgb *>(result.scanLine(line));
            if (line == first)
                std::ranges::transform(columns, target, [source](int x) { return source[x]; });
            else
                std::copy_n(target - pixels.width(), pixels.width(), target);
        }
    }
    return result;
}

/// Copies each row of blocks from the full layer as far as it is filled, and from the empty one after that.
void paintRows(const Canvas &canvas, const Layers &layers, const std::vector<int> &lastFilled,
               const QRectF &target)
{
    const QRect &blocks = layers.key.blocks;
    const int width = layers.key.pixels.width();
    for (int y = 0; y < blocks.height(); ++y) {
        const int top = edgeOf(y, blocks.height(), layers.key.pixels.height());
        const int depth = edgeOf(y + 1, blocks.height(), layers.key.pixels.height()) - top;
        const int edge =
            edgeOf(std::clamp(lastFilled[y] + 1 - blocks.left(), 0, blocks.width()), blocks.width(), width);
        canvas.pixels(target.topLeft(), layers.full, {0, top, edge, depth});
        canvas.pixels(target.topLeft(), layers.empty, {edge, top, width - edge, depth});
    }
}

} // namespace

void TableBlocks::paint(const Canvas &canvas) const
{
    // A page may be enlarged or printed, so it gets more pixels than its size suggests.
    const double scale = canvas.isVector() ? std::min(std::max(canvas.scale(), 2.0),
                                                      kMostPagePixels / m_layout.grid.viewport().width())
                                           : canvas.scale();
    const double cellPixels = m_layout.grid.cellSize().height() * scale;
    int side = cellPixels < TableLayout::kLeastSingleCell ? 2 : 1;
    while (side * cellPixels < m_layout.shading.leastBlockPixels())
        side *= 2;
    const QRect cells = m_layout.grid.visibleCells();
    if (cells.isEmpty())
        return;
    const QRect blocks(QPoint(cells.left() / side, cells.top() / side),
                       QPoint(cells.right() / side, cells.bottom() / side));
    const int last = table().size() - 1;
    const QRectF target =
        canvas.snapped(m_layout.grid.rectOf({blocks.top() * side, blocks.left() * side}) |
                       m_layout.grid.rectOf({std::min(last, blocks.bottom() * side + side - 1),
                                             std::min(last, blocks.right() * side + side - 1)}));
    const QSize pixels = (target.size() * scale).toSize();
    const std::vector<int> lastFilled = m_layout.shading.lastFilledBlocks(blocks, side);

    const auto imageUpTo = [&](const std::vector<int> &ends) {
        return enlarged(m_layout.shading.image(blocks, side, ends), pixels);
    };

    // The layers pay from the second time that the same view of a table is painted. SVG cannot clip them.
    auto &layers = perThread<Layers>();
    const std::shared_ptr<const void> values = table().fixedValues();
    const Layers::Key key{values.get(), &theme(), m_layout.look, blocks, side, pixels};
    QPainter *const file = canvas.vectorPainter();
    const bool isRepeat = values && layers.key == key && !layers.values.expired() &&
                          (!file || file->paintEngine()->type() != QPaintEngine::SVG);
    if (!isRepeat) {
        layers = {key, values};
        if (file)
            file->drawImage(target, imageUpTo(lastFilled));
        else
            canvas.pixels(target.topLeft(), QPixmap::fromImage(imageUpTo(lastFilled)), {QPoint(), pixels});
        return;
    }
    if (layers.full.isNull()) {
        layers.empty = QPixmap::fromImage(imageUpTo(std::vector(blocks.height(), -1)));
        layers.full = QPixmap::fromImage(imageUpTo(std::vector(blocks.height(), blocks.right())));
    }
    if (!file) {
        paintRows(canvas, layers, lastFilled, target);
        return;
    }
    QPainterPath filled;
    filled.addPolygon(outlineOf(lastFilled, blocks, target));
    file->drawPixmap(target, layers.empty, layers.empty.rect());
    file->save();
    file->setClipPath(filled, Qt::IntersectClip);
    file->drawPixmap(target, layers.full, layers.full.rect());
    file->restore();
}

} // namespace stonestep
