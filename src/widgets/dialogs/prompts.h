#pragma once

#include <QMessageBox>

#include <functional>

// Each of these opens a dialog and returns at once. Its function is called later, unless the user cancels.

namespace stonestep {

struct ReplyButton {
    QString label;
    std::function<void()> then;
    QMessageBox::ButtonRole role = QMessageBox::AcceptRole;
};

using PathTaker = std::function<void(const QString &path)>;

/// Takes a dialog that has a parent, and deletes it when it closes.
void openDialog(QDialog *dialog, const std::function<void()> &then = [] {});

/// Adds Cancel to the replies. The default is the first reply without DestructiveRole, or else Cancel.
void ask(QWidget *parent, const QString &question, const QList<ReplyButton> &replies);
/// For files that the file dialog has not asked about. Asks only if one of them exists.
void askToReplace(QWidget *parent, const QStringList &paths, const std::function<void()> &then);

void askForText(QWidget *parent, const QString &title, const QString &label,
                const std::function<void(const QString &)> &then);
/// Asks for a whole number from 1 to `most`.
void askForCount(QWidget *parent, const QString &title, const QString &label, int suggested, int most,
                 const std::function<void(int)> &then);

void askWhichFile(QWidget *parent, const QString &folder, const QString &filter, const PathTaker &then);
void askWhichFolder(QWidget *parent, const QString &folder, const PathTaker &then);
/// Gives a path with the ending of the suggested one.
void askWhereToSave(QWidget *parent, const QString &suggestedPath, const QString &filter,
                    const PathTaker &then);

/// Tells the user that the files were written. A browser's user can still cancel their download.
QString savedNote(const QStringList &paths);

} // namespace stonestep
