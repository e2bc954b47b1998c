#include "widgets/parts/page_windows.h"

#include <QGuiApplication>
#include <QWindow>

namespace stonestep {
namespace {

void handKeysBack(const QWidget &dialog)
{
    if (QGuiApplication::focusWindow() && QGuiApplication::focusWindow() != dialog.windowHandle())
        return;
    QWidget *owner = dialog.parentWidget();
    while (owner && !owner->window()->isVisible())
        owner = owner->window()->parentWidget();
    if (owner)
        owner->activateWindow();
}

} // namespace

PageWindows::PageWindows(QWidget &mainWindow) : QObject(&mainWindow)
{
    mainWindow.setWindowFlags(mainWindow.windowFlags() | Qt::FramelessWindowHint |
                              Qt::WindowStaysOnBottomHint);
    mainWindow.setWindowState(Qt::WindowMaximized);
    QCoreApplication::instance()->installEventFilter(this);
}

bool PageWindows::eventFilter(QObject *watched, QEvent *event)
{
    if (!watched->isWidgetType())
        return false;
    auto &widget = *static_cast<QWidget *>(watched);
    const bool isDialog = widget.windowType() == Qt::Dialog;
    // Qt would activate it before its controls are visible, and so pass over the one that has the focus.
    if (isDialog && event->type() == QEvent::Create)
        widget.setAttribute(Qt::WA_ShowWithoutActivating);
    if (isDialog && event->type() == QEvent::ShowToParent)
        widget.activateWindow();
    if (isDialog && event->type() == QEvent::HideToParent)
        handKeysBack(widget);
    if (widget.windowType() == Qt::Popup && event->type() == QEvent::Show && widget.windowHandle())
        widget.windowHandle()->setFlag(Qt::WindowDoesNotAcceptFocus);
    return false;
}

} // namespace stonestep
