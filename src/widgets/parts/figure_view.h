#pragma once

#include "painting/canvas.h"

#include <QWidget>

namespace stonestep {

/// A widget that is painted by a function, in the room that a layout gives it.
class FigureView : public QWidget
{
    Q_OBJECT

public:
    using Painting = std::function<void(const Canvas &, const QRectF &area)>;

    explicit FigureView(QWidget *parent);

    /// `spoken` is what a screen reader is told.
    void setPainting(Painting painting, const QString &spoken);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Painting m_painting;
};

} // namespace stonestep
