#include "widgets/dialogs/marking_dialog.h"

#include "export/sheets/marks_file.h"
#include "figures/arrangement.h"
#include "figures/finding_figure.h"
#include "io/files.h"
#include "widgets/dialogs/prompts.h"

#include <QDir>
#include <QScreen>

namespace stonestep {

MarkingDialog::MarkingDialog(QWidget *parent, Setup setup, const Style &style, QString &folder)
    : QDialog(parent), m_setup(std::move(setup)), m_style(style), m_folder(folder)
{
    m_ui.setupUi(this);
    resize(size().boundedTo(screen()->availableSize() - QSize(8, 56)));
    m_ui.files->setHeaderLabels({Tr::tr("File"), Tr::tr("Result")});
    connect(m_ui.chooseButton, &QPushButton::clicked, this,
            [this] { askWhichFolder(this, m_folder, [this](const QString &path) { mark(path); }); });
    connect(m_ui.files, &QTreeWidget::currentItemChanged, this, &MarkingDialog::showPicked);
    connect(m_ui.saveButton, &QPushButton::clicked, this, &MarkingDialog::save);
    connect(m_ui.closeButton, &QPushButton::clicked, this, &QDialog::reject);
    showFiles({});
    showMessage(
        say(Tr::tr("Choose a folder with one .txt file for each student's recurrence for %1, with items "
                   "numbered from %2."),
            m_setup.problem->name, m_setup.firstIndex));
}

void MarkingDialog::mark(const QString &folder)
{
    m_folder = m_markedFolder = folder;
    showFiles({});
    showMessage(Tr::tr("Marking…"));
    m_ui.progressBar->setValue(0);
    m_ui.progressBar->show();
    const auto work = [folder, setup = m_setup](const Progress &progress) {
        return markFiles(setup.problem, submissionsIn(folder), setup.firstIndex, progress);
    };
    const auto finished = [this](MarkedFiles files) {
        const auto marked =
            std::ranges::count_if(files, [](const MarkedFile &file) { return file.finding.has_value(); });
        showMessage(
            say(Tr::tr("Files marked: %1 of %2. Click one to see its result."), marked, files.size()));
        showFiles(std::move(files));
    };
    const auto failed = [this](const QString &reason) {
        showFiles({});
        showMessage(reason, QPalette::BrightText);
    };
    m_marking.start(
        work, {finished, failed, [this](double done) { m_ui.progressBar->setValue(qRound(100 * done)); }});
}

void MarkingDialog::showFiles(MarkedFiles files)
{
    m_ui.files->setCurrentItem(nullptr);
    m_ui.files->clear();
    m_files = std::move(files);
    for (const MarkedFile &file : m_files)
        m_ui.files->addTopLevelItem(new QTreeWidgetItem(
            QStringList{QDir(m_markedFolder).relativeFilePath(file.path), file.outcome()}));
    m_ui.files->setCurrentItem(m_ui.files->topLevelItem(0));
    m_ui.files->setColumnWidth(0, m_ui.files->width() * 2 / 5);
    m_ui.tally->setPlainText(tallyOf(m_files).join(u'\n'));
    m_ui.saveButton->setEnabled(!m_files.empty());
    m_ui.progressBar->hide();
    showPicked();
}

void MarkingDialog::showPicked()
{
    const int index = m_ui.files->indexOfTopLevelItem(m_ui.files->currentItem());
    const MarkedFile file = index < 0 ? MarkedFile() : m_files[index];
    const auto paint = [file, style = m_style](const Canvas &canvas, const QRectF &area) {
        paintCard(canvas, style, area);
        const QRectF inner = inset(area, style.text);
        if (file.finding)
            FindingFigure(*file.finding, style, inner).paint(canvas);
        else
            canvas.paragraph(inner.topLeft(), style.font().wrapped(file.failure, inner.width()), style.font(),
                             style.theme->bad);
    };
    m_ui.result->setPainting(paint, file.finding ? plainText(*file.finding) : file.failure);
}

void MarkingDialog::showMessage(const QString &text, QPalette::ColorRole role)
{
    m_ui.message->setForegroundRole(role);
    m_ui.message->setText(text);
}

void MarkingDialog::save()
{
    askWhereToSave(
        this, QDir(m_folder).filePath(Tr::tr("marks") + ".csv"), "CSV (*.csv)", [this](const QString &path) {
            // The user has agreed to replace the file, which may be earlier marks among the work.
            MarkedFiles files = m_files;
            std::erase_if(files, [&](const MarkedFile &file) { return isSameFile(file.path, path); });
            const QString failure = failureOf([&] { writeMarks(path, files); });
            if (failure.isEmpty())
                showMessage(savedNote({path}));
            else
                showMessage(failure, QPalette::BrightText);
        });
}

} // namespace stonestep
