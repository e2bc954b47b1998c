#include "widgets/stage/stage.h"

#include "figures/arrangement.h"
#include "widgets/parts/announce.h"
#include "widgets/parts/controls.h"
#include "widgets/stage/calls_pane.h"
#include "widgets/stage/code_pane.h"
#include "widgets/stage/mode_panels.h"
#include "widgets/stage/motion.h"
#include "widgets/stage/plain_panes.h"
#include "widgets/stage/row_pane.h"
#include "widgets/stage/table_pane.h"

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
    m_panels = {{m_mode, nullptr}};
    for (const auto &[pane, widget] : m_panes) {
        widget->setAccessibleName(labelOf(pane));
        connect(widget, &PaneWidget::fillToggled, this,
                [this, own = pane] { fillWith(m_filling ? std::nullopt : std::optional(own)); });
    }
    m_motion = new Motion(this, [this](const NumberPlace &where) { return placeOf(where); });
    connect(m_motion, &Motion::moved, this, &Stage::showInstead);
    connect(&table(), &TablePane::cellHovered, this, &Stage::pointAt);
    routeClicks();

    const auto redraw = [this] {
        layOut();
        update();
    };
    connect(&m_dividers, &Dividers::changed, this, redraw);
    connect(&lecture, &Lecture::changed, this, [this] {
        fillWith(std::nullopt); // A scene has chosen its own panes.
        update();
    });
    connect(&appearance, &Appearance::changed, this, redraw);
    connect(&presentation, &Presentation::changed, this, redraw);
    follow(session, &Session::viewChanged, this, [this, redraw] {
        showMode();
        redraw();
    });
    follow(session, &Session::boardChanged, this, [this] { showBoard(); });
}

ModePanel *Stage::panel() const
{
    return m_panels.at(m_mode);
}

ModePanel *Stage::panelOf(Mode mode)
{
    if (m_panels.contains(mode))
        return m_panels.at(mode);
    ModePanel *made = m_panels[mode] = makePanel(mode, *m_session, this);
    if (made) {
        made->hide();
        connect(made, &ModePanel::resized, this, [this, made] {
            if (made == panel())
                layOut();
        });
    }
    return made;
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
        return {&theme, projected.text * scale, projected.least * std::min(scale, 1.0)};
    }
    // The least size, which also measures the margins, does not grow: that would take room from the words.
    const double text = 15 * std::max(0.9, std::min(width() / 1280.0, height() / 590.0));
    return {&theme, text * scale, 0.8 * text * std::min(scale, 1.0)};
}

Banner Stage::banner() const
{
    const View &view = m_session->view();
    const double usual = m_style.least * (m_presentation->isOn() ? 1.15 : 1.25);
    const bool givesWay = !view.isText() && shownPanesOf(view).contains(Pane::Explanation);
    const double text = givesWay ? usual : m_style.text;
    return {m_lecture->sceneAsShown(),
            m_presentation->isOn() ? Style{m_style.theme, text, m_style.least}
                                   : Style{m_style.theme, 1.2 * text, text},
            static_cast<double>(width()),
            say("%1 / %2", m_lecture->document().current + 1, m_lecture->document().scenes.size())};
}

void Stage::showMode()
{
    const Mode mode = m_session->view().mode;
    if (mode == m_mode)
        return;
    ModePanel *next = panelOf(mode);
    m_motion->finish();
    ModePanel *before = panel();
    m_mode = mode;
    m_filling.reset();
    if (next)
        next->show();
    setFocusProxy(next && next->takesTyping() ? next : nullptr);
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
    const ModeRules &rules = rulesOf(view.mode);
    const Panes shown = rules.panelCoversPanes ? Panes() : shownPanesOf(view);
    if (m_filling && !shown.contains(*m_filling))
        m_filling.reset();
    const bool hasPanel = panel() && (!m_filling || panel()->takesTyping());
    const Arrangement arrangement({m_filling ? Panes{*m_filling} : shown, m_rowHeight, view.setup.itemCount(),
                                   m_presentation->isOn(), hasPanel ? panel()->heightWithin(height()) : 0,
                                   rules.rowLeads, m_dividers.splits()},
                                  QRectF(rect()).adjusted(0, banner().height(), 0, 0), m_style);
    const double wordsGrowth = m_filling ? 1.7 : panel() ? panel()->wordsGrowth() : 1;
    for (const auto &[pane, widget] : m_panes) {
        const auto place = arrangement.panes.find(pane);
        if (place != arrangement.panes.end()) {
            widget->setGeometry(place->second.toRect());
            widget->setLook(m_style.grownBy(pane == Pane::Explanation ? wordsGrowth : 1),
                            m_presentation->isOn());
            widget->setFillsWindow(m_filling.has_value());
        }
        widget->setVisible(place != arrangement.panes.end());
    }
    if (panel())
        panel()->setGeometry(arrangement.controls.toRect());
    m_dividers.place(arrangement.dividers);
}

void Stage::showBoard()
{
    // A solution's shapes need more room than the row alone.
    const Board *board = m_session->board();
    const double rowHeight = board ? RowFigure::naturalHeight(*board) : RowFigure::kPlainHeight;
    if (std::exchange(m_rowHeight, rowHeight) != rowHeight)
        layOut();
    m_motion->finish();
    for (const auto &[pane, widget] : m_panes) {
        widget->showInstead(nullptr);
        widget->refresh();
    }
    if (std::vector<Board> boards = m_session->boardsBefore();
        !boards.empty() && !m_appearance->reducesMotion()) {
        const StepController &steps = m_session->steps();
        boards.push_back(*board);
        m_motion->play(Transition(boards), m_style,
                       steps.isPlaying() ? steps.millisecondsPerStep() * 3 / 4
                                         : std::numeric_limits<int>::max());
    }
    const QString words = pane(Pane::Explanation).accessibleDescription();
    if (words != accessibleName() && !rulesOf(m_mode).panelCoversPanes && !m_session->steps().isPlaying())
        announce(*this, words);
    setAccessibleName(words);
}

void Stage::showInstead(const std::shared_ptr<const Board> &board, bool repaintsAll)
{
    for (const Pane moving : {Pane::Row, Pane::Table, Pane::Explanation}) {
        if (repaintsAll || moving == Pane::Row)
            pane(moving).showInstead(board);
    }
    if (repaintsAll && panel())
        panel()->keepUpWith(board.get());
}

void Stage::pointAt(std::optional<Cell> cell)
{
    const Board *board = m_session->board();
    if (!board || m_motion->isVisible())
        return;
    std::shared_ptr<Board> pointed;
    if (cell && cell != board->cell && cell->isInTable(board->table.size())) {
        pointed = std::make_shared<Board>(*board);
        pointed->cell = cell;
        pointed->marks = board->table.marksFor(*cell);
    }
    for (const Pane lit : {Pane::Row, Pane::Table})
        pane(lit).showInstead(pointed);
}

std::optional<QRectF> Stage::placeOf(const NumberPlace &where) const
{
    const bool isOnRow = where.kind == NumberPlace::Kind::Post || where.kind == NumberPlace::Kind::Item;
    const PaneWidget &holder = pane(where.kind == NumberPlace::Kind::Table ? Pane::Table
                                    : isOnRow                              ? Pane::Row
                                                                           : Pane::Explanation);
    const Board *board = holder.shownBoard();
    const std::optional<QRectF> place =
        board && holder.isVisible() ? holder.placeOf(*board, where) : std::nullopt;
    return place ? std::optional(place->translated(holder.pos())) : std::nullopt;
}

void Stage::fillWith(std::optional<Pane> pane)
{
    m_filling = pane;
    layOut();
}

void Stage::fillWithNext()
{
    const Panes shown = shownPanesOf(m_session->view());
    const auto next = m_filling ? shown.upper_bound(*m_filling) : shown.begin();
    fillWith(next == shown.end() ? std::nullopt : std::optional(*next));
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
