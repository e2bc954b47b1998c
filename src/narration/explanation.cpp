#include "narration/explanation.h"

#include "base/text.h"

namespace stonestep {
namespace {

QString lineOf(const QString &head, const Typeset::Case &line)
{
    return say("%1 = %2 %3", head, line.valueText(), line.condition).trimmed();
}

} // namespace

QString Typeset::Case::valueText() const
{
    QStringList texts;
    for (const Span &option : options)
        texts << (range.isEmpty() ? option.text : say(Tr::tr("%1 for %2"), option.text, range));
    return before + texts.join(", ") + after;
}

QString Typeset::plainText() const
{
    QStringList lines;
    for (const Case &line : cases)
        lines << lineOf(head, line);
    return (lines + definitions).join(u'\n');
}

QString textOf(const QList<Span> &spans)
{
    QString text;
    for (const Span &span : spans)
        text += span.text;
    return text;
}

QList<Span> numberFrom(const NumberPlace &source, Value value, Tone tone, bool followsOperator)
{
    const Span digits{number(value), tone, source};
    return followsOperator && value < 0 ? QList<Span>{{"(", tone}, digits, {")", tone}} : QList{digits};
}

QString Explanation::plainText() const
{
    QStringList lines{caption, formula};
    if (recurrence && formula.isEmpty()) {
        for (const Typeset::Case &line : recurrence->cases)
            lines << (line.isInUse ? say("%1 = %2", recurrence->head, line.valueText()) : QString());
    }
    lines << headlineText();
    for (const Card &card : cards) {
        QString title = card.title;
        if (!card.result.isEmpty())
            title += ": " + card.workedResult();
        lines << (card.badge.isEmpty() ? title : title + " (" + card.badge + u')');
        for (const Card::Line &line : card.lines)
            lines << "  " + (line.label.isEmpty() ? line.text : line.label + ": " + line.text);
    }
    lines << (sentence + u' ' + keyHint).trimmed();
    for (const Point &point : points)
        lines << (point.isShown ? point.text : QString());
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace stonestep
