#include "widgets/window/file_saver.h"

#include "base/text.h"
#include "widgets/dialogs/prompts.h"

#include <QDir>

namespace stonestep {
namespace {

/// A name beside `path` that no file has.
QString pathForCopyOf(const QString &path)
{
    const QFileInfo file(path);
    QString copy = path;
    for (int count = 1; QFileInfo::exists(copy); ++count)
        copy = file.dir().filePath(
            say(Tr::tr("%1 (copy %2).%3"), file.completeBaseName(), count, file.suffix()));
    return copy;
}

} // namespace

void FileSaver::letGo(const Then &then)
{
    if (!m_document.state().isModified) {
        then();
        return;
    }
    ask(&m_parent, m_document.question,
        {{Tr::tr("&Save"), [this, then] { save(then); }},
         {Tr::tr("&Discard"), then, QMessageBox::DestructiveRole}});
}

void FileSaver::save(const Then &then)
{
    const State state = m_document.state();
    const QString path = state.path;
    if (path.isEmpty() || !QFileInfo(path).dir().exists()) {
        saveAs(then);
    } else if (!state.hasChangedOnDisk) {
        write(path, then);
    } else {
        ask(&m_parent,
            say(Tr::tr("%1 has been changed outside this window, and you have changes of your own. To keep "
                       "both, save yours as %2."),
                QFileInfo(path).fileName(), QFileInfo(pathForCopyOf(path)).fileName()),
            {{Tr::tr("&Keep Both"), [this, path, then] { write(pathForCopyOf(path), then); }},
             {Tr::tr("&Replace the File"), [this, path, then] { write(path, then); },
              QMessageBox::DestructiveRole}});
    }
}

void FileSaver::saveAs(const Then &then)
{
    const QString path = m_document.state().path;
    askWhereToSave(&m_parent,
                   path.isEmpty() ? QDir(m_folder).filePath(m_document.name() + u'.' + m_document.ending)
                                  : path,
                   m_document.filter, [this, then](const QString &chosen) { write(chosen, then); });
}

void FileSaver::write(const QString &path, const Then &then)
{
    if (!m_document.write(path))
        return;
    m_folder = QFileInfo(path).absolutePath();
    then();
}

} // namespace stonestep
