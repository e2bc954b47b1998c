#include "platform/threads.h"

#include <QTimer>

#include <utility>

namespace stonestep::platform {

struct Workers::Pool {
};

Workers::Workers(Count) {}

Workers::~Workers() = default;

void Workers::start(const std::function<void()> &task)
{
    task();
}

void Workers::clear() {}

bool Workers::waitForDone(int)
{
    return true;
}

struct Job::State {
    struct Task {
        Work work;
        Handlers handlers;
    };

    void takeTurn()
    {
        constexpr std::chrono::milliseconds kTurn{12};
        const std::shared_ptr<Task> current = task; // A handler may replace it.
        double done = 0;
        const Report report = [&done](double share) {
            done = share;
            return true;
        };
        if (current->work(report, QDeadlineTimer(kTurn, Qt::PreciseTimer))) {
            current->work = nullptr;
            task.reset();
            current->handlers.finished();
        } else {
            timer.start(1);
            current->handlers.progressed(done);
        }
    }

    std::shared_ptr<Task> task;
    QTimer timer;
};

Job::Job() : m_state(std::make_unique<State>())
{
    m_state->timer.setSingleShot(true);
    m_state->timer.setTimerType(Qt::PreciseTimer);
    m_state->timer.callOnTimeout([this] { m_state->takeTurn(); });
}

Job::~Job() = default;

bool Job::isRunning() const
{
    return m_state->task != nullptr;
}

void Job::start(Work work, Handlers handlers)
{
    // The window first gets a frame in which to show that the work has begun.
    constexpr std::chrono::milliseconds kFrame{20};
    m_state->task = std::make_shared<State::Task>(State::Task{std::move(work), std::move(handlers)});
    m_state->timer.start(kFrame);
}

void Job::cancel()
{
    m_state->timer.stop();
    m_state->task.reset();
}

} // namespace stonestep::platform
