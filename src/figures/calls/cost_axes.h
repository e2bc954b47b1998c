#pragma once

#include "painting/canvas.h"

namespace stonestep {

/// The axes of a plot of work against n. The work is on a scale of powers of ten.
class CostAxes
{
public:
    /// They reach at least to n = `largest` and to `digits` powers of ten, and mark n = `size`.
    CostAxes(const QRectF &area, Font type, int size, int largest, double digits);

    int largest() const { return m_largest; }
    int top() const { return m_top; }
    QPointF pointOf(double n, double digits) const;
    /// Those with a label, of which there are at least two.
    QList<int> powers() const;
    /// Those with a tick, of which there are at least three.
    QList<int> sizes() const;

    void paint(const Canvas &canvas, const Theme &theme) const;

private:
    QString labelOf(int power) const;

    Font m_type;
    int m_size;
    QRectF m_plot;
    int m_powerStride = 1;
    int m_top = 1;
    int m_sizeStride = 1;
    int m_largest = 1;
};

} // namespace stonestep
