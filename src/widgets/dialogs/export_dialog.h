#pragma once

#include "export/picture.h"
#include "ui_export_dialog.h"
#include "widgets/dialogs/output_dialog.h"

namespace stonestep {

/// Exports one figure, or the table as text.
class ExportDialog final : public OutputDialog
{
public:
    ExportDialog(QWidget *parent, QString &folder, Board board, View view, Language language);

private:
    QString ending() const { return m_ui.formatBox->currentData().toString(); }
    void addOptionBoxes();
    bool isText() const;
    FigureKind kind() const;
    Board board() const;
    Picture picture() const;
    QString showPreview() override;
    void save() override;
    /// Returns a function that makes the bytes of the file, and does not refer to the dialog.
    std::function<QByteArray()> encoder() const;
    QVariant contentToCopy() const;

    Ui::ExportDialog m_ui{};
    Board m_board;
    View m_view;
    std::vector<std::pair<const TableOption *, QCheckBox *>> m_optionBoxes;
    Language m_language;
};

} // namespace stonestep
