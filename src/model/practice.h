#pragma once

#include "model/question.h"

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

    /// `run` outlives the practice, and holds this row's sound solution whenever the practice is used.
    Practice(const Run &run, const Exercise &exercise);

    bool isFinished() const { return m_questions.empty(); }
    /// Until it is finished.
    const Question &question() const { return m_questions.front(); }
    /// Unfilled, and with everything that it reads filled.
    bool isReady(Cell cell) const;
    const QMap<QuestionKind, Score> &scores() const { return m_scores; }
    const Card &feedback() const { return m_feedback; }

    /// A text that is no answer to this question is pointed out, and not held against the student.
    void answer(const QString &text);
    bool hasHint() const { return !isFinished() && m_hintStage < Question::kHintStages; }
    void hint();
    void reveal();
    /// A question that has been tried counts as not right first time.
    void finish();

    Board board() const;

private:
    void startCell();
    void askAbout(Cell cell);
    void settle(const Row &answer, Tone tone, const QString &title);
    void reject(const Row &answer);
    void takeApart();
    Explanation summary() const;

    const Run &m_run;
    std::set<QuestionKind> m_kinds;
    QRandomGenerator m_random;
    std::vector<int> m_filledTo;
    ValueRange m_filledRange;
    Value m_cellsDone = 0;

    std::deque<Question> m_questions; ///< What is still to ask about the current cell.
    int m_hintStage = 0;
    bool m_isFirstTry = true;
    Card m_feedback;
    QMap<QuestionKind, Score> m_scores;
    QMap<QString, int> m_mistakes;
};

} // namespace stonestep
