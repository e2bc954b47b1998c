#include "model/solver_model.h"

namespace stonestep {
namespace {

/// A few milliseconds' worth.
constexpr double kMostOperationsAtOnce = 700'000;

bool isQuick(const Setup &setup, bool hasTable)
{
    if (hasTable && setup.method == Method::BottomUp)
        return true;
    const Workload load = setup.instance().workload();
    // Both recursions are measured by following each cell's reads once.
    return (setup.method == Method::BottomUp ? load.fill : load.byCells) <= kMostOperationsAtOnce;
}

} // namespace

bool SolverModel::isCurrent(const Setup &setup, Filling filling) const
{
    return (!m_run.isEmpty() || m_job.isRunning()) && setup == m_run.setup && filling == m_filling;
}

SolverModel::Request SolverModel::prepare(const Setup &setup, Filling filling) const
{
    if (isCurrent(setup, filling))
        return {m_run, filling};
    setup.check();
    if (!isQuick(setup, m_run.hasTableOf(setup, filling)))
        return {{setup}, filling};
    try {
        return {Run::solve(setup, filling, m_run, {}), filling};
    } catch (const std::bad_alloc &) {
        throw InputError(outOfMemoryMessage());
    }
}

void SolverModel::submit(Request request)
{
    if (isCurrent(request.run.setup, request.filling))
        return;
    m_job.cancel();
    m_progress = 0;
    m_filling = request.filling;
    Run earlier = std::exchange(m_run, std::move(request.run));
    emit runChanged();
    if (m_run.isEmpty())
        solveInBackground(std::move(earlier));
}

void SolverModel::solveInBackground(Run earlier)
{
    const auto finished = [this](Run run) {
        m_run = std::move(run);
        emit runChanged();
    };
    const auto showProgress = [this](double done) {
        m_progress = done;
        emit progressed();
    };
    m_job.startInSlices(Run::solving(m_run.setup, m_filling, std::move(earlier)),
                        {finished, [this](const QString &message) { emit failed(message); }, showProgress});
}

} // namespace stonestep
