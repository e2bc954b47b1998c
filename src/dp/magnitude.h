#pragma once

#include "dp/instance.h"

namespace stonestep {

constexpr double kAnyProduct = std::numeric_limits<double>::infinity();

/// Bounds on how far from 0 a recurrence's values can get, which rule overflow out for a whole diagonal
/// without a check per cell. They hold in whatever order a sum or a product is worked out.
class Magnitudes
{
public:
    /// The instance outlives it.
    explicit Magnitudes(const Instance &instance);

    /// No value that comes up in working a cell out is larger, if no filled cell is larger than
    /// `largestCell`, and whoever multiplies data sees to it that no product is larger than `largestProduct`.
    double peak(double largestCell, double largestProduct = kAnyProduct);

private:
    double of(const Expression &expression, double k);
    double boundOf(const Expression &expression, double k);
    double ofAggregate(const Expression &expression, double k);

    const Instance &m_instance;
    std::vector<double> m_ofLists;
    double m_ofPrefix;
    double m_ofEmptyCells = 0;
    double m_ofCells = 0;
    double m_ofProducts = kAnyProduct;
    double m_peak = 0;
};

} // namespace stonestep
