#pragma once

#include "dp/solution.h"
#include "widgets/dialogs/save_paths.h"

#include <QDialog>

class QDialogButtonBox;
class QLabel;

namespace stonestep {

class Preview;

/// A dialog with settings, a live preview and Save. An Error from either shows in the dialog, which stays
/// open.
class OutputDialog : public QDialog
{
    Q_OBJECT

public:
    /// After the dialog is accepted: what was done, for the user.
    QString outcome() const { return m_outcome; }

protected:
    /// `folder` is where the user last saved.
    OutputDialog(QWidget *parent, QString &folder) : QDialog(parent), m_folder(folder) {}

    /// Call at the end of the constructor.
    void start(QDialogButtonBox *buttons, QLabel *message, Preview *preview);
    /// Fills the preview, and returns a line to show beside it.
    virtual QString showPreview() = 0;
    /// Returns the outcome, or nothing if the user cancelled.
    virtual QString save() = 0;
    void finishWith(const std::function<QString()> &work);

    QString askForPath(const QString &baseName, const QString &ending);

    /// Shows progress with a Cancel button while `work` runs.
    bool withProgress(const std::function<bool(const Progress &)> &work);
    static QString savedMessage(const QStringList &paths);

private:
    bool attempt(const std::function<void()> &work);
    void refresh();

    QString &m_folder;
    QDialogButtonBox *m_buttons = nullptr;
    QLabel *m_message = nullptr;
    Preview *m_preview = nullptr;
    QString m_outcome;
};

} // namespace stonestep
