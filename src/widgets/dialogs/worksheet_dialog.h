#pragma once

#include "export/sheets/worksheet.h"
#include "ui_worksheet_dialog.h"
#include "widgets/dialogs/output_dialog.h"

namespace stonestep {

/// Makes worksheets, and their key in files beside them.
class WorksheetDialog final : public OutputDialog
{
public:
    WorksheetDialog(QWidget *parent, QString &folder, Setup setup);

private:
    struct PartControls {
        SheetPart part;
        QCheckBox *isAsked;
        QSpinBox *marks;
    };
    struct Drawn {
        Worksheets sheets;
        QString shortfall{};
    };
    struct Previewed {
        QList<Picture> pages;
        QString message;
    };

    bool isRandom() const { return m_ui.sourceBox->currentIndex() == 1; }
    bool isLatex() const { return m_ui.formatBox->currentIndex() == 1; }
    QString classListPath() const { return m_ui.namesField->text().trimmed(); }
    void addParts();
    /// Reads the class list and draws the rows, on any thread. The sheets have no rows if it is stopped.
    BackgroundJob<Drawn>::Work drawing() const;
    void enableControls();
    QString showPreview() override;
    void save() override;

    Ui::WorksheetDialog m_ui{};
    Setup m_setup;
    QList<PartControls> m_parts;
    BackgroundJob<Previewed> m_previewing;
};

} // namespace stonestep
