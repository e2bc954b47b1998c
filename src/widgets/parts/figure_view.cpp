#include "widgets/parts/figure_view.h"

namespace stonestep {

FigureView::FigureView(QWidget *parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void FigureView::setPainting(Painting painting, const QString &spoken)
{
    m_painting = std::move(painting);
    setAccessibleDescription(spoken);
    update();
}

void FigureView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    if (m_painting)
        m_painting(Canvas(painter), rect());
}

} // namespace stonestep
