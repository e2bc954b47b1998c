#include "figures/shading.h"

#include "base/text.h"

namespace stonestep {

Shading::Shading(const Board &board, const Theme &theme, TableLook look)
    : m_board(board), m_solution(*board.run.solution), m_theme(theme),
      m_kind(look.showsBestMoves && !board.hidesBestMoves ? Kind::BestMoves
             : board.timesSolved                          ? Kind::TimesSolved
                                                          : Kind::Values)
{
}

QColor Shading::ramp(double place) const
{
    if (!m_board.showsHeat)
        return m_theme.faint;
    if (m_theme.isMonochrome)
        return m_theme.heat(place);
    if (m_kind == Kind::BestMoves)
        return mix(m_theme.faint, place < 0.5 ? m_theme.first : m_theme.second,
                   std::abs(2 * place - 1) * 0.85);
    const auto low = static_cast<double>(m_board.heat.low);
    const auto high = static_cast<double>(m_board.heat.high);
    return m_theme.heat((low + place * (high - low)) / std::max({-low, high, 1.0}));
}

QList<Shading::Tick> Shading::ticks() const
{
    if (m_kind == Kind::BestMoves && m_board.run.problem->isGame())
        return {{0, Tr::tr("left")},
                {0.5, m_solution.size() > 50 ? Tr::tr("both") : Tr::tr("tie")},
                {1, Tr::tr("right")}};
    if (m_kind == Kind::BestMoves)
        return {{0, "k = i"}, {1, "k = j−1"}};
    const auto [low, high] = m_board.heat;
    if (low == high || !m_board.showsHeat)
        return {};
    QList<Tick> ticks{{0, number(low)}, {1, number(high)}};
    if (low < 0 && high > 0)
        ticks << Tick{placeOf(0.0), "0"};
    return ticks;
}

QString Shading::caption() const
{
    if (m_kind == Kind::BestMoves)
        return m_board.run.problem->isGame() ? Tr::tr("The best move in each cell")
                                             : Tr::tr("The best split k in each cell");
    if (m_kind == Kind::TimesSolved)
        return Tr::tr("How often each interval has been solved so far");
    return say("dp[i][j]: %1", m_board.run.problem->wording().cellMeaning);
}

bool Shading::isTie(Cell cell) const
{
    return m_board.run.problem->isGame() && m_solution.isBest(cell, 0) && m_solution.isBest(cell, 1);
}

QString Shading::text(Cell cell) const
{
    if (m_kind == Kind::Values)
        return number(m_solution.value(cell));
    if (m_kind == Kind::TimesSolved)
        return number((*m_board.timesSolved)[cell]) + u'×';
    if (cell.isBase())
        return "·";
    const int best = m_solution.bestOption(cell);
    if (!m_board.run.problem->isGame())
        return number(cell.i + best);
    return isTie(cell) ? Tr::tr("tie") : m_board.run.problem->optionName({cell, best});
}

QString Shading::widestText() const
{
    if (m_kind == Kind::BestMoves)
        return m_board.run.problem->isGame() ? Tr::tr("right")
                                             : QString(number(m_solution.size()).size(), u'0');
    const qsizetype length = std::max(number(m_board.heat.low).size(), number(m_board.heat.high).size());
    return {length + (m_kind == Kind::TimesSolved ? 1 : 0), u'0'};
}

double Shading::placeOf(double value) const
{
    const auto low = static_cast<double>(m_board.heat.low);
    return (value - low) / std::max(static_cast<double>(m_board.heat.high) - low, 1.0);
}

double Shading::placeOf(Cell cell) const
{
    if (m_kind != Kind::BestMoves)
        return placeOf(static_cast<double>(m_kind == Kind::Values ? m_solution.value(cell)
                                                                  : (*m_board.timesSolved)[cell]));
    const int last = m_solution.optionCount(cell) - 1;
    return last < 1 || isTie(cell) ? 0.5 : static_cast<double>(m_solution.bestOption(cell)) / last;
}

void Shading::placesAlong(Cell firstBlock, int side, std::span<float> places) const
{
    // A mean would mix in unfilled cells, whose values Practice keeps secret.
    if (m_kind == Kind::Values && !m_board.hidesBestMoves) {
        m_solution.blockMeans(side, firstBlock, places);
        const auto offset = static_cast<float>(placeOf(0.0));
        const auto scale = static_cast<float>(1 / std::max(1.0, static_cast<double>(m_board.heat.high) -
                                                                    static_cast<double>(m_board.heat.low)));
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

/// The mean of a few cells of a block, from different rows, columns and diagonals. They lie inside the
/// interval of its corner, so they are filled if that is.
double Shading::sampledPlace(Cell corner, int side) const
{
    constexpr int kMostSamples = 8;
    const int count = std::min(side, kMostSamples);
    double sum = 0;
    for (int sample = 0; sample < count; ++sample) {
        const int i = std::min(corner.i + sample, corner.j);
        sum += placeOf(Cell{i, std::max(i, corner.j - sample * 2 % (count + 1))});
    }
    return sum / count;
}

QImage Shading::image(const QRect &blocks, int side) const
{
    constexpr int kLastShade = 255;
    std::array<QRgb, kLastShade + 1> shades{};
    for (int shade = 0; shade <= kLastShade; ++shade)
        shades[shade] = ramp(static_cast<double>(shade) / kLastShade).rgb();
    const QRgb unfilled = m_theme.faint.rgb();

    std::vector<int> lastFilled(blocks.height());
    int lastDiagonal = -1; // The last that has a filled block.
    for (int y = 0; y < blocks.height(); ++y) {
        const int i = (blocks.top() + y) * side;
        const int j = m_board.filledTo(i);
        lastFilled[y] = j < i ? -1 : j / side;
        lastDiagonal = std::max(lastDiagonal, lastFilled[y] - blocks.top() - y);
    }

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
            pixels[y * stride + column - blocks.left()] = column <= lastFilled[y] ? shades[shade] : unfilled;
        }
    }
    return image;
}

} // namespace stonestep
