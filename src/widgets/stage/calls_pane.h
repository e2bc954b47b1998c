#pragma once

#include "figures/call_tree_figure.h"
#include "widgets/stage/pane_widget.h"

namespace stonestep {

/// The call tree. A click on a call goes to the step at which it returns.
class CallsPane final : public PaneWidget
{
public:
    CallsPane(Session &session, QWidget *parent);
    void refresh() override;

protected:
    void mousePressEvent(QMouseEvent *event) override;

private:
    std::optional<Call> callAt(QPointF point) const;
    void scrollUp(int levels);

    QString heading() const override;
    QString spoken(const Board &board) const override;
    QString tipAt(const Board &board, QPointF point) const override;
    void paintBoard(const Canvas &canvas, const Board &board) override;

    int m_levelsUp = 0;
};

} // namespace stonestep
