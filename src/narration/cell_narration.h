#pragma once

#include "narration/cell_words.h"

namespace stonestep {

/// The words and the marks of a step that works on a cell.
class CellNarration
{
public:
    /// Both outlive it.
    CellNarration(const Run &run, const Step &step);

    Explanation explanation() const;
    const CellWords &words() const { return m_words; }
    /// Those that the step shows.
    const QList<OptionMark> &options() const { return m_options; }

private:
    /// The options that are on show: those tried so far or, of many, the ones that matter most.
    QList<OptionMark> shownOptions() const;
    QList<Card> cards() const;
    QString caption() const;
    Explanation call() const;
    Explanation base() const;
    Explanation memoHit() const;
    Explanation lookup() const;
    Explanation lookupOfNoRange() const;
    Explanation read() const;
    Explanation choose() const;
    /// In the wrong order, only cells that read nothing but base cases are sure to be right.
    bool isSuspect() const;
    QString mistakenRead() const;

    const Run &m_run;
    const Step &m_step;
    CellWords m_words;
    const Working &m_working;
    int m_best = -1; ///< Of the options tried so far.
    QList<OptionMark> m_options;
};

} // namespace stonestep
