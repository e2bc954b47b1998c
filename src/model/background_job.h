#pragma once

#include "base/error.h"
#include "base/progress.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

#include <memory>
#include <optional>
#include <utility>

namespace stonestep {

/// Runs one function at a time on another thread, and reports on the thread that owns the job. Nothing is
/// reported of a function that was cancelled. Once a function has ended, the job holds neither what it
/// captured nor its result.
template <typename Result>
class BackgroundJob
{
public:
    /// Should return soon after its Progress returns false; its result is then dropped. May throw Error or
    /// std::bad_alloc.
    using Work = std::function<Result(const Progress &)>;

    /// A handler may start or cancel the job.
    struct Handlers {
        std::function<void(Result)> finished;
        std::function<void(const QString &message)> failed;
        std::function<void(double done)> progressed = [](double) {};
    };

    BackgroundJob() { m_pool.setMaxThreadCount(1); }
    /// Cancels the function, and waits for it to return.
    ~BackgroundJob() { cancel(); }
    Q_DISABLE_COPY_MOVE(BackgroundJob)

    bool isRunning() const { return m_watcher != nullptr; }

    /// Cancels any earlier function. `work` starts when that has returned, so that two never need memory at
    /// the same time.
    void start(Work work, const Handlers &handlers)
    {
        cancel();
        const auto task = std::make_shared<Task>(std::move(work));
        m_watcher = new QFutureWatcher<void>(&m_pool);
        QObject::connect(m_watcher, &QFutureWatcherBase::progressValueChanged, m_watcher,
                         [handlers](int step) { handlers.progressed(step / double{kProgressSteps}); });
        QObject::connect(m_watcher, &QFutureWatcherBase::finished, m_watcher, [this, task, handlers] {
            dropWatcher();
            if (std::optional<Result> result = std::exchange(task->result, std::nullopt))
                handlers.finished(std::move(*result));
            else
                handlers.failed(task->failure);
        });
        m_watcher->setFuture(task->promise.future());
        m_pool.start([task] { task->run(); });
    }

    /// Returns at once, without waiting for the function.
    void cancel()
    {
        if (!m_watcher)
            return;
        m_watcher->cancel();
        dropWatcher();
    }

private:
    static constexpr int kProgressSteps = 1000;

    /// What the two threads share. The owner reads the outcome only after the promise has finished.
    struct Task {
        explicit Task(Work function) : work(std::move(function)) {}

        void run()
        {
            promise.start();
            promise.setProgressRange(0, kProgressSteps);
            const Progress progress = [this](double done) {
                promise.setProgressValue(qRound(done * kProgressSteps));
                return !promise.isCanceled();
            };
            if (!promise.isCanceled())
                failure = failureOf([&] { result = work(progress); });
            work = nullptr;
            promise.finish();
        }

        Work work;
        QPromise<void> promise;
        std::optional<Result> result;
        QString failure;
    };

    void dropWatcher()
    {
        m_watcher->disconnect();
        std::exchange(m_watcher, nullptr)->deleteLater(); // One of its signals may be being handled.
    }

    QThreadPool m_pool;
    QFutureWatcher<void> *m_watcher = nullptr;
};

} // namespace stonestep
