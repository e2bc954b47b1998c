#include "support/engine/token_changes.h"

#include <QMap>
#include <QRegularExpression>

QStringList changesTo(const QString &text)
{
    static const QMap<QString, QStringList> swaps{
        {"0", {"1"}},      {"1", {"0", "2"}}, {"2", {"1", "3"}},   {"4", {"3", "5"}},
        {"+", {"-"}},      {"-", {"+"}},      {"*", {"+"}},        {"i", {"j", "k"}},
        {"j", {"i", "k"}}, {"k", {"i", "j"}}, {"min", {"max"}},    {"max", {"min"}},
        {"<", {"<="}},     {"<=", {"<"}},     {">", {">="}},       {"==", {"!=", "<="}},
        {"AU", {"AG"}},    {"GC", {"GU"}},    {"left", {"right"}}, {"before", {"after"}}};
    QStringList texts;
    for (const auto &token : QRegularExpression(R"(\w+|[<=]=|\S)").globalMatch(text)) {
        for (const QString &other : swaps.value(token.captured()))
            texts << QString(text).replace(token.capturedStart(), token.capturedLength(), other);
    }
    return texts;
}
