#include "widgets/stage/pane_widget.h"

#include "figures/arrangement.h"
#include "widgets/parts/controls.h"
#include "widgets/parts/icons.h"

#include <QHelpEvent>
#include <QToolTip>

namespace stonestep {

PaneWidget::PaneWidget(Session &session, QWidget *parent)
    : SketchedWidget(parent), m_session(session), m_tools(new QWidget(this)),
      m_toolLayout(new QHBoxLayout(m_tools)), m_fillButton(new QToolButton(this))
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    m_toolLayout->setContentsMargins({});
    m_toolLayout->setSpacing(2);
    m_toolLayout->addStretch();
    m_fillButton->setObjectName("fillButton");
    m_fillButton->setAutoRaise(true);
    m_fillButton->setFocusPolicy(Qt::NoFocus); // The View menu has a key for it.
    connect(m_fillButton, &QToolButton::clicked, this, &PaneWidget::fillToggled);
    setFillsWindow(false);
}

void PaneWidget::setFillsWindow(bool isOn)
{
    m_fillButton->setIcon(iconOf(isOn ? Glyph::Shrink : Glyph::Expand));
    m_fillButton->setToolTip(isOn ? Tr::tr("Show All Panes") : Tr::tr("Fill the Window"));
    m_fillButton->setAccessibleName(m_fillButton->toolTip());
}

void PaneWidget::setLook(const Style &style, bool isProjected)
{
    m_style = style;
    m_isProjected = isProjected;
    m_tools->setVisible(!isProjected && m_toolLayout->count() > 1);
    const int side = fontMetrics().height() + 8;
    m_tools->setGeometry(8, 4, width() - 16 - side, side);
    m_fillButton->setGeometry(width() - 6 - side, 4, side, side);
    m_fillButton->setVisible(!isProjected);
    update();
}

void PaneWidget::refresh()
{
    const Board *board = m_session.board();
    setAccessibleDescription(board ? spoken(*board) : Tr::tr("Solving"));
    updateChanges();
}

void PaneWidget::showInstead(std::shared_ptr<const Board> board)
{
    m_standIn = std::move(board);
    updateChanges();
}

void PaneWidget::addTool(QWidget *tool)
{
    tool->setFocusPolicy(Qt::TabFocus);
    m_toolLayout->addWidget(tool);
}

QToolButton *PaneWidget::addTool(QAction *action)
{
    auto *button = new QToolButton;
    button->setAutoRaise(true);
    attach(button, action);
    addTool(button);
    return button;
}

void PaneWidget::addTabs(Pane own, Pane other)
{
    for (const Pane pane : {std::max(own, other), std::min(own, other)}) {
        auto *action = new QAction(labelOf(pane), this);
        action->setCheckable(true);
        action->setChecked(pane == own);
        m_toolLayout->insertWidget(0, addTool(action));
        connect(action, &QAction::triggered, this, [this, action, pane, own] {
            action->setChecked(pane == own);
            m_session.change([&](View &view) {
                view.panes.erase(own);
                view.panes.insert(pane);
            });
        });
    }
}

double PaneWidget::headingHeight() const
{
    return m_tools->isVisibleTo(this) || (!m_isProjected && !heading().isEmpty()) ? m_tools->height() - 2 : 0;
}

QRectF PaneWidget::content() const
{
    const double margin = m_isProjected ? 0 : 0.4 * m_style.least;
    const QRectF area = cardContent(m_style, rect())
                            .adjusted(margin, std::max(margin, headingHeight()), -margin, -margin / 2);
    return {area.topLeft(), area.size().expandedTo({1, 1})};
}

void PaneWidget::setScrolling(Scrolling scrolling)
{
    m_scrolling = std::move(scrolling);
    setFocusPolicy(Qt::TabFocus);
}

void PaneWidget::wheelEvent(QWheelEvent *event)
{
    if (!m_scrolling.scroll) {
        QWidget::wheelEvent(event);
        return;
    }
    m_wheelRest += event->angleDelta().x() + event->angleDelta().y();
    const int notchesUp = m_wheelRest / QWheelEvent::DefaultDeltasPerStep;
    m_wheelRest %= QWheelEvent::DefaultDeltasPerStep;
    m_scrolling.scroll(-notchesUp * m_scrolling.perNotch);
    update();
}

void PaneWidget::keyPressEvent(QKeyEvent *event)
{
    if (!m_scrolling.scroll || (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down)) {
        QWidget::keyPressEvent(event);
        return;
    }
    m_scrolling.scroll(event->key() == Qt::Key_Up ? -m_scrolling.perKey : m_scrolling.perKey);
    update();
}

bool PaneWidget::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const Board *board = m_session.board();
    const QPoint aside(qRound(3 * m_style.least), 0); // Clear of the cell below, which the tip may name.
    QToolTip::showText(help->globalPos() + aside, board ? plainTip(tipAt(*board, help->pos())) : QString(),
                       this);
    return true;
}

void PaneWidget::sketch(const Canvas &canvas)
{
    const int corner = qCeil(m_style.least);
    for (const int top : {0, height() - corner}) // The card covers the rest.
        canvas.fill(QRectF(0, top, width(), corner), m_style.theme->window);
    paintCard(canvas, m_style, rect());
    if (hasFocus())
        canvas.box(inset(rect(), 1), 0.66 * m_style.least, {}, QPen(m_style.theme->first, 2));
    const Font type{font().pixelSize() - 1, true};
    if (!m_isProjected && content().left() + type.widthOf(heading()) <=
                              m_tools->geometry().right() - m_tools->sizeHint().width())
        canvas.text({content().left(), QRectF(m_tools->geometry()).center().y()}, Qt::AlignLeft, heading(),
                    type, m_style.theme->mutedText);
    if (const Board *board = shownBoard())
        paintBoard(canvas, *board);
    else
        paintWhileSolving(canvas);
}

} // namespace stonestep
