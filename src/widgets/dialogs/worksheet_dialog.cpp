#include "widgets/dialogs/worksheet_dialog.h"

#include "widgets/parts/controls.h"

namespace stonestep {

WorksheetDialog::WorksheetDialog(QWidget *parent, QString &folder, Setup setup)
    : OutputDialog(parent, folder), m_setup(std::move(setup))
{
    m_ui.setupUi(this);
    m_ui.sourceBox->addItems({Tr::tr("This row"), Tr::tr("A different row on each copy")});
    m_ui.lengthBox->setRange(Worksheets::kFewestItems, Worksheets::kMostItems);
    m_ui.lengthBox->setValue(std::max(5, m_setup.problem->row.exerciseSize));
    m_ui.copiesBox->setMaximum(Worksheets::kMostCopies);
    m_ui.copiesBox->setValue(30);
    m_ui.seedBox->setMaximum(Exercise::kLargestSeed);
    m_ui.seedBox->setValue(1);
    listChoices<Paper>(m_ui.paperBox);
    start(m_ui.buttons, m_ui.message, m_ui.preview);
}

Worksheets WorksheetDialog::sheets() const
{
    return {m_setup.problem,
            isRandom() ? Worksheets::randomRows(*m_setup.problem, m_ui.lengthBox->value(),
                                                m_ui.copiesBox->value(), m_ui.seedBox->value())
                       : std::vector<Row>{m_setup.row},
            chosenIn<Paper>(m_ui.paperBox), m_setup.firstIndex};
}

QString WorksheetDialog::showPreview()
{
    for (QSpinBox *setting : {m_ui.lengthBox, m_ui.copiesBox, m_ui.seedBox})
        setting->setEnabled(isRandom());
    m_previewing
        .cancel(); // If sheets() refuses these settings, the preview of the last ones must not arrive.
    m_previewing.start([shown = sheets()](const Progress &) { return shown.page(0, false); },
                       {.finished = [this](Picture page) { m_ui.preview->setPicture(std::move(page)); },
                        .failed = [this](const QString &reason) { refuse(reason); }});
    return Tr::tr("The answers go into a second file, with “-key” added to its name.");
}

void WorksheetDialog::save()
{
    askForPath(Tr::tr("worksheet"), "pdf", [this](const QString &path) {
        const QString keyPath = path.chopped(4) + "-key.pdf";
        const auto write = [path, keyPath, all = sheets()](const Progress &progress) {
            return all.write(path, keyPath, progress);
        };
        askToReplace(this, {keyPath}, [=, this] { writeInBackground({path, keyPath}, write); });
    });
}

} // namespace stonestep
