#pragma once

#include "boards/transition.h"
#include "figures/flights_figure.h"

#include <QVariantAnimation>
#include <QWidget>

namespace stonestep {

/// Plays a transition: it lies over the panes, paints the flights, and tells the panes what to show. Any key
/// or click ends it. While nothing moves it is hidden, and has no timer.
class Motion final : public QWidget
{
    Q_OBJECT

public:
    Motion(QWidget *stage, FlightsFigure::Locator placeOf);

    /// Goes faster if it must, to take no longer than `mostMilliseconds`.
    void play(Transition transition, const Style &style, int mostMilliseconds);
    void finish();

signals:
    /// The board is null at the end. Unless `isNewPhase`, only its row differs from the last.
    void moved(const std::shared_ptr<const stonestep::Board> &board, bool isNewPhase);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void showAt(int time);

    FlightsFigure::Locator m_placeOf;
    Style m_style;
    QVariantAnimation m_clock;
    std::optional<Transition> m_transition;
    int m_phase = -1;
    std::shared_ptr<const Board> m_board;
    std::optional<FlightsFigure> m_flights; ///< Refers to m_board.
};

} // namespace stonestep
