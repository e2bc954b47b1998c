#pragma once

#include "checking/finding.h"

namespace stonestep {

/// What came of checking one student's recurrence.
struct MarkedFile {
    QString path;
    std::optional<Finding> finding{};
    QString failure{};        ///< Why there is no finding.
    bool isOtherKind = false; ///< It is no .txt file, and so is not marked.

    /// "Adding the opponent's lead", or what else happened, in a few words.
    QString outcome() const;
};
using MarkedFiles = std::vector<MarkedFile>;

/// Every file in a folder and in those below it, and every folder that cannot be gone into, sorted by path.
/// Throws InputError if there are none.
QStringList submissionsIn(const QString &folder);

/// Checks the files on every core, and gives them in the same order. It runs no programs, and a file that
/// cannot be read never stops the rest. Empty if `progress`, which is asked on this thread, stops it.
MarkedFiles markFiles(const SharedProblem &problem, const QStringList &paths, int firstIndex,
                      const Progress &progress = {});

/// A line for each outcome with how many files had it, the commonest first.
QStringList tallyOf(const MarkedFiles &files);

} // namespace stonestep
