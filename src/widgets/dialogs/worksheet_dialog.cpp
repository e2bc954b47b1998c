#include "widgets/dialogs/worksheet_dialog.h"

#include "export/sheets/sheet_content.h"
#include "io/class_list.h"
#include "io/files.h"
#include "widgets/parts/controls.h"

#include <QDir>
#include <QScreen>

namespace stonestep {

WorksheetDialog::WorksheetDialog(QWidget *parent, QString &folder, Setup setup)
    : OutputDialog(parent, folder), m_setup(std::move(setup))
{
    m_ui.setupUi(this);
    resize(size().boundedTo(screen()->availableSize() - QSize(8, 56)));
    m_ui.sourceBox->addItems({Tr::tr("This row"), Tr::tr("A different row on each copy")});
    m_ui.lengthBox->setRange(Worksheets::kFewestItems, Worksheets::kMostItems);
    m_ui.lengthBox->setValue(std::max(5, m_setup.problem->row.exerciseSize));
    m_ui.copiesBox->setMaximum(Worksheets::kMostCopies);
    m_ui.copiesBox->setValue(30);
    m_ui.seedBox->setMaximum(Exercise::kLargestSeed);
    m_ui.seedBox->setValue(1);
    m_ui.headingField->setPlaceholderText(m_setup.problem->name);
    m_ui.formatBox->addItems({Tr::tr("PDF"), Tr::tr("LaTeX")});
    listChoices<Paper>(m_ui.paperBox);
    addParts();
    for (const QLineEdit *field : {m_ui.namesField, m_ui.columnField, m_ui.headingField})
        connect(field, &QLineEdit::textChanged, this, &WorksheetDialog::refresh);
    connect(m_ui.instructionsField, &QPlainTextEdit::textChanged, this, &WorksheetDialog::refresh);
    connect(m_ui.namesButton, &QPushButton::clicked, this, [this, &folder] {
        askWhichFile(
            this, folder, Tr::tr("Class lists (*.csv *.tsv *.txt);;All files (*)"),
            [this](const QString &path) { m_ui.namesField->setText(QDir::toNativeSeparators(path)); });
    });
    start(m_ui.buttons, m_ui.message, m_ui.preview);
}

void WorksheetDialog::addParts()
{
    const Worksheets usual{m_setup.problem};
    QWidget *previous = m_ui.tabs;
    for (const Name<SheetPart> &name : namesOf(SheetPart{})) {
        if (name.value == SheetPart::PrefixSums && !hasPrefixSums(*m_setup.problem))
            continue;
        const PartControls controls{name.value, new QCheckBox(name.label), new QSpinBox};
        controls.isAsked->setObjectName(name.id);
        controls.isAsked->setChecked(usual.asks(name.value));
        controls.marks->setMaximum(AskedPart::kMostMarks);
        controls.marks->setPrefix(Tr::tr("Marks: "));
        controls.marks->setSpecialValueText(Tr::tr("No marks"));
        controls.marks->setAccessibleName(say(Tr::tr("Marks for: %1"), name.label));
        m_ui.partsForm->addRow(controls.isAsked, controls.marks);
        setTabOrder(previous, controls.isAsked);
        setTabOrder(controls.isAsked, controls.marks);
        previous = controls.marks;
        m_parts << controls;
    }
}

BackgroundJob<WorksheetDialog::Drawn>::Work WorksheetDialog::drawing() const
{
    Worksheets settings{.problem = m_setup.problem,
                        .rows = {m_setup.row},
                        .paper = chosenIn<Paper>(m_ui.paperBox),
                        .firstIndex = m_setup.firstIndex,
                        .parts = {},
                        .heading = m_ui.headingField->text().trimmed(),
                        .instructions = m_ui.instructionsField->toPlainText(),
                        .showsRecurrence = m_ui.recurrenceBox->isChecked(),
                        .showsWorkedCell = m_ui.workedCellBox->isChecked()};
    for (const PartControls &controls : m_parts) {
        if (controls.isAsked->isChecked())
            settings.parts << AskedPart{controls.part, controls.marks->value()};
    }
    return [settings, isRandom = isRandom(), classList = classListPath(),
            column = m_ui.columnField->text().trimmed(), length = m_ui.lengthBox->value(),
            copies = m_ui.copiesBox->value(), seed = m_ui.seedBox->value(),
            draw = m_ui.tellingBox->isChecked() ? Worksheets::Draw::Telling
                                                : Worksheets::Draw::Any](const Progress &progress) {
        Worksheets sheets = settings;
        if (!classList.isEmpty()) {
            sheets.names = readClassList(QFileInfo(classList).absoluteFilePath(), column,
                                         Worksheets::kMostCopies, Tr::tr("“Name column”"));
            sheets.rows.assign(sheets.names.size(), settings.rows.front());
        }
        if (!isRandom)
            return Drawn{sheets};
        const int count = classList.isEmpty() ? copies : static_cast<int>(sheets.names.size());
        const DrawnRows drawn = Worksheets::randomRows(*sheets.problem, length, count, seed, draw, progress);
        sheets.rows = drawn.rows;
        return Drawn{sheets, drawn.shortfall};
    };
}

void WorksheetDialog::enableControls()
{
    for (QWidget *setting : QList<QWidget *>{m_ui.lengthBox, m_ui.seedBox, m_ui.tellingBox})
        setting->setEnabled(isRandom());
    m_ui.copiesBox->setEnabled(isRandom() && classListPath().isEmpty());
    m_ui.columnField->setEnabled(!classListPath().isEmpty());
    m_ui.paperBox->setEnabled(!isLatex());
    for (const PartControls &controls : std::as_const(m_parts)) {
        controls.marks->setEnabled(controls.isAsked->isChecked());
        if (controls.part == SheetPart::Recurrence) {
            m_ui.recurrenceBox->setEnabled(!controls.isAsked->isChecked());
            m_ui.workedCellBox->setEnabled(!controls.isAsked->isChecked());
        }
    }
}

QString WorksheetDialog::showPreview()
{
    enableControls();
    QString files = Tr::tr("The answers go into files beside the sheets, with “-key” added to the name.");
    const auto work = [draw = drawing(), isKey = m_ui.keyBox->isChecked(), files](const Progress &progress) {
        const auto [sheets, shortfall] = draw(progress);
        if (sheets.rows.empty())
            return Previewed{};
        return Previewed{sheets.pages(0, isKey), say(Tr::tr("Sheets: %1. %2"), sheets.rows.size(),
                                                     shortfall.isEmpty() ? files : shortfall)};
    };
    const auto finished = [this, files](const Previewed &shown) {
        const QSignalBlocker quiet(m_ui.pageBox);
        m_ui.pageBox->setMaximum(static_cast<int>(shown.pages.size()));
        m_ui.pageBox->setSuffix(say(Tr::tr(" of %1"), shown.pages.size()));
        m_ui.preview->setPicture(shown.pages[m_ui.pageBox->value() - 1]);
        if (m_ui.message->text() == files) // Otherwise it tells how saving went, which matters more.
            m_ui.message->setText(shown.message);
    };
    m_previewing.start(work, {finished, [this](const QString &reason) { refuse(reason); }});
    return files;
}

void WorksheetDialog::save()
{
    const QString ending = isLatex() ? "tex" : "pdf";
    askForPath(Tr::tr("worksheet"), ending, [this, ending](const QString &path) {
        const QStringList keyPaths{path.chopped(4) + "-key." + ending, path.chopped(4) + "-key.csv"};
        const QStringList paths = QStringList{path} + keyPaths;
        for (const QString &each : paths) {
            if (!classListPath().isEmpty() && isSameFile(each, classListPath()))
                throw InputError(say(
                    Tr::tr("%1 holds the class list, and would be overwritten. Choose another name."), each));
        }
        const auto write = [path, keyPaths, draw = drawing()](const Progress &progress) {
            const Worksheets sheets = draw(progress).sheets;
            return !sheets.rows.empty() && sheets.write(path, keyPaths, progress);
        };
        askToReplace(this, keyPaths, [=, this] { writeInBackground(paths, write); });
    });
}

} // namespace stonestep
