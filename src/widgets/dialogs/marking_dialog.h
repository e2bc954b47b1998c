#pragma once

#include "checking/marking.h"
#include "model/background_job.h"
#include "ui_marking_dialog.h"

#include <QDialog>

namespace stonestep {

/// Mark Homework: checks a folder of recurrences, and shows what is wrong with the one that is picked.
class MarkingDialog final : public QDialog
{
public:
    /// Marks against the setup's problem, in its numbering. `folder` is where the user last opened a file,
    /// and is updated.
    MarkingDialog(QWidget *parent, Setup setup, const Style &style, QString &folder);

private:
    void mark(const QString &folder);
    void showFiles(MarkedFiles files);
    void showPicked();
    void showMessage(const QString &text, QPalette::ColorRole role = QPalette::WindowText);
    void save();

    Ui::MarkingDialog m_ui{};
    Setup m_setup;
    Style m_style;
    QString &m_folder;
    QString m_markedFolder;
    MarkedFiles m_files;
    BackgroundJob<MarkedFiles> m_marking;
};

} // namespace stonestep
