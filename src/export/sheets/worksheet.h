#pragma once

#include "export/picture.h"
#include "problems/telling_rows.h"

namespace stonestep {

enum class Paper { A4, Letter };
QList<Name<Paper>> namesOf(Paper);

enum class SheetPart { Recurrence, PrefixSums, Table, Choices, Answer, Solution, Mistake };
QList<Name<SheetPart>> namesOf(SheetPart);

struct AskedPart {
    SheetPart part;
    int marks = 0; ///< 0 prints none.

    static constexpr int kMostMarks = 100;
};

/// The prefix sums if the problem uses them, the table and the answer.
QList<AskedPart> usualPartsOf(const Problem &problem);
/// Reads "table:6,answer". Throws InputError.
QList<AskedPart> readParts(const QString &text);

/// A set of sheets to fill in by hand, one for each row.
struct Worksheets {
    SharedProblem problem{};
    std::vector<Row> rows{};
    Paper paper = Paper::A4;
    int firstIndex = problem->dialect.firstIndex;
    QStringList names{}; ///< One for each row, or none.
    QList<AskedPart> parts = usualPartsOf(*problem);
    QString heading{}; ///< In place of the problem's name.
    QString instructions{};
    /// A sheet that asks for the recurrence shows neither of these.
    bool showsRecurrence = true;
    bool showsWorkedCell = true;

    static constexpr int kFewestItems = 3; ///< With two, the worked cell would be the answer.
    static constexpr int kMostItems = 10;
    static constexpr int kMostCopies = 500;

    enum class Draw { Telling, Any };
    /// Different rows, the same for a seed on every platform. Throws InputError.
    static DrawnRows randomRows(const Problem &problem, int size, int copies, int seed,
                                Draw draw = Draw::Telling, const Progress &progress = {});

    bool asks(SheetPart part) const { return std::ranges::count(parts, part, &AskedPart::part) > 0; }
    /// The row of one sheet, solved. Throws InputError if it does not suit a sheet.
    Run solve(int index) const;
    /// The sheet of one row, or its key. Throws InputError.
    QList<Picture> pages(int index, bool isKey) const;
    /// Writes the sheets as pdf or tex, and each key as pdf, tex or csv: all of the files or none.
    /// Returns false if `progress` stops it. Throws Error.
    bool write(const QString &path, const QStringList &keyPaths, const Progress &progress = {}) const;
};

} // namespace stonestep
