#include "widgets/parts/on_screen.h"

#include <QGuiApplication>
#include <QScreen>
#include <QWidget>

namespace stonestep {

void keepOnScreen(QWidget &window)
{
    // A window cannot tell how thick its frame is until the desktop has drawn it.
    constexpr QMargins kFrame(4, 36, 4, 8);
    QRegion outside(window.frameGeometry() == window.geometry() ? window.geometry() + kFrame
                                                                : window.frameGeometry());
    for (const QScreen *screen : QGuiApplication::screens())
        outside -= screen->availableGeometry();
    if (outside.isEmpty() || window.isFullScreen() || window.isMaximized())
        return;

    const QScreen *under = QGuiApplication::screenAt(window.geometry().center());
    const QRect room =
        (under && !window.parentWidget() ? under : window.screen())->availableGeometry() - kFrame;
    if (window.width() > room.width() || window.height() > room.height())
        window.resize(window.size().boundedTo(room.size()));
    // One that has no place yet is given one by the desktop.
    if (!window.isVisible() && !window.testAttribute(Qt::WA_Moved))
        return;
    QRect place = window.geometry();
    place.moveLeft(std::max(room.left(), std::min(place.left(), room.right() + 1 - place.width())));
    place.moveTop(std::max(room.top(), std::min(place.top(), room.bottom() + 1 - place.height())));
    window.setGeometry(place);
}

} // namespace stonestep
