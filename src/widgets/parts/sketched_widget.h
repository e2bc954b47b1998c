#pragma once

#include "painting/canvas.h"

#include <QWidget>

namespace stonestep {

/// A widget that can paint only what has changed. It keeps the strokes of its last frame, and compares.
class SketchedWidget : public QWidget
{
public:
    /// As update(), for when little may have changed.
    void updateChanges();

protected:
    using QWidget::QWidget;

    /// Draws all of the widget.
    virtual void sketch(const Canvas &canvas) = 0;
    void paintEvent(QPaintEvent *event) override;

private:
    /// Returns where the new sketch differs from the last.
    QRegion sketchAgain(const QTransform &toDevice, bool compares);

    Sketch m_sketch;
    bool m_isCompareDue = false;
};

} // namespace stonestep
