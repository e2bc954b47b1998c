#pragma once

#include "model/background_job.h"
#include "widgets/dialogs/prompts.h"

#include <QDialog>

class QDialogButtonBox;
class QLabel;
class QProgressBar;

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

    /// While files are being made, this stops that and leaves the dialog open.
    void reject() override;

protected:
    /// `folder` is where the user last saved; the dialog updates it.
    OutputDialog(QWidget *parent, QString &folder) : QDialog(parent), m_folder(folder) {}

    /// Call at the end of the constructor.
    void start(QDialogButtonBox *buttons, QLabel *message, Preview *preview);
    /// Fills the preview, and returns a line to show beside it.
    virtual QString showPreview() = 0;
    /// Asks what it needs to, and then calls writeInBackground() unless the user has cancelled.
    virtual void save() = 0;

    /// Shows the preview again, and allows Save if that succeeds.
    void refresh();
    /// Says why the settings cannot be saved, and turns Save off.
    void refuse(const QString &reason);
    /// Copies the QString or the QImage that `content` makes, and accepts the dialog if that succeeds.
    void copy(const std::function<QVariant()> &content);
    /// `then` may throw Error.
    void askForPath(const QString &baseName, const QString &ending, const PathTaker &then);
    /// Runs `write` on another thread, and accepts the dialog when it has written `paths`. It must not refer
    /// to the dialog. If its Progress stops it, it must write nothing and return false.
    void writeInBackground(const QStringList &paths, const BackgroundJob<bool>::Work &write);

private:
    void showMessage(const QString &text, QPalette::ColorRole role);
    bool attempt(const std::function<void()> &work);
    void lockSettings();
    void unlockSettings();

    QString &m_folder;
    QDialogButtonBox *m_buttons = nullptr;
    QLabel *m_message = nullptr;
    Preview *m_preview = nullptr;
    QProgressBar *m_progressBar = nullptr;
    QList<QWidget *> m_locked; ///< The controls that are off only because files are being made.
    QString m_outcome;
    BackgroundJob<bool> m_writing;
};

} // namespace stonestep
