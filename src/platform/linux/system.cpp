#include "platform/desktop/pc_keyboard.h"
#include "platform/platform.h"

#include <QCoreApplication>
#include <QDBusConnection>
#include <QDBusReply>
#include <QKeySequence>
#include <QThread>
#include <QUuid>

#include <cstdlib>
#include <future>

#include <sys/mman.h>

namespace stonestep::platform {
namespace {

QDBusMessage screenSaverCall(const QString &method)
{
    return QDBusMessage::createMethodCall("org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver",
                                          "org.freedesktop.ScreenSaver", method);
}

void inhibitUntil(const std::future<void> &released, const QString &program, const QString &reason)
{
    constexpr int kPatienceMilliseconds = 2000;
    // Closing a connection of its own also ends an inhibition whose answer came too late.
    const QString name = QUuid::createUuid().toString();
    const QDBusConnection bus = QDBusConnection::connectToBus(QDBusConnection::SessionBus, name);
    const QDBusReply<uint> cookie =
        bus.call(screenSaverCall("Inhibit") << program << reason, QDBus::Block, kPatienceMilliseconds);
    released.wait();
    if (cookie.isValid())
        bus.call(screenSaverCall("UnInhibit") << cookie.value(), QDBus::Block, kPatienceMilliseconds);
    QDBusConnection::disconnectFromBus(name);
}

} // namespace

void *allocateForFilling(std::size_t bytes)
{
    // With small pages, a large table spends most of its fill on page faults.
    constexpr std::size_t kHugePage = std::size_t{2} << 20;
    if (bytes < kHugePage)
        return std::malloc(bytes);
    const std::size_t whole = (bytes + kHugePage - 1) / kHugePage * kHugePage;
    void *const memory = std::aligned_alloc(kHugePage, whole);
    if (memory)
        madvise(memory, whole, MADV_HUGEPAGE);
    return memory;
}

std::optional<char> usKeyAt(std::uint32_t scanCode)
{
    constexpr std::uint32_t kAddedByX11AndWayland = 8;
    return usKeyAtPcCode(scanCode - kAddedByX11AndWayland);
}

QList<QKeySequence> keysInPlaceOf(const QKeySequence &key)
{
    return {key};
}

std::shared_ptr<void> keepScreenAwake(const std::string &reason)
{
    // Even connecting to a bus can block. The thread's wait ends when the promise is dropped.
    auto held = std::make_shared<std::promise<void>>();
    QThread *thread = QThread::create(inhibitUntil, held->get_future(), QCoreApplication::applicationName(),
                                      QString::fromStdString(reason));
    thread->setParent(QCoreApplication::instance());
    QObject::connect(thread, &QThread::finished, thread, &QObject::deleteLater);
    thread->start();
    return held;
}

} // namespace stonestep::platform
