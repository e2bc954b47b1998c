#pragma once

#include "checking/check.h"
#include "model/attempts.h"
#include "model/background_job.h"
#include "ui_check_dialog.h"

#include <QDialog>

namespace stonestep {

/// Check My Work: a table or a number for one row, or a recurrence or a program on many.
class CheckDialog final : public QDialog
{
    Q_OBJECT

public:
    /// `folder` is where the user last opened a file, and is updated.
    CheckDialog(QWidget *parent, Setup setup, const Style &style, QString &folder);

    /// Starts with the text that was last pasted, and keeps each new one.
    void keepTextIn(Attempts &attempts);

    const Ui::CheckDialog &ui() const { return m_ui; }
    const std::optional<Finding> &finding() const { return m_finding; }

private:
    void checkText();
    void openTable();
    void choosePython();
    void runProgram(const Program &program);
    void start(const BackgroundJob<Finding>::Work &work);
    void showFinding(Finding finding);
    void showWords(const QString &text, const QColor &colour);

    Ui::CheckDialog m_ui{};
    Setup m_setup;
    Style m_style;
    QString &m_folder;
    std::optional<Finding> m_finding;
    BackgroundJob<Finding> m_checking;
};

} // namespace stonestep
