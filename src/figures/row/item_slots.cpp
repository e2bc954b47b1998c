#include "figures/row/item_slots.h"

#include <set>

namespace stonestep {
namespace {

std::vector<Slot> slotsShowing(Cell items, const std::set<int> &shown)
{
    std::vector<Slot> result;
    int next = items.i;
    const auto skipTo = [&](int item) {
        // A gap of one would take the room of the item that it hides.
        if (item > next)
            result.push_back({{next, item - 1}, item - next > 1});
        next = item + 1;
    };
    for (const int item : shown) {
        skipTo(item);
        result.push_back({{item, item}});
    }
    skipTo(items.j + 1);
    return result;
}

} // namespace

std::vector<Slot> slotsAround(Cell items, const std::vector<int> &anchors, int capacity)
{
    std::set<int> shown(anchors.begin(), anchors.end());
    std::erase_if(shown, [&](int item) { return !items.contains(item); });
    std::vector<Slot> best = slotsShowing(items, shown);
    for (int reach = 1; reach <= capacity; ++reach) {
        for (const int anchor : anchors) {
            for (const int item : {anchor + reach, anchor - reach}) {
                if (!items.contains(item) || !shown.insert(item).second)
                    continue;
                std::vector<Slot> wider = slotsShowing(items, shown);
                if (std::ssize(wider) > capacity)
                    return best;
                best = std::move(wider);
            }
        }
    }
    return best;
}

} // namespace stonestep
