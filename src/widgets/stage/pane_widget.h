#pragma once

#include "model/session.h"
#include "widgets/parts/sketched_widget.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace stonestep {

/// A card on the stage: a heading with its tools, and below it a figure of the session's board.
class PaneWidget : public SketchedWidget
{
    Q_OBJECT

public:
    /// On the projector a pane has no heading.
    void setLook(const Style &style, bool isProjected);
    /// Call when the session's board has changed.
    virtual void refresh();

    /// Both put a control at the right-hand end of the heading.
    void addTool(QWidget *tool);
    QToolButton *addTool(QAction *action);

    /// The area of the figure.
    QRectF content() const;
    /// Paints this board in place of the session's, until it is given null.
    void showInstead(std::shared_ptr<const Board> board);
    /// The board that it paints; null while the table is being solved.
    const Board *shownBoard() const { return m_standIn ? m_standIn.get() : m_session.board(); }
    /// Within the pane; nothing if it does not show the place.
    virtual std::optional<QRectF> placeOf(const Board &, const NumberPlace &) const { return std::nullopt; }
    void setFillsWindow(bool isOn);

signals:
    /// The user wants it to fill the window, or to stop doing so.
    void fillToggled();

protected:
    PaneWidget(Session &session, QWidget *parent);

    bool isProjected() const { return m_isProjected; }
    /// Empty for a pane without a heading.
    virtual QString heading() const { return {}; }
    /// What a screen reader is told.
    virtual QString spoken(const Board &board) const = 0;
    virtual QString tipAt(const Board &, QPointF) const { return {}; }
    virtual void paintBoard(const Canvas &canvas, const Board &board) = 0;
    virtual void paintWhileSolving(const Canvas &) {}

    struct Scrolling {
        int perKey = 1;
        int perNotch = 1;
        std::function<void(int down)> scroll;
    };

    /// Lets the wheel scroll the pane, and the Up and Down keys once it has the focus.
    void setScrolling(Scrolling scrolling);
    /// Puts two tabs in the heading, which swap this pane for the other.
    void addTabs(Pane own, Pane other);

    bool event(QEvent *event) override;
    void sketch(const Canvas &canvas) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

    Session &m_session;
    Style m_style;

private:
    double headingHeight() const;

    QWidget *m_tools;
    QHBoxLayout *m_toolLayout;
    QToolButton *m_fillButton;
    std::shared_ptr<const Board> m_standIn;
    bool m_isProjected = false;
    Scrolling m_scrolling;
    int m_wheelRest = 0; ///< The part of a notch that is carried over.
};

} // namespace stonestep
