#pragma once

#include <QDeadlineTimer>

#include <functional>
#include <memory>

// A browser gives Stonestep no threads, so nothing outside this folder makes one.

namespace stonestep::platform {

/// Runs tasks on other threads, or without threads, each at once. The destructor waits for them.
class Workers
{
public:
    /// With one worker, tasks run in the order that they came in.
    enum class Count { One, OnePerCore };

    explicit Workers(Count count);
    ~Workers();

    void start(const std::function<void()> &task);
    /// Drops the tasks that have not started.
    void clear();
    /// Returns whether all are done. A negative time has no end.
    bool waitForDone(int milliseconds = -1);

private:
    struct Pool;

    std::unique_ptr<Pool> m_pool;
};

/// Does one piece of work at a time while the window goes on: on another thread, or without threads, in
/// turns between the window's events.
class Job
{
public:
    /// Takes the share that is done, and returns false once the work is cancelled.
    using Report = std::function<bool(double done)>;
    /// Returns true when it is over. It may return false once `endOfTurn` has passed, and is then called
    /// again. It must not throw.
    using Work = std::function<bool(const Report &report, QDeadlineTimer endOfTurn)>;

    /// They are called on the owner's thread, never for cancelled work, and may start or cancel the job.
    struct Handlers {
        std::function<void()> finished;
        std::function<void(double done)> progressed;
    };

    Job();
    /// Cancels the work, and waits for it to return.
    ~Job();

    bool isRunning() const;
    /// Cancels any earlier work. This starts when that has returned and been destroyed, so that two never
    /// need memory at the same time.
    void start(Work work, Handlers handlers);
    /// Does not wait for the work.
    void cancel();

private:
    struct State;

    std::unique_ptr<State> m_state;
};

} // namespace stonestep::platform
