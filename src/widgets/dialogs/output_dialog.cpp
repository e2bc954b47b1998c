#include "widgets/dialogs/output_dialog.h"

#include "base/error.h"
#include "base/text.h"
#include "widgets/parts/clipboard.h"
#include "widgets/parts/preview.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

namespace stonestep {

void OutputDialog::start(QDialogButtonBox *buttons, QLabel *message, Preview *preview)
{
    m_buttons = buttons;
    m_message = message;
    m_preview = preview;
    m_progressBar = new QProgressBar;
    m_progressBar->setAccessibleName(Tr::tr("Progress of saving"));
    m_progressBar->hide();
    auto *column = static_cast<QBoxLayout *>(layout());
    column->insertWidget(column->count() - 1, m_progressBar);
    buttons->button(QDialogButtonBox::Save)->setText(Tr::tr("&Save…"));
    buttons->button(QDialogButtonBox::Save)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &OutputDialog::save);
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

void OutputDialog::showMessage(const QString &text, QPalette::ColorRole role)
{
    m_message->setForegroundRole(role);
    m_message->setText(text);
}

bool OutputDialog::attempt(const std::function<void()> &work)
{
    const QString failure = failureOf(work);
    if (!failure.isEmpty())
        showMessage(failure, QPalette::BrightText);
    return failure.isEmpty();
}

void OutputDialog::refresh()
{
    if (m_writing.isRunning())
        return;
    m_preview->setPicture(std::nullopt);
    m_buttons->button(QDialogButtonBox::Save)->setEnabled(attempt([this] {
        showMessage(showPreview(), QPalette::WindowText);
    }));
}

void OutputDialog::refuse(const QString &reason)
{
    showMessage(reason, QPalette::BrightText);
    m_buttons->button(QDialogButtonBox::Save)->setEnabled(false);
}

void OutputDialog::copy(const std::function<QVariant()> &content)
{
    const auto finish = [this](const QString &failure) {
        if (!failure.isEmpty()) {
            showMessage(failure, QPalette::BrightText);
            return;
        }
        m_outcome = Tr::tr("Copied");
        accept();
    };
    attempt([&] { copyToClipboard(content(), this, finish); });
}

void OutputDialog::askForPath(const QString &baseName, const QString &ending, const PathTaker &then)
{
    askWhereToSave(this, QDir(m_folder).filePath(baseName + u'.' + ending),
                   say("%1 (*.%2)", ending.toUpper(), ending), [this, then](const QString &path) {
                       m_folder = QFileInfo(path).absolutePath();
                       attempt([&] { then(path); });
                   });
}

void OutputDialog::writeInBackground(const QStringList &paths, const BackgroundJob<bool>::Work &write)
{
    lockSettings();
    showMessage(Tr::tr("Saving…"), QPalette::WindowText);
    const auto finished = [this, paths](bool) {
        m_outcome = savedNote(paths);
        accept();
    };
    const auto failed = [this](const QString &reason) {
        unlockSettings();
        showMessage(reason, QPalette::BrightText);
    };
    const auto progressed = [this](double done) { m_progressBar->setValue(qRound(100 * done)); };
    m_writing.start(write, {finished, failed, progressed});
}

void OutputDialog::reject()
{
    if (!m_writing.isRunning()) {
        QDialog::reject();
        return;
    }
    m_writing.cancel();
    unlockSettings();
}

void OutputDialog::lockSettings()
{
    QPushButton *cancel = m_buttons->button(QDialogButtonBox::Cancel);
    cancel->setFocus();
    for (QWidget *control : findChildren<QWidget *>()) {
        if (control != cancel && control->window() == this && control->isEnabled() &&
            control->focusPolicy() != Qt::NoFocus) {
            control->setEnabled(false);
            m_locked << control;
        }
    }
    m_progressBar->setValue(0);
    m_progressBar->show();
}

void OutputDialog::unlockSettings()
{
    for (QWidget *control : std::exchange(m_locked, {}))
        control->setEnabled(true);
    m_progressBar->hide();
    refresh();
}

} // namespace stonestep
