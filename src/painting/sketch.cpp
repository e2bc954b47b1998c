#include "painting/sketch.h"

#include "painting/canvas.h"

#include <QMultiHash>

namespace stonestep {
namespace {

/// Gathers rectangles into a few larger ones, since each has a cost of its own to paint and to show.
class Patches
{
public:
    void add(QRect rect)
    {
        constexpr qint64 kPixelsWorthOne = 6000;
        constexpr std::size_t kMost = 10;
        const auto area = [](const QRect &each) { return qint64{each.width()} * each.height(); };
        const auto waste = [&](const QRect &other) { return area(rect | other) - area(rect) - area(other); };
        while (!m_rects.empty()) {
            const auto nearest = std::ranges::min_element(m_rects, {}, waste);
            if (waste(*nearest) > kPixelsWorthOne && m_rects.size() < kMost)
                break;
            rect |= *nearest;
            m_rects.erase(nearest);
        }
        m_rects.push_back(rect);
    }

    QRegion region() const { return std::accumulate(m_rects.begin(), m_rects.end(), QRegion()); }

private:
    std::vector<QRect> m_rects;
};

} // namespace

void Sketch::add(Stroke stroke)
{
    const QRect bounds =
        m_setting.clip ? boundsOf(stroke) & m_setting.clip->adjusted(-1, -1, 1, 1) : boundsOf(stroke);
    if (!bounds.isEmpty())
        m_entries.push_back({bounds, m_setting, std::move(stroke)});
}

// Strokes are paired in their order, since that decides which of two lies on top.
QRegion Sketch::differenceFrom(const Sketch &other) const
{
    const std::vector<Entry> &earlier = other.m_entries;
    QMultiHash<QRect, std::size_t> places;
    std::size_t next = 0;
    const auto placeOf = [&](const Entry &entry) {
        if (next == earlier.size() || earlier[next] == entry)
            return next;
        for (std::size_t place = places.isEmpty() ? next : earlier.size(); place < earlier.size(); ++place)
            places.insert(earlier[place].bounds, place);
        std::size_t first = earlier.size();
        for (auto [found, end] = places.equal_range(entry.bounds); found != end; ++found) {
            if (*found >= next && earlier[*found] == entry)
                first = std::min(first, *found);
        }
        return first;
    };

    Patches patches;
    for (auto entry = m_entries.begin(); entry != m_entries.end(); ++entry) {
        const std::size_t place = placeOf(*entry);
        // One stroke that has moved forward must not unpair all those that it passed.
        const bool hasMoved = place > next && entry + 1 != m_entries.end() && placeOf(entry[1]) < place;
        if (place == earlier.size() || hasMoved) {
            patches.add(entry->bounds);
            continue;
        }
        for (; next < place; ++next)
            patches.add(earlier[next].bounds);
        ++next;
    }
    for (; next < earlier.size(); ++next)
        patches.add(earlier[next].bounds);
    return patches.region();
}

// Qt's quick ways to fill and to copy need a clip that is one rectangle.
void Sketch::paint(QPainter &painter, const QRegion &region) const
{
    const Canvas canvas(painter);
    for (const QRect &rect : region) {
        std::optional<Setting> setting;
        for (const Entry &entry : m_entries) {
            if (!entry.bounds.intersects(rect))
                continue;
            if (std::exchange(setting, entry.setting) != entry.setting) {
                painter.setClipRect(rect & entry.setting.clip.value_or(rect));
                painter.setOpacity(entry.setting.opacity);
            }
            paintStroke(painter, entry.stroke);
        }
    }
}

} // namespace stonestep
