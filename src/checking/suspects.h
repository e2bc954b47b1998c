#pragma once

#include "checking/comparison.h"
#include "checking/finding.h"

namespace stonestep::checks {

/// One variant of a known mistake.
struct Suspect {
    Mistake mistake; ///< With at most one recurrence.
    Filling filling = Filling::Sound;

    /// Its table on the right table's row, as a function that has no value where the mistake fails.
    std::function<std::optional<Value>(Cell)> tableBeside(const Solution &right, const Pace &pace) const;
    std::optional<Value> answerBeside(const Solution &right, const Pace &pace) const;
};

/// The wrong fill order, and then the problem's own mistakes.
std::vector<Suspect> suspectsOf(const Problem &problem);

/// Those that give the work's answers on the row at fault and on many more, several of them wrong.
std::vector<Suspect> suspectsByAnswers(Comparison &comparison, const Row &fault);
/// Those that have the learner's value in every cell where the finding has one.
std::vector<Suspect> suspectsByTable(std::vector<Suspect> suspects, const Finding &finding, const Pace &pace);

/// Said in place of a mistake's name about work that gives only zeros, as very different mistakes all do.
QString causesOfZeros();

/// Gives the finding the first of them as its mistake, and mentions any others.
void nameMistake(const std::vector<Suspect> &suspects, Finding &finding);

} // namespace stonestep::checks
