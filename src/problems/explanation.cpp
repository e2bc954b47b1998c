#include "problems/explanation.h"

#include <QStringList>

namespace stonestep {

QString Explanation::headlineText() const
{
    QString text;
    for (const Span &span : headline)
        text += span.text;
    return text;
}

QString Explanation::plainText() const
{
    QStringList lines{caption, formula, headlineText()};
    for (const Card &card : cards) {
        QString title = card.title;
        if (!card.result.isEmpty())
            title += ": " + card.workedResult();
        lines << (card.badge.isEmpty() ? title : title + " (" + card.badge + u')');
        for (const Card::Line &line : card.lines)
            lines << "  " + (line.label.isEmpty() ? line.text : line.label + ": " + line.text);
    }
    lines << sentence;
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace stonestep
