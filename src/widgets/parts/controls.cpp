#include "widgets/parts/controls.h"

namespace stonestep {

void attach(QToolButton *button, QAction *action)
{
    const QString name = action->text().remove(u'&').remove(u'…');
    const QString key = action->shortcut().toString(QKeySequence::NativeText);
    action->setToolTip(key.isEmpty() ? name : say("%1 (%2)", name, key));
    action->setIconVisibleInMenu(false);
    button->setDefaultAction(action);
    button->setAccessibleName(name);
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
