#include "widgets/dialogs/output_dialog.h"

#include "base/error.h"
#include "base/text.h"
#include "widgets/parts/preview.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QProgressDialog>
#include <QPushButton>
#include <QSpinBox>

namespace stonestep {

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
