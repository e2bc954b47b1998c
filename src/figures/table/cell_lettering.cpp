#include "figures/table/cell_lettering.h"

#include <algorithm>

namespace stonestep {
namespace {

constexpr int kLeastLegiblePixels = 9;
/// One line is easier to read than two, unless its type is smaller than this.
constexpr int kLeastUnbrokenPixels = 11;
constexpr int kMostLines = 3;

} // namespace

CellLettering::CellLettering(const QString &widest, QSizeF cell, const Style &style, bool mayBreak)
    : m_lineWidth(cell.width() * 0.94)
{
    const double tallest =
        std::max(cell.height() * 0.42, std::min<double>(style.font().pixels, cell.height() * 0.88));
    const auto fitting = [&](bool isBold, double margin) {
        return Font{static_cast<int>(std::min(tallest, 1.9 * style.text)), isBold}.fitted(
            widest, cell.width() - margin, 1);
    };
    m_type = fitting(cell.height() > 1.6 * style.text, std::min(cell.width() / 8, style.text));
    if (m_type.pixels < style.least) // Size counts for more than weight or margins.
        m_type = fitting(false, cell.width() / 28);
    if (!mayBreak || m_type.pixels >= kLeastUnbrokenPixels)
        return;

    for (Font type = style.font(); type.pixels > m_type.pixels; --type.pixels) {
        const QStringList lines = linesOf(widest, type);
        const auto fits = [&](const QString &line) { return type.widthOf(line) <= m_lineWidth; };
        if (lines.size() <= kMostLines &&
            static_cast<double>(lines.size() * type.pixels) <= cell.height() * 0.94 &&
            std::ranges::all_of(lines, fits)) {
            m_type = type;
            m_breaksNumbers = true;
            return;
        }
    }
}

bool CellLettering::isLegible() const
{
    return m_type.pixels >= kLeastLegiblePixels;
}

/// Fills the lines from the last up, so that a shorter number never takes more of them.
QStringList CellLettering::linesOf(const QString &number, Font type) const
{
    if (type.widthOf(number) <= m_lineWidth)
        return {number};
    // The type was chosen for a number of zeros, and a wider digit must not cost another line.
    const auto widthAsZeros = [&](QString text) {
        std::ranges::replace_if(text, [](QChar each) { return each.isDigit(); }, QChar(u'0'));
        return type.widthOf(text);
    };
    QStringList lines;
    for (QString rest = number; !rest.isEmpty();) {
        const bool isSignedGroup = rest.size() == 4 && !rest.front().isDigit();
        QString group = isSignedGroup ? rest : rest.right(3);
        rest.chop(group.size());
        if (!lines.isEmpty())
            group += u',';
        if (lines.isEmpty() || widthAsZeros(group + lines.first()) > m_lineWidth)
            lines.prepend(group);
        else
            lines.first().prepend(group);
    }
    return lines;
}

void CellLettering::paint(const Canvas &canvas, QPointF centre, const QString &text,
                          const QColor &colour) const
{
    if (!m_breaksNumbers) {
        canvas.text(centre, Qt::AlignHCenter, text, m_type, colour);
        return;
    }
    const QStringList lines = linesOf(text, m_type);
    centre.ry() -= static_cast<double>(lines.size() - 1) * m_type.pixels / 2;
    for (const QString &line : lines) {
        canvas.text(centre, Qt::AlignHCenter, line, m_type, colour);
        centre.ry() += m_type.pixels;
    }
}

} // namespace stonestep
