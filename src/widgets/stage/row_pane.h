#pragma once

#include "figures/row/row_figure.h"
#include "widgets/stage/pane_widget.h"

#include <QLineEdit>

namespace stonestep {

/// The row of items. A long one scrolls, and a value can be changed where it stands.
class RowPane final : public PaneWidget
{
    Q_OBJECT

public:
    RowPane(Session &session, QWidget *parent);

    RowFigure figureOf(const Board &board) const;
    /// Opens a field over the item.
    void edit(int item);
    void refresh() override;

signals:
    void itemClicked(int item);
    void postClicked(int post);
    void menuRequested(int item, QPoint globalPosition);
    /// The user has typed `text` in place of the item's values.
    void itemEdited(int item, const QString &text);
    /// The user is dragging the item, and it has reached this value.
    void itemDragged(int item, stonestep::Value value);
    void dragEnded();

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

    void keyPressEvent(QKeyEvent *event) override;
    /// Tab moves the field on to the next item.
    bool focusNextPrevChild(bool isNext) override;

private:
    struct Drag {
        int item = 0;
        QPointF grabbedAt;
        Value first = 0;
        Value latest = 0;
        bool isClick = true;
    };

    bool canDrag() const;
    std::optional<QRectF> placeOf(const Board &board, const NumberPlace &where) const override;
    std::optional<Slot> slotAt(QPointF point) const;
    void scrollBy(int items);
    void closeEditor(bool keepsText);

    QString heading() const override;
    QString spoken(const Board &board) const override;
    QString tipAt(const Board &board, QPointF point) const override;
    void paintBoard(const Canvas &canvas, const Board &board) override;

    std::optional<int> m_scrolledTo;
    QLineEdit *m_editor;
    std::optional<int> m_edited;
    std::optional<Drag> m_drag;
};

} // namespace stonestep
