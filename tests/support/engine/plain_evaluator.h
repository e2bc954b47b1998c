#pragma once

#include "dp/evaluator.h"

#include <map>

namespace stonestep {

/// Works a recurrence's tree out by memoized recursion, and shares no arithmetic with the engine. From the
/// instance it takes only the tree, the row, and where the table and its base cases end.
class PlainEvaluator
{
public:
    /// What everything here throws where the recurrence has no value.
    struct Failure {
    };

    /// The instance outlives it.
    PlainEvaluator(const Instance &instance, Filling filling);

    /// Counted from the table's corner.
    Value valueOf(Cell cell);
    Value answer();

private:
    struct Scene {
        Value i = 0;
        Value j = 0;
        Value k = 0;
        bool isAnswer = false;
    };

    Value cell(Value i, Value j);
    Value of(const Expression &node, Scene scene);
    Value read(Value i, Value j, Scene scene);
    using Visit = std::function<void(const Expression &value, Scene round)>;
    void forEachOption(const Expression &node, Scene scene, const Visit &visit);
    /// 1 or -1 where a min or a max of nothing makes it infinite, and otherwise 0.
    int infinityOf(const Expression &node, Scene scene);
    Value aggregate(const Expression &node, Scene scene);
    const Row &list(const Expression &node);

    const Instance &m_instance;
    Filling m_filling;
    std::vector<std::optional<Value>> m_cells;
    std::map<const Expression *, Row> m_lists;
};

} // namespace stonestep
