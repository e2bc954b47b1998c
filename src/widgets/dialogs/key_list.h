#pragma once

#include <QAction>

namespace stonestep {

struct KeyGroup {
    QString title;
    QList<QAction *> actions;
};

/// An HTML table, in columns, of the actions that have keys. A submenu takes one line.
QString keyListOf(const QList<KeyGroup> &groups);

} // namespace stonestep
