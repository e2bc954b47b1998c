#pragma once

#include "widgets/stage/pane_widget.h"

// The panes that paint a figure and take no clicks or keys on it.

namespace stonestep {

class ExplanationPane final : public PaneWidget
{
public:
    ExplanationPane(Session &session, QWidget *parent) : PaneWidget(session, parent) {}

private:
    QString spoken(const Board &board) const override { return board.explanation.plainText(); }
    std::optional<QRectF> placeOf(const Board &board, const NumberPlace &where) const override;
    void paintBoard(const Canvas &canvas, const Board &board) override;
};

class CostPane final : public PaneWidget
{
public:
    CostPane(Session &session, QWidget *parent);

private:
    QString spoken(const Board &board) const override;
    void paintBoard(const Canvas &canvas, const Board &board) override;
};

class GreedyPane final : public PaneWidget
{
public:
    GreedyPane(Session &session, QWidget *parent) : PaneWidget(session, parent) {}

private:
    QString spoken(const Board &board) const override;
    void paintBoard(const Canvas &canvas, const Board &board) override;
};

} // namespace stonestep
