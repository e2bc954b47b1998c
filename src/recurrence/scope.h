#pragma once

#include "recurrence/syntax.h"
#include "recurrence/tree.h"

#include <QMap>
#include <QStringList>

namespace stonestep {

/// How a text is to be read.
struct Dialect {
    int firstIndex = 0;             ///< Of items and cells: 0 or 1.
    QStringList rowNames{};         ///< For the row, besides a and s.
    bool rowIsWord = false;         ///< What those names stand for.
    bool rowIsBetweenItems = false; ///< As dimensions are: it has n + 1 values, and always counts from 0.
};

/// How cells are written: dp[i][j], m[i, j] or OPT(i, j).
struct CellStyle {
    QString table = "dp";
    QString open = "[";
    QString between = "][";
    QString close = "]";

    QString of(const QString &i, const QString &j) const { return table + open + i + between + j + close; }
};

/// The left side of a case, such as dp[i][i-1].
struct Head {
    CellStyle style;
    QString first{};
    QString second{};
    std::optional<int> length{};
};

/// Throws RecurrenceError.
Head headOf(const Syntax &target);

/// A name with indices that is written out wherever it is used, as w(i, j) = sum(i, j) is.
struct Helper {
    QStringList parameters;
    Syntax value;
};

/// What the names of a text stand for.
struct Scope {
    /// Throws RecurrenceError.
    static Scope of(const std::vector<Syntax> &statements, const Dialect &dialect);

    bool isCase(const Syntax &statement) const;
    bool defines(const QString &name) const
    {
        return name == table || definitions.contains(name) || helpers.contains(name);
    }

    Dialect dialect;
    QString table{};
    QMap<QString, Op> indices{}; ///< The names that the cases give to i and j.
    QMap<QString, Syntax> definitions{};
    QMap<QString, Helper> helpers{};
    /// The left sides, in order, of the lines that say `answer`, `ans` or `result` and that no other line
    /// uses.
    std::vector<Syntax> answers{};
};

/// For a text that takes the row for numbers where the dialect has a word, or the other way round.
RecurrenceError rowKindError(const Dialect &dialect);
/// For a name with indices that is neither the table nor a helper.
RecurrenceError secondTableError(Place place, const QString &name, const QString &table);

} // namespace stonestep
