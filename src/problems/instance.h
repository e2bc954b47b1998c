#pragma once

#include "problems/problem.h"

namespace stonestep {

/// Each problem instantiates this for its own class, which so needs no header.
template <typename P>
const Problem &instanceOf()
{
    static const P problem;
    return problem;
}

} // namespace stonestep
