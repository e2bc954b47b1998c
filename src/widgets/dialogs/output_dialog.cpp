#include "widgets/dialogs/output_dialog.h"

#include "io/error.h"
#include "io/files.h"
#include "io/text.h"
#include "widgets/parts/preview.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>
#include <QSpinBox>

namespace stonestep {

bool mayReplace(QWidget *parent, const QStringList &paths)
{
    const auto taken =
        std::ranges::find_if(paths, [](const QString &path) { return QFileInfo::exists(path); });
    if (taken == paths.end())
        return true;
    const QString pattern = paths.size() == 1
                                ? Tr::tr("%1 exists. Replace it?")
                                : Tr::tr("%1 exists. Replace it, and any others of the series?");
    QMessageBox question(QMessageBox::Question, Tr::tr("Save"), say(pattern, QFileInfo(*taken).fileName()),
                         QMessageBox::Yes | QMessageBox::No, parent);
    question.setTextFormat(Qt::PlainText);
    return question.exec() == QMessageBox::Yes;
}

QString askForPath(QWidget *parent, QString &folder, const QString &suggestedName, const QString &filter)
{
    QFileDialog dialog(parent, Tr::tr("Save"), folder, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(endingOf(suggestedName));
    dialog.selectFile(suggestedName);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().first();
    folder = QFileInfo(path).absolutePath();
    if (endingOf(path) == dialog.defaultSuffix())
        return path;
    path += u'.' + dialog.defaultSuffix(); // The dialog takes "week 3.2" to have an ending.
    return mayReplace(parent, {path}) ? path : QString();
}

void OutputDialog::start(QDialogButtonBox *buttons, QLabel *message, Preview *preview)
{
    m_buttons = buttons;
    m_message = message;
    m_preview = preview;
    buttons->button(QDialogButtonBox::Save)->setText(Tr::tr("&Save…"));
    buttons->button(QDialogButtonBox::Save)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] { finishWith([this] { return save(); }); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (auto *box : findChildren<QComboBox *>())
        connect(box, &QComboBox::currentIndexChanged, this, &OutputDialog::refresh);
    for (auto *box : findChildren<QSpinBox *>())
        connect(box, &QSpinBox::valueChanged, this, &OutputDialog::refresh);
    for (auto *box : findChildren<QCheckBox *>())
        connect(box, &QCheckBox::toggled, this, &OutputDialog::refresh);
    for (auto *field : findChildren<QLineEdit *>(Qt::FindDirectChildrenOnly))
        connect(field, &QLineEdit::textChanged, this, &OutputDialog::refresh);
    refresh();
}

bool OutputDialog::attempt(const std::function<void()> &work)
{
    m_message->setForegroundRole(QPalette::WindowText);
    const QString failure = failureOf(work);
    if (!failure.isEmpty()) {
        m_message->setForegroundRole(QPalette::BrightText);
        m_message->setText(failure);
    }
    return failure.isEmpty();
}

void OutputDialog::refresh()
{
    m_preview->setPicture(std::nullopt);
    m_buttons->button(QDialogButtonBox::Save)->setEnabled(attempt([this] {
        m_message->setText(showPreview());
    }));
}

void OutputDialog::finishWith(const std::function<QString()> &work)
{
    if (attempt([&] { m_outcome = work(); }) && !m_outcome.isEmpty())
        accept();
}

QString OutputDialog::askForPath(const QString &baseName, const QString &ending)
{
    return stonestep::askForPath(this, m_folder, baseName + u'.' + ending,
                                 say("%1 (*.%2)", ending.toUpper(), ending));
}

bool OutputDialog::withProgress(const std::function<bool(const Progress &)> &work)
{
    constexpr int kSteps = 2000;
    QProgressDialog dialog(Tr::tr("Making the pages…"), Tr::tr("Cancel"), 0, kSteps, this);
    dialog.setWindowModality(Qt::WindowModal);
    dialog.setMinimumDuration(300);
    dialog.setAutoReset(false);
    dialog.setValue(0);
    return work([&](double done) {
        dialog.setValue(qRound(done * kSteps));
        return !dialog.wasCanceled();
    });
}

QString OutputDialog::savedMessage(const QStringList &paths)
{
    return say(Tr::tr("Saved %1"), joinElided(static_cast<int>(paths.size()), 3, ", ",
                                              [&](int index) { return QFileInfo(paths[index]).fileName(); }));
}

} // namespace stonestep
