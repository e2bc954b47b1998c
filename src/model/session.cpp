#include "model/session.h"

#include "base/error.h"
#include "base/text.h"
#include "model/edit.h"
#include "modes/learn/text_scene.h"

#include <QScopedValueRollback>

namespace stonestep {

Session::Session(std::unique_ptr<platform::Storage> storage) : m_store(std::move(storage))
{
    m_edits.setUndoLimit(200);
    connect(&m_edits, &QUndoStack::indexChanged, this, [this] { m_newestEdit.reset(); });
    connect(&m_solver, &SolverModel::runChanged, this, [this] {
        m_board.reset();
        m_boardsBefore.clear();
        m_activity.reset();
        m_steps.setTimeline(run().timeline);
        m_pending.run = true;
        refresh();
    });
    connect(&m_solver, &SolverModel::progressed, this, &Session::runChanged);
    connect(&m_solver, &SolverModel::failed, this, &Session::recoverFrom);
    connect(&m_steps, &StepController::changed, this, &Session::refresh);
    connect(&m_store, &Store::changed, this, [this] {
        if (!m_activity || !rulesOf(m_view.mode).keeping)
            return;
        m_activity.reset();
        refresh();
    });
    apply(prepared(m_view));
    refresh();
}

Session::Change Session::prepared(View view) const
{
    if (!offersMode(view.setup.problem, view.mode))
        view.mode = Mode::Learn;
    view.setup.problem = rulesOf(view.mode).problemFor(view.setup.problem);
    SolverModel::Request request = m_solver.prepare(view.setup, view.filling());
    return {std::move(view), std::move(request)};
}

/// Falls back on bottom-up if the row is too long for the method.
Session::Change Session::withRow(const SharedProblem &problem, Row row) const
{
    View view = m_view;
    view.setup.problem = problem;
    view.setup.row = problem->tidied(std::move(row));
    // A problem that is written from 1 is shown so. After that the user's own choice is back.
    if (problem->dialect.firstIndex != m_view.setup.problem->dialect.firstIndex)
        view.setup.firstIndex = problem->dialect.firstIndex;
    problem->checkRow(view.setup.row);
    const QString refusal = view.setup.methodRefusal();
    if (refusal.isEmpty())
        return prepared(view);
    view.setup.method = Method::BottomUp;
    Change change = prepared(view);
    change.remark = refusal + u' ' + Tr::tr("This row is solved bottom-up.");
    return change;
}

void Session::recordEdit(const Setup &before, const Setup &after)
{
    if (after.hasSameRow(before))
        return;
    const bool changesMethod = after.method != before.method;
    const QScopedValueRollback applying(m_isApplying, true);
    auto *edit =
        new Edit([=, this] { restore(after, changesMethod); }, [=, this] { restore(before, changesMethod); });
    m_edits.push(edit);
    m_newestEdit = {edit, before, after};
}

void Session::restore(const Setup &setup, bool restoresMethod)
{
    if (m_isApplying) // The edit is being made for the first time, along with the rest of its view.
        return;
    const QString failure = failureOf([&] {
        Change change = withRow(setup.problem, setup.row);
        if (restoresMethod) {
            change.view.setup.method = setup.method;
            change = prepared(change.view);
        }
        apply(std::move(change));
    });
    refresh();
    if (!failure.isEmpty())
        emit notice(failure);
}

void Session::show(View view)
{
    Change change = prepared(std::move(view));
    recordEdit(change.view.setup);
    apply(std::move(change));
    refresh();
}

void Session::start(View view, const Position &position, bool isEdit)
{
    Change change = prepared(std::move(view));
    if (isEdit)
        recordEdit(change.view.setup);
    startAt(std::move(change), position);
}

void Session::startAt(Change change, const Position &position)
{
    {
        const QScopedValueRollback applying(m_isApplying, true);
        m_steps.setPlaying(false);
        apply(std::move(change));
        m_steps.goTo(position);
        m_shownLines = linesAtFirst(m_view);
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
    Change change = withRow(m_view.setup.problem, std::move(row));
    const QString remark = change.remark;
    const FormerValues former(run());
    recordEdit(change.view.setup);
    apply(std::move(change));
    m_formerValues = former;
    m_formerValues.showAt(m_steps.position());
    refresh();
    if (!remark.isEmpty())
        emit notice(remark);
}

void Session::amendRow(Row row)
{
    Change change = withRow(m_view.setup.problem, std::move(row));
    const Setup before = m_newestEdit ? m_newestEdit->before : m_view.setup;
    const FormerValues former = m_formerValues;
    dropNewestEdit();
    recordEdit(before, change.view.setup);
    apply(std::move(change));
    m_formerValues = former;
    m_formerValues.showAt(m_steps.position());
    refresh();
}

void Session::dropNewestEdit()
{
    if (!m_newestEdit)
        return;
    m_newestEdit->command->setObsolete(true); // Undoing an obsolete edit only drops it.
    m_edits.undo();
    m_newestEdit.reset();
}

void Session::setProblem(const SharedProblem &problem)
{
    const Setup &before = m_view.setup;
    const bool takesRowAlong = before.row != before.problem->row.example &&
                               before.problem->dialect.rowIsWord == problem->dialect.rowIsWord;
    std::optional<Change> change;
    const QString refusal =
        takesRowAlong ? failureOf([&] { change = withRow(problem, before.row); }) : QString();
    if (!change)
        change = withRow(problem, problem->row.example);
    const QString remark = refusal.isEmpty()
                               ? change->remark
                               : refusal + u' ' + Tr::tr("Here is an example; Undo brings your row back.");
    recordEdit(change->view.setup);
    startAt(std::move(*change), {});
    if (!remark.isEmpty())
        emit notice((problem->remark() + u' ' + remark).trimmed());
}

void Session::explainCell(Cell cell)
{
    if (!m_view.hasSteps()) {
        change([](View &view) {
            view.mode = Mode::Learn;
            if (view.filling() == Filling::FromTop)
                view.setup.order = Order::Length;
        });
    }
    m_steps.setPlaying(false);
    m_steps.goToCell(cell);
    if (!run().isEmpty() && !run().timeline->isFilled(cell, run().timeline->all().last))
        emit notice(say(Tr::tr("On this row the recursion never asks for %1. Bottom-up fills every cell."),
                        run().instance().nameOf(cell)));
}

void Session::restart()
{
    m_activities.put(m_view, {});
    m_activity.reset();
    refresh();
}

void Session::apply(Change change)
{
    const QScopedValueRollback applying(m_isApplying, true);
    m_pending.problem |= change.view.setup.problem != m_view.setup.problem;
    m_pending.row |= !change.view.setup.hasSameRow(m_view.setup);
    m_pending.setup |= change.view.setup != m_view.setup;
    m_pending.view |= change.view != m_view;
    if (change.view.lines != m_view.lines)
        m_shownLines = linesAtFirst(change.view);
    if (!change.view.setup.hasSameRow(m_view.setup))
        m_formerValues = {};
    m_activity.reset();
    m_view = std::move(change.view);
    if (!m_view.hasSteps())
        m_steps.setPlaying(false);
    m_steps.setStepSize(m_view.stepSize);
    m_solver.submit(std::move(change.request));
}

void Session::refresh()
{
    if (m_isApplying)
        return;
    makeBoard();
    if (!run().isEmpty() && (m_pending.run || m_pending.setup))
        m_lastSolved = m_view.setup;
    announce();
}

void Session::makeBoard()
{
    const std::optional<Board> shown = std::exchange(m_board, std::nullopt);
    m_boardsBefore.clear();
    if (run().isEmpty()) {
        m_formerValues = {};
        return;
    }
    if (!m_activity)
        m_activity = m_activities.resume(run(), m_view);
    const Moment now{m_view, m_steps.number(), m_shownLines};
    m_formerValues.mark(m_board.emplace(m_activity->show(now)), m_steps.position());
    if (shown && !m_pending.view && !m_pending.run)
        m_boardsBefore = m_activity->boardsSince(*shown, now);
}

void Session::showLines(int count)
{
    m_shownLines = std::clamp(count, 1, std::max(1, static_cast<int>(m_view.lines.size())));
    refresh();
}

void Session::announce()
{
    // A listener may make a request of its own, which then announces whatever is still to be announced.
    if (std::exchange(m_pending.row, false))
        emit rowChanged();
    if (std::exchange(m_pending.setup, false))
        emit setupChanged();
    if (std::exchange(m_pending.view, false))
        emit viewChanged();
    if (std::exchange(m_pending.run, false))
        emit runChanged();
    emit boardChanged();
    if (std::exchange(m_pending.problem, false) && !m_view.setup.problem->remark().isEmpty())
        emit notice(m_view.setup.problem->remark());
}

void Session::recoverFrom(const QString &failure)
{
    const Setup failed = m_view.setup;
    const bool wasEdit =
        m_newestEdit && m_newestEdit->after.hasSameRow(failed) && !failed.hasSameRow(m_lastSolved);
    if (wasEdit)
        dropNewestEdit();
    View view = m_view;
    view.setup = std::exchange(m_lastSolved, Setup());
    apply(prepared(view));
    refresh();
    if (wasEdit && failed.problem == view.setup.problem)
        emit rowRefused(failed.row, failure);
    emit notice(failure);
}

} // namespace stonestep
