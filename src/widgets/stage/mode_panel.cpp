#include "widgets/stage/mode_panel.h"

#include "figures/arrangement.h"

#include <QLayout>

namespace stonestep {

void ModePanel::setLook(const Style &style, bool isProjected)
{
    m_style = style;
    setFont(style.font(isProjected ? 0 : 1).toQFont());
    fitSettings();
    settings()->setVisible(!isProjected);
    layout()->activate();
    update();
}

void ModePanel::fitSettings()
{
    constexpr int kLeastPixels = 10;
    QFont type = parentWidget()->font();
    const int room = rect().marginsRemoved(layout()->contentsMargins()).width();
    for (;; type.setPixelSize(type.pixelSize() - 1)) {
        settings()->setFont(type);
        for (QLayout *row : settings()->findChildren<QLayout *>())
            row->invalidate();
        if (type.pixelSize() <= kLeastPixels || settings()->minimumSizeHint().width() <= room)
            return;
    }
}

void ModePanel::resizeEvent(QResizeEvent *)
{
    fitSettings();
}

void ModePanel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintCard(Canvas(painter), m_style, rect());
}

} // namespace stonestep
