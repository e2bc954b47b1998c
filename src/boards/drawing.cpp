#include "boards/drawing.h"

#include "base/text.h"
#include "narration/solution_words.h"

#include <QHash>

#include <numeric>
#include <ranges>

namespace stonestep {
namespace {

/// How the moves of a line hang together. Each list has an entry for each move.
struct Family {
    explicit Family(const Line &line);

    /// The move that solves a part, or -1 for a base case.
    int moveOf(Cell part) const { return byCell.value({part.i, part.j}, -1); }

    QHash<std::pair<int, int>, int> byCell;
    std::vector<int> shortestFirst;
    std::vector<int> parents;
};

Family::Family(const Line &line) : shortestFirst(line.size()), parents(line.size(), -1)
{
    std::iota(shortestFirst.begin(), shortestFirst.end(), 0);
    std::ranges::sort(shortestFirst, {}, [&](int move) { return line[move].cell.length(); });
    for (const int move : shortestFirst) {
        byCell[{line[move].cell.i, line[move].cell.j}] = move;
        for (const Cell part : line[move].parts) {
            if (moveOf(part) >= 0)
                parents[moveOf(part)] = move;
        }
    }
}

class Drawer
{
public:
    Drawer(const Run &run, const Line &line, std::size_t count, bool marksLast, Drawing &drawing)
        : m_run(run), m_line(line), m_count(static_cast<int>(count)), m_current(marksLast ? m_count - 1 : -1),
          m_drawing(drawing)
    {
    }

    void addCaptions(const std::function<Span(int move)> &captionOf) const
    {
        for (int move = 0; move < m_count; ++move) {
            for (const int item : takenBy(move))
                m_drawing.captions.push_back({item, captionOf(move).text, captionOf(move).tone});
        }
    }

    void addLastTurn() const
    {
        if (m_count == 0)
            return;
        const Move &move = m_line[m_count - 1];
        const int item = m_drawing.captions.back().item;
        const std::vector<Cell> sums =
            move.option < 0 ? std::vector<Cell>() : Working(m_run.solution(), move.cell).sumsOf(move.option);
        const Cell own = move.gain == m_run.setup.row[item] ? Cell{item, item} : Cell{0, -1};
        m_drawing.lastTurn = {item, sums.empty() ? own : sums.front(), (m_count - 1) % 2};
    }

    void addJoins() const
    {
        const Family family(m_line);
        std::vector<Drawing::Knot> knots(m_line.size());
        for (const int move : family.shortestFirst) {
            const std::vector<Cell> &parts = m_line[move].parts;
            if (parts.size() != 2 || m_run.shape().itemsOf(m_line[move].cell).j >= m_run.setup.itemCount())
                continue;
            const auto knotOf = [&](Cell part) {
                const Cell items = m_run.shape().itemsOf(part);
                const int below = family.moveOf(part);
                return below >= 0 && knots[below].level > 0 ? knots[below]
                                                            : Drawing::Knot{(items.i + items.j) / 2.0};
            };
            const std::array ends{knotOf(parts[0]), knotOf(parts[1])};
            knots[move] = {(ends[0].place + ends[1].place) / 2, 1 + std::max(ends[0].level, ends[1].level)};
            m_drawing.levels = std::max(m_drawing.levels, knots[move].level);
            if (move < m_count)
                m_drawing.joins.push_back({ends, knots[move], number(m_line[move].gain), move == m_current});
        }
    }

    void addTree() const
    {
        const Family family(m_line);
        std::vector<Drawing::Node> nodes(m_line.size(), {.item = -1, .depth = -1});
        for (const int move : family.shortestFirst | std::views::reverse) {
            const Drawing::Node above = family.parents[move] < 0 ? Drawing::Node{.item = -1, .depth = -1}
                                                                 : nodes[family.parents[move]];
            const std::vector<int> items = takenBy(move);
            nodes[move] = items.empty()
                              ? above
                              : Drawing::Node{items.front(), above.depth + 1, above.item, move == m_current};
            m_drawing.levels = std::max(m_drawing.levels, nodes[move].depth + 1);
            if (move < m_count && !items.empty()) {
                m_drawing.nodes.push_back(nodes[move]);
                m_drawing.captions.push_back({items.front(), say("×%1", nodes[move].depth + 1)});
            }
        }
    }

    void addArcs() const
    {
        const Family family(m_line);
        m_drawing.kept.emplace();
        m_drawing.levels = 1;
        for (const int move : family.shortestFirst) {
            const std::vector<int> items = keptBy(m_run, m_line[move]);
            if (move < m_count)
                m_drawing.kept->insert(m_drawing.kept->end(), items.begin(), items.end());
            if (items.size() == 2)
                m_drawing.arcs.push_back({{std::min(items[0], items[1]), std::max(items[0], items[1])},
                                          move < m_count ? 1 : -1,
                                          move == m_current});
        }
        // From the shortest up: each arc stands a level above the highest of those that it spans.
        std::ranges::sort(m_drawing.arcs, {}, [](const Drawing::Arc &arc) { return arc.ends.j; });
        std::vector<std::pair<int, int>> outermost; // The left end and the level of each.
        for (Drawing::Arc &arc : m_drawing.arcs) {
            int level = 1;
            for (; !outermost.empty() && outermost.back().first > arc.ends.i; outermost.pop_back())
                level = std::max(level, outermost.back().second + 1);
            outermost.emplace_back(arc.ends.i, level);
            m_drawing.levels = std::max(m_drawing.levels, level);
            arc.level *= level;
        }
        std::erase_if(m_drawing.arcs, [](const Drawing::Arc &arc) { return arc.level < 0; });
    }

private:
    std::vector<int> takenBy(int move) const
    {
        return m_run.shape().itemsLeftOut(m_line[move].cell, m_line[move].parts);
    }

    const Run &m_run;
    const Line &m_line;
    int m_count;
    int m_current;
    Drawing &m_drawing;
};

} // namespace

Drawing drawingOf(const Run &run, const Line &line, std::size_t count, bool marksLast)
{
    Drawing drawing;
    const bool hasLoop = run.instance().recurrence().hasLoop();
    for (const Move &move : std::span(line).first(count)) {
        drawing.cells.push_back(move.cell);
        for (const Cell part : move.parts)
            drawing.edges.push_back({move.cell, part, hasLoop ? Tone::First : toneOfOption(move.option)});
    }
    const Drawer drawer(run, line, count, marksLast, drawing);
    drawing.kind = run.problem().solutionKind;
    switch (drawing.kind) {
    case SolutionKind::Game:
        drawer.addCaptions([](int move) {
            const Side side = sideOfMove(move);
            return Span{nameOf(side), side == Side::Alice ? Tone::Alice : Tone::Bob};
        });
        drawer.addLastTurn();
        return drawing;
    case SolutionKind::Joins: drawer.addJoins(); break;
    case SolutionKind::Tree: drawer.addTree(); break;
    case SolutionKind::Arcs: drawer.addArcs(); break;
    case SolutionKind::Order:
        drawer.addCaptions([](int move) { return Span{say("#%1", move + 1), Tone::Quiet}; });
        break;
    case SolutionKind::Marks: break;
    }
    if (count == line.size() && count > 0)
        drawing.summary = summaryOf(run);
    return drawing;
}

} // namespace stonestep
