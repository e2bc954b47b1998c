#pragma once

#include "problems/problem.h"
#include "steps/step.h"

namespace stonestep {

struct Language {
    QString name;
    QString ending; ///< Of its source files.
};

/// The languages that a problem has listings in. Python is always first.
QList<Language> languagesOf(const Problem &problem);

/// A runnable solution for one method and fill order, cut from the problem's single source for a language.
/// docs/architecture.md describes the source's markup.
class Listing
{
public:
    struct Line {
        QString code;
        QString marker; ///< The steps that this line stands for: "choose", "read1".
        QString note;   ///< The values to show beside it, with {placeholders}.
    };

    Listing() = default;
    /// The listing solves `row`, or the problem's default row if `row` is too long to write out.
    Listing(const Problem &problem, const Language &language, const Plan &plan, const Row &row);

    const QList<Line> &lines() const { return m_lines; }
    QString code() const;
    /// The line that a step runs, or -1.
    int lineOf(const Step &step) const;
    /// The values of the variables on a line, or nothing if they are not in play at this step.
    QString noteAt(int line, const Step &step, const Solution &solution) const;

    static constexpr std::size_t kLongestRow = 1001;

private:
    QList<Line> m_lines;
};

} // namespace stonestep
