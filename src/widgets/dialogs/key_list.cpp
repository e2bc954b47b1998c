#include "widgets/dialogs/key_list.h"

#include "base/text.h"

#include <QMenu>

namespace stonestep {
namespace {

constexpr int kKeyColumns = 3;

QString nameInKeyList(const QString &menuText)
{
    return QString(menuText).remove(u'&').remove(u'…').toHtmlEscaped();
}

QString textOfKey(Qt::Key key)
{
    static const QHash<int, QString> arrows{
        {Qt::Key_Left, "←"}, {Qt::Key_Right, "→"}, {Qt::Key_Up, "↑"}, {Qt::Key_Down, "↓"}};
    return arrows.value(key, QKeySequence(key).toString(QKeySequence::NativeText));
}

/// "Alt+1 2 3": modifiers are written once for keys in a row that share them.
QString textOfKeys(const QList<QKeySequence> &keys)
{
    QStringList texts;
    Qt::KeyboardModifiers written;
    for (const QKeySequence &sequence : keys) {
        const QKeyCombination key = sequence[0];
        const bool isNew = std::exchange(written, key.keyboardModifiers()) != key.keyboardModifiers();
        const QString modifiers =
            QKeySequence(QKeyCombination(written, Qt::Key_A)).toString(QKeySequence::NativeText).chopped(1);
        texts << (isNew ? modifiers : QString()) + textOfKey(key.key());
    }
    return texts.join(u' ').toHtmlEscaped();
}

QStringList rowsOfKeys(const KeyGroup &group)
{
    QStringList rows;
    for (const QAction *action : group.actions) {
        QList<QKeySequence> keys = action->shortcuts();
        // A second key with a modifier is the same key on another keyboard, or another system's habit.
        if (keys.size() > 1 && keys.first()[0].keyboardModifiers() != Qt::NoModifier)
            keys.resize(1);
        for (const QAction *entry : action->menu() ? action->menu()->actions() : QList<QAction *>())
            keys << entry->shortcuts().mid(0, 1);
        if (action->isVisible() && !keys.isEmpty())
            rows << say("<tr><td style='padding-right:10px; white-space:pre'><b>%1</b></td><td>%2</td></tr>",
                        textOfKeys(keys), nameInKeyList(action->text()));
    }
    if (!rows.isEmpty())
        rows.prepend(say("<tr><td colspan=2 style='padding-top:6px'><big><b>%1</b></big></td></tr>",
                         nameInKeyList(group.title)));
    return rows;
}

} // namespace

QString keyListOf(const QList<KeyGroup> &groups)
{
    QList<QStringList> sections;
    qsizetype total = 0;
    for (const KeyGroup &group : groups)
        total += sections.emplace_back(rowsOfKeys(group)).size();
    // A group goes whole into the column in which its middle falls.
    std::array<QString, kKeyColumns> columns;
    for (qsizetype above = 0; const QStringList &rows : sections) {
        columns.at((above + rows.size() / 2) * kKeyColumns / (total + 1)) += rows.join(QString());
        above += rows.size();
    }
    QString html;
    for (const QString &column : columns)
        html += "<td style='padding-right:16px'><table cellspacing=1>" + column + "</table></td>";
    return "<table><tr>" + html + "</tr></table>";
}

} // namespace stonestep
