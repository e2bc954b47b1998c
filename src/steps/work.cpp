#include "steps/work.h"

#include <cmath>

namespace stonestep {

double work(Shape shape, Method method, int size)
{
    const double n = size;
    const bool ends = shape == Shape::Ends;
    if (method == Method::Recursive)
        return ends ? std::pow(2, n) - 1 : std::pow(3, n - 1);
    const double transitions = ends ? n * (n - 1) / 2 : (n * n * n - n) / 6;
    return method == Method::Memoized ? 2 * transitions + 1 : transitions;
}

int sizeLimit(Shape shape, Method method)
{
    const bool ends = shape == Shape::Ends;
    if (method == Method::Recursive)
        return ends ? 30 : 20;
    if (method == Method::Memoized)
        return ends ? 1000 : 200;
    return ends ? 10000 : 2000;
}

} // namespace stonestep
