#pragma once

#include "modes/activity.h"
#include "modes/practice/diagnosis.h"

#include <deque>
#include <set>

namespace stonestep {

/// A student filling the table, one question at a time.
class Practice final : public Activity
{
public:
    struct Score {
        int asked = 0;
        int rightFirstTime = 0;
    };

    /// All that changes as the student works.
    struct State {
        std::vector<Cell> filled{};       ///< By the student. The base cases are filled from the start.
        int draws = 0;                    ///< From the seed's sequence; 0 before the start.
        std::deque<Question> questions{}; ///< What is still to ask about the current cell.
        std::vector<Question> answered{}; ///< What has been asked about it.
        int hintStage = 0;
        bool isFirstTry = true;
        Card feedback{};
        QMap<QuestionKind, Score> scores{};
        Evidence evidence{};

        bool isBegun() const { return !scores.isEmpty() || !isFirstTry || hintStage > 0; }
    };

    /// `run` has the row's sound solution. A state that does not fit it starts afresh.
    Practice(Run run, const Exercise &exercise, State state);
    Practice(Run run, const Exercise &exercise) : Practice(std::move(run), exercise, State()) {}

    const Run &run() const { return m_run; }
    const State &state() const { return m_state; }
    bool isFinished() const { return m_state.questions.empty(); }
    /// Until it is finished.
    const Question &question() const { return m_state.questions.front(); }
    /// Unfilled, and with everything that it reads filled.
    bool isReady(Cell cell) const;
    const QMap<QuestionKind, Score> &scores() const { return m_state.scores; }
    const Card &feedback() const { return m_state.feedback; }

    /// A text that is no answer to this question is pointed out, and not held against the student.
    void answer(const QString &text);
    /// Takes a complete answer.
    void answer(const Answer &given);
    bool hasHint() const { return !isFinished() && m_state.hintStage < Question::kHintStages; }
    void hint();
    void reveal();
    /// A question that has been tried counts as not right first time.
    void finish();

    Board board() const;
    QJsonObject progress() const override;
    bool isWorthGoingBackTo() const override { return m_state.isBegun() && !isFinished(); }

    /// A card of feedback.
    static Card message(Tone tone, const QString &title, const QString &text);

private:
    Board boardFor(const Moment &) const override { return board(); }
    bool isFilled(Cell cell) const;
    Value cellsToFill() const;
    bool fitsTheRow() const;
    int draw(int count);
    void startCell();
    void askAbout(Cell cell);
    void settle(const Answer &answer, Tone tone, const QString &title);
    void reject(const Answer &answer);
    /// Returns false if the cell has no parts to ask about.
    bool takeApart();

    // In practice_board.cpp.
    QList<OptionMark> knownOptions(const CellWords &words) const;
    Explanation summary() const;

    Run m_run;
    std::set<QuestionKind> m_kinds;
    int m_seed;
    State m_state;
    std::set<std::pair<int, int>> m_filled; ///< State::filled, for looking up.
};

} // namespace stonestep
