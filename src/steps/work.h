#pragma once

#include "steps/step.h"

namespace stonestep {

/// How much a method does on n items: calls for the recursions, transitions for bottom-up.
/// Infinite where plain recursion outgrows a double.
double work(Shape shape, Method method, int size);

/// Plain recursion makes about this number to the power n calls.
constexpr int growthBase(Shape shape)
{
    return shape == Shape::Ends ? 2 : 3;
}

/// The most items that a method takes on.
int sizeLimit(Shape shape, Method method);

} // namespace stonestep
