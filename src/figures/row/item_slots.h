#pragma once

#include "base/cell.h"

namespace stonestep {

/// One place in a drawn row: an item, or a gap that stands for several.
struct Slot {
    Cell items;
    bool isGap = false;
};

/// Covers `items` with at most `capacity` slots, showing the anchors and as much around them as fits.
/// The anchors are shown even if that takes more.
std::vector<Slot> slotsAround(Cell items, const std::vector<int> &anchors, int capacity);

} // namespace stonestep
