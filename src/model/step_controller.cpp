#include "model/step_controller.h"

#include "steps/resizing.h"

#include <algorithm>

namespace stonestep {

StepController::StepController()
{
    setSpeed(1);
    connect(&m_timer, &QTimer::timeout, this, &StepController::tick);
}

void StepController::setTimeline(std::shared_ptr<const Timeline> timeline)
{
    if (timeline == m_timeline)
        return;
    m_wanted = position();
    m_wantedSize = m_timeline ? m_timeline->solution().size() : m_wantedSize;
    m_timeline = std::move(timeline);
    m_number = 0;
    if (!m_timeline)
        return;
    if (m_bounds && m_wantedSize > 0)
        m_wanted = resized(m_wanted, m_wantedSize, m_timeline->solution().size());
    const std::optional<Cell> cell = std::exchange(m_wantedCell, std::nullopt);
    m_number = (cell ? lastStepOf(*cell) : std::nullopt).value_or(m_timeline->find(m_wanted));
}

void StepController::setBounds(Position from, Position to, int size)
{
    m_bounds = Bounds{std::move(from), std::move(to), size};
}

void StepController::clearBounds()
{
    m_bounds.reset();
}

Stretch StepController::bounds() const
{
    if (!m_timeline)
        return {0, 0};
    if (!m_bounds)
        return m_timeline->all();
    const int size = m_timeline->solution().size();
    return m_timeline->between(resized(m_bounds->from, m_bounds->size, size),
                               resized(m_bounds->to, m_bounds->size, size));
}

void StepController::seek(StepNumber number)
{
    if (!m_timeline)
        return;
    number = m_timeline->at(std::clamp(number, StepNumber{0}, m_timeline->all().last)).number;
    if (std::exchange(m_number, number) != number)
        emit changed();
}

void StepController::goTo(const Position &position)
{
    m_wanted = position;
    m_wantedSize = 0;
    m_wantedCell.reset();
    if (m_timeline)
        seek(m_timeline->find(position));
}

void StepController::goToCell(Cell cell)
{
    if (m_timeline)
        seek(lastStepOf(cell).value_or(m_number));
    else
        m_wantedCell = cell;
}

std::optional<StepNumber> StepController::lastStepOf(Cell cell) const
{
    const bool isWorkedOut =
        cell.isInTable(m_timeline->solution().size()) && m_timeline->isFilled(cell, m_timeline->all().last);
    return isWorkedOut ? std::optional(m_timeline->stretchOf(cell).last) : std::nullopt;
}

void StepController::forward()
{
    if (!m_timeline)
        return;
    const StepNumber next = m_timeline->next(m_number, m_stepSize);
    seek(m_number < bounds().last ? std::min(next, bounds().last) : next);
}

void StepController::back()
{
    if (!m_timeline)
        return;
    const StepNumber previous = m_timeline->previous(m_number, m_stepSize);
    seek(m_number > bounds().first ? std::max(previous, bounds().first) : previous);
}

void StepController::setPlaying(bool playing)
{
    if (playing == isPlaying() || (playing && !m_timeline))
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
    if (!m_timeline)
        return;
    forward();
    if (m_number >= bounds().last)
        setPlaying(false);
}

} // namespace stonestep
