#include "widgets/parts/controls.h"

#include "platform/platform.h"

namespace stonestep {

void fitKeysToSystem(QAction *action)
{
    QList<QKeySequence> keys;
    for (const QKeySequence &usual : action->shortcuts()) {
        for (const QKeySequence &key : platform::keysInPlaceOf(usual)) {
            if (!keys.contains(key))
                keys << key;
        }
    }
    action->setShortcuts(keys);
}

void attach(QToolButton *button, QAction *action)
{
    fitKeysToSystem(action);
    const QString name = action->text().remove(u'&').remove(u'…');
    const QString key = action->shortcut().toString(QKeySequence::NativeText);
    action->setToolTip(key.isEmpty() ? name : say("%1 (%2)", name, key));
    action->setIconVisibleInMenu(false);
    button->setDefaultAction(action);
    button->setAccessibleName(name);
}

void popUpMenuOnPress(QToolButton *button, QMenu *menu)
{
    // The button still draws its arrow, but would open the menu itself only if it stayed down for a while.
    button->setMenu(menu);
    button->setPopupMode(QToolButton::DelayedPopup);
    QObject::connect(button, &QToolButton::pressed, menu, [button, menu] {
        button->setDown(false);
        menu->popup(button->mapToGlobal(QPoint(0, button->height())));
    });
}

void addArrowEntries(QMenu *menu, Qt::Modifier modifier, const std::function<void(QPoint)> &act)
{
    const auto add = [&](const QString &label, Qt::Key key, QPoint direction) {
        menu->addAction(label, modifier | key, menu, [act, direction] { act(direction); });
    };
    add(Tr::tr("&Left"), Qt::Key_Left, {-1, 0});
    add(Tr::tr("&Right"), Qt::Key_Right, {1, 0});
    add(Tr::tr("&Up"), Qt::Key_Up, {0, -1});
    add(Tr::tr("&Down"), Qt::Key_Down, {0, 1});
}

QString plainTip(const QString &text)
{
    return text.isEmpty() ? text : "<p style='white-space:pre'>" + text.toHtmlEscaped() + "</p>";
}

QString plainMenuText(QString text)
{
    return text.replace("&", "&&");
}

} // namespace stonestep
