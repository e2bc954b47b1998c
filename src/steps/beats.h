#pragma once

#include "dp/evaluator.h"
#include "steps/step.h"

#include <QVarLengthArray>

namespace stonestep {

struct Beat {
    Action action = Action::Choose;
    int option = 0;
};

/// The steps that work out one cell, the same under every method: for each option its lookup and its read,
/// and then the choice. A case that reads nothing has one step.
class Beats
{
public:
    /// For the evaluator's cell, were it to come to that case.
    Beats(const Evaluator &evaluator, const Case &line);

    int count() const { return m_count; }
    Beat operator[](int index) const;
    std::optional<int> indexOf(const Position &position) const;

private:
    struct Group {
        int options = 0;
        int lookups = 0; ///< The first this many options have one.
    };

    QVarLengthArray<Group, 4> m_groups; ///< One for each argument.
    int m_count = 1;
};

} // namespace stonestep
