#include "dp/best_line.h"

namespace stonestep {
namespace {

/// Sorts them from left to right.
bool liesApart(std::vector<Cell> &cells)
{
    std::ranges::sort(cells, {}, &Cell::i);
    // Where indices stand for cuts, as in dp[i][k] + dp[k][j], neighbours share an end.
    const auto overlap = [](Cell left, Cell right) {
        return left.j > right.i || (left.j == right.i && std::min(left.length(), right.length()) == 1);
    };
    return std::ranges::adjacent_find(cells, overlap) == cells.end();
}

} // namespace

ExactSum totalOf(std::span<const Move> moves)
{
    ExactSum total;
    for (const Move &move : moves)
        total += move.gain;
    return total;
}

Line bestLineOf(const Solution &solution, LineOrder order, bool keepsEveryBase)
{
    std::vector<Cell> open;
    // Parts come out in reverse if they are to come first, and the whole line is turned round at the end.
    const auto add = [&](std::vector<Cell> &parts) {
        const bool isSound = liesApart(parts);
        if (order == LineOrder::PartsFirst)
            open.insert(open.end(), parts.begin(), parts.end());
        else
            open.insert(open.end(), parts.rbegin(), parts.rend());
        return isSound;
    };
    std::vector<Cell> roots;
    solution.evaluator().forEachRead(*solution.instance().recurrence().answer, 0, Follow::Deciding,
                                     [&](Cell root) {
                                         if (!root.isEmpty())
                                             roots.push_back(root);
                                     });
    if (solution.filling() != Filling::Sound || !add(roots))
        return {};

    Line line;
    while (!open.empty()) {
        const Working working(solution, open.back());
        open.pop_back();
        Move move = Move::of(working, working.bestOption());
        if (working.goal() == Op::Sum || !add(move.parts))
            return {};
        if (!working.isBase() || keepsEveryBase || move.gain != 0)
            line.push_back(std::move(move));
    }
    if (order == LineOrder::PartsFirst)
        std::ranges::reverse(line);
    return line;
}

} // namespace stonestep
