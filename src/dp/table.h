#pragma once

#include "dp/triangle.h"

#include <cstdlib>

namespace stonestep {

using NarrowValue = std::int32_t;

/// Strips are worked out in whole blocks of this many cells, so what they read has this many to spare at its
/// end.
constexpr int kBlock = 16;

/// The values of the cells. They take 32 bits each until one needs more, which halves the memory that a fill
/// has to touch and doubles the cells that one instruction works on.
class Table
{
public:
    /// Throws std::bad_alloc.
    explicit Table(int size);

    int size() const { return m_size; }
    bool isWide() const { return m_isWide; }
    /// Keeps the values of the cells up to that length.
    void widen(int filledLength);

    /// T is Value if the table is wide, and NarrowValue if not.
    template <typename T>
    Diagonals<T> as() const
    {
        return {static_cast<T *>(m_memory.get()), m_size};
    }

    Value operator[](Cell cell) const { return m_isWide ? as<Value>()[cell] : as<NarrowValue>()[cell]; }

private:
    int m_size;
    bool m_isWide = false;
    std::unique_ptr<void, decltype(&std::free)> m_memory;
};

} // namespace stonestep
