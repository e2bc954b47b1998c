#pragma once

#include "widgets/window/window_context.h"

namespace stonestep {

/// Turns the window into a full-screen presentation, and back.
class Presenter : public QObject
{
public:
    explicit Presenter(WindowContext &context);

    bool isPresenting() const { return m_before.has_value(); }
    void leave();
    /// The window's own geometry, also while it fills a screen.
    QByteArray geometry() const;

    /// Empty for the screen that the window is on.
    QString screenName() const { return m_screenName; }
    void setScreenName(const QString &name) { m_screenName = name; }

protected:
    /// Takes the presenter's keys before any field can.
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Before {
        QByteArray geometry;
        const QScreen *screen = nullptr;
        Panes droppedPanes;
    };

    void start();
    void showChrome(bool isShown);
    void listScreens();

    WindowContext &m_context;
    QWidget *m_blank;
    QString m_screenName;
    std::optional<Before> m_before;
};

} // namespace stonestep
