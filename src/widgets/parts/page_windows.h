#pragma once

#include <QWidget>

namespace stonestep {

/// Does in a web page what a desktop's window manager does, and Qt there does not: a dialog gets the keys
/// when it appears and hands them back when it goes, a menu never takes them, and both stay above the main
/// window.
class PageWindows final : public QObject
{
public:
    /// Makes the main window, which must not have been shown, fill the page. It belongs to that window.
    explicit PageWindows(QWidget &mainWindow);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
};

} // namespace stonestep
