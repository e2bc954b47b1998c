#pragma once

#include "widgets/window/window_context.h"

namespace stonestep {

/// New, Open and Save for lessons, the recent files, and the window's title.
class LessonFiles : public QObject
{
public:
    using Then = std::function<void()>;

    explicit LessonFiles(WindowContext &context);

    /// Throws Error, and then changes nothing.
    void open(const QString &path);
    /// Calls `then` once the lesson is saved, or the user has chosen to lose its changes.
    void letGo(const Then &then);
    /// Takes up what other programs have done to the lesson's file.
    void catchUp();

    QStringList recent() const { return m_recent; }
    void setRecent(const QStringList &paths) { m_recent = paths; }

private:
    void replaceWith(const Lesson &lesson, const QString &path);
    void save(const Then &then);
    void saveAs(const Then &then);
    void write(const QString &path, const Then &then);
    void remember(const QString &path);
    void listRecent();
    void refresh();

    WindowContext &m_context;
    Lecture &m_lecture;
    QStringList m_recent;
};

} // namespace stonestep
