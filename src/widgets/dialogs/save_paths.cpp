#include "widgets/dialogs/save_paths.h"

#include "base/text.h"
#include "io/files.h"

#include <QFileDialog>
#include <QMessageBox>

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

} // namespace stonestep
