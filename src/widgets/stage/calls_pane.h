#pragma once

#include "figures/calls/call_tree_figure.h"
#include "widgets/stage/grab.h"
#include "widgets/stage/pane_widget.h"

namespace stonestep {

/// The call tree, which can be zoomed and dragged. A click on a call goes to the step at which it returns.
class CallsPane final : public PaneWidget
{
public:
    CallsPane(Session &session, QWidget *parent);
    void refresh() override;

    /// Nothing unless a recursive run is shown.
    std::optional<CallTreeView> view() const;

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    void zoom(double factor, std::optional<QPointF> fixed = {});
    void pan(QPointF by);
    /// Empty for a key that is not this pane's.
    std::function<void()> commandFor(const QKeyEvent &event);

    QString heading() const override;
    QString spoken(const Board &board) const override;
    QString tipAt(const Board &board, QPointF point) const override;
    void paintBoard(const Canvas &canvas, const Board &board) override;

    CallCamera m_camera;
    QWidget *m_firstTool = nullptr;
    int m_size = 0;
    Grab m_grab;
};

} // namespace stonestep
