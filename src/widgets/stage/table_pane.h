#pragma once

#include "figures/table/heatmap_figure.h"
#include "widgets/stage/grab.h"
#include "widgets/stage/pane_widget.h"

namespace stonestep {

/// The heatmap, with zoom and pan. It follows the current cell.
class TablePane final : public PaneWidget
{
    Q_OBJECT

public:
    TablePane(Session &session, QWidget *parent);

    /// Where the cells are now; nothing while the table is being solved.
    std::optional<Grid> grid() const;
    /// Zooms around the current cell, if there is one.
    void zoom(double factor);
    /// Looks a quarter of the view further that way.
    void pan(QPoint direction);
    void fit();
    void refresh() override;

signals:
    void cellClicked(stonestep::Cell cell);
    void cellHovered(std::optional<stonestep::Cell> cell);

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    HeatmapFigure figureOf(const Board &board) const;
    std::optional<Cell> cellAt(QPointF point) const;
    void moveCamera(const std::function<Camera(const Grid &)> &move);
    void setHovered(std::optional<Cell> cell);

    std::optional<QRectF> placeOf(const Board &board, const NumberPlace &where) const override;
    QString heading() const override;
    QString spoken(const Board &board) const override;
    QString tipAt(const Board &board, QPointF point) const override;
    void paintBoard(const Canvas &canvas, const Board &board) override;
    void paintWhileSolving(const Canvas &canvas) override;

    Camera m_camera;
    int m_size = 0;
    std::optional<Cell> m_followed;
    std::optional<Cell> m_hovered;
    Grab m_grab;
};

} // namespace stonestep
