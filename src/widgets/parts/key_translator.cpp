#include "widgets/parts/key_translator.h"

#include "platform/page.h"
#include "platform/platform.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace stonestep {
namespace {

int keyMeantBy(const QKeyEvent &event)
{
    const int key = event.key();
    const std::optional<char> us = platform::usKeyAt(event.nativeScanCode());
    if (!us || key >= Qt::Key_Escape) // From there on, keys are not characters.
        return key;
    const auto character = static_cast<char32_t>(key);
    if (QChar::script(character) > QChar::Script_Latin)
        return *us;
    const bool isOnDigit = *us >= '0' && *us <= '9';
    const bool isBracket = key == Qt::Key_BracketLeft || key == Qt::Key_BracketRight;
    if (event.modifiers().testFlag(Qt::ShiftModifier)) // With Alt, a browser's stand-in for Ctrl.
        return isOnDigit && !isBracket && event.modifiers().testFlag(Qt::AltModifier) && platform::page()
                   ? *us
                   : key;

    // French has "-" on the 6. Alone it zooms out; with Ctrl it is the 6, and ")" stands in for it.
    const bool isChord = event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    const bool hasOwnUse = isBracket || key == Qt::Key_Plus || (key == Qt::Key_Minus && !isChord);
    const bool isDigit = isOnDigit && !hasOwnUse;
    const bool isMinus = *us == '-' && key == Qt::Key_ParenRight;
    // A clicker's blanking button sends the place of the US full stop.
    const bool isFullStop = *us == '.' && !QChar::isLetter(character);
    return isDigit || isMinus || isFullStop ? *us : key;
}

} // namespace

KeyTranslator::KeyTranslator()
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool KeyTranslator::eventFilter(QObject *watched, QEvent *event)
{
    if ((event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) ||
        !watched->isWidgetType())
        return false;
    const auto &pressed = *static_cast<QKeyEvent *>(event);
    const int key = keyMeantBy(pressed);
    if (key == pressed.key())
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress) {
        // Qt tries the shortcuts for a press that is sent to a widget, as it does for a real one.
        QKeyEvent meant(QEvent::KeyPress, key, pressed.modifiers(), pressed.text(), pressed.isAutoRepeat());
        QCoreApplication::sendEvent(watched, &meant);
    }
    return true;
}

} // namespace stonestep
