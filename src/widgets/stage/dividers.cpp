#include "widgets/stage/dividers.h"

#include <QMouseEvent>

namespace stonestep {

QJsonObject Dividers::toJson() const
{
    QJsonObject json;
    for (const auto &[name, share] : m_splits.asKeyValueRange())
        json[name] = share;
    return json;
}

void Dividers::restore(const QJsonObject &json)
{
    m_splits.clear();
    for (const QString &name : json.keys())
        m_splits[name] = json[name].toDouble(0.5);
    emit changed();
}

void Dividers::place(const QList<Arrangement::Divider> &dividers)
{
    m_dividers = dividers;
    while (m_handles.size() < dividers.size()) {
        m_handles << new QWidget(&m_stage);
        m_handles.last()->installEventFilter(this);
    }
    for (qsizetype index = 0; index < m_handles.size(); ++index) {
        QWidget *handle = m_handles[index];
        const Arrangement::Divider divider = dividers.value(index);
        handle->setObjectName(divider.name);
        handle->setGeometry(divider.gap.toRect());
        handle->setCursor(divider.orientation == Qt::Horizontal ? Qt::SplitHCursor : Qt::SplitVCursor);
        handle->setVisible(index < dividers.size());
    }
}

bool Dividers::eventFilter(QObject *watched, QEvent *event)
{
    const bool isDrag =
        event->type() == QEvent::MouseMove && static_cast<QMouseEvent *>(event)->buttons() == Qt::LeftButton;
    if (!isDrag && event->type() != QEvent::MouseButtonDblClick)
        return event->type() == QEvent::MouseButtonPress;
    auto *handle = static_cast<QWidget *>(watched);
    const Arrangement::Divider divider = m_dividers.value(m_handles.indexOf(handle));
    if (isDrag)
        m_splits[divider.name] =
            divider.shareAt(handle->mapToParent(static_cast<QMouseEvent *>(event)->position()));
    else
        m_splits.remove(divider.name);
    emit changed();
    return true;
}

} // namespace stonestep
