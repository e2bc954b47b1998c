#include "widgets/window/lesson_files.h"

#include "widgets/dialogs/prompts.h"
#include "widgets/parts/controls.h"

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

LessonFiles::LessonFiles(QMainWindow &window, const Ui::MainWindow &ui, Lecture &lecture, Notifier &notifier,
                         QString &folder)
    : m_window(window), m_ui(ui), m_lecture(lecture), m_notifier(notifier), m_folder(folder)
{
    m_notifier.on(ui.newLesson, [this] { letGo([this] { replaceWith({}, {}); }); });
    m_notifier.on(ui.openBuiltIn, [this] { letGo([this] { replaceWith(builtInLesson(), {}); }); });
    m_notifier.on(ui.save, [this] { save([] {}); });
    m_notifier.on(ui.saveAs, [this] { saveAs([] {}); });
    connect(ui.fileMenu, &QMenu::aboutToShow, this, &LessonFiles::listRecent);
    connect(&m_lecture, &Lecture::changed, this, &LessonFiles::refresh);
    refresh();
}

void LessonFiles::open(const QString &path)
{
    readLessonFile(path); // A damaged file is refused before the user is asked anything.
    letGo([this, path] {
        // It is read again, since saving may just have changed it.
        m_notifier.attempt([&] { replaceWith(readLessonFile(path), QFileInfo(path).absoluteFilePath()); });
    });
}

void LessonFiles::replaceWith(const Lesson &lesson, const QString &path)
{
    m_lecture.open(lesson, path);
    m_ui.showLesson->setChecked(true);
    if (!path.isEmpty())
        remember(path);
}

void LessonFiles::letGo(const Then &then)
{
    catchUp();
    if (!m_lecture.document().isModified()) {
        then();
        return;
    }
    ask(&m_window, Tr::tr("The lesson has changes that are not saved. Save them?"),
        {{Tr::tr("&Save"), [this, then] { save(then); }},
         {Tr::tr("&Discard"), then, QMessageBox::DestructiveRole}});
}

void LessonFiles::catchUp()
{
    if (m_lecture.catchUp())
        m_notifier.confirm(
            say(Tr::tr("Read %1 again, as it had changed"), QFileInfo(m_lecture.document().path).fileName()));
}

void LessonFiles::save(const Then &then)
{
    catchUp();
    const QString path = m_lecture.document().path;
    if (path.isEmpty()) {
        saveAs(then);
    } else if (!m_lecture.document().hasChangedOnDisk()) {
        write(path, then);
    } else {
        const QString copy = pathForCopyOf(path);
        ask(&m_window,
            say(Tr::tr("%1 has been changed outside this window, and you have changes of your own. To keep "
                       "both, save yours as %2."),
                QFileInfo(path).fileName(), QFileInfo(copy).fileName()),
            {{Tr::tr("&Keep Both"), [this, path, then] { write(pathForCopyOf(path), then); }},
             {Tr::tr("&Replace the File"), [this, path, then] { write(path, then); },
              QMessageBox::DestructiveRole}});
    }
}

void LessonFiles::saveAs(const Then &then)
{
    const QString ending = kLessonEnding.toString();
    const QString path = m_lecture.document().path;
    askWhereToSave(
        &m_window, path.isEmpty() ? QDir(m_folder).filePath(Tr::tr("lesson") + u'.' + ending) : path,
        say(Tr::tr("Lessons (*.%1)"), ending), [this, then](const QString &chosen) { write(chosen, then); });
}

void LessonFiles::write(const QString &path, const Then &then)
{
    if (!m_notifier.attempt([&] { m_lecture.save(path); }))
        return;
    remember(path);
    m_folder = QFileInfo(path).absolutePath();
    m_notifier.confirm(say(Tr::tr("Saved %1"), QFileInfo(path).fileName()));
    then();
}

void LessonFiles::remember(const QString &path)
{
    m_recent.removeAll(path);
    m_recent = QStringList{path} + m_recent.mid(0, 7);
}

void LessonFiles::listRecent()
{
    QMenu *menu = m_ui.recentMenu;
    menu->clear();
    menu->setEnabled(!m_recent.isEmpty());
    for (const QString &path : std::as_const(m_recent))
        m_notifier.on(menu->addAction(plainMenuText(QDir::toNativeSeparators(path))),
                      [this, path] { open(path); });
}

void LessonFiles::refresh()
{
    const LessonDocument &document = m_lecture.document();
    const bool hasLesson = !document.scenes.isEmpty() || !document.path.isEmpty() || document.isModified();
    const QString name = document.path.isEmpty()
                             ? Tr::tr("Lesson")
                             : QFileInfo(document.path).fileName().replace("[*]", "[*][*]");
    m_window.setWindowTitle(hasLesson ? say(Tr::tr("%1[*] – Stonestep"), name) : Tr::tr("Stonestep[*]"));
    m_window.setWindowModified(document.isModified());
    m_ui.save->setEnabled(hasLesson);
    m_ui.saveAs->setEnabled(hasLesson);
}

} // namespace stonestep
