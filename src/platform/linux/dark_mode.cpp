#include "platform/dark_mode.h"

#include <QDBusConnection>
#include <QDBusReply>
#include <QGuiApplication>

namespace stonestep::platform {

// Qt's plugins for this need either GTK or the portal's own file dialogs, which a desktop may lack.
bool desktopAsksForDark()
{
    constexpr int kPatienceMilliseconds = 250;
    constexpr uint kPrefersDark = 1;
    if (QGuiApplication::platformName() == u"offscreen")
        return false;
    QDBusMessage question =
        QDBusMessage::createMethodCall("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
                                       "org.freedesktop.portal.Settings", "Read");
    question << "org.freedesktop.appearance" << "color-scheme";
    const QDBusReply<QVariant> answer =
        QDBusConnection::sessionBus().call(question, QDBus::Block, kPatienceMilliseconds);
    // The portal wraps the number in a second variant.
    return answer.value().value<QDBusVariant>().variant().toUInt() == kPrefersDark;
}

} // namespace stonestep::platform
