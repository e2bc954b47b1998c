#include "widgets/window/lesson_files.h"

#include "widgets/dialogs/prompts.h"
#include "widgets/parts/controls.h"

#include <QDir>

namespace stonestep {

LessonFiles::LessonFiles(QMainWindow &window, const Ui::MainWindow &ui, Lecture &lecture, Notifier &notifier,
                         QString &folder)
    : m_window(window), m_ui(ui), m_lecture(lecture), m_notifier(notifier),
      m_saver(window, folder, document())
{
    m_notifier.on(ui.newLesson, [this] { letGo([this] { replaceWith({}, {}); }); });
    m_notifier.on(ui.openBuiltIn, [this] { letGo([this] { replaceWith(builtInLesson(), {}); }); });
    QAction *firstCommand = ui.lessonMenu->actions().first();
    for (const Name<BuiltInLesson> &name : namesOf(BuiltInLesson{})) {
        auto *action = new QAction(say(Tr::tr("Open: %1"), name.label), ui.lessonMenu);
        ui.lessonMenu->insertAction(firstCommand, action);
        m_notifier.on(action, [this, which = name.value] {
            letGo([this, which] { replaceWith(builtInLesson(which), {}); });
        });
    }
    ui.lessonMenu->insertSeparator(firstCommand);
    m_notifier.on(ui.save, [this] { m_saver.save(); });
    m_notifier.on(ui.saveAs, [this] { m_saver.saveAs(); });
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

void LessonFiles::catchUp()
{
    if (m_lecture.catchUp())
        m_notifier.confirm(
            say(Tr::tr("Read %1 again, as it had changed"), QFileInfo(m_lecture.document().path).fileName()));
}

FileSaver::Document LessonFiles::document()
{
    const auto state = [this] {
        catchUp();
        const LessonDocument &lesson = m_lecture.document();
        return FileSaver::State{lesson.path, lesson.isModified(), lesson.hasChangedOnDisk()};
    };
    return {.ending = kLessonEnding.toString(),
            .filter = say(Tr::tr("Lessons (*.%1)"), kLessonEnding.toString()),
            .question = Tr::tr("The lesson has changes that are not saved. Save them?"),
            .name = [] { return Tr::tr("lesson"); },
            .state = state,
            .write = [this](const QString &path) { return write(path); }};
}

bool LessonFiles::write(const QString &path)
{
    if (!m_notifier.attempt([&] { m_lecture.save(path); }))
        return false;
    remember(path);
    m_notifier.confirm(savedNote({path}));
    return true;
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
