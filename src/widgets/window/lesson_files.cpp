#include "widgets/window/lesson_files.h"

#include "widgets/dialogs/save_paths.h"
#include "widgets/parts/controls.h"

#include <QDir>
#include <QMessageBox>

namespace stonestep {

LessonFiles::LessonFiles(WindowContext &context) : m_context(context), m_lecture(context.lecture)
{
    const Ui::MainWindow &ui = context.ui;
    context.on(ui.newLesson, [this] {
        if (mayLetGo())
            replaceWith({}, {});
    });
    context.on(ui.openBuiltIn, [this] {
        if (mayLetGo())
            replaceWith(builtInLesson(), {});
    });
    context.on(ui.save, [this] { save(m_lecture.document().path); });
    context.on(ui.saveAs, [this] { save({}); });
    connect(ui.fileMenu, &QMenu::aboutToShow, this, &LessonFiles::listRecent);
    connect(&m_lecture, &Lecture::changed, this, &LessonFiles::refresh);
    refresh();
}

void LessonFiles::open(const QString &path)
{
    readLessonFile(path); // A damaged file is refused before the user is asked anything.
    if (!mayLetGo())
        return;

    replaceWith(readLessonFile(path), QFileInfo(path).absoluteFilePath()); // Saving may just have changed it.
}

void LessonFiles::replaceWith(const Lesson &lesson, const QString &path)
{
    m_lecture.open(lesson, path);
    m_context.ui.showLesson->setChecked(true);
    if (!path.isEmpty())
        remember(path);
}

bool LessonFiles::mayLetGo()
{
    if (!m_lecture.document().isModified())
        return true;
    const auto answer = QMessageBox::question(&m_context.window, Tr::tr("Stonestep"),
                                              Tr::tr("The lesson has changes that are not saved. Save them?"),
                                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel,
                                              QMessageBox::Save);
    bool isSaved = false;
    if (answer == QMessageBox::Save)
        m_context.attempt([&] { isSaved = save(m_lecture.document().path); });
    return isSaved || answer == QMessageBox::Discard;
}

bool LessonFiles::save(QString path)
{
    if (path.isEmpty()) {
        const QString ending = kLessonEnding.toString();
        const QString name = QFileInfo(m_lecture.document().path).fileName();
        path = askForPath(&m_context.window, m_context.folder,
                          name.isEmpty() ? Tr::tr("lesson") + u'.' + ending : name,
                          say(Tr::tr("Lessons (*.%1)"), ending));
        if (path.isEmpty())
            return false;
    }
    m_lecture.save(path);
    remember(path);
    m_context.confirm(say(Tr::tr("Saved %1"), QFileInfo(path).fileName()));
    return true;
}

void LessonFiles::remember(const QString &path)
{
    m_recent.removeAll(path);
    m_recent = QStringList{path} + m_recent.mid(0, 7);
}

void LessonFiles::listRecent()
{
    QMenu *menu = m_context.ui.recentMenu;
    menu->clear();
    menu->setEnabled(!m_recent.isEmpty());
    for (const QString &path : std::as_const(m_recent))
        m_context.on(menu->addAction(plainMenuText(QDir::toNativeSeparators(path))),
                     [this, path] { open(path); });
}

void LessonFiles::refresh()
{
    const LessonDocument &document = m_lecture.document();
    const bool hasLesson = !document.scenes.isEmpty() || !document.path.isEmpty() || document.isModified();
    const QString name = document.path.isEmpty()
                             ? Tr::tr("Lesson")
                             : QFileInfo(document.path).fileName().replace("[*]", "[*][*]");
    m_context.window.setWindowTitle(hasLesson ? say(Tr::tr("%1[*] – Stonestep"), name)
                                              : Tr::tr("Stonestep[*]"));
    m_context.window.setWindowModified(document.isModified());
    m_context.ui.save->setEnabled(hasLesson);
    m_context.ui.saveAs->setEnabled(hasLesson);
}

} // namespace stonestep
