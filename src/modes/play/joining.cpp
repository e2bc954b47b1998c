#include "modes/play/joining.h"

#include "base/text.h"
#include "recurrence/forms.h"

namespace stonestep {
namespace {

/// Whether every solution is worth what its joins cost, and the best one has a join for every split point.
bool isSumOfJoins(const Run &run)
{
    const auto joins = std::ranges::count_if(run.analysis->bestLine,
                                             [](const Move &move) { return move.parts.size() == 2; });
    return addsUpItsParts(run.instance().recurrence()) && run.analysis->addsUp &&
           joins == run.setup.itemCount() - 1;
}

} // namespace

Joining::Joining(Run run, const History &history) : Playing(std::move(run))
{
    m_run.setup.spellsSums = true; // A row with joins under it shows no prefix sums.
    if (!isSumOfJoins(m_run))
        return;
    for (int splitPoint = 1; splitPoint < m_run.setup.itemCount(); ++splitPoint)
        m_open.insert(m_open.end(), splitPoint);
    if (history.empty())
        return;
    for (const int splitPoint : std::span(history).first(history.size() - 1))
        pickSplitPoint(splitPoint);
    aimNear(history.back());
}

Playing::History Joining::history() const
{
    History splitPoints = m_played;
    splitPoints.push_back(m_aim);
    return splitPoints;
}

ExactSum Joining::total() const
{
    // Single items may have a cost of their own, which is the same in every solution.
    ExactSum sum = totalOf(m_moves);
    for (const Move &move : m_run.analysis->bestLine)
        sum += move.option < 0 ? move.gain : 0;
    return sum;
}

std::optional<Move> Joining::moveAt(int splitPoint) const
{
    if (!m_open.contains(splitPoint))
        return std::nullopt;
    // A part reaches to the next split point that has yet to be joined, or that has been cut.
    const auto isInside = [&](int other) {
        return other > 0 && other < m_run.setup.itemCount() &&
               m_open.contains(other) != m_run.problem().buildsPartsFirst;
    };
    Cell cell{splitPoint - 1, splitPoint};
    while (isInside(cell.i))
        --cell.i;
    while (isInside(cell.j + 1))
        ++cell.j;
    return moveIn(cell, splitPoint);
}

std::optional<Move> Joining::moveIn(Cell items, int splitPoint) const
{
    const Cell cell = m_run.shape().cellOf(items);
    if (!cell.isInTable(m_run.size()))
        return std::nullopt;
    const Working working(m_run.solution(), cell);
    for (int tried = 0; tried < working.optionCount(); ++tried) {
        const int option =
            (splitPoint - 1 - items.i + tried) % working.optionCount(); // Usually the first try.
        const std::vector<Cell> parts = working.total(option) ? working.partsOf(option) : std::vector<Cell>();
        if (parts.size() == 2 && m_run.shape().itemsOf(std::ranges::max(parts, {}, &Cell::i)).i == splitPoint)
            return Move::of(working, option);
    }
    return std::nullopt;
}

std::optional<ExactSum> Joining::bestRest(int made) const
{
    if (const auto known = m_bestRests.find(made); known != m_bestRests.end())
        return known->second;
    // The same problem again, on the parts that there are: part p runs from edges[p] up to edges[p + 1].
    std::vector<int> edges(m_played.begin() + made, m_played.end());
    edges.insert(edges.end(), {0, m_run.setup.itemCount()});
    std::ranges::sort(edges);
    const int parts = static_cast<int>(edges.size()) - 1;
    const bool seeksMost = Working(m_run.solution(), m_run.solution().whole()).goal() == Op::Max;
    std::vector best(parts, std::vector<std::optional<ExactSum>>(parts));
    for (int first = parts - 1; first >= 0; --first) {
        best[first][first] = 0;
        for (int last = first + 1; last < parts; ++last) {
            for (int middle = first; middle < last; ++middle) {
                const std::optional<Move> move =
                    moveIn({edges[first], edges[last + 1] - 1}, edges[middle + 1]);
                const std::optional<ExactSum> left = best[first][middle];
                const std::optional<ExactSum> right = best[middle + 1][last];
                if (!move || !left || !right)
                    continue;
                const ExactSum total = *left + *right + move->gain;
                const ExactSum other = best[first][last].value_or(total);
                best[first][last] = seeksMost ? std::max(total, other) : std::min(total, other);
            }
        }
    }
    return m_bestRests[made] = best.front().back();
}

std::optional<ExactSum> Joining::costOf(int move) const
{
    // A cut is judged in its own cell. A join also rules out others, in the cells around it.
    constexpr int kMostJudgedItems = 24;
    if (!m_run.problem().buildsPartsFirst)
        return Playing::costOf(move);
    if (!isOver() || m_run.setup.itemCount() > kMostJudgedItems)
        return std::nullopt;
    const std::optional<ExactSum> before = bestRest(move);
    const std::optional<ExactSum> after = bestRest(move + 1);
    return before && after ? std::optional((m_moves[move].gain + *after - *before).magnitude())
                           : std::nullopt;
}

void Joining::aimNear(int splitPoint)
{
    const auto next = m_open.lower_bound(splitPoint);
    m_aim = next != m_open.end() ? *next : isOver() ? splitPoint : *m_open.rbegin();
}

void Joining::goTowards(int side)
{
    const auto aimed = m_open.find(m_aim);
    if (side == 1)
        aimNear(m_aim + 1);
    else if (aimed != m_open.begin())
        m_aim = *std::prev(aimed);
}

void Joining::pickItem(int item)
{
    aimNear(item + 1);
}

void Joining::pickSplitPoint(std::optional<int> splitPoint)
{
    const int place = splitPoint.value_or(m_aim);
    if (std::optional<Move> move = moveAt(place)) {
        m_moves.push_back(std::move(*move));
        m_played.push_back(place);
        m_open.erase(place);
        aimNear(place);
    }
}

void Joining::takeBack()
{
    if (!canTakeBack())
        return;
    m_aim = m_played.back();
    m_open.insert(m_aim);
    m_played.pop_back();
    m_bestRests.clear();
    m_moves.pop_back();
}

QString Joining::titleOf(const Move &move) const
{
    return capitalised(CellWords(m_run, move.cell).sentence(Topic::Move, move.option));
}

QString Joining::moveText(int move) const
{
    return say(Tr::tr("%1, for %2"), titleOf(m_moves[move]), m_moves[move].gain);
}

QString Joining::makerOf(int) const
{
    return Tr::tr("you");
}

Explanation Joining::outlook(bool showsHints) const
{
    Explanation explanation{
        .caption = say(Tr::tr("Move %1 of %2"), m_moves.size() + 1, m_moves.size() + m_open.size()),
        .sentence = m_moves.empty() ? m_run.problem().rules : QString(),
        .keyHint = Tr::tr("Click a circle in the row, or choose one with L and R and press J.")};
    const std::optional<Move> move = moveAt(m_aim);
    if (!move) {
        explanation.sentence = Tr::tr("The rules allow no move at this place now.");
        return explanation;
    }
    const CellWords words(m_run, move->cell);
    const auto isSame = [&](const Move &best) {
        return best.cell == move->cell && best.option == move->option;
    };
    explanation.cards = {{.tone = Tone::First,
                          .title = titleOf(*move),
                          .badge = showsHints && std::ranges::any_of(m_run.analysis->bestLine, isSame)
                                       ? Tr::tr("in a best solution")
                                       : QString(),
                          .lines = {{Tr::tr("This adds"), words.gainWorking(move->option)}},
                          .isStressed = true}};
    return explanation;
}

Explanation Joining::review() const
{
    const ExactSum missedBy = (total() - m_run.solution().answer()).magnitude();
    return {.caption = Tr::tr("Finished"),
            .sentence = missedBy == 0 ? Tr::tr("You found a best solution.")
                                      : say(Tr::tr("You missed the best total by %1."), missedBy),
            .keyHint = m_moves.empty()
                           ? QString()
                           : Tr::tr("Choose a move in the list to see what the table makes of it.")};
}

Board Joining::board(bool showsTable, bool showsHints) const
{
    Board board = boardOfMoves(showsTable, showsHints);
    if (!isSumOfJoins(m_run)) {
        board.explanation = {.caption = Tr::tr("Nothing to play"),
                             .sentence = Tr::tr("In this problem the answer is not the sum of what its joins "
                                                "cost, so there is no total to play against.")};
        return board;
    }
    board.drawing.levels = std::max({1, board.drawing.levels, std::min(m_run.setup.itemCount() - 1, 8)});
    board.marks.splitPoints.assign(m_open.begin(), m_open.end());
    board.marks.aim = m_aim;
    const Value best = m_run.solution().answer();
    board.explanation = isOver() ? review() : outlook(showsHints);
    board.explanation.headline = {{say(Tr::tr("Your total %1, the best total %2"), total(), best)}};
    board.explanation.scores = {{Tr::tr("Yours"), total().text(), Tone::First, true},
                                {Tr::tr("Best"), number(best), Tone::Good, isOver() && total() == best}};
    return board;
}

Board Joining::boardBefore(bool showsTable, bool showsHints) const
{
    Joining earlier = *this;
    earlier.takeBack();
    return earlier.board(showsTable, showsHints);
}

} // namespace stonestep
