#include "boards/transition.h"

#include "base/text.h"

namespace stonestep {
namespace {

// In milliseconds.
constexpr int kStepLength = 420;
constexpr int kLongLength = 700;
constexpr int kPause = 500;
constexpr int kMostFlights = 8;

double eased(double share)
{
    share = std::clamp(share, 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

/// Each number of the headline that can be seen where it was read.
QList<Flight> intoHeadline(const Board &board, Tone tone)
{
    QList<Flight> flights;
    const QList<Span> &spans = board.explanation.headline;
    for (int index = 0; index < spans.size() && flights.size() < kMostFlights; ++index) {
        const std::optional<NumberPlace> &source = spans[index].source;
        if (!source || (source->kind == NumberPlace::Kind::Table && !board.table.isFilled(source->cell)) ||
            (source->kind == NumberPlace::Kind::Post && !board.row.hasPosts()))
            continue;
        flights << Flight{spans[index].text,
                          spans[index].tone == Tone::Plain ? tone : spans[index].tone,
                          *source,
                          {.kind = NumberPlace::Kind::Headline, .index = index}};
    }
    return flights;
}

Flight outOfHeadline(const Board &board, Value result, Tone tone, const NumberPlace &to)
{
    const int last = static_cast<int>(board.explanation.headline.size()) - 1;
    return {number(result), tone, {.kind = NumberPlace::Kind::Headline, .index = last}, to};
}

} // namespace

Transition::Transition(const std::vector<Board> &boards)
{
    for (std::size_t index = 1; index < boards.size(); ++index) {
        const Board &from = boards[index - 1];
        Leg leg{boards[index]};
        if (leg.to.drawing.cells.size() == from.drawing.cells.size() + 1)
            planMove(leg, from);
        else if (leg.to.step.action == Action::PrefixSum)
            planPrefixSum(leg);
        else if (leg.to.cell && worksOnCell(leg.to.step.action))
            planStep(leg, from);
        if (leg.length == 0)
            continue;
        leg.start = m_legs.empty() ? 0 : m_duration + kPause;
        m_duration = leg.start + leg.length;
        m_legs.push_back(std::move(leg));
    }
}

void Transition::planStep(Leg &leg, const Board &from)
{
    const Board &to = leg.to;
    const Cell cell = to.step.cell;
    const Marks before = from.cell == cell ? from.marks : Marks();
    for (qsizetype index = 0; index < to.marks.brackets.size(); ++index) {
        if (std::ranges::count(before.brackets, to.marks.brackets[index].label, &Marks::Bracket::label) == 0)
            leg.newBrackets << index;
    }
    const Tone ofOption =
        to.marks.reads.isEmpty() ? Tone::First : to.marks.reads.last().tone; // The newest comes last.
    for (const Flight &flight : intoHeadline(to, ofOption))
        leg.flights << Timed{flight};
    if (settlesCell(to.step.action) && to.step.action != Action::MemoHit && !to.table.timesSolved) {
        leg.flights << Timed{outOfHeadline(to, to.table.value(cell), Tone::Plain, {.cell = cell})};
        leg.awaitedCell = from.table.isFilled(cell) ? std::nullopt : std::optional(cell);
    }
    leg.length = leg.flights.isEmpty() && leg.newBrackets.isEmpty() ? 0 : kStepLength;
}

void Transition::planPrefixSum(Leg &leg)
{
    const Board &to = leg.to;
    const int post = to.step.index;
    if (post == 0 || !to.row.hasPosts())
        return;
    for (Flight flight : intoHeadline(to, Tone::Quiet)) {
        if (flight.from.kind == NumberPlace::Kind::Item)
            flight.tone = Tone::First;
        leg.flights << Timed{flight, 0, 0.5};
    }
    const NumberPlace own{.kind = NumberPlace::Kind::Post, .index = post};
    leg.flights << Timed{outOfHeadline(to, to.row.prefixSum(post).value_or(0), Tone::First, own), 0.5, 1};
    leg.awaitedPost = post;
    leg.length = kLongLength;
}

void Transition::planMove(Leg &leg, const Board &from)
{
    const Board &to = leg.to;
    if (to.explanation.scores.isEmpty())
        return;
    const int player = to.drawing.lastTurn ? to.drawing.lastTurn->player : 0;
    // A step of Learn explains its move from the start. In Play the words wait with the score.
    Explanation &words = leg.words.emplace(to.run.isEmpty() ? from.explanation : to.explanation);
    for (int side = 0; side < words.scores.size(); ++side)
        words.scores[side].points = from.explanation.scores.value(side, {{}, "0"}).points;
    const auto sweep = [&](const QString &text, int item, double start, double end) {
        leg.flights << Timed{{text,
                              to.explanation.scores[player].tone,
                              {.kind = NumberPlace::Kind::Item, .index = item},
                              {.kind = NumberPlace::Kind::Score, .index = player}},
                             start,
                             end};
    };
    if (const std::optional<Drawing::Turn> turn = to.drawing.lastTurn) {
        leg.lifted = turn->item;
        const int count = std::min(turn->scored.length(), kMostFlights);
        for (int index = 0; index < count; ++index) {
            const int item = turn->scored.i + index * (turn->scored.length() - 1) / std::max(count - 1, 1);
            const double start = 0.2 + 0.25 * (index + 1) / count;
            sweep(to.row.text(item), item, start, start + 0.55);
        }
    }
    for (const Drawing::Join &join : to.drawing.joins) {
        if (join.isCurrent)
            sweep(join.label, qRound(join.knot.place), 0, 1);
    }
    leg.length = leg.lifted ? kLongLength : leg.flights.isEmpty() ? 0 : kStepLength;
}

const Transition::Leg &Transition::legAt(int time) const
{
    return *std::prev(std::ranges::upper_bound(m_legs, std::max(time, 0), {}, &Leg::start));
}

int Transition::phaseAt(int time) const
{
    const Leg &leg = legAt(time);
    return time < leg.start + leg.length ? leg.start : leg.start + leg.length;
}

Board Transition::at(int time) const
{
    const Leg &leg = legAt(time);
    const double share = static_cast<double>(time - leg.start) / leg.length;
    Board board = leg.to;
    if (share >= 1)
        return board;
    for (const qsizetype index : leg.newBrackets)
        board.marks.brackets[index].grown = eased(share / 0.7);
    for (const auto &[flight, start, end] : leg.flights) {
        if (share < start || share >= end)
            continue;
        board.marks.flights << flight;
        board.marks.flights.last().share = eased((share - start) / (end - start));
    }
    board.marks.liftedItem = leg.lifted;
    board.marks.lift = eased(share / 0.55);
    if (leg.words)
        board.explanation = *leg.words;
    board.row.knownPrefixSums = leg.awaitedPost.value_or(board.row.knownPrefixSums);
    board.table.awaited = leg.awaitedCell;
    return board;
}

} // namespace stonestep
