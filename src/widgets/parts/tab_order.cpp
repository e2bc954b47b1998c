#include "widgets/parts/tab_order.h"

#include <QAbstractScrollArea>
#include <QComboBox>
#include <QLayout>

namespace stonestep {
namespace {

void collect(QWidget *widget, QWidgetList &stops);

void collect(const QLayout *layout, QWidgetList &stops)
{
    for (int index = 0; index < layout->count(); ++index) {
        QLayoutItem *item = layout->itemAt(index);
        if (item->widget())
            collect(item->widget(), stops);
        else if (item->layout())
            collect(item->layout(), stops);
    }
}

void collect(QWidget *widget, QWidgetList &stops)
{
    if ((widget->focusPolicy() & Qt::TabFocus) != 0)
        stops << widget;
    if (widget->layout()) {
        collect(widget->layout(), stops);
    } else if (!qobject_cast<QComboBox *>(widget) && !qobject_cast<QAbstractScrollArea *>(widget)) {
        for (QWidget *child : widget->findChildren<QWidget *>(Qt::FindDirectChildrenOnly))
            collect(child, stops);
    }
}

} // namespace

void orderTabsAsLaidOut(QWidget *root)
{
    QWidgetList stops;
    collect(root, stops);
    for (qsizetype index = 1; index < stops.size(); ++index)
        QWidget::setTabOrder(stops[index - 1], stops[index]);
}

} // namespace stonestep
