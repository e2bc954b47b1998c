#pragma once

#include "base/cell.h"

#include <cstddef>
#include <memory>
#include <span>

namespace stonestep {

/// One T per cell, stored diagonal after diagonal so that a fill reads and writes in straight runs.
/// Trivial types start uninitialised: zeroing a large table would cost as much as filling it.
template <typename T>
class Triangle
{
public:
    explicit Triangle(int size = 0)
        : m_size(size), m_cells(std::make_unique_for_overwrite<T[]>(offset(size))) // NOLINT(*-c-arrays)
    {
    }

    int size() const { return m_size; }

    T &operator[](Cell cell) { return m_cells[offset(cell.j - cell.i) + cell.i]; }
    const T &operator[](Cell cell) const { return m_cells[offset(cell.j - cell.i) + cell.i]; }

    /// The cells of one length, by i.
    std::span<T> diagonal(int length) { return {&m_cells[offset(length - 1)], cellsOf(length)}; }
    std::span<const T> diagonal(int length) const { return {&m_cells[offset(length - 1)], cellsOf(length)}; }

private:
    std::size_t cellsOf(int length) const { return m_size - length + 1; }
    std::ptrdiff_t offset(std::ptrdiff_t diagonals) const
    {
        return diagonals * m_size - diagonals * (diagonals - 1) / 2;
    }

    int m_size;
    std::unique_ptr<T[]> m_cells; // NOLINT(*-c-arrays)
};

using Table = Triangle<Value>;

} // namespace stonestep
