#include "model/solver_model.h"

#include "steps/work.h"

namespace stonestep {
namespace {

/// A few milliseconds' worth.
constexpr double kMostTransitionsAtOnce = 2'000'000;

} // namespace

SolverModel::SolverModel()
{
    m_worker.setMaxThreadCount(1);
    m_worker.setExpiryTimeout(-1);
}

SolverModel::~SolverModel()
{
    ++m_latestRequest;
    m_worker.waitForDone();
}

void SolverModel::request(const Setup &setup, Filling filling)
{
    const bool isSameTable = m_setup && m_setup->hasSameRow(setup) && m_filling == filling;
    const Plan plan = setup.plan();
    if (isSameTable && m_run.plan() == plan)
        return;
    if (!m_run.timeline || m_run.plan() != plan)
        m_run.timeline = std::make_shared<Timeline>(plan);
    m_run.problem = setup.problem;
    m_setup = setup;
    m_filling = filling;
    if (isSameTable) {
        emit runChanged();
        return;
    }

    ++m_latestRequest;
    m_progress = 0;
    std::shared_ptr<const Solution> old = std::exchange(m_run.solution, nullptr);
    const bool isQuick = work(plan.form.shape, Method::BottomUp, plan.size) <= kMostTransitionsAtOnce;
    if (isQuick)
        m_run.solution = solveTable(setup, filling);
    emit runChanged();
    if (!isQuick)
        solveInBackground(setup, std::move(old));
}

void SolverModel::solveInBackground(const Setup &setup, std::shared_ptr<const Solution> old)
{
    // The task is copied on its way to the pool; this way it still holds the only reference.
    const auto retired = std::make_shared<std::shared_ptr<const Solution>>(std::move(old));
    m_worker.start([this, retired, setup, filling = m_filling, request = m_latestRequest.load()] {
        const auto deliver = [this](std::shared_ptr<const Solution> solution) {
            const QMutexLocker lock(&m_finishedMutex);
            std::swap(m_finished, solution);
        };
        const auto report = [&, shown = 0.0](double done) mutable {
            if (done - shown >= 0.05) {
                shown = done;
                QMetaObject::invokeMethod(this, [this, request, done] {
                    if (request == m_latestRequest) {
                        m_progress = done;
                        emit progressed();
                    }
                });
            }
            return request == m_latestRequest;
        };
        retired->reset();
        deliver(nullptr);
        try {
            deliver(solveTable(setup, filling, report));
        } catch (const std::bad_alloc &) {
            deliver(nullptr);
        }
        QMetaObject::invokeMethod(this, [this, request] { collect(request); });
    });
}

void SolverModel::collect(int request)
{
    std::shared_ptr<const Solution> finished;
    {
        const QMutexLocker lock(&m_finishedMutex);
        // While a newer background solve is out, what waits here may be its result.
        if (request == m_latestRequest || m_run.solution)
            std::swap(finished, m_finished);
    }
    if (request != m_latestRequest)
        return;
    if (finished) {
        m_run.solution = std::move(finished);
        emit runChanged();
    } else {
        m_setup.reset();
        emit ranOutOfMemory();
    }
}

} // namespace stonestep
