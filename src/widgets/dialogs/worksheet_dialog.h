#pragma once

#include "export/worksheet.h"
#include "ui_worksheet_dialog.h"
#include "widgets/dialogs/output_dialog.h"

namespace stonestep {

/// Makes worksheets, and their key in a file beside them.
class WorksheetDialog final : public OutputDialog
{
public:
    WorksheetDialog(QWidget *parent, QString &folder, Setup setup);

private:
    bool isRandom() const { return m_ui.sourceBox->currentIndex() == 1; }
    Worksheets sheets() const;
    QString showPreview() override;
    void save() override;

    Ui::WorksheetDialog m_ui{};
    Setup m_setup;
    BackgroundJob<Picture> m_previewing;
};

} // namespace stonestep
