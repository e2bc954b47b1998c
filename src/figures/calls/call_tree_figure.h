#pragma once

#include "figures/calls/call_tree_view.h"
#include "figures/figure.h"

namespace stonestep {

/// The calls of a recursive run: a box for each that there is room for, and triangles for the rest.
class CallTreeFigure final : public Figure
{
public:
    /// The board's run is recursive.
    CallTreeFigure(const Board &board, const Style &style, const QRectF &area, const CallCamera &camera = {});

    const CallTreeView &view() const { return m_view; }
    void paint(const Canvas &canvas) const override;

private:
    struct Look {
        QColor fill;
        QPen outline;
        QColor ink;
        bool isRound = false;
        bool isTriangle = false;
    };

    bool isCurrent(const CallShape &shape) const;
    QString nameOf(const Call &call) const;
    /// Empty until the call has returned.
    QString valueOf(const Call &call) const;
    Look lookOf(const CallShape &shape, StepNumber now) const;
    QList<std::pair<Look, QString>> keyEntries() const;

    void paintShapes(const Canvas &canvas, const QRectF &seen) const;
    void paintEdge(const Canvas &canvas, const CallShape &shape) const;
    static void paintOutline(const Canvas &canvas, const QRectF &rect, const Look &look, double unit);
    void paintBox(const Canvas &canvas, const CallShape &shape) const;
    void paintFold(const Canvas &canvas, const CallShape &shape) const;
    void paintElision(const Canvas &canvas, const CallShape &shape) const;
    void paintKey(const Canvas &canvas) const;

    CallTreeView m_view;
};

} // namespace stonestep
