#pragma once

#include "io/table_lines.h"

#include <QStringList>

namespace stonestep {

constexpr int kTableMegabytes = 16;

/// One way to take a text as a table.
struct TableReading {
    int size = 0;
    std::vector<tables::Entry> entries{}; ///< Row by row, each from the diagonal on.
    /// "with one line for each row". Empty for a plain square.
    QString layout{};
    /// Whether it stands beside the diagonal of the text, as half-open intervals do. So does the table of a
    /// longer row, if its base cases are 0.
    bool isShifted = false;
    /// Whether −1 stands where there is no cell, and so may also stand for a cell that was never filled.
    bool marksWithMinusOne = false;
    std::optional<int> firstIndex{}; ///< The index of its first row, if the text shows it.

    const tables::Entry &operator[](Cell cell) const { return entries[placeOf(cell)]; }
    tables::Entry &operator[](Cell cell) { return entries[placeOf(cell)]; }
    std::size_t placeOf(Cell cell) const
    {
        return std::size_t{1} * cell.i * (2 * size - cell.i + 1) / 2 + (cell.j - cell.i);
    }
};

/// The ways to read a text as a table of `size` rows, the most usual first. No two are the same. A header may
/// give indices, or the values of `row`. Throws InputError if there is none, naming the cause.
QList<TableReading> tableReadingsOf(const QString &text, int size, const Row &row);

/// Says why the text is no table of that size.
[[noreturn]] void refuseTable(const QString &text, int size);

/// One whole number of up to 64 bits. Throws InputError.
Value readAnswer(const QString &text);

} // namespace stonestep
