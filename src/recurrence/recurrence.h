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

/// How often a loop's options ask the prefix sums for something new.
enum class Lookups { None, Once, PerOption };

/// A line that gives cells their value.
struct Case {
    Place place;
    std::optional<int> length; ///< 1 for dp[i][i], and 0 for dp[i][i-1].
    Tree condition;            ///< May be null.
    Tree value;

    /// The outermost min, max or sum that reads the table; null if there is none.
    const Expression *choice = nullptr;
    /// The arguments of the choice or, without one, the whole value. None if the value reads no cell.
    std::vector<Argument> options{};
    std::vector<Lookups> lookups{}; ///< For each of those. A sum outside the choice goes with the first.

    void findOptions();
};

/// Whether a case reads the table, in its value or its condition.
inline bool mayRead(const Case *line)
{
    return line->value->readsTable() || (line->condition && line->condition->readsTable());
}

/// What the names of a text stand for.
struct Scope {
    Dialect dialect;
    QString table;
    QMap<QString, Op> indices; ///< The names that the cases give to i and j.
    QMap<QString, Syntax> definitions;
};

/// A checked recurrence. docs/recurrences.md describes the notation.
struct Recurrence {
    /// Throws RecurrenceError.
    static Recurrence read(const QString &text, const Dialect &dialect = {});

    /// The same recurrence, as it is written when items and cells count from `index`.
    Recurrence numberedFrom(int index) const;
    /// An expression in the names and the numbering of the original text, which may use k and `facts` too.
    /// Throws RecurrenceError.
    Tree readExpression(const QString &text, const QStringList &facts) const;

    Uses uses() const;
    bool usesPrefixSums() const { return uses().testFlag(Use::Sums); }
    bool hasLoop() const { return m_hasLoop; }
    /// The named values and lists that the cases and the answer use, each after those that it uses.
    std::vector<const Expression *> namesInUse() const;

    std::vector<Case> cases;
    Tree answer;
    Tree n;
    std::vector<Tree> lists; ///< Every list that an item is taken from. They are worked out once for a row.
    CellStyle cellStyle;
    int firstIndex = 0;
    char16_t largestLetter = 0; ///< Between quotes in its text.
    bool takesWord = false;
    bool rowIsBetweenItems = false;

private:
    Scope m_scope;
    bool m_hasLoop = false;
};

} // namespace stonestep
