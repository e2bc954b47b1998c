#pragma once

#include "base/error.h"
#include "base/text.h"
#include "io/rows/row_tokens.h"

#include <map>

namespace stonestep::rows {

/// What the rules have made of a text so far.
struct Findings {
    /// Another reading: `row` if that is given, or else the first reading without its first values.
    struct Alternative {
        qsizetype skipped = 0;
        QString what;
        Row row;
    };

    Row row;
    /// In the order of the text.
    std::map<const Token *, QString> leftOut;
    /// Why the user has to choose or confirm; empty if the reading is certain.
    QString doubt;
    std::vector<Alternative> alternatives;

    void leaveOut(const Token &place, const QString &what) { leftOut.emplace(&place, what); }

    void ask(const QString &why)
    {
        if (doubt.isEmpty())
            doubt = why;
    }

    /// The first `skipped` values may be `what` instead.
    void offerWithout(qsizetype skipped, const QString &what, const QString &why)
    {
        ask(why);
        alternatives.push_back({skipped, what, {}});
    }

    void offer(Row other, const QString &why)
    {
        ask(why);
        alternatives.push_back({0, {}, std::move(other)});
    }
};

[[noreturn]] inline void refuse(const QString &message)
{
    throw InputError(message);
}

[[noreturn]] inline void refuseSecondRow(Tokens other)
{
    refuse(say(Tr::tr("There is more than one row here: see “%1”. Keep only one list of numbers."),
               shown(other)));
}

} // namespace stonestep::rows
