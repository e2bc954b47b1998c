#pragma once

#include "widgets/stage/pane_view.h"

// The panes that only show.

namespace stonestep {

class ExplanationView final : public PaneView
{
public:
    ExplanationView(Session &session, QWidget *parent) : PaneView(session, parent) {}

private:
    QString spoken(const Board &board) const override { return board.explanation.plainText(); }
    void paintBoard(const Canvas &canvas, const Board &board) override;
};

class CostView final : public PaneView
{
public:
    CostView(Session &session, QWidget *parent);

private:
    QString spoken(const Board &board) const override;
    void paintBoard(const Canvas &canvas, const Board &board) override;
};

} // namespace stonestep
