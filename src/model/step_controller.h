#pragma once

#include "steps/timeline.h"

#include <QObject>
#include <QTimer>

namespace stonestep {

/// The place in a timeline, and the ways to move it.
class StepController : public QObject
{
    Q_OBJECT

public:
    StepController();

    /// Keeps the place by its meaning, as far as the new timeline has it. Call before anything else.
    void setTimeline(std::shared_ptr<const Timeline> timeline);
    void setStepSize(StepSize size) { m_stepSize = size; }
    /// Stepping and playing never jump over these two places. A scene sets them.
    void setBounds(Position from, Position to);
    void clearBounds();

    StepNumber number() const { return m_number; }
    Position position() const { return m_timeline->at(m_number); }
    Stretch bounds() const;

    void seek(StepNumber number);
    void goTo(const Position &position) { seek(m_timeline->find(position)); }
    /// To the step that gives the cell its value.
    void goToCell(Cell cell) { seek(m_timeline->stretchOf(cell).last); }
    void forward();
    void back();

    bool isPlaying() const { return m_timer.isActive(); }
    /// Starts from the beginning if it is at the end.
    void setPlaying(bool playing);
    /// 1 is a step a second.
    void setSpeed(double speed);

signals:
    void changed();

private:
    void tick();

    std::shared_ptr<const Timeline> m_timeline;
    StepNumber m_number = 0;
    StepSize m_stepSize = StepSize::Lookup;
    std::optional<std::pair<Position, Position>> m_bounds;
    QTimer m_timer;
};

} // namespace stonestep
