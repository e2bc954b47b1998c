#include "figures/table/shading.h"

#include "base/text.h"

namespace stonestep {

Shading::Shading(const TableFace &table, const Theme &theme, TableLook look)
    : m_table(table), m_theme(theme),
      m_kind(look.showsBestMoves && table.isOpen() ? table.choosesInLoop() ? Kind::Rounds : Kind::Options
             : table.timesSolved                   ? Kind::TimesSolved
                                                   : Kind::Values),
      m_isRelative(look.showsRelativeHeat && m_kind == Kind::Values && table.isOpen())
{
}

QColor Shading::ramp(double place) const
{
    if (!m_table.showsHeat)
        return m_theme.faint;
    if (m_theme.isMonochrome)
        return m_theme.heat(place);
    if (m_kind == Kind::Rounds)
        return mix(m_theme.card, QColor::fromHslF(static_cast<float>(0.08 + 0.78 * place), 0.62F, 0.55F),
                   0.55);
    if (m_kind == Kind::Options)
        return mix(m_theme.faint, place < 0.5 ? m_theme.first : m_theme.second,
                   std::abs(2 * place - 1) * 0.85);
    const auto low = static_cast<double>(m_table.heat.low);
    const auto high = static_cast<double>(m_table.heat.high);
    const double share = m_isRelative ? place : (low + place * (high - low)) / std::max({-low, high, 1.0});
    return m_suitsNumbers ? m_theme.heatBehindText(share) : m_theme.heat(share);
}

QColor Shading::colour(Cell cell) const
{
    const double place = placeOf(cell, true);
    return place < 0 && showsChoices() ? m_theme.faint : ramp(place);
}

QList<Shading::Tick> Shading::ticks(bool tellsValues) const
{
    if (!m_table.showsHeat)
        return {};
    if (m_kind == Kind::Rounds)
        return {{0, number(m_table.indexOf(0))}, {1, number(m_table.indexOf(m_table.size() - 1))}};
    if (m_kind == Kind::Options) {
        const auto [first, last] = m_table.choiceEnds();
        if (first.isEmpty())
            return {};
        return {{0, first}, {0.5, m_table.size() > 50 ? Tr::tr("both") : Tr::tr("tie")}, {1, last}};
    }
    const auto [low, high] = m_table.heat;
    if (low == high)
        return {};
    if (m_isRelative || !tellsValues)
        return {{0, Tr::tr("low")}, {1, Tr::tr("high")}};
    QList<Tick> ticks{{0, number(low)}, {1, number(high)}};
    if (low < 0 && high > 0)
        ticks << Tick{placeOf(0.0), "0"};
    return ticks;
}

QString Shading::caption() const
{
    if (showsChoices())
        return m_table.choiceMeaning();
    if (m_isRelative)
        return Tr::tr("Colour compares each cell with the others of its length");
    return m_kind == Kind::TimesSolved ? Tr::tr("How often each interval has been solved so far")
                                       : m_table.meaning();
}

QString Shading::text(Cell cell) const
{
    if (showsChoices())
        return m_table.choiceIn(cell, true).text;
    return m_kind == Kind::Values ? number(m_table.value(cell)) : number((*m_table.timesSolved)[cell]) + u'×';
}

QString Shading::widestText() const
{
    if (showsChoices())
        return m_table.longestChoice();
    const qsizetype length = std::max(number(m_table.heat.low).size(), number(m_table.heat.high).size());
    return {length + (m_kind == Kind::TimesSolved ? 1 : 0), u'0'};
}

double Shading::placeOf(double value) const
{
    const auto low = static_cast<double>(m_table.heat.low);
    return (value - low) / std::max(static_cast<double>(m_table.heat.high) - low, 1.0);
}

double Shading::placeOf(Cell cell, bool isExact) const
{
    if (m_isRelative) {
        QList<float> &places = m_diagonals[cell.length()];
        if (places.isEmpty())
            places = relativePlaces(cell.length() - 1, 1);
        return places.at(cell.i);
    }
    if (!showsChoices())
        return placeOf(
            static_cast<double>(m_kind == Kind::Values ? m_table.value(cell) : (*m_table.timesSolved)[cell]));
    const TableFace::Choice choice = m_table.choiceIn(cell, isExact);
    if (m_kind == Kind::Options)
        return choice.place;
    if (!choice.k && isExact)
        return -1;
    const double line = choice.k ? static_cast<double>(*choice.k - m_table.indexOf(0))
                                 : cell.i + choice.place * (cell.j - cell.i);
    return std::clamp(line / std::max(1, m_table.size() - 1), 0.0, 1.0);
}

QList<float> Shading::relativePlaces(int diagonal, int side) const
{
    QList<float> places(Overview::blockCount(m_table.size(), side) - diagonal);
    m_table.blockMeans(side, {0, diagonal}, std::span(places.data(), places.size()));
    const auto [low, high] = std::ranges::minmax(places);
    for (float &place : places)
        place = high > low ? (place - low) / (high - low) : low == 0 ? 0.0F : 0.5F;
    return places;
}

void Shading::placesAlong(Cell firstBlock, int side, std::span<float> places) const
{
    if (m_isRelative) {
        std::copy_n(relativePlaces(firstBlock.length() - 1, side).cbegin() + firstBlock.i, places.size(),
                    places.begin());
        return;
    }
    // A mean would mix in unfilled cells, whose values Practice keeps secret.
    if (m_kind == Kind::Values && m_table.isOpen()) {
        m_table.blockMeans(side, firstBlock, places);
        const auto offset = static_cast<float>(placeOf(0.0));
        const auto scale = static_cast<float>(1 / std::max(1.0, static_cast<double>(m_table.heat.high) -
                                                                    static_cast<double>(m_table.heat.low)));
        for (float &place : places)
            place = offset + place * scale;
        return;
    }
    Cell corner{firstBlock.i * side, firstBlock.j * side};
    for (float &place : places) {
        place = static_cast<float>(sampledPlace(corner, side));
        corner = {corner.i + side, corner.j + side};
    }
}

/// The mean of a few cells of a block, from different rows, columns and diagonals.
double Shading::sampledPlace(Cell corner, int side) const
{
    constexpr int kMostSamples = 8;
    const int count = std::min(side, m_kind == Kind::Rounds ? 1 : kMostSamples);
    double sum = 0;
    for (int sample = 0; sample < count; ++sample) {
        const int i = std::min(corner.i + sample, corner.j);
        const Cell cell{i, std::max(i, corner.j - sample * 2 % (count + 1))};
        sum += m_table.isOpen() || m_table.isFilled(cell) ? placeOf(cell, false) : 0;
    }
    return sum / count;
}

std::vector<int> Shading::lastFilledBlocks(const QRect &blocks, int side) const
{
    std::vector<int> lastFilled;
    for (int y = blocks.top(); y <= blocks.bottom(); ++y) {
        const int j = m_table.filledTo(y * side);
        lastFilled.push_back(j < y * side ? -1 : j / side);
    }
    return lastFilled;
}

QImage Shading::image(const QRect &blocks, int side, const std::vector<int> &lastFilled) const
{
    constexpr int kLastShade = 255;
    std::array<QRgb, kLastShade + 1> shades{};
    for (int shade = 0; shade <= kLastShade; ++shade)
        shades[shade] = ramp(static_cast<double>(shade) / kLastShade).rgb();
    const QRgb unfilled = m_theme.faint.rgb();

    int lastDiagonal = -1; // The last that has a filled block.
    for (int y = 0; y < blocks.height(); ++y)
        lastDiagonal = std::max(lastDiagonal, lastFilled[y] - blocks.top() - y);

    QImage image(blocks.size(), QImage::Format_RGB32);
    image.fill(m_theme.card);
    if (image.isNull())
        return image;
    auto *const pixels = reinterpret_cast<QRgb *>(image.bits());
    const qsizetype stride = image.bytesPerLine() / qsizetype{sizeof(QRgb)};
    std::vector<float> places(blocks.height());
    // Along diagonals, as the table is stored.
    for (int diagonal = std::max(0, blocks.left() - blocks.bottom());
         diagonal <= blocks.right() - blocks.top(); ++diagonal) {
        const int first = std::max(blocks.top(), blocks.left() - diagonal);
        const int count = std::min(blocks.bottom(), blocks.right() - diagonal) - first + 1;
        if (diagonal <= lastDiagonal)
            placesAlong({first, first + diagonal}, side, std::span(places).first(count));
        for (int along = 0; along < count; ++along) {
            const int y = first + along - blocks.top();
            const int column = first + along + diagonal;
            const auto shade = static_cast<int>(std::clamp(places[along], 0.0F, 1.0F) * kLastShade);
            const bool isFilled = column <= lastFilled[y] &&
                                  (!m_table.fills || m_table.fills({(first + along) * side, column * side}));
            pixels[y * stride + column - blocks.left()] = isFilled ? shades[shade] : unfilled;
        }
    }
    return image;
}

} // namespace stonestep
