#include "widgets/stage/motion.h"

#include <QCoreApplication>

namespace stonestep {

Motion::Motion(QWidget *stage, FlightsFigure::Locator placeOf) : QWidget(stage), m_placeOf(std::move(placeOf))
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    m_clock.setStartValue(0);
    connect(&m_clock, &QVariantAnimation::valueChanged, this,
            [this](const QVariant &time) { showAt(time.toInt()); });
    connect(&m_clock, &QVariantAnimation::finished, this, &Motion::finish);
}

void Motion::play(Transition transition, const Style &style, int mostMilliseconds)
{
    constexpr int kLeastMilliseconds = 150; // Anything quicker is only a flicker.
    finish();
    if (std::min(transition.duration(), mostMilliseconds) < kLeastMilliseconds)
        return;
    m_style = style;
    m_clock.setEndValue(transition.duration());
    m_clock.setDuration(std::min(transition.duration(), mostMilliseconds));
    m_clock.start();
    m_transition = std::move(transition);
    QCoreApplication::instance()->installEventFilter(this);
    showAt(0);
    show();
    raise();
}

void Motion::showAt(int time)
{
    if (!m_transition)
        return;
    const int phase = m_transition->phaseAt(time);
    m_flights.reset();
    m_board = std::make_shared<const Board>(m_transition->at(time));
    emit moved(m_board, std::exchange(m_phase, phase) != phase);
    // It covers only the flights, so that no more of the panes is painted again.
    setGeometry(m_flights.emplace(*m_board, m_style, m_placeOf).bounds());
    update();
}

void Motion::finish()
{
    if (!m_transition)
        return;
    m_transition.reset();
    m_clock.stop();
    m_flights.reset();
    m_board.reset();
    m_phase = -1;
    QCoreApplication::instance()->removeEventFilter(this);
    hide();
    emit moved(nullptr, true);
}

bool Motion::eventFilter(QObject *, QEvent *event)
{
    // A key that is a shortcut is only ever seen as an override.
    if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::MouseButtonPress)
        finish();
    return false;
}

void Motion::paintEvent(QPaintEvent *)
{
    if (!m_flights)
        return;
    QPainter painter(this);
    painter.translate(-pos());
    m_flights->paint(Canvas(painter));
}

} // namespace stonestep
