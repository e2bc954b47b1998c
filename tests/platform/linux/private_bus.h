#pragma once

#include <QDBusConnection>
#include <QProcess>

namespace stonestep {

/// A session bus that stands in for the desktop's. Make it before anything connects.
class PrivateBus
{
public:
    PrivateBus()
    {
        // The bus lasts until its standard input is closed.
        m_daemon.start("dbus-run-session", {"--", "sh", "-c", "echo $DBUS_SESSION_BUS_ADDRESS; cat"});
        if (!m_daemon.waitForReadyRead())
            qFatal("The bus did not start.");
        qputenv("DBUS_SESSION_BUS_ADDRESS", m_daemon.readLine().trimmed());
    }

    ~PrivateBus()
    {
        m_daemon.closeWriteChannel();
        m_daemon.waitForFinished();
    }

    static QDBusConnection connectMock()
    {
        return QDBusConnection::connectToBus(qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS"), "mock");
    }

private:
    QProcess m_daemon;
};

} // namespace stonestep
