#pragma once

#include "recurrence/scope.h"

namespace stonestep {

/// How often a loop's options ask the prefix sums for something new.
enum class Lookups { None, Once, PerOption };

/// A line that gives cells their value.
struct Case {
    Place place;
    std::optional<int> length; ///< 1 for dp[i][i], and 0 for dp[i][i-1].
    Tree condition;            ///< May be null.
    Tree value;
    int firstOption = 0; ///< How many options the cases have that are written above it.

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

using Cases = std::vector<const Case *>;

/// The answer of a text that names none. `n` is Recurrence::n.
Tree cellOfWholeRow(const Tree &n, int firstIndex);

/// A checked recurrence. docs/recurrences.md describes the notation.
struct Recurrence {
    /// Both throw RecurrenceError.
    static Recurrence read(const QString &text, const Dialect &dialect = {});
    static Recurrence of(const std::vector<Syntax> &statements, const Dialect &dialect);

    /// The same recurrence, as it is written when items and cells count from `index`.
    Recurrence numberedFrom(int index) const;
    /// An expression in the names and the numbering of the original text, which may use k and `facts` too.
    /// Throws RecurrenceError.
    Tree readExpression(const QString &text, const QStringList &facts) const;

    Uses uses() const;
    bool usesPrefixSums() const { return uses().testFlag(Use::Sums); }
    char16_t largestLetter() const { return letters.isEmpty() ? 0 : std::ranges::max(letters).unicode(); }
    bool hasLoop() const { return m_hasLoop; }
    /// The named values and lists that the cases and the answer use, each after those that it uses.
    std::vector<const Expression *> namesInUse() const;
    const Scope &scope() const { return m_scope; }

    std::vector<Case> cases; ///< In the order in which they are tried: from the particular to the general.
    Tree answer;
    QString answerName = "answer"; ///< Unless a value has that name.
    /// Lines that have no effect, though they were surely meant to. Each is an error in a text that is being
    /// written, but a stored text still opens.
    std::vector<RecurrenceError> slips;
    /// What was assumed and what was left out in reading its text, as sentences.
    QStringList notes;
    /// The left side of the line that gives the answer, if there is one.
    std::optional<Syntax> answerLine;
    Tree n;
    std::vector<Tree> lists; ///< Every list that an item is taken from. They are worked out once for a row.
    CellStyle cellStyle;
    int firstIndex = 0;
    QString letters; ///< All that stand between quotes in its text, each once.
    bool takesWord = false;
    bool rowIsBetweenItems = false; ///< By its dialect, or by its own n = len(a) - 1.
    int extraValues = 0;            ///< How many more values than items the row is shown to have.

private:
    Scope m_scope;
    bool m_hasLoop = false;
};

} // namespace stonestep
