#pragma once

#include "export/picture.h"

namespace stonestep {

enum class Paper { A4, Letter };
QList<Name<Paper>> namesOf(Paper);

/// A set of sheets to fill in by hand, one page for each row.
struct Worksheets {
    SharedProblem problem{};
    std::vector<Row> rows{};
    Paper paper = Paper::A4;
    int firstIndex = problem->dialect.firstIndex;

    static constexpr int kFewestItems = 3; ///< With two, the worked cell would be the answer.
    static constexpr int kMostItems = 10;
    static constexpr int kMostCopies = 500;

    /// Different rows, the same for a seed on every platform. Throws InputError.
    static std::vector<Row> randomRows(const Problem &problem, int size, int copies, int seed);

    /// The sheet of one row, or its key. Throws InputError.
    Picture page(int index, bool isKey) const;
    /// Writes the sheets and, unless `keyPath` is empty, their answers: both files or neither.
    /// Returns false if `progress` stops it. Throws Error.
    bool write(const QString &path, const QString &keyPath, const Progress &progress = {}) const;
};

} // namespace stonestep
