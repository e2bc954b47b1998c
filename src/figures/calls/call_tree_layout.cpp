#include "figures/calls/call_tree_layout.h"

#include <algorithm>
#include <cmath>
#include <queue>
#include <span>

namespace stonestep {
namespace {

using Kind = CallShape::Kind;

constexpr double kGapBelow = 0.75;
constexpr double kGapBeside = 0.45;
/// A tree that can be whole is worth setting tighter.
constexpr double kTightGap = 0.27;

double digitsOf(StepNumber calls)
{
    return std::log10(static_cast<double>(std::max<StepNumber>(calls, 1)));
}

StepNumber callsBelow(const Call &call)
{
    return call.size.calls - (call.isAnswer ? 0 : 1);
}

int branchOf(const std::vector<Call> &calls, const Call &call)
{
    return calls.size() == 2 ? static_cast<int>(&call - calls.data()) : -1;
}

/// How large the steps look from the focus, and then how many they are.
std::pair<double, StepNumber> interestOf(Stretch steps, Stretch focus)
{
    const StepNumber length = steps.last - steps.first + 1;
    const StepNumber distance = stepsBetween(steps, focus);
    return {static_cast<double>(length) / static_cast<double>(length + distance), length};
}

} // namespace

StepNumber stepsBetween(Stretch one, Stretch other)
{
    return std::max<StepNumber>({0, one.first - other.last, other.first - one.last});
}

double CallSizes::triangleWidth(StepNumber calls)
{
    return 1 + 0.62 * digitsOf(calls);
}

CallTreeLayout::CallTreeLayout(const Recursion &recursion, const CallSizes &sizes, double gap)
    : m_recursion(&recursion), m_sizes(sizes), m_tree({sizes.box.height() + kGapBelow, kGapBelow, gap})
{
}

CallTreeLayout CallTreeLayout::whole(const Recursion &recursion, const CallSizes &sizes, bool staggers)
{
    CallTreeLayout layout(recursion, sizes, kTightGap);
    layout.addAllBelow(layout.addBox(recursion.root()), staggers);
    return layout;
}

CallTreeLayout CallTreeLayout::folded(const Recursion &recursion, const CallSizes &sizes, QSizeF room,
                                      StepNumber now, std::optional<StepNumber> focus)
{
    const std::vector<Call> stack = recursion.stackAt(now);
    const auto showing = [&](int calls) {
        CallTreeLayout layout(recursion, sizes, kGapBeside);
        layout.openStack(stack, calls, now);
        return layout;
    };
    CallTreeLayout best = showing(1);
    const auto levels = static_cast<int>(room.height() / (sizes.box.height() + kGapBelow)) + 1;
    int most = std::min(static_cast<int>(stack.size()), levels);
    // The first try is the longest, as a whole stack may fit where an elided one does not.
    for (int least = 1, tried = most; least < most; tried = (least + most + 1) / 2) {
        CallTreeLayout longer = showing(tried);
        if (longer.fits(room)) {
            best = std::move(longer);
            least = tried;
        } else {
            most = tried - 1;
        }
    }
    best.unfold(room, focus ? Stretch{*focus, *focus} : stack.back().stretch());
    return best;
}

std::vector<Call> CallTreeLayout::callsIn(const Recursion &recursion, const CallShape &fold)
{
    std::vector<Call> calls = recursion.callsMadeBy(fold.call);
    std::erase_if(calls, [&](const Call &call) { return !fold.steps.contains(call.firstStep); });
    return calls;
}

TidyTree::Extent CallTreeLayout::extentOf(const CallShape &shape) const
{
    if (shape.kind == Kind::Elision)
        return {m_sizes.elisionWidth, CallSizes::kElisionHeight};
    if (shape.kind == Kind::Box) {
        const double least = shape.call.isAnswer         ? m_sizes.answerWidth
                             : shape.call.cell.isEmpty() ? m_sizes.emptyCellWidth
                                                         : 0;
        return {std::max(least, m_sizes.box.width()), m_sizes.box.height()};
    }
    constexpr double kLowest = 0.6;
    const double perDigit =
        std::min(1.3, (m_sizes.tallestTriangle - kLowest) / digitsOf(m_recursion->total().calls + 1));
    const auto figures = static_cast<int>(digitsOf(shape.calls) + 1e-12) + 1;
    const int commas = (figures - 1) / 3;
    return {std::max(CallSizes::triangleWidth(shape.calls), (figures + 0.5 * commas) * m_sizes.digitWidth) +
                kGapBeside,
            kLowest + perDigit * digitsOf(shape.calls) + CallSizes::kCountHeight};
}

int CallTreeLayout::add(const CallShape &shape, int drop)
{
    TidyTree::Extent extent = extentOf(m_shapes.emplace_back(shape));
    extent.drop = drop;
    return m_tree.add(extent);
}

int CallTreeLayout::addBox(const Call &call, int branch, int drop)
{
    return add({Kind::Box, call, call.stretch(), call.isAnswer ? 0 : 1, call.isRepeat, branch}, drop);
}

/// A box with one fold under it.
int CallTreeLayout::addFoldedCall(const Call &call, int branch)
{
    const int box = addBox(call, branch);
    if (callsBelow(call) == 1)
        addAllBelow(box, false);
    else if (callsBelow(call) > 1)
        m_tree.setChildren(box, {add({Kind::Fold, call, call.stretch(), callsBelow(call), call.isRepeat})});
    return box;
}

/// Shapes for those of a caller's calls that begin `within` some steps, parted at the step `cut`: a fold for
/// the calls before it, a box for the call that it falls in, and a fold for those after it.
std::vector<int> CallTreeLayout::addSiblings(const Call &caller, const std::vector<Call> &calls,
                                             Stretch within, StepNumber cut)
{
    std::vector<int> nodes;
    const auto addFold = [&](std::span<const Call> run) {
        if (run.empty())
            return;
        StepNumber count = 0;
        for (const Call &call : run)
            count += call.size.calls;
        const int branch = run.size() == 1 ? branchOf(calls, run.front()) : -1;
        nodes.push_back(count == 1 ? addBox(run.front(), branch)
                                   : add({Kind::Fold,
                                          caller,
                                          {run.front().firstStep, run.back().stretch().last},
                                          count,
                                          std::ranges::all_of(run, &Call::isRepeat),
                                          branch}));
    };
    const auto first = std::ranges::lower_bound(calls, within.first, {}, &Call::firstStep);
    const auto end = std::ranges::upper_bound(calls, within.last, {}, &Call::firstStep);
    auto middle = std::find_if(first, end, [&](const Call &call) { return call.stretch().last >= cut; });
    addFold({first, middle});
    if (middle != end && middle->firstStep <= cut) {
        nodes.push_back(addFoldedCall(*middle, branchOf(calls, *middle)));
        ++middle;
    }
    addFold({middle, end});
    return nodes;
}

void CallTreeLayout::addAllBelow(int box, bool staggers)
{
    const std::vector<Call> calls = m_recursion->callsMadeBy(m_shapes[box].call);
    std::vector<int> children;
    bool followsHighLeaf = false;
    for (const Call &call : calls) {
        const bool isLeaf = callsBelow(call) == 0;
        const bool drops = staggers && isLeaf && followsHighLeaf;
        followsHighLeaf = isLeaf && !drops;
        children.push_back(addBox(call, branchOf(calls, call), drops ? 1 : 0));
        addAllBelow(children.back(), staggers);
    }
    m_tree.setChildren(box, std::move(children));
}

/// Shows that many calls of the stack: a few of the outermost, and the rest from the innermost.
void CallTreeLayout::openStack(const std::vector<Call> &stack, int shown, StepNumber now)
{
    const int depth = static_cast<int>(stack.size());
    const int elided = depth - shown;
    const int outer = elided == 0 ? depth : (shown + 1) / 4;
    int node = outer > 0 ? addBox(stack.front()) : -1;
    for (int level = 0; level < depth; ++level) {
        if (level == outer) {
            const Call &inner = stack[level + elided];
            const CallShape elision{.kind = Kind::Elision,
                                    .call = stack[level],
                                    .steps = stack[level].stretch(),
                                    .calls = stack[level].size.calls - inner.size.calls,
                                    .elidedLevels = elided - (stack[level].isAnswer ? 1 : 0)};
            const int above = add(elision);
            if (node >= 0)
                replace(node, {above});
            node = addBox(inner);
            m_tree.setChildren(above, {node});
            level += elided;
        }
        const Call &call = stack[level];
        const std::vector<int> children =
            addSiblings(call, m_recursion->callsMadeBy(call), call.stretch(), now);
        m_tree.setChildren(node, children);
        if (level + 1 < depth)
            node = *std::ranges::find_if(children,
                                         [&](int child) { return m_shapes[child].steps.contains(now); });
    }
}

void CallTreeLayout::replace(int node, const std::vector<int> &nodes)
{
    const int parent = m_tree.parentOf(node);
    std::vector<int> children = m_tree.childrenOf(parent);
    children.insert(children.erase(std::ranges::find(children, node)), nodes.begin(), nodes.end());
    m_tree.setChildren(parent, std::move(children));
}

void CallTreeLayout::unfold(QSizeF room, Stretch focus)
{
    // Of two folds that are alike, the earlier one comes first.
    std::priority_queue<std::tuple<std::pair<double, StepNumber>, StepNumber, int>> folds;
    const auto offer = [&](int node) {
        if (const CallShape &shape = m_shapes[node]; shape.kind == Kind::Fold)
            folds.emplace(interestOf(shape.steps, focus), -shape.steps.first, node);
    };
    for (const TidyTree::Seat &seat : m_tree.seats())
        offer(seat.node);
    for (int tries = 0; !folds.empty() && tries < kMostBoxes; ++tries) {
        const int fold = std::get<int>(folds.top());
        folds.pop();
        const int firstNew = static_cast<int>(m_shapes.size());
        if (!tryUnfolding(fold, room, focus))
            continue;
        for (int node = firstNew; node < std::ssize(m_shapes); ++node)
            offer(node);
    }
}

/// Takes the most interesting call out of a fold, if there is room for that.
bool CallTreeLayout::tryUnfolding(int fold, QSizeF room, Stretch focus)
{
    const CallShape shape = m_shapes[fold];
    const std::vector<Call> calls = m_recursion->callsMadeBy(shape.call);
    const auto chosen = std::ranges::max_element(calls, {}, [&](const Call &call) {
        return std::pair(shape.steps.contains(call.firstStep), interestOf(call.stretch(), focus));
    });
    const int parent = m_tree.parentOf(fold);
    std::vector<int> before = m_tree.childrenOf(parent);
    replace(fold, addSiblings(shape.call, calls, shape.steps, chosen->firstStep));
    if (fits(room))
        return true;
    m_tree.setChildren(parent, std::move(before));
    return false;
}

std::vector<CallShape> CallTreeLayout::shapes(double unit, QSizeF room) const
{
    constexpr double kWidestSpread = 1.8;
    constexpr double kHighestLevel = 5.4;
    const double pitch = m_sizes.box.height() + kGapBelow;
    const double across = std::clamp(room.width() / m_tree.width(), unit, kWidestSpread * unit);
    const double down = std::clamp(room.height() / m_tree.height(), unit, kHighestLevel / pitch * unit);
    std::vector<CallShape> shapes;
    for (const TidyTree::Seat &seat : m_tree.seats()) {
        CallShape &shape = shapes.emplace_back(m_shapes[seat.node]);
        const TidyTree::Extent &extent = m_tree.extentOf(seat.node);
        QSizeF size = QSizeF(extent.width, extent.height) * unit;
        if (shape.kind == Kind::Fold)
            size.rheight() += (extent.height - CallSizes::kCountHeight) * (down - unit);
        else
            size.rwidth() += std::min(0.5 * unit, 0.7 * extent.width * (across - unit));
        shape.parent = seat.parent;
        shape.stem = extent.drop * pitch * down;
        shape.rect = {{seat.x * across - size.width() / 2, seat.level * pitch * down + shape.stem}, size};
    }
    return shapes;
}

} // namespace stonestep
