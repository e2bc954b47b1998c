#pragma once

#include "figures/arrangement.h"

#include <QJsonObject>
#include <QWidget>

namespace stonestep {

/// Lets the gaps between the panes of a widget be dragged. A double click puts one back.
class Dividers final : public QObject
{
    Q_OBJECT

public:
    explicit Dividers(QWidget &stage) : m_stage(stage) {}

    const Arrangement::Splits &splits() const { return m_splits; }
    QJsonObject toJson() const;
    void restore(const QJsonObject &json);
    /// Call after each layout.
    void place(const QList<Arrangement::Divider> &dividers);

signals:
    void changed();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget &m_stage;
    QList<QWidget *> m_handles;
    QList<Arrangement::Divider> m_dividers;
    Arrangement::Splits m_splits;
};

} // namespace stonestep
