#include "widgets/parts/spare_controls.h"

#include <QEvent>
#include <QLayout>

namespace stonestep {

SpareControls::SpareControls(QWidget &bar, QWidgetList controls)
    : QObject(&bar), m_bar(bar), m_controls(std::move(controls))
{
    bar.installEventFilter(this);
}

bool SpareControls::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::Resize && event->type() != QEvent::LayoutRequest)
        return false;
    const auto roomFor = [this](const QWidget *control) {
        return control->sizeHint().width() + m_bar.layout()->spacing();
    };
    // At its least width, the bar's field shows only two or three values.
    constexpr int kMoreForField = 150;
    int needed = m_bar.layout()->minimumSize().width() + kMoreForField;
    for (const QWidget *control : std::as_const(m_controls))
        needed += control->isVisibleTo(&m_bar) ? 0 : roomFor(control);
    for (QWidget *control : std::as_const(m_controls)) {
        control->setVisible(needed <= m_bar.width());
        needed -= roomFor(control);
    }
    return false;
}

} // namespace stonestep
