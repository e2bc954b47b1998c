#pragma once

#include "modes/practice/question.h"

#include <QMap>

namespace stonestep {

/// What a student's earlier answers show.
struct Evidence {
    QMap<QString, int> mistakes{}; ///< How often each has been named.
    QStringList avoided{};         ///< Those that would have spoilt a value that the student got right.
    bool knowsBestOption = false;  ///< Of the current cell.

    /// Notes the mistakes that a right value for this cell rules out.
    void noteRightValue(const Run &run, Cell cell);
};

/// Why an answer is wrong.
struct Diagnosis {
    QStringList mistakes{}; ///< The common ones that explain it and that the evidence leaves open.
    QString advice{};       ///< Empty if nothing explains it.
};

/// For a complete answer that is wrong, to any question but NextCell.
Diagnosis diagnose(const Run &run, const Question &question, const Answer &answer,
                   const Evidence &evidence = {});

} // namespace stonestep
