#include "widgets/stage/stage.h"

#include "figures/arrangement.h"
#include "widgets/parts/announce.h"
#include "widgets/parts/controls.h"
#include "widgets/stage/calls_pane.h"
#include "widgets/stage/code_pane.h"
#include "widgets/stage/plain_panes.h"
#include "widgets/stage/play_panel.h"
#include "widgets/stage/practice_panel.h"
#include "widgets/stage/row_pane.h"
#include "widgets/stage/table_pane.h"
#include "widgets/stage/write_panel.h"

#include <QFocusEvent>

namespace stonestep {

void Stage::setUp(Session &session, const Lecture &lecture, const Appearance &appearance,
                  const Presentation &presentation)
{
    m_session = &session;
    m_lecture = &lecture;
    m_appearance = &appearance;
    m_presentation = &presentation;
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    m_panes = {
        {Pane::Row, new RowPane(session, this)},      {Pane::Table, new TablePane(session, this)},
        {Pane::Calls, new CallsPane(session, this)},  {Pane::Explanation, new ExplanationPane(session, this)},
        {Pane::Code, new CodePane(session, this)},    {Pane::Cost, new CostPane(session, this)},
        {Pane::Greedy, new GreedyPane(session, this)}};
    m_panels = {{Mode::Learn, nullptr}};
    for (const auto &[pane, widget] : m_panes)
        widget->setAccessibleName(labelOf(pane));
    routeClicks();

    const auto redraw = [this] {
        layOut();
        update();
    };
    connect(&lecture, &Lecture::changed, this, redraw);
    connect(&appearance, &Appearance::changed, this, redraw);
    connect(&presentation, &Presentation::changed, this, redraw);
    follow(session, &Session::viewChanged, this, [this] {
        showMode();
        layOut();
    });
    follow(session, &Session::boardChanged, this, [this] { showBoard(); });
}

ModePanel *Stage::panel() const
{
    return m_panels.at(m_mode);
}

RowPane &Stage::row() const
{
    return static_cast<RowPane &>(pane(Pane::Row));
}

TablePane &Stage::table() const
{
    return static_cast<TablePane &>(pane(Pane::Table));
}

CodePane &Stage::code() const
{
    return static_cast<CodePane &>(pane(Pane::Code));
}

void Stage::routeClicks()
{
    connect(&row(), &RowPane::itemClicked, this, [this](int item) {
        if (panel())
            panel()->offerItem(item);
        else
            row().edit(item);
    });
    connect(&row(), &RowPane::postClicked, this, [this](int post) {
        if (panel())
            panel()->offerPost(post);
        else
            m_session->steps().goTo({.action = Action::PrefixSum, .index = post});
    });
    connect(&table(), &TablePane::cellClicked, this, [this](Cell cell) {
        if (panel())
            panel()->offerCell(cell);
        else
            m_session->explainCell(cell);
    });
}

Style Stage::styleForSize() const
{
    const double scale = m_appearance->textPercent() / 100.0;
    const Theme &theme = m_appearance->theme();
    if (m_presentation->isOn()) {
        const Style projected = Style::projected(theme, size());
        return {&theme, projected.text * scale, projected.least * scale};
    }
    const double text = 15 * scale * std::max(0.9, std::min(width() / 1280.0, height() / 590.0));
    return {&theme, text, 0.8 * text};
}

Banner Stage::banner() const
{
    const Scene *scene = m_lecture->scene();
    return {scene ? *scene : Scene(),
            m_presentation->isOn() ? m_style : Style{m_style.theme, 1.2 * m_style.text, m_style.text},
            static_cast<double>(width()),
            say("%1 / %2", m_lecture->document().current + 1, m_lecture->document().scenes.size())};
}

void Stage::showMode()
{
    const Mode mode = m_session->view().mode;
    if (mode == m_mode)
        return;
    if (!m_panels.contains(mode) && mode == Mode::Play)
        m_panels[mode] = new PlayPanel(*m_session, this);
    if (!m_panels.contains(mode) && mode == Mode::Write)
        m_panels[mode] = new WritePanel(*m_session, this);
    if (!m_panels.contains(mode))
        m_panels[mode] = new PracticePanel(*m_session, this);

    ModePanel *before = panel();
    m_mode = mode;
    if (panel())
        panel()->show();
    setFocusProxy(mode == Mode::Practice || mode == Mode::Write ? panel() : nullptr);
    setFocus();
    if (before)
        before->hide();
}

void Stage::layOut()
{
    m_style = styleForSize();
    if (panel())
        panel()->setLook(m_style, m_presentation->isOn());
    const View &view = m_session->view();
    const Arrangement arrangement({view.mode == Mode::Write ? Panes() : view.shownPanes(), m_rowHeight,
                                   view.setup.itemCount(), m_presentation->isOn(),
                                   panel() ? panel()->heightWithin(height()) : 0},
                                  QRectF(rect()).adjusted(0, banner().height(), 0, 0), m_style);
    for (const auto &[pane, widget] : m_panes) {
        const auto place = arrangement.panes.find(pane);
        if (place != arrangement.panes.end()) {
            widget->setGeometry(place->second.toRect());
            widget->setLook(m_style, m_presentation->isOn());
        }
        widget->setVisible(place != arrangement.panes.end());
    }
    if (panel())
        panel()->setGeometry(arrangement.controls.toRect());
}

void Stage::showBoard()
{
    // A solution's shapes need more room than the row alone, and Play's panel depends on how far the game is.
    const Board *board = m_session->board();
    const double rowHeight = board ? RowFigure::naturalHeight(*board) : RowFigure::kPlainHeight;
    if (std::exchange(m_rowHeight, rowHeight) != rowHeight || m_mode == Mode::Play)
        layOut();
    for (const auto &[pane, widget] : m_panes)
        widget->refresh();
    const QString words = pane(Pane::Explanation).accessibleDescription();
    if (words != accessibleName() && m_mode != Mode::Write && !m_session->steps().isPlaying())
        announce(*this, words);
    setAccessibleName(words);
}

void Stage::resizeEvent(QResizeEvent *)
{
    layOut();
}

void Stage::focusInEvent(QFocusEvent *event)
{
    // The stage has the focus most of the time, so it shows it only to someone who is tabbing.
    m_showsFocus = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    update();
}

void Stage::focusOutEvent(QFocusEvent *)
{
    m_showsFocus = false;
    update();
}

void Stage::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const Canvas canvas(painter);
    canvas.fill(rect(), m_style.theme->window);
    banner().paint(canvas, {});
    if (m_showsFocus)
        canvas.box(inset(rect(), 2.5), 6, {}, QPen(m_style.theme->first, 2));
    if (m_presentation->isOn())
        return;
    canvas.fill({0, 0, static_cast<double>(width()), 1}, m_style.theme->border);
    canvas.fill({0, height() - 1.0, static_cast<double>(width()), 1}, m_style.theme->border);
}

} // namespace stonestep
