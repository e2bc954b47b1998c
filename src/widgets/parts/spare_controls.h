#pragma once

#include <QWidget>

namespace stonestep {

/// Hides controls of a bar, in the order given, while the bar is too narrow for them. Each must also be in a
/// menu. It belongs to the bar.
class SpareControls : public QObject
{
public:
    SpareControls(QWidget &bar, QWidgetList controls);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget &m_bar;
    QWidgetList m_controls;
};

} // namespace stonestep
