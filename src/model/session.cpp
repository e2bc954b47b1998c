#include "model/session.h"

#include "base/error.h"
#include "base/text.h"
#include "model/edit.h"
#include "problems/narration.h"

#include <QScopedValueRollback>

namespace stonestep {

namespace {

/// Puts a row in the view, and falls back on bottom-up if it is too long for the method. Returns why, if it
/// does.
QString putRow(View &view, const Problem *problem, Row row)
{
    view.setup.problem = problem;
    view.setup.row = std::move(row);
    const QString refusal = view.setup.methodRefusal();
    if (refusal.isEmpty())
        return {};
    view.setup.method = Method::BottomUp;
    return refusal + u' ' + Tr::tr("This row is solved bottom-up.");
}

} // namespace

Session::Session()
{
    m_edits.setUndoLimit(200);
    connect(&m_solver, &SolverModel::runChanged, this, [this] {
        m_board.reset();
        m_game.reset();
        m_practice.reset();
        m_steps.setTimeline(run().solution ? run().timeline : nullptr);
        m_changes.run = true;
        refresh();
    });
    connect(&m_solver, &SolverModel::progressed, this, &Session::runChanged);
    connect(&m_solver, &SolverModel::ranOutOfMemory, this, &Session::recoverFromOutOfMemory);
    connect(&m_steps, &StepController::changed, this, &Session::refresh);
    apply(m_view);
    refresh();
}

void Session::recordEdit(const Setup &after)
{
    const Setup before = m_view.setup;
    if (after.hasSameRow(before))
        return;
    const auto restore = [this, changesMethod = after.method != before.method](const Setup &setup) {
        return [=, this] {
            if (m_isApplying) // The edit is being made for the first time, along with the rest of its view.
                return;
            View restored = m_view;
            if (changesMethod)
                restored.setup.method = setup.method;
            putRow(restored, setup.problem, setup.row);
            apply(restored);
            refresh();
        };
    };
    const QScopedValueRollback applying(m_isApplying, true);
    m_edits.push(new Edit(restore(after), restore(before)));
}

void Session::show(View view)
{
    view.setup.check();
    recordEdit(view.setup);
    apply(std::move(view));
    refresh();
}

void Session::start(View view, const Position &position, bool isEdit)
{
    view.setup.check();
    if (isEdit)
        recordEdit(view.setup);
    {
        const QScopedValueRollback applying(m_isApplying, true);
        m_steps.setPlaying(false);
        apply(std::move(view));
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
        emit notice(error.message());
    }
}

void Session::setRow(Row row)
{
    View view = m_view;
    const QString remark = putRow(view, view.setup.problem, std::move(row));
    show(std::move(view));
    if (!remark.isEmpty())
        emit notice(remark);
}

void Session::setProblem(const Problem &problem)
{
    const bool isOwnRow = m_view.setup.row != m_view.setup.problem->facts().defaultRow;
    View view = m_view;
    QString remark = putRow(view, &problem, isOwnRow ? m_view.setup.row : problem.facts().defaultRow);
    if (const QString refusal = failureOf([&] { view.setup.check(); }); !refusal.isEmpty()) {
        view.setup.row = problem.facts().defaultRow;
        remark = refusal + u' ' + Tr::tr("Here is an example; Undo brings your row back.");
    }
    start(view, {});
    if (!remark.isEmpty())
        emit notice(remark);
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
    if (!m_game)
        return;
    act(*m_game);
    m_shelf.put({.view = m_view, .game = m_game->progress()});
    refresh();
}

void Session::inPractice(const std::function<void(Practice &)> &act)
{
    if (!m_practice)
        return;
    act(*m_practice);
    m_shelf.put({.view = m_view, .exercise = m_practice->progress()});
    refresh();
}

void Session::restart()
{
    m_shelf.put({m_view});
    refresh();
}

void Session::setShelf(Shelf shelf)
{
    m_shelf = std::move(shelf);
    refresh();
}

void Session::forgetHistory()
{
    m_edits.clear();
    setShelf({});
}

void Session::resumeActivity()
{
    m_game.reset();
    m_practice.reset();
    if (isActive(Mode::Play))
        m_game.emplace(run(), m_view.players, m_shelf.find(m_view).game);
    if (isActive(Mode::Practice))
        m_practice.emplace(run(), m_view.exercise, m_shelf.find(m_view).exercise);
}

void Session::apply(View view)
{
    const QScopedValueRollback applying(m_isApplying, true);
    if (view.mode == Mode::Play && !view.setup.problem->isGame())
        view.mode = Mode::Learn;
    m_changes.row |= !view.setup.hasSameRow(m_view.setup);
    m_changes.setup |= view.setup != m_view.setup;
    m_changes.view |= view != m_view;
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
    resumeActivity();
    if (isActive(Mode::Learn))
        m_board = boardAt(run(), m_steps.number(), m_view.tableLook.showsAllCells);
    else if (m_game)
        m_board = m_game->board(m_view.playShowsTable, m_view.playShowsHints);
    else if (m_practice)
        m_board = m_practice->board();
    if (run().solution && (m_changes.run || m_changes.setup))
        m_lastSolved = m_view.setup;
    announce();
}

void Session::announce()
{
    // A listener may make a request of its own, which then announces whatever is still to be announced.
    if (std::exchange(m_changes.row, false))
        emit rowChanged();
    if (std::exchange(m_changes.setup, false))
        emit setupChanged();
    if (std::exchange(m_changes.view, false))
        emit viewChanged();
    if (std::exchange(m_changes.run, false))
        emit runChanged();
    emit boardChanged();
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
