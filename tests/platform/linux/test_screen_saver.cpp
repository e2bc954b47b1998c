#include "platform/linux/private_bus.h"
#include "support/checks.h"
#include "support/driver.h"

using namespace stonestep;

namespace {

class MockScreenSaver : public QObject
{
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.ScreenSaver")

public:
    QSet<uint> cookies;

    // NOLINTBEGIN(readability-identifier-naming): the interface names these.
public slots:
    uint Inhibit(const QString &, const QString &) { return *cookies.insert(++m_lastCookie); }
    void UnInhibit(uint cookie) { cookies.remove(cookie); }
    // NOLINTEND(readability-identifier-naming)

private:
    uint m_lastCookie = 0;
};

} // namespace

class TestScreenSaver : public QObject
{
    Q_OBJECT

    PrivateBus m_bus;

private slots:
    void theScreenStaysAwakeOnlyWhilePresenting()
    {
        MockScreenSaver saver;
        QDBusConnection bus = PrivateBus::connectMock();
        QVERIFY(bus.registerObject("/org/freedesktop/ScreenSaver", &saver, QDBusConnection::ExportAllSlots));
        QVERIFY(bus.registerService("org.freedesktop.ScreenSaver"));
        Driver app;
        Driver::press("F5");
        QTRY_COMPARE(saver.cookies, QSet<uint>{1});
        Driver::press("Esc");
        QTRY_VERIFY(saver.cookies.isEmpty());
        Driver::press("F5");
        QTRY_COMPARE(saver.cookies, QSet<uint>{2});
        app.drop();
        QTRY_VERIFY(saver.cookies.isEmpty());
        QVERIFY(bus.unregisterService("org.freedesktop.ScreenSaver"));
    }
};

QTEST_MAIN(TestScreenSaver)
#include "test_screen_saver.moc"
