#include "model/session.h"

#include "io/error.h"
#include "io/text.h"
#include "model/narration.h"

#include <QScopedValueRollback>

namespace stonestep {

Session::Session()
{
    connect(&m_solver, &SolverModel::runChanged, this, [this] {
        m_board.reset();
        m_steps.setTimeline(run().timeline);
        refresh();
    });
    connect(&m_solver, &SolverModel::progressed, this, &Session::changed);
    connect(&m_solver, &SolverModel::ranOutOfMemory, this, &Session::recoverFromOutOfMemory);
    connect(&m_steps, &StepController::changed, this, &Session::refresh);
    apply(m_view);
    refresh();
}

void Session::show(View view)
{
    view.setup.check();
    if (!view.setup.hasSameRow(m_view.setup)) {
        const auto restore = [this](const Setup &setup) {
            return [this, setup] {
                View restored = m_view;
                restored.setup = setup;
                apply(restored);
                refresh();
            };
        };
        m_edits.record({restore(m_view.setup), restore(view.setup)});
    }
    apply(std::move(view));
    refresh();
}

void Session::start(View view, const Position &position)
{
    view.setup.check();
    {
        const QScopedValueRollback applying(m_isApplying, true);
        m_steps.setPlaying(false);
        m_game.reset();
        m_practice.reset();
        show(std::move(view));
        m_steps.goTo(position);
    }
    refresh();
}

void Session::change(const std::function<void(View &)> &edit)
{
    View view = m_view;
    edit(view);
    try {
        show(std::move(view));
    } catch (const InputError &error) {
        emit changed(); // The control that asked goes back to what it showed.
        emit notice(error.message());
    }
}

void Session::setRow(Row row)
{
    View view = m_view;
    view.setup.row = std::move(row);
    const QString refusal = view.setup.methodRefusal();
    if (!refusal.isEmpty())
        view.setup.method = Method::BottomUp;
    show(std::move(view));
    if (!refusal.isEmpty())
        emit notice(refusal + u' ' + Tr::tr("This row is solved bottom-up."));
}

void Session::setProblem(const Problem &problem)
{
    View view = m_view;
    if (view.setup.row == view.setup.problem->facts().defaultRow)
        view.setup.row = problem.facts().defaultRow;
    view.setup.problem = &problem;
    try {
        start(view, {});
    } catch (const InputError &error) {
        view.setup.row = problem.facts().defaultRow;
        start(view, {});
        emit notice(error.message() + u' ' + Tr::tr("Here is an example; Undo brings your row back."));
    }
}

void Session::explainCell(Cell cell)
{
    if (m_view.mode != Mode::Learn) {
        change([](View &view) {
            view.mode = Mode::Learn;
            if (view.filling() == Filling::FromTop)
                view.setup.order = Order::Length;
        });
    }
    m_steps.setPlaying(false);
    m_steps.goToCell(cell);
}

void Session::inGame(const std::function<void(Game &)> &act)
{
    if (isActive(Mode::Play) && m_game) {
        act(*m_game);
        refresh();
    }
}

void Session::inPractice(const std::function<void(Practice &)> &act)
{
    if (isActive(Mode::Practice) && m_practice) {
        act(*m_practice);
        refresh();
    }
}

void Session::restart()
{
    if (m_view.mode == Mode::Play)
        m_game.reset();
    if (m_view.mode == Mode::Practice)
        m_practice.reset();
    refresh();
}

void Session::apply(View view)
{
    const QScopedValueRollback applying(m_isApplying, true);
    if (view.mode == Mode::Play && !view.setup.problem->isGame())
        view.mode = Mode::Learn;
    const bool isSameRow = view.setup.hasSameRow(m_view.setup);
    if (!isSameRow || view.players != m_view.players)
        m_game.reset();
    if (!isSameRow || view.exercise != m_view.exercise)
        m_practice.reset();
    m_view = std::move(view);
    if (m_view.mode != Mode::Learn)
        m_steps.setPlaying(false);
    m_steps.setStepSize(m_view.stepSize);
    try {
        m_solver.request(m_view.setup, m_view.filling());
    } catch (const std::bad_alloc &) {
        recoverFromOutOfMemory();
    }
}

void Session::refresh()
{
    if (m_isApplying)
        return;
    if (isActive(Mode::Learn)) {
        m_board = boardAt(run(), m_steps.number());
    } else if (isActive(Mode::Play)) {
        const Game &game = m_game ? *m_game : m_game.emplace(run(), m_view.players);
        m_board = game.board(m_view.playShowsTable, m_view.playShowsHints);
    } else if (isActive(Mode::Practice)) {
        m_board = (m_practice ? *m_practice : m_practice.emplace(run(), m_view.exercise)).board();
    }
    if (run().solution)
        m_lastSolved = m_view.setup;
    emit changed();
}

void Session::recoverFromOutOfMemory()
{
    View view = m_view;
    view.setup = std::exchange(m_lastSolved, Setup());
    apply(view);
    refresh();
    emit notice(outOfMemoryMessage());
}

} // namespace stonestep
