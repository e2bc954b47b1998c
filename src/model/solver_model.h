#pragma once

#include "problems/run.h"

#include <QMutex>
#include <QObject>
#include <QThreadPool>

#include <atomic>

namespace stonestep {

/// Keeps the run of the latest request. A solve that could be felt runs on another thread, where a newer
/// request cancels it. The old table is let go before a large one is solved.
class SolverModel : public QObject
{
    Q_OBJECT

public:
    SolverModel();
    ~SolverModel() override;

    /// Has the problem and timeline of the latest request at once, and its solution when that is ready.
    const Run &run() const { return m_run; }
    /// From 0 to 1, while the run has no solution.
    double progress() const { return m_progress; }

    /// `setup` has passed its check. Solves again only if the table would differ.
    void request(const Setup &setup, Filling filling);

signals:
    /// Holders of the old solution must drop it here.
    void runChanged();
    void progressed();
    void ranOutOfMemory();

private:
    void solveInBackground(const Setup &setup, std::shared_ptr<const Solution> old);
    void collect(int request);

    Run m_run;
    std::optional<Setup> m_setup;
    Filling m_filling = Filling::Sound;
    double m_progress = 0;

    std::atomic<int> m_latestRequest = 0;
    QMutex m_finishedMutex;
    std::shared_ptr<const Solution>
        m_finished; ///< Waits here for the GUI thread, unless a newer solve drops it.
    QThreadPool m_worker;
};

} // namespace stonestep
