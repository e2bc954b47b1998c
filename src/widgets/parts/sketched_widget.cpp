#include "widgets/parts/sketched_widget.h"

#include <QPaintEvent>

namespace stonestep {

void SketchedWidget::updateChanges()
{
    // One step may ask several times. The comparison comes once, just before Qt paints.
    const auto compare = [this] {
        if (std::exchange(m_isCompareDue, false) && isVisible())
            update(sketchAgain(m_sketch.toDevice(), true));
    };
    if (isVisible() && !std::exchange(m_isCompareDue, true))
        QMetaObject::invokeMethod(this, compare, Qt::QueuedConnection);
}

void SketchedWidget::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    // Whoever asks for all of it may know of a change, and may be painting somewhere else than on the screen.
    if (event->rect().contains(visibleRegion().boundingRect()) ||
        painter.deviceTransform() != m_sketch.toDevice())
        update(sketchAgain(painter.deviceTransform(), std::exchange(m_isCompareDue, false)));
    m_sketch.paint(painter, event->region());
}

QRegion SketchedWidget::sketchAgain(const QTransform &toDevice, bool compares)
{
    Sketch fresh(toDevice);
    sketch(Canvas(fresh));
    std::swap(fresh, m_sketch);
    return compares ? m_sketch.differenceFrom(fresh) : QRegion();
}

} // namespace stonestep
