#include "model/session.h"

#include "io/error.h"
#include "io/text.h"
#include "model/narration.h"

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

void Session::recordEdit(const Setup &after)
{
    const auto restore = [this](const Setup &setup) {
        return [this, setup] {
            View restored = m_view;
            putRow(restored, setup.problem, setup.row);
            apply(restored);
            refresh();
        };
    };
    if (!after.hasSameRow(m_view.setup))
        m_edits.record({restore(m_view.setup), restore(after)});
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
        emit changed(); // The control that asked goes back to what it showed.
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
    if (game()) {
        act(m_games.latest());
        refresh();
    }
}

void Session::inPractice(const std::function<void(Practice &)> &act)
{
    if (practice()) {
        act(m_exercises.latest());
        refresh();
    }
}

void Session::restart()
{
    if (game())
        m_games.dropLatest();
    if (practice())
        m_exercises.dropLatest();
    refresh();
}

void Session::forgetHistory()
{
    m_edits = {};
    m_games.clear();
    m_exercises.clear();
    refresh();
}

void Session::apply(View view)
{
    const QScopedValueRollback applying(m_isApplying, true);
    if (view.mode == Mode::Play && !view.setup.problem->isGame())
        view.mode = Mode::Learn;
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
    if (isActive(Mode::Learn))
        m_board = boardAt(run(), m_steps.number(), m_view.tableLook.showsAllCells);
    else if (isActive(Mode::Play))
        m_board = m_games.resume(run(), m_view.setup, m_view.players)
                      .board(m_view.playShowsTable, m_view.playShowsHints);
    else if (isActive(Mode::Practice))
        m_board = m_exercises.resume(run(), m_view.setup, m_view.exercise).board();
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
