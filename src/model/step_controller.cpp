#include "model/step_controller.h"

#include <algorithm>

namespace stonestep {

StepController::StepController()
{
    setSpeed(1);
    connect(&m_timer, &QTimer::timeout, this, &StepController::tick);
}

void StepController::setTimeline(std::shared_ptr<const Timeline> timeline)
{
    if (m_timeline && m_timeline != timeline)
        m_number = timeline->find(position());
    m_timeline = std::move(timeline);
}

void StepController::setBounds(Position from, Position to)
{
    m_bounds.emplace(std::move(from), std::move(to));
}

void StepController::clearBounds()
{
    m_bounds.reset();
}

Stretch StepController::bounds() const
{
    return m_bounds ? m_timeline->between(m_bounds->first, m_bounds->second) : m_timeline->all();
}

void StepController::seek(StepNumber number)
{
    number = std::clamp(number, StepNumber{0}, m_timeline->all().last);
    if (std::exchange(m_number, number) != number)
        emit changed();
}

void StepController::forward()
{
    const StepNumber next = m_timeline->next(m_number, m_stepSize);
    seek(m_number < bounds().last ? std::min(next, bounds().last) : next);
}

void StepController::back()
{
    const StepNumber previous = m_timeline->previous(m_number, m_stepSize);
    seek(m_number > bounds().first ? std::max(previous, bounds().first) : previous);
}

void StepController::setPlaying(bool playing)
{
    if (playing == isPlaying())
        return;
    if (playing && m_number >= bounds().last)
        m_number = bounds().first;
    if (playing)
        m_timer.start();
    else
        m_timer.stop();
    emit changed();
}

void StepController::setSpeed(double speed)
{
    m_timer.setInterval(qRound(1000 / speed));
}

void StepController::tick()
{
    forward();
    if (m_number >= bounds().last)
        setPlaying(false);
}

} // namespace stonestep
