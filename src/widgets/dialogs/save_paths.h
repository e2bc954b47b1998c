#pragma once

#include <QStringList>

class QWidget;

namespace stonestep {

/// For files that the file dialog has not asked about.
bool mayReplace(QWidget *parent, const QStringList &paths);
/// Asks for a file with the suggested ending, starting in `folder`, which it updates. Empty if the user
/// cancels.
QString askForPath(QWidget *parent, QString &folder, const QString &suggestedName, const QString &filter);

} // namespace stonestep
