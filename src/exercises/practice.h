#pragma once

#include "exercises/diagnosis.h"

#include <deque>
#include <set>

namespace stonestep {

struct Exercise {
    std::set<QuestionKind> kinds{QuestionKind::NextCell, QuestionKind::Reads, QuestionKind::PrefixSums,
                                 QuestionKind::BestMove, QuestionKind::Value};
    int seed = 1; ///< Decides the order of the cells and the options that are asked about.

    static constexpr int kLargestSeed = 999'999'999;

    friend bool operator==(const Exercise &, const Exercise &) = default;
};

/// A student filling the table, one question at a time.
class Practice
{
public:
    struct Score {
        int asked = 0;
        int rightFirstTime = 0;
    };

    /// All that changes as the student works.
    struct Progress {
        std::vector<Cell> filled{};       ///< By the student. The base cases are filled from the start.
        int draws = 0;                    ///< From the seed's sequence; 0 before the start.
        std::deque<Question> questions{}; ///< What is still to ask about the current cell.
        std::vector<Question> answered{}; ///< What has been asked about it.
        int hintStage = 0;
        bool isFirstTry = true;
        Card feedback{};
        QMap<QuestionKind, Score> scores{};
        Evidence evidence{};
    };

    /// `run` has the row's sound solution. Progress that does not fit it starts afresh.
    Practice(Run run, const Exercise &exercise, Progress progress);
    Practice(Run run, const Exercise &exercise) : Practice(std::move(run), exercise, Progress()) {}

    const Run &run() const { return m_run; }
    const Progress &progress() const { return m_progress; }
    bool isFinished() const { return m_progress.questions.empty(); }
    /// Until it is finished.
    const Question &question() const { return m_progress.questions.front(); }
    /// Unfilled, and with everything that it reads filled.
    bool isReady(Cell cell) const;
    const QMap<QuestionKind, Score> &scores() const { return m_progress.scores; }
    const Card &feedback() const { return m_progress.feedback; }

    /// A text that is no answer to this question is pointed out, and not held against the student.
    void answer(const QString &text);
    /// Takes a complete answer.
    void answer(const Answer &given);
    bool hasHint() const { return !isFinished() && m_progress.hintStage < Question::kHintStages; }
    void hint();
    void reveal();
    /// A question that has been tried counts as not right first time.
    void finish();

    Board board() const;

private:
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
    Progress m_progress;
    std::set<std::pair<int, int>> m_filled; ///< Progress::filled, for looking up.
};

} // namespace stonestep
