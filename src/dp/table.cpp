#include "dp/table.h"

#include "platform/platform.h"

#include <cstring>

namespace stonestep {

// There is room for wide values from the start. Pages that are never written cost nothing.
Table::Table(int size)
    : m_size(size),
      m_memory(platform::allocateForFilling((cellsUpTo(size, size) + kBlock) * sizeof(Value)), &std::free)
{
    if (!m_memory)
        throw std::bad_alloc();
}

void Table::widen(int filledLength)
{
    auto *const bytes = static_cast<std::byte *>(m_memory.get());
    // From the last cell down, so that none is overwritten before it is read.
    for (std::size_t cell = cellsUpTo(filledLength, m_size); cell-- > 0;) {
        NarrowValue narrow = 0;
        std::memcpy(&narrow, bytes + cell * sizeof narrow, sizeof narrow);
        const Value wide = narrow;
        std::memcpy(bytes + cell * sizeof wide, &wide, sizeof wide);
    }
    m_isWide = true;
}

} // namespace stonestep
