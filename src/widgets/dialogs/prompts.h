#pragma once

#include <QMessageBox>

#include <functional>

// Each of these opens a dialog and returns at once. Its function is called later, unless the user cancels.

namespace stonestep {

struct Reply {
    QString label;
    std::function<void()> then;
    QMessageBox::ButtonRole role = QMessageBox::AcceptRole;
};

using PathTaker = std::function<void(const QString &path)>;

/// The first reply is the default, so it should lose nothing. Cancel is added.
void ask(QWidget *parent, const QString &question, const QList<Reply> &replies);
/// For files that the file dialog has not asked about. Asks only if one of them exists.
void askToReplace(QWidget *parent, const QStringList &paths, const std::function<void()> &then);

void askWhichFile(QWidget *parent, const QString &folder, const QString &filter, const PathTaker &then);
/// Gives a path with the ending of the suggested one.
void askWhereToSave(QWidget *parent, const QString &suggestedPath, const QString &filter,
                    const PathTaker &then);

} // namespace stonestep
