#include "base/text.h"

#include <QLocale>
#include <QRegularExpression>

namespace stonestep {

QString number(Value value)
{
    QString text = QString::number(value);
    if (value < 0)
        text[0] = u'−';
    return text;
}

QString operand(Value value)
{
    return value < 0 ? u'(' + number(value) + u')' : number(value);
}

QString grouped(Value count)
{
    return QLocale(QLocale::English).toString(static_cast<qlonglong>(count));
}

QString joinElided(int count, int most, const QString &separator, const std::function<QString(int)> &part)
{
    QStringList parts;
    const int leading = count <= most ? count : most - 2;
    for (int index = 0; index < leading; ++index)
        parts << part(index);
    if (leading < count)
        parts << "…" << part(count - 1);
    return parts.join(separator);
}

QString joinValues(const Row &row, const QString &separator)
{
    const int count = static_cast<int>(row.size());
    return joinElided(count, count, separator, [&](int index) { return QString::number(row[index]); });
}

namespace {

/// `shapes` has the ten digits, and then the minus sign.
QString inShapes(Value value, QStringView shapes)
{
    QString digits = QString::number(value);
    for (QChar &digit : digits)
        digit = digit.isDigit() ? shapes[digit.digitValue()] : shapes.last();
    return digits;
}

} // namespace

QString superscript(int value)
{
    return inShapes(value, u"⁰¹²³⁴⁵⁶⁷⁸⁹⁻");
}

QString subscript(Value value)
{
    return inShapes(value, u"₀₁₂₃₄₅₆₇₈₉₋");
}

QString capitalised(QString text)
{
    static const QRegularExpression formula(R"(^\w+(\[|\(| = ))");
    if (!text.isEmpty() && !text.contains(formula))
        text[0] = text[0].toUpper();
    return text;
}

} // namespace stonestep
