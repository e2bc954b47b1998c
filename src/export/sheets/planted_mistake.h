#pragma once

#include "problems/run.h"

namespace stonestep {

/// A table that a known mistake has filled, for a student to find fault with.
struct PlantedMistake {
    QString name;
    std::shared_ptr<const Solution> table;
    std::vector<Cell> wrongCells{}; ///< Shortest first. There is at least one.
};

/// Successive `turn`s take the problem's mistakes in turn, passing over those that do no harm on this row.
/// The last resort is the wrong fill order. Throws InputError if even that leaves the table right.
PlantedMistake plantMistake(const Run &run, int turn);

} // namespace stonestep
