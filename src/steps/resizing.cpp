#include "steps/resizing.h"

#include <algorithm>

namespace stonestep {

Position resized(Position position, int oldSize, int newSize)
{
    if (!worksOnCell(position.action) || oldSize == newSize)
        return position;
    // A call is known by how far inside the whole row it lies, so all of a stack moves with the right-hand
    // end.
    const bool isCalled = !position.callers.empty();
    const auto moved = [&](Cell cell, bool keepsLength) {
        const int shift = isCalled || cell.j == oldSize - 1 ? newSize - oldSize : 0;
        const int j = std::clamp(cell.j + shift, 0, newSize - 1);
        return Cell{std::clamp(keepsLength ? j - cell.length() + 1 : cell.i, 0, j), j};
    };
    for (Cell &caller : position.callers)
        caller = moved(caller, false);
    // Under bottom-up the length says how far the fill has come, except in the table's first row.
    position.cell =
        moved(position.cell, position.action == Action::Base || (!isCalled && position.cell.i > 0));
    return position;
}

} // namespace stonestep
