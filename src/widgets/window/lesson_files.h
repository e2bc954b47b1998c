#pragma once

#include "lessons/lecture.h"
#include "ui_main_window.h"
#include "widgets/window/file_saver.h"
#include "widgets/window/notifier.h"

namespace stonestep {

/// New, Open and Save for lessons, the recent files, and the window's title.
class LessonFiles : public QObject
{
public:
    /// `folder` is where the user last opened or saved a file, and is updated.
    LessonFiles(QMainWindow &window, const Ui::MainWindow &ui, Lecture &lecture, Notifier &notifier,
                QString &folder);

    /// Throws Error, and then changes nothing.
    void open(const QString &path);
    /// Calls `then` once the lesson is saved, or the user has chosen to lose its changes.
    void letGo(const std::function<void()> &then) { m_saver.letGo(then); }
    /// Takes up what other programs have done to the lesson's file.
    void catchUp();

    QStringList recent() const { return m_recent; }
    void setRecent(const QStringList &paths) { m_recent = paths; }

private:
    void replaceWith(const Lesson &lesson, const QString &path);
    FileSaver::Document document();
    bool write(const QString &path);
    void remember(const QString &path);
    void listRecent();
    void refresh();

    QMainWindow &m_window;
    const Ui::MainWindow &m_ui;
    Lecture &m_lecture;
    Notifier &m_notifier;
    FileSaver m_saver;
    QStringList m_recent;
};

} // namespace stonestep
