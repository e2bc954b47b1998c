#pragma once

#include "exercises/question.h"

#include <QMap>
#include <QRandomGenerator>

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
        std::vector<int> filledTo{};      ///< By row: the last j that is filled. Empty before the start.
        int draws = 0;                    ///< From the seed's sequence.
        std::deque<Question> questions{}; ///< What is still to ask about the current cell.
        int hintStage = 0;
        bool isFirstTry = true;
        Card feedback{};
        QMap<QuestionKind, Score> scores{};
        QMap<QString, int> mistakes{};
    };

    /// `run` has the row's sound solution. Progress that does not fit it starts afresh.
    Practice(Run run, const Exercise &exercise, Progress progress);
    Practice(Run run, const Exercise &exercise) : Practice(std::move(run), exercise, Progress()) {}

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
    bool hasHint() const { return !isFinished() && m_progress.hintStage < Question::kHintStages; }
    void hint();
    void reveal();
    /// A question that has been tried counts as not right first time.
    void finish();

    Board board() const;

private:
    bool fitsTheRow() const;
    int draw(int count);
    void startCell();
    void askAbout(Cell cell);
    void settle(const Row &answer, Tone tone, const QString &title);
    void reject(const Row &answer);
    void takeApart();
    Explanation summary() const;

    Run m_run;
    std::set<QuestionKind> m_kinds;
    int m_seed;
    Progress m_progress;
};

} // namespace stonestep
