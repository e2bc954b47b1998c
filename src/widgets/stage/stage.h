#pragma once

#include "figures/row/row_figure.h"
#include "figures/slide_figure.h"
#include "lessons/lecture.h"
#include "widgets/parts/appearance.h"
#include "widgets/parts/presentation.h"
#include "widgets/stage/dividers.h"

#include <QWidget>

namespace stonestep {

class CodePane;
class ModePanel;
class Motion;
class PaneWidget;
class RowPane;
class TablePane;

/// The panes, laid out as on a slide, under the title of the current scene. It holds the focus while the
/// user steps, and its accessible name is the current explanation.
class Stage : public QWidget
{
    Q_OBJECT

public:
    explicit Stage(QWidget *parent) : QWidget(parent) {}
    /// Call once. The arguments outlive the stage.
    void setUp(Session &session, const Lecture &lecture, const Appearance &appearance,
               const Presentation &presentation);

    const Style &figureStyle() const { return m_style; }
    /// The controls of the current mode, and of any mode. Null for one that has none.
    ModePanel *panel() const;
    ModePanel *panelOf(Mode mode);
    PaneWidget &pane(Pane pane) const { return *m_panes.at(pane); }
    RowPane &row() const;
    TablePane &table() const;
    CodePane &code() const;

    Dividers &dividers() { return m_dividers; }
    /// Gives one pane all the room, or with nothing, shows them all again.
    void fillWith(std::optional<Pane> pane);
    /// After the last pane it shows them all.
    void fillWithNext();

    QSize minimumSizeHint() const override { return {520, 400}; }

protected:
    void resizeEvent(QResizeEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    Style styleForSize() const;
    Banner banner() const;
    void routeClicks();
    void showMode();
    void layOut();
    void showBoard();
    /// Has the panes that can move show this board, or with null, the session's.
    void showInstead(const std::shared_ptr<const Board> &board, bool repaintsAll);
    void pointAt(std::optional<Cell> cell);
    std::optional<QRectF> placeOf(const NumberPlace &where) const;

    Session *m_session = nullptr;
    const Lecture *m_lecture = nullptr;
    const Appearance *m_appearance = nullptr;
    const Presentation *m_presentation = nullptr;
    std::map<Pane, PaneWidget *> m_panes;
    std::map<Mode, ModePanel *> m_panels; ///< Made when first needed.
    Dividers m_dividers{*this};
    Motion *m_motion = nullptr;
    std::optional<Pane> m_filling;
    Mode m_mode = Mode::Learn;
    Style m_style;
    double m_rowHeight = RowFigure::kPlainHeight;
    bool m_showsFocus = false;
};

} // namespace stonestep
