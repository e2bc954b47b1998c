#include "platform/platform.h"

#include <QCoreApplication>
#include <QDBusConnection>
#include <QDBusReply>
#include <QKeySequence>
#include <QThread>
#include <QUuid>

#include <array>
#include <cstdlib>
#include <future>
#include <string_view>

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
    // Each row of keys, after the code that X11 and Wayland give to its first.
    constexpr std::array<std::pair<std::uint32_t, std::string_view>, 4> kRows{
        {{10, "1234567890-="}, {24, "QWERTYUIOP[]"}, {38, "ASDFGHJKL;'"}, {52, "ZXCVBNM,./"}}};
    for (const auto &[first, keys] : kRows) {
        if (scanCode >= first && scanCode - first < keys.size())
            return keys[scanCode - first];
    }
    return std::nullopt;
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
