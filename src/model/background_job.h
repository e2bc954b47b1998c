#pragma once

#include "base/error.h"
#include "base/progress.h"
#include "platform/threads.h"

#include <memory>
#include <optional>
#include <utility>

namespace stonestep {

/// Runs one function at a time while the window goes on, and reports on the thread that owns the job. Nothing
/// is reported of a function that was cancelled. Once a function has ended, the job holds neither what it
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

    bool isRunning() const { return m_job.isRunning(); }

    /// Cancels any earlier function. Where there are no threads, the window waits for this one.
    void start(Work work, const Handlers &handlers)
    {
        run([work = std::move(work)](const Progress &progress, QDeadlineTimer) { return work(progress); },
            handlers);
    }

    /// The same, but the window never waits.
    void startInSlices(Resumable<Result> work, const Handlers &handlers)
    {
        run(
            [work = std::move(work)](const Progress &progress, QDeadlineTimer endOfTurn) {
                return work([&](double done) { return progress(done) && !endOfTurn.hasExpired(); });
            },
            handlers);
    }

    /// Returns at once, without waiting for the function.
    void cancel() { m_job.cancel(); }

private:
    /// What the two threads share. The owner reads it only after the work is over.
    struct Ending {
        std::optional<Result> result;
        QString failure;
    };

    void run(std::function<std::optional<Result>(const Progress &, QDeadlineTimer)> turn,
             const Handlers &handlers)
    {
        const auto ending = std::make_shared<Ending>();
        const auto finished = [ending, handlers] {
            if (std::optional<Result> result = std::exchange(ending->result, std::nullopt))
                handlers.finished(std::move(*result));
            else
                handlers.failed(ending->failure);
        };
        m_job.start(
            [ending, turn = std::move(turn)](const Progress &progress, QDeadlineTimer endOfTurn) {
                ending->failure = failureOf([&] { ending->result = turn(progress, endOfTurn); });
                return ending->result.has_value() || !ending->failure.isEmpty();
            },
            {finished, handlers.progressed});
    }

    platform::Job m_job;
};

} // namespace stonestep
