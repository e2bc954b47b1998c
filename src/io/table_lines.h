#pragma once

#include "base/cell.h"

#include <QString>

#include <optional>

/// The first half of the table reader. The rest of the program uses io/table_reader.h.
namespace stonestep::tables {

struct Entry {
    enum class Kind { Number, Blank, Infinite, Unreadable };

    Kind kind = Kind::Blank;
    Value value = 0;
    QString text{}; ///< Of an unreadable one.

    bool is(Kind other) const { return kind == other; }
    /// In a table of best choices of that size: an index, or a short word such as L.
    bool canBeChoice(qsizetype size) const;
    friend bool operator==(const Entry &, const Entry &) = default;
};

/// A line of text, or an inner list.
struct GridLine {
    QString label; ///< What stands in front, with 0 for every number in it. May be empty.
    std::vector<Entry> entries;

    /// In order, without what else it holds.
    Row numbers() const;
    bool canBeChoices(qsizetype size, std::size_t skipped = 0) const;
    friend bool operator==(const GridLine &, const GridLine &) = default;
};

/// The lines that hold entries, titles and headers among them. Throws InputError for two nested lists.
std::vector<GridLine> gridLinesOf(const QString &text);

Entry entryOf(QStringView text);
/// The value of 5, −5, 5.0, 5e0 or 15,750, if 64 bits hold it.
std::optional<Value> valueOf(QStringView text);

} // namespace stonestep::tables
