#include "platform/threads.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

#include <utility>

namespace stonestep::platform {
namespace {

constexpr int kProgressSteps = 1000;

struct PromisedWork {
    explicit PromisedWork(Job::Work function) : work(std::move(function)) {}

    void run()
    {
        promise.start();
        promise.setProgressRange(0, kProgressSteps);
        const Job::Report report = [this](double done) {
            promise.setProgressValue(qRound(done * kProgressSteps));
            return !promise.isCanceled();
        };
        if (!promise.isCanceled())
            work(report, QDeadlineTimer::Forever);
        work = nullptr;
        promise.finish();
    }

    Job::Work work;
    QPromise<void> promise;
};

} // namespace

struct Workers::Pool : QThreadPool {
};

Workers::Workers(Count count) : m_pool(std::make_unique<Pool>())
{
    m_pool->setExpiryTimeout(-1);
    if (count == Count::One)
        m_pool->setMaxThreadCount(1);
}

Workers::~Workers() = default;

void Workers::start(const std::function<void()> &task)
{
    m_pool->start(task);
}

void Workers::clear()
{
    m_pool->clear();
}

bool Workers::waitForDone(int milliseconds)
{
    return m_pool->waitForDone(milliseconds);
}

struct Job::State {
    void dropWatcher()
    {
        watcher->disconnect();
        std::exchange(watcher, nullptr)->deleteLater(); // One of its signals may be being handled.
    }

    QThreadPool pool;
    QFutureWatcher<void> *watcher = nullptr;
};

Job::Job() : m_state(std::make_unique<State>())
{
    m_state->pool.setMaxThreadCount(1);
}

Job::~Job()
{
    cancel();
}

bool Job::isRunning() const
{
    return m_state->watcher != nullptr;
}

void Job::start(Work work, Handlers handlers)
{
    cancel();
    const auto promised = std::make_shared<PromisedWork>(std::move(work));
    auto *watcher = m_state->watcher = new QFutureWatcher<void>(&m_state->pool);
    QObject::connect(watcher, &QFutureWatcherBase::progressValueChanged, watcher,
                     [progressed = std::move(handlers.progressed)](int step) {
                         progressed(step / double{kProgressSteps});
                     });
    QObject::connect(watcher, &QFutureWatcherBase::finished, watcher,
                     [this, finished = std::move(handlers.finished)] {
                         m_state->dropWatcher();
                         finished();
                     });
    watcher->setFuture(promised->promise.future());
    m_state->pool.start([promised] { promised->run(); });
}

void Job::cancel()
{
    if (!isRunning())
        return;
    m_state->watcher->cancel();
    m_state->dropWatcher();
}

} // namespace stonestep::platform
