#include "platform/platform.h"

#include <QCoreApplication>
#include <QKeySequence>
#include <QPointer>
#include <QProcess>

#include <cstdlib>

namespace stonestep::platform {

void *allocateForFilling(std::size_t bytes)
{
    return std::malloc(bytes);
}

std::optional<char> usKeyAt(std::uint32_t)
{
    return std::nullopt; // Qt gives no scan code here.
}

QList<QKeySequence> keysInPlaceOf(const QKeySequence &key)
{
    // Qt's Ctrl is the Command key here, and Command+H hides the application.
    if (key == QKeySequence("Ctrl+H"))
        return {QKeySequence("F8")};
    if (key == QKeySequence("Ctrl+Shift+H"))
        return {QKeySequence("Shift+F8")};
    return {key};
}

std::shared_ptr<void> keepScreenAwake(const std::string &)
{
    auto *caffeinate = new QProcess(QCoreApplication::instance());
    QObject::connect(caffeinate, &QProcess::finished, caffeinate, &QObject::deleteLater);
    // With -w, it also ends if Stonestep is killed.
    caffeinate->start("/usr/bin/caffeinate",
                      {"-d", "-w", QString::number(QCoreApplication::applicationPid())});
    return std::shared_ptr<QProcess>(caffeinate, [alive = QPointer(caffeinate)](QProcess *) {
        if (alive)
            alive->kill();
    });
}

} // namespace stonestep::platform
