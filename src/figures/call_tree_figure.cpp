#include "figures/call_tree_figure.h"

#include "base/text.h"
#include "figures/item_slots.h"
#include "model/names.h"

namespace stonestep {

CallTreeFigure::CallTreeFigure(const Board &board, const Style &style, const QRectF &area, int levelsUp)
    : Figure(board, style, area), m_recursion(*board.run.timeline->recursion()), m_type(style.font(0.8)),
      m_tree(area.adjusted(0, 0, 0, -1.6 * m_type.pixels))
{
    if (!isShownWhole(*board.run.timeline)) {
        layOutStack(levelsUp);
        return;
    }
    const double room = std::min(
        m_tree.width(), 7 * style.text * static_cast<double>(leafCount(m_recursion, m_recursion.root())));
    const int levels = levelCount(m_recursion, m_recursion.root());
    m_levelHeight = std::min(m_tree.height() / levels, 6 * style.text);
    // Larger type, if every call can have it.
    const double leafRoom = room / static_cast<double>(leafCount(m_recursion, m_recursion.root()));
    m_type.pixels = std::max(
        m_type.pixels, static_cast<int>(std::min({leafRoom / 2.6, m_levelHeight / 3.6, 1.1 * style.text})));
    layOutWhole({m_recursion.root(),
                 {m_tree.center().x(), m_tree.center().y() - m_levelHeight * (levels - 1) / 2.0},
                 room});
}

bool CallTreeFigure::isShownWhole(const Timeline &timeline)
{
    constexpr StepNumber kMostCalls = 256;
    return timeline.totalWork().calls <= kMostCalls;
}

StepNumber CallTreeFigure::leafCount(const Recursion &recursion, const Call &call)
{
    StepNumber leaves = call.isLeaf() ? 1 : 0;
    for (const Call &inner : recursion.callsMadeBy(call))
        leaves += leafCount(recursion, inner);
    return leaves;
}

int CallTreeFigure::levelCount(const Recursion &recursion, const Call &call)
{
    int below = 0;
    for (const Call &inner : recursion.callsMadeBy(call))
        below = std::max(below, levelCount(recursion, inner));
    return below + 1;
}

/// Two calls that are not a loop's take the colours of the two options.
Tone CallTreeFigure::toneOfBranch(std::size_t branch, std::size_t count) const
{
    return count == 2 && !table().choosesInLoop() ? toneOfOption(static_cast<int>(branch)) : Tone::Quiet;
}

void CallTreeFigure::layOutWhole(Node node)
{
    const int index = static_cast<int>(m_nodes.size());
    m_nodes.push_back(node);
    const double perLeaf = node.room / static_cast<double>(leafCount(m_recursion, node.call));
    double left = node.centre.x() - node.room / 2;
    const std::vector<Call> calls = m_recursion.callsMadeBy(node.call);
    for (std::size_t branch = 0; const Call &call : calls) {
        const double room = perLeaf * static_cast<double>(leafCount(m_recursion, call));
        layOutWhole({call,
                     {left + room / 2, node.centre.y() + m_levelHeight},
                     room,
                     index,
                     toneOfBranch(branch++, calls.size())});
        left += room;
    }
}

void CallTreeFigure::layOutStack(int levelsUp)
{
    const double unit = m_type.pixels;
    const std::vector<Call> stack = m_recursion.stackAt(m_board.step.number);
    const int levels = std::max(2, static_cast<int>((m_tree.height() - 1.4 * unit) / (3.3 * unit)));
    // The innermost call's own calls take the last level.
    const int depth = static_cast<int>(stack.size()) + (stack.back().isLeaf() ? 0 : 1);
    m_hiddenLevels = std::max(0, depth - levels - levelsUp);
    m_levelHeight = (m_tree.height() - 1.4 * unit) / levels;

    const QString widest(
        std::max(2 * number(solution().size()).size() + 1, number(solution().range().high).size() + 1), u'0');
    const double room = std::max(m_type.widthOf(widest) + 1.4 * unit, 4.5 * unit);
    const int capacity = std::max(3, static_cast<int>(m_tree.width() / room));
    int parent = 0;
    m_nodes.push_back({stack[m_hiddenLevels],
                       {m_tree.center().x(), m_tree.top() + 1.4 * unit + m_levelHeight / 2},
                       m_tree.width()});
    for (std::size_t level = m_hiddenLevels; level < std::min(stack.size(), m_hiddenLevels + levels - 1);
         ++level) {
        const std::vector<Call> calls = m_recursion.callsMadeBy(stack[level]);
        if (calls.empty())
            break;
        const auto begun =
            std::ranges::upper_bound(calls, m_board.step.number, {}, &Call::firstStep) - calls.begin();
        const int latest = std::max(0, static_cast<int>(begun) - 1);
        const std::vector<Slot> shown =
            slotsAround({0, static_cast<int>(calls.size()) - 1}, {latest}, capacity);
        const double pitch = std::min(m_tree.width() / static_cast<double>(shown.size()), 3 * room);
        const int caller = parent;
        m_nodes[caller].isFolded = false;
        QPointF centre(m_tree.center().x() - pitch * (static_cast<double>(shown.size()) + 1) / 2,
                       m_nodes[caller].centre.y() + m_levelHeight);
        for (const Slot &slot : shown) {
            centre.rx() += pitch;
            if (slot.isGap) {
                m_skipped.emplace_back(centre, slot.items.length());
                continue;
            }
            if (slot.items.i == latest)
                parent = static_cast<int>(m_nodes.size());
            m_nodes.push_back({calls[slot.items.i], centre, pitch, caller,
                               toneOfBranch(slot.items.i, calls.size()), !calls[slot.items.i].isLeaf()});
        }
    }
}

bool CallTreeFigure::isCurrent(const Call &call) const
{
    return !call.isAnswer && worksOnCell(m_board.step.action) && call.cell == m_board.step.cell &&
           call.stretch().contains(m_board.step.number);
}

/// The cell, then its value once it has returned; as much of that as there is room for.
QStringList CallTreeFigure::linesOf(const Node &node) const
{
    const double unit = m_type.pixels;
    const auto fits = [&](const QString &text) {
        return isCurrent(node.call) ||
               (text.contains(u',') ? m_type : m_type.bold()).widthOf(text) + 0.3 * unit <= node.room;
    };
    const QString name = node.call.isAnswer ? Tr::tr("answer") : idOf(node.call.cell, table().indexOf(0));
    if (!fits(name) || (m_levelHeight < 1.4 * unit && !isCurrent(node.call)))
        return {};
    const bool hasReturned = node.call.stretch().last <= m_board.step.number;
    const QString value =
        !hasReturned ? QString()
                     : number(node.call.isAnswer ? solution().answer() : solution().value(node.call.cell));
    if (m_levelHeight >= 2.6 * unit)
        return {name, fits(value) ? value : "…"};
    return {hasReturned && fits(name + " = " + value) ? name + " = " + value : name};
}

QRectF CallTreeFigure::rectOf(const Node &node) const
{
    const double unit = m_type.pixels;
    const QStringList lines = linesOf(node);
    if (lines.isEmpty())
        return around(node.centre,
                      std::clamp(std::min(node.room, m_levelHeight) * 0.4, 1.5, std::max(1.5, 0.4 * unit)));
    const double text = std::max(m_type.widthOf(lines.first()), m_type.bold().widthOf(lines.last()));
    const double width = std::max(text + 0.2 * unit, std::min(text + unit, node.room - 0.2 * unit));
    QRectF rect = centredOn(node.centre, {width, (lines.size() > 1 ? 2.35 : 1.3) * unit});
    rect.moveLeft(std::max(m_area.left(), std::min(rect.left(), m_area.right() - width)));
    return rect;
}

std::optional<Call> CallTreeFigure::callAt(QPointF point) const
{
    const auto node = std::ranges::find_if(
        m_nodes, [&](const Node &each) { return inset(rectOf(each), -2).contains(point); });
    return node == m_nodes.end() ? std::nullopt : std::optional(node->call);
}

CallTreeFigure::Look CallTreeFigure::lookOf(const Call &call, StepNumber now) const
{
    const double width = std::max(1.0, m_style.text / 12);
    if (call.firstStep > now)
        return {theme().card, QPen(theme().border, width), theme().mutedText};
    if (call.isMemoHit)
        return {theme().good, QPen(theme().good, width), theme().textOn(theme().good), true};
    const QPen outline = call.isRepeat && m_board.run.plan().method == Method::Recursive
                             ? QPen(theme().bad, 1.3 * width, Qt::DotLine)
                             : QPen(theme().mutedText, width);
    if (call.stretch().last > now)
        return {theme().highlight, outline, theme().text};
    return {outline.style() == Qt::DotLine ? mix(theme().card, theme().bad, 0.16) : theme().faint, outline,
            theme().text};
}

void CallTreeFigure::paint(const Canvas &canvas) const
{
    const StepNumber now = m_board.step.number;
    for (const Node &node : m_nodes) {
        if (node.parent < 0)
            continue;
        const double width = m_style.text / (node.call.stretch().contains(now) ? 5 : 13);
        const QPen pen =
            node.call.firstStep > now ? QPen(theme().border, width) : theme().pen(node.tone, width);
        const QRectF above = rectOf(m_nodes[node.parent]);
        canvas.line({{above.center().x(), above.bottom()}, {node.centre.x(), rectOf(node).top()}}, pen);
    }
    // The current call may be wider than its room, so it goes on top, and neighbours under it lose their
    // text.
    const auto current =
        std::ranges::find_if(m_nodes, [&](const Node &node) { return isCurrent(node.call); });
    const QRectF covered = current == m_nodes.end() ? QRectF() : rectOf(*current);
    for (const Node &node : m_nodes) {
        if (!isCurrent(node.call))
            paintNode(canvas, node, !inset(rectOf(node), 0.2 * m_type.pixels).intersects(covered));
    }
    if (current != m_nodes.end())
        paintNode(canvas, *current, true);
    for (const auto &[centre, count] : m_skipped)
        canvas.text(centre, Qt::AlignHCenter, say("+%1", count), m_type, theme().mutedText);
    if (m_hiddenLevels > 0)
        canvas.text({m_tree.center().x(), m_tree.top() + 0.7 * m_type.pixels}, Qt::AlignHCenter,
                    say(Tr::tr("↑ %1 more on the stack"), m_hiddenLevels), m_type, theme().mutedText);
    paintKey(canvas);
}

void CallTreeFigure::paintNode(const Canvas &canvas, const Node &node, bool hasText) const
{
    const double unit = m_type.pixels;
    const QRectF rect = rectOf(node);
    const Look look = lookOf(node.call, m_board.step.number);
    const double radius = look.isRound ? unit : unit / 4;
    if (node.isFolded)
        canvas.box(rect.translated(unit / 4, unit / 4), radius, theme().card, look.outline);
    canvas.box(rect, radius, look.fill, look.outline);
    if (isCurrent(node.call) || (!node.call.isAnswer && node.call.cell == m_board.cell)) {
        const double width = m_style.text / (isCurrent(node.call) ? 6 : 10);
        canvas.box(inset(rect, -width), radius + width, {}, QPen(theme().text, width));
    }
    const QStringList lines = hasText ? linesOf(node) : QStringList();
    if (lines.size() == 1)
        canvas.text(rect.center(), Qt::AlignHCenter, lines[0], m_type, look.ink);
    if (lines.size() == 2) {
        const QPointF offset(0, lines[1].isEmpty() ? 0 : 0.54 * unit);
        canvas.text(rect.center() - offset, Qt::AlignHCenter, lines[0], m_type, look.ink);
        canvas.text(rect.center() + offset, Qt::AlignHCenter, lines[1], m_type.bold(), look.ink);
    }
}

void CallTreeFigure::paintKey(const Canvas &canvas) const
{
    const bool isMemoized = m_board.run.plan().method == Method::Memoized;
    const Call sample{.cell = {}, .size = {.steps = 2}};
    Call repeat = sample;
    repeat.isRepeat = true;
    repeat.isMemoHit = isMemoized;
    const QList<std::pair<Look, QString>> entries{
        {lookOf(sample, 0), Tr::tr("on the stack")},
        {lookOf(sample, 1), Tr::tr("returned")},
        {lookOf(repeat, 1), isMemoized ? Tr::tr("memo hit") : Tr::tr("repeated")}};
    const auto widthAt = [&](Font type) {
        double width = -type.pixels;
        for (const auto &entry : entries)
            width += type.widthOf(entry.second) + 2.3 * type.pixels;
        return width;
    };
    Font type = m_style.font(0.8);
    type.pixels = std::max(6, static_cast<int>(type.pixels * std::min(1.0, m_area.width() / widthAt(type))));
    const double unit = type.pixels;
    QPointF at(m_area.center().x() - widthAt(type) / 2, m_area.bottom() - 0.6 * unit);
    for (const auto &[look, label] : entries) {
        canvas.box(around(at + QPointF(0.45 * unit, 0), 0.45 * unit), look.isRound ? unit : unit / 5,
                   look.fill, look.outline);
        canvas.text(at + QPointF(1.3 * unit, 0), Qt::AlignLeft, label, type, theme().mutedText);
        at.rx() += type.widthOf(label) + 2.3 * unit;
    }
}

} // namespace stonestep
