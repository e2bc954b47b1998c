#pragma once

#include "base/cell.h"

#include <QCoreApplication>
#include <QString>
#include <QStringList>

#include <concepts>

namespace stonestep {

/// The translation context of all code outside the Designer forms.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Stonestep)
};

/// With a true minus sign.
QString number(Value value);
/// In parentheses if negative, to stand after an operator.
QString operand(Value value);
/// With its digits grouped: 10,000.
QString grouped(Value count);
/// Joins `count` parts. Past `most`, an ellipsis stands for the middle ones, which are never made.
QString joinElided(int count, int most, const QString &separator, const std::function<QString(int)> &part);
QString joinValues(const Row &row, const QString &separator);
/// "¹⁸"
QString superscript(int value);
/// "₁₈"
QString subscript(Value value);
/// Unless it starts with a formula, such as "k = 3" or "dp[0][2]".
QString capitalised(QString text);

inline QString asText(const QString &text)
{
    return text;
}

QString asText(std::integral auto value)
{
    return number(static_cast<Value>(value));
}

/// Fills %1, %2… in one pass, so that a % in users' text stays text.
template <typename... Parts>
QString say(const QString &pattern, const Parts &...parts)
{
    return pattern.arg(asText(parts)...);
}

} // namespace stonestep
