#pragma once

#include "recurrence/tree.h"

namespace stonestep {

/// Which steps a line of a listing runs.
enum class Role {
    None,
    FirstPrefix,
    Prefix,
    Table, ///< Makes the table, whose zeros may be the base cases.
    Cell,  ///< Says which cell is worked on: a loop, or the head of a function.
    Hit,   ///< Returns from the memo.
    Lookup,
    Filter, ///< Tests an option's condition.
    Option,
    Result, ///< Gives a cell its value.
    Answer,
};

/// What ties a line to the steps.
struct Mark {
    struct Variable {
        QString name;
        Tree value;
    };

    Role role = Role::None;
    Lengths lengths{};
    int caseIndex = -1;
    int argument = -1;          ///< Which of the case's options it belongs to.
    bool isConditional = false; ///< It is in that option's loop, or behind its condition.
    std::vector<Variable> shown{};
};

} // namespace stonestep
