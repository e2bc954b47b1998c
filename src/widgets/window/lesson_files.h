#pragma once

#include "widgets/window/window_context.h"

namespace stonestep {

/// New, Open and Save for lessons, the recent files, and the window's title.
class LessonFiles : public QObject
{
public:
    explicit LessonFiles(WindowContext &context);

    /// Throws Error, and then changes nothing.
    void open(const QString &path);
    /// Offers to save a modified lesson. False if the user would rather keep working on it.
    bool mayLetGo();

    QStringList recent() const { return m_recent; }
    void setRecent(const QStringList &paths) { m_recent = paths; }

private:
    void replaceWith(const Lesson &lesson, const QString &path);
    /// Asks for a path if `path` is empty. Throws Error.
    bool save(QString path);
    void remember(const QString &path);
    void listRecent();
    void refresh();

    WindowContext &m_context;
    Lecture &m_lecture;
    QStringList m_recent;
};

} // namespace stonestep
