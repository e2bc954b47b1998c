#pragma once

#include "model/background_job.h"
#include "problems/run.h"

#include <QObject>

namespace stonestep {

/// Keeps the run of the latest request. A solve that could be felt runs in the background, where a newer
/// request cancels it. The old table is let go before a large one is solved.
class SolverModel : public QObject
{
    Q_OBJECT

public:
    /// A run that is solved, or one that is empty because it has yet to be.
    struct Request {
        Run run;
        Filling filling = Filling::Sound;
    };

    /// Has the setup of the latest request at once, and is empty until that is solved.
    const Run &run() const { return m_run; }
    /// From 0 to 1, while the run is empty.
    double progress() const { return m_progress; }

    /// Checks a setup, and solves it if that is quick. Changes nothing. Throws InputError.
    Request prepare(const Setup &setup, Filling filling) const;
    void submit(Request request);

signals:
    /// Holders of the old run must drop it here.
    void runChanged();
    void progressed();
    /// The run stays empty.
    void failed(const QString &message);

private:
    bool isCurrent(const Setup &setup, Filling filling) const;
    void solveInBackground(Run earlier);

    Run m_run;
    Filling m_filling = Filling::Sound;
    double m_progress = 0;
    BackgroundJob<Run> m_job;
};

} // namespace stonestep
