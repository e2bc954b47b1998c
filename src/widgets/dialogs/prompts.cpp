#include "widgets/dialogs/prompts.h"

#include "base/text.h"
#include "io/files.h"
#include "platform/page.h"
#include "widgets/parts/on_screen.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QPointer>
#include <QPushButton>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace stonestep {
namespace {

void openFileDialog(QFileDialog *dialog, const PathTaker &then)
{
    openDialog(dialog, [dialog, then] { then(dialog->selectedFiles().first()); });
}

QInputDialog *newInputDialog(QWidget *parent, const QString &title, const QString &label)
{
    auto *dialog = new QInputDialog(parent);
    dialog->setWindowTitle(title);
    dialog->setLabelText(label);
    return dialog;
}

/// The browser may answer after the dialog that asked has closed.
PathTaker whileAlive(QWidget *asker, const PathTaker &then)
{
    return [asker = QPointer(asker), then](const QString &path) {
        if (asker)
            then(path);
    };
}

/// Those of the first kind of file that a filter names.
QStringList endingsIn(const QString &filter)
{
    static const QRegularExpression ending(R"(\*(\.\w+))");
    QStringList endings;
    for (const auto &match : ending.globalMatch(filter))
        endings << match.captured(1);
    return endings;
}

/// Gives a path in an empty folder, which lasts as long as `parent`.
void askForDownloadName(QWidget *parent, const QFileInfo &suggested, const PathTaker &then)
{
    QInputDialog *dialog = newInputDialog(parent, Tr::tr("Download"), Tr::tr("File name:"));
    dialog->setTextValue(suggested.fileName());
    dialog->setOkButtonText(Tr::tr("&Download"));
    dialog->resize(QSize(400, 0).expandedTo(dialog->sizeHint()));
    openDialog(dialog, [=] {
        const auto folder = std::make_shared<QTemporaryDir>();
        QObject::connect(parent, &QObject::destroyed, parent, [folder] {});
        const QString name = dialog->textValue().trimmed().replace(u'/', u'-');
        const QString path = folder->filePath(name.isEmpty() ? suggested.fileName() : name);
        then(endingOf(path) == suggested.suffix() ? path : path + u'.' + suggested.suffix());
    });
}

} // namespace

void openDialog(QDialog *dialog, const std::function<void()> &then)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, dialog->parent(), then);
    dialog->open();
    keepOnScreen(*dialog);
}

void ask(QWidget *parent, const QString &question, const QList<ReplyButton> &replies)
{
    auto *box =
        new QMessageBox(QMessageBox::Question, Tr::tr("Stonestep"), question, QMessageBox::Cancel, parent);
    box->setTextFormat(Qt::PlainText);
    for (const ReplyButton &reply : replies) {
        QPushButton *button = box->addButton(reply.label, reply.role);
        if (!box->defaultButton() && reply.role != QMessageBox::DestructiveRole)
            box->setDefaultButton(button);
        QObject::connect(box, &QDialog::finished, parent, [box, button, then = reply.then] {
            if (box->clickedButton() == button)
                then();
        });
    }
    if (!box->defaultButton())
        box->setDefaultButton(QMessageBox::Cancel);
    openDialog(box);
}

void askToReplace(QWidget *parent, const QStringList &paths, const std::function<void()> &then)
{
    const auto taken =
        std::ranges::find_if(paths, [](const QString &path) { return QFileInfo::exists(path); });
    if (taken == paths.end()) {
        then();
        return;
    }
    const QString pattern = paths.size() == 1
                                ? Tr::tr("%1 exists. Replace it?")
                                : Tr::tr("%1 exists. Replace it, and any others of the series?");
    ask(parent, say(pattern, QFileInfo(*taken).fileName()),
        {{Tr::tr("&Replace"), then, QMessageBox::DestructiveRole}});
}

void askForText(QWidget *parent, const QString &title, const QString &label,
                const std::function<void(const QString &)> &then)
{
    QInputDialog *dialog = newInputDialog(parent, title, label);
    openDialog(dialog, [dialog, then] { then(dialog->textValue()); });
}

void askForCount(QWidget *parent, const QString &title, const QString &label, int suggested, int most,
                 const std::function<void(int)> &then)
{
    QInputDialog *dialog = newInputDialog(parent, title, label);
    dialog->setIntRange(1, most);
    dialog->setIntValue(suggested);
    openDialog(dialog, [dialog, then] { then(dialog->intValue()); });
}

void askWhichFile(QWidget *parent, const QString &folder, const QString &filter, const PathTaker &then)
{
    if (platform::page()) {
        platform::page()->chooseFile(endingsIn(filter), whileAlive(parent, then));
        return;
    }
    auto *dialog = new QFileDialog(parent, Tr::tr("Open"), folder, filter);
    dialog->setFileMode(QFileDialog::ExistingFile);
    openFileDialog(dialog, then);
}

void askWhichFolder(QWidget *parent, const QString &folder, const PathTaker &then)
{
    if (platform::page()) {
        platform::page()->chooseFolder(whileAlive(parent, then));
        return;
    }
    auto *dialog = new QFileDialog(parent, Tr::tr("Choose a Folder"), folder);
    dialog->setFileMode(QFileDialog::Directory);
    openFileDialog(dialog, then);
}

void askWhereToSave(QWidget *parent, const QString &suggestedPath, const QString &filter,
                    const PathTaker &then)
{
    if (platform::page()) {
        askForDownloadName(parent, QFileInfo(suggestedPath), then);
        return;
    }
    const QString ending = endingOf(suggestedPath);
    auto *dialog = new QFileDialog(parent, Tr::tr("Save"), QFileInfo(suggestedPath).path(), filter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(ending);
    dialog->selectFile(QFileInfo(suggestedPath).fileName());
    openFileDialog(dialog, [=](const QString &path) {
        const QString whole = path + u'.' + ending; // The dialog takes "week 3.2" to have an ending.
        if (endingOf(path) == ending)
            then(path);
        else
            askToReplace(parent, {whole}, [=] { then(whole); });
    });
}

QString savedNote(const QStringList &paths)
{
    const auto nameOf = [&](int index) { return QFileInfo(paths[index]).fileName(); };
    return say(platform::page() ? Tr::tr("Sent %1 to your downloads") : Tr::tr("Saved %1"),
               joinElided(static_cast<int>(paths.size()), 3, ", ", nameOf));
}

} // namespace stonestep
