#pragma once

#include "boards/board.h"
#include "figures/calls/call_tree_layout.h"
#include "painting/canvas.h"

namespace stonestep {

/// Which part of a call tree is looked at. Zooming in gives the tree more room, so that more is unfolded.
struct CallCamera {
    double zoom = 1;
    /// A step whose calls are unfolded first and kept in view, in place of the current call.
    std::optional<StepNumber> focus{};
    QPointF offset{}; ///< Of what is kept in view, from the middle of the view.
};

/// The shapes of a board's call tree as a camera sees them in a viewport, in the fullest form that fits.
class CallTreeView
{
public:
    /// The board's run is recursive.
    CallTreeView(const Board &board, const Style &style, const QRectF &viewport, const CallCamera &camera);

    /// Parents come before their children. Under zoom, some lie outside the viewport.
    const std::vector<CallShape> &shapes() const { return m_shapes; }
    const QRectF &viewport() const { return m_viewport; }
    Font type() const { return m_type; }
    /// Whether a box has a second line, for the value that its call returns.
    bool showsValues() const { return m_showsValues; }
    /// Null between the shapes.
    const CallShape *shapeAt(QPointF point) const;

    /// The tips of the tree stay where they are, as that is where it unfolds: those nearest to `fixed`, or
    /// else those that are looked at.
    CallCamera zoomed(double factor, std::optional<QPointF> fixed = {}) const;
    CallCamera panned(QPointF by) const;

    static QString elisionText(int levels);

private:
    CallTreeLayout fullestLayout(const Board &board, QSizeF room);
    /// The shapes that have nothing under them.
    std::vector<CallShape> tips() const;
    QPointF lookedAt(StepNumber now) const;
    void moveIntoView(QPointF point);

    QRectF m_viewport;
    CallCamera m_camera;
    Font m_type;
    bool m_showsValues = true;
    std::vector<CallShape> m_shapes;
};

/// "1,3", but "72..193", which with a comma would read as one number.
QString callLabel(Cell cell, Value origin);

} // namespace stonestep
