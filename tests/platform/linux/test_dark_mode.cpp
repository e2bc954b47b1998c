#include "platform/dark_mode.h"
#include "platform/linux/private_bus.h"

#include <QDBusVariant>
#include <QScopeGuard>
#include <QTest>
#include <QThread>

#include <atomic>

using namespace stonestep;

namespace {

class MockPortal : public QObject
{
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")

public:
    std::atomic<uint> scheme = 0;

public slots:
    // NOLINTNEXTLINE(readability-identifier-naming): the interface names it.
    QDBusVariant Read(const QString &group, const QString &key) const
    {
        const bool isScheme = group == u"org.freedesktop.appearance" && key == u"color-scheme";
        return QDBusVariant(QVariant::fromValue(QDBusVariant(isScheme ? scheme.load() : 0U)));
    }
};

} // namespace

class TestDarkMode : public QObject
{
    Q_OBJECT

    PrivateBus m_bus;

public:
    static void initMain() { qputenv("QT_QPA_PLATFORM", "minimal"); } // "offscreen" asks no desktop.

private slots:
    void thePortalsPreferenceIsFollowed()
    {
        // The question blocks this thread, so the answer must come from another.
        MockPortal portal;
        QThread thread;
        portal.moveToThread(&thread);
        thread.start();
        const QScopeGuard stop([&] {
            thread.quit();
            thread.wait();
        });
        QDBusConnection bus = PrivateBus::connectMock();
        QVERIFY(
            bus.registerObject("/org/freedesktop/portal/desktop", &portal, QDBusConnection::ExportAllSlots));
        QVERIFY(bus.registerService("org.freedesktop.portal.Desktop"));

        portal.scheme = 1;
        QTRY_VERIFY(platform::desktopAsksForDark());
        for (const uint other : {0, 2}) {
            portal.scheme = other;
            QVERIFY(!platform::desktopAsksForDark());
        }
    }
};

QTEST_MAIN(TestDarkMode)
#include "test_dark_mode.moc"
