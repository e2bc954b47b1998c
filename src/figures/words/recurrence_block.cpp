#include "figures/words/recurrence_block.h"

#include <QPainterPath>

#include <span>

namespace stonestep {

RecurrenceBlock::RecurrenceBlock(const Typeset &typeset, const Style &style, double width)
    : m_style(style), m_type(style.font()), m_width(width)
{
    const double unit = m_type.pixels;
    const QString head = typeset.head + " =";
    const double headWidth = m_type.widthOf(head);
    const bool hasBrace = typeset.cases.size() > 1;
    m_caseLeft = std::min(headWidth + (hasBrace ? 1.3 : 0.5) * unit, width / 2);
    for (const Typeset::Case &line : typeset.cases)
        addCase(line);
    const double middle = hasBrace ? m_height / 2 : lineHeight() / 2;
    m_lines.push_back(
        {{0, middle}, {{head, style.theme->text}}, m_type.fitted(head, m_caseLeft - 0.5 * unit)});
    if (hasBrace)
        m_brace = {m_caseLeft - unit, 0.15 * unit, 0.6 * unit, m_height - 0.3 * unit};
    for (const QString &definition : typeset.definitions)
        addWrapped({{definition, style.theme->mutedText}}, 0);
}

void RecurrenceBlock::addWrapped(const Pieces &pieces, double left)
{
    for (const Pieces &line : m_type.wrapped(pieces, m_width - left - 0.3 * m_type.pixels)) {
        m_lines.push_back({{left, m_height + lineHeight() / 2}, line, m_type});
        m_height += lineHeight();
    }
}

void RecurrenceBlock::addCase(const Typeset::Case &line)
{
    const Theme &theme = *m_style.theme;
    const double unit = m_type.pixels;
    const double top = m_height;
    const auto optionAt = [&](qsizetype index, const QString &comma) {
        return Pieces{{line.options[index].text, theme.colour(line.options[index].tone)},
                      {index + 1 < line.options.size() ? comma : line.after, theme.text}};
    };
    Pieces whole{{line.before, theme.text}};
    for (qsizetype index = 0; index < line.options.size(); ++index)
        whole += optionAt(index, ", ");

    const Font small = m_style.font(0.88);
    const double conditionLeft = m_width - 0.3 * unit - small.widthOf(line.condition);
    // Options that do not fit side by side stand one above the other.
    const double indent = std::min(m_type.widthOf(line.before), 3.5 * unit);
    const std::size_t firstLine = m_lines.size();
    if (line.options.size() < 2 || m_caseLeft + m_type.widthOf(whole) + 0.6 * unit <= conditionLeft) {
        addWrapped(whole, m_caseLeft);
    } else {
        addWrapped(whole.first(1) + optionAt(0, ","), m_caseLeft);
        for (qsizetype index = 1; index < line.options.size(); ++index)
            addWrapped(optionAt(index, ","), m_caseLeft + indent);
    }

    // The condition stands on the line that leaves it most room.
    const auto rightOf = [&](const Line &each) { return each.left.x() + m_type.widthOf(each.pieces); };
    const Line shortest = std::ranges::min(std::span(m_lines).subspan(firstLine), {}, rightOf);
    double right = rightOf(shortest);
    double conditionMiddle = shortest.left.y();
    if (!line.range.isEmpty()) {
        const double left = m_caseLeft + std::max(0.0, m_type.widthOf(line.before) - m_type.widthOf("min("));
        const Font type = m_style.font(0.8).fitted(line.range, m_width - left);
        m_lines.push_back({{left, m_height + 0.35 * type.pixels}, {{line.range, theme.mutedText}}, type});
        if (right + 0.6 * unit > conditionLeft) {
            right = left + type.widthOf(line.range);
            conditionMiddle = m_lines.back().left.y();
        }
        m_height += 1.1 * type.pixels;
    }
    if (line.condition.isEmpty() || right + 0.6 * unit <= conditionLeft) {
        m_lines.push_back({{conditionLeft, conditionMiddle}, {{line.condition, theme.mutedText}}, small});
    } else {
        for (const QString &text : small.wrapped(line.condition, m_width - m_caseLeft - 0.3 * unit)) {
            m_lines.push_back({{m_width - 0.3 * unit - small.widthOf(text), m_height + 0.55 * small.pixels},
                               {{text, theme.mutedText}},
                               small});
            m_height += 1.25 * small.pixels;
        }
    }
    if (line.isInUse)
        m_inUse = {QPointF(m_caseLeft - 0.3 * unit, top), QPointF(m_width, m_height)};
}

void RecurrenceBlock::paint(const Canvas &canvas, QPointF topLeft) const
{
    const Theme &theme = *m_style.theme;
    if (!m_inUse.isEmpty())
        canvas.box(m_inUse.translated(topLeft), m_type.pixels / 3.0, theme.highlight);
    for (const Line &line : m_lines)
        canvas.text(topLeft + line.left, line.pieces, line.type);
    if (m_brace.isEmpty())
        return;

    const QRectF box = m_brace.translated(topLeft);
    const double spine = box.center().x();
    const double bend = std::min(box.width() * 0.7, box.height() / 4);
    QPainterPath brace;
    for (const double side : {-1.0, 1.0}) {
        const double end = box.center().y() + side * box.height() / 2;
        brace.moveTo(box.left(), box.center().y());
        brace.quadTo(spine, box.center().y(), spine, box.center().y() + side * bend);
        brace.lineTo(spine, end - side * bend);
        brace.quadTo(spine, end, box.right(), end);
    }
    canvas.shape(brace, {}, QPen(theme.text, m_type.pixels / 12.0, Qt::SolidLine, Qt::RoundCap));
}

} // namespace stonestep
