#pragma once

#include "steps/timeline.h"

#include <QObject>
#include <QTimer>

namespace stonestep {

/// The place in a timeline, and the ways to move it. While there is no timeline, it keeps the place and the
/// bounds that are wanted, and stepping, seeking and playing do nothing.
class StepController : public QObject
{
    Q_OBJECT

public:
    StepController();

    /// Goes to the step of the new timeline that is nearest in meaning to the old place. May be null.
    void setTimeline(std::shared_ptr<const Timeline> timeline);
    const std::shared_ptr<const Timeline> &timeline() const { return m_timeline; }
    void setStepSize(StepSize size) { m_stepSize = size; }
    /// Stepping and playing never jump over these two places. A scene sets them, for its own
    /// table of that size. On a row of another length they, and the place between them, move to suit it.
    void setBounds(Position from, Position to, int size);
    void clearBounds();

    /// 0 while there is no timeline, as are both ends of bounds().
    StepNumber number() const { return m_number; }
    Position position() const { return m_timeline ? Position(m_timeline->at(m_number)) : m_wanted; }
    Stretch bounds() const;

    void seek(StepNumber number);
    void goTo(const Position &position);
    /// Goes to the step that gives the cell its value, if there is one.
    void goToCell(Cell cell);
    void forward();
    void back();

    bool isPlaying() const { return m_timer.isActive(); }
    /// Starts from the beginning if it is at the end.
    void setPlaying(bool playing);
    int millisecondsPerStep() const { return m_timer.interval(); }
    /// In steps per second.
    void setSpeed(double speed);

signals:
    void changed();

private:
    struct Bounds {
        Position from;
        Position to;
        int size = 0;
    };

    std::optional<StepNumber> lastStepOf(Cell cell) const;
    void tick();

    std::shared_ptr<const Timeline> m_timeline;
    StepNumber m_number = 0;
    Position m_wanted;                ///< Where to go when a timeline is set.
    std::optional<Cell> m_wantedCell; ///< Overrides m_wanted: only a timeline knows a cell's last step.
    StepSize m_stepSize = StepSize::Lookup;
    int m_wantedSize = 0; ///< Of the table that m_wanted was a place in; 0 if it was asked for.
    std::optional<Bounds> m_bounds;
    QTimer m_timer;
};

} // namespace stonestep
