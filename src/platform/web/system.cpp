#include "platform/platform.h"
#include "platform/web/imports.h"

#include <QFileInfo>
#include <QHash>
#include <QKeySequence>

#include <cstdlib>

namespace stonestep::platform {
namespace {

/// keyboard.js keeps the keys on the left from the program.
QHash<QKeySequence, QList<QKeySequence>> replacements()
{
    QHash<QKeySequence, QList<QKeySequence>> keys;
    const auto replace = [&](const QString &key, const QString &others) {
        keys[QKeySequence(key)] =
            others.isEmpty() ? QList<QKeySequence>() : QKeySequence::listFromString(others);
    };
    for (const QString key : {"D", "E", "G", "K", "L", "N", "R", "PgUp", "PgDown"})
        replace("Ctrl+" + key, "Shift+" + key);
    for (int digit = 1; digit <= 9; ++digit) {
        replace("Ctrl+" + QString::number(digit), "Alt+Shift+" + QString::number(digit));
        replace("Alt+" + QString::number(digit), QString::number(digit));
    }
    for (const QString key : {"Ctrl++", "Ctrl+=", "Ctrl+-", "Ctrl+0", "Ctrl+Q", "Ctrl+W", "Ctrl+Shift+S"})
        replace(key, {});
    replace("Ctrl+[", "[");
    replace("Ctrl+]", "]");
    replace("Ctrl+Shift+C", "Shift+C");
    replace("Ctrl+H", "F8");
    replace("Ctrl+Shift+H", "Shift+F8");
    replace("F1", "I");
    replace("F5", "F");
    replace("F9", "S");
    // Here Qt does not know which signs take Shift.
    for (const QString sign : {"?", "+", "="})
        replace(sign, sign + "; Shift+" + sign);
    return keys;
}

} // namespace

int runWindow(const std::shared_ptr<void> &program)
{
    static std::shared_ptr<void> kept;
    kept = program;
    return 0;
}

void *allocateForFilling(std::size_t bytes)
{
    return std::malloc(bytes);
}

QString shownPath(const QString &path)
{
    return QFileInfo(path).fileName();
}

std::optional<char> usKeyAt(std::uint32_t)
{
    const char key = pageUsKey(); // Qt gives no scan code here.
    return key != 0 ? std::optional(key) : std::nullopt;
}

QList<QKeySequence> keysInPlaceOf(const QKeySequence &key)
{
    static const auto keys = replacements();
    return keys.value(key, {key});
}

std::shared_ptr<void> keepScreenAwake(const std::string &)
{
    pageKeepScreenAwake(true);
    return {nullptr, [](void *) { pageKeepScreenAwake(false); }};
}

} // namespace stonestep::platform
