#include "widgets/stage/mode_panel.h"

#include "figures/arrangement.h"

#include <QLayout>

namespace stonestep {

void ModePanel::setLook(const Style &style, bool isProjected)
{
    m_style = style;
    setFont(style.font(isProjected ? 0 : 1).toQFont());
    settings()->setFont(parentWidget()->font());
    settings()->setVisible(!isProjected);
    layout()->activate();
    update();
}

void ModePanel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintCard(Canvas(painter), m_style, rect());
}

} // namespace stonestep
