#pragma once

#include "boards/board.h"

namespace stonestep {

/// The motion from one board to the next, which shows where each new number comes from. Every moment of it
/// is a board, so the figures paint it like any other.
class Transition
{
public:
    /// Passes through these boards, with a pause on each one between the first and the last.
    explicit Transition(const std::vector<Board> &boards);

    /// In milliseconds; 0 if nothing moves.
    int duration() const { return m_duration; }
    Board at(int time) const;
    /// While this stays the same, only the row and the flights change.
    int phaseAt(int time) const;

private:
    /// A flight that lasts for a part of its leg.
    struct Timed {
        Flight flight;
        double start = 0;
        double end = 1;
    };

    struct Leg {
        Board to;
        QList<Timed> flights{};
        QList<qsizetype> newBrackets{};
        std::optional<int> lifted{};
        std::optional<Cell> awaitedCell{}; ///< Stays empty until its value lands.
        std::optional<int> awaitedPost{};
        std::optional<Explanation> words{}; ///< Until the score has landed.
        int start = 0;
        int length = 0;
    };

    static void planStep(Leg &leg, const Board &from);
    static void planPrefixSum(Leg &leg);
    static void planMove(Leg &leg, const Board &from);
    const Leg &legAt(int time) const;

    std::vector<Leg> m_legs;
    int m_duration = 0;
};

} // namespace stonestep
