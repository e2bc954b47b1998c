#pragma once

#include "base/cell.h"

#include <cstddef>
#include <memory>
#include <span>

namespace stonestep {

/// How many cells of a table are no longer than `length`.
constexpr std::ptrdiff_t cellsUpTo(std::ptrdiff_t length, std::ptrdiff_t size)
{
    return length * size - length * (length - 1) / 2;
}

/// A view of one T per cell, stored diagonal after diagonal so that a fill reads and writes in straight
/// strips.
template <typename T>
class Diagonals
{
public:
    Diagonals(T *cells, int size) : m_cells(cells), m_size(size) {}

    int size() const { return m_size; }
    T &operator[](Cell cell) const { return m_cells[cellsUpTo(cell.j - cell.i, m_size) + cell.i]; }
    /// The cells of one length, by i.
    std::span<T> diagonal(int length) const
    {
        return {m_cells + cellsUpTo(length - 1, m_size), static_cast<std::size_t>(m_size - length + 1)};
    }

private:
    T *m_cells;
    int m_size;
};

/// Diagonals with their own memory. Trivial types start uninitialised: zeroing a large table would cost as
/// much as filling it.
template <typename T>
class Triangle : public Diagonals<T>
{
public:
    explicit Triangle(int size = 0)
        : Triangle(std::make_unique_for_overwrite<Array>(cellsUpTo(size, size)), size)
    {
    }

private:
    using Array = T[]; // NOLINT(*-c-arrays)

    Triangle(std::unique_ptr<Array> memory, int size)
        : Diagonals<T>(memory.get(), size), m_memory(std::move(memory))
    {
    }

    std::unique_ptr<Array> m_memory;
};

} // namespace stonestep
