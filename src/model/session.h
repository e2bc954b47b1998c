#pragma once

#include "model/activities.h"
#include "model/attempts.h"
#include "model/own_problems.h"
#include "model/solver_model.h"
#include "model/step_controller.h"
#include "modes/learn/former_values.h"

#include <QUndoStack>

namespace stonestep {

/// The state of one window: the view, its run, the step, and the activity of its mode.
/// Widgets send it requests and show its board.
class Session : public QObject
{
    Q_OBJECT

public:
    /// Keeps the user's work in `storage`, or without one, only in memory.
    explicit Session(std::unique_ptr<platform::Storage> storage = {});

    const View &view() const { return m_view; }
    /// Empty while board() is null.
    const Run &run() const { return m_solver.run(); }
    double solveProgress() const { return m_solver.progress(); }
    /// Null while the table is being solved, so that nothing stale is shown.
    const Board *board() const { return m_board ? &*m_board : nullptr; }
    /// After a step forward or a move: the boards that led to this one, in order. Otherwise empty.
    const std::vector<Board> &boardsBefore() const { return m_boardsBefore; }
    StepController &steps() { return m_steps; }
    const StepController &steps() const { return m_steps; }
    QUndoStack &edits() { return m_edits; }

    Store &store() { return m_store; }
    Activities &activities() { return m_activities; }
    Attempts &attempts() { return m_attempts; }
    OwnProblems &ownProblems() { return m_ownProblems; }

    /// Stays on the step that means the same in the new run. A new row or problem is an edit that can be
    /// undone. Throws InputError, and then changes nothing.
    void show(View view);
    /// Like show(), but stops playing and goes to `position`. Moving between the scenes of a lesson is not an
    /// edit to undo.
    void start(View view, const Position &position, bool isEdit = true);
    /// Shows the view with one thing changed. A refusal goes to notice() instead of being thrown.
    void change(const std::function<void(View &)> &edit);
    /// Falls back on bottom-up, with a notice, if the row is too long for the method. Throws InputError.
    void setRow(Row row);
    /// The same, as part of the latest edit if that was of the row.
    void amendRow(Row row);
    /// Takes the row along if the user gave it and it suits the problem. Throws InputError if the problem
    /// cannot be solved on its own example either.
    void setProblem(const SharedProblem &problem);
    /// Shows how a cell gets its value, in Learn.
    void explainCell(Cell cell);

    /// Of a text scene.
    int shownLines() const { return m_shownLines; }
    void showLines(int count);

    /// Null while the table is being solved, and if the mode's activity is of another kind.
    template <typename Kind = Activity>
    const Kind *activity() const
    {
        return dynamic_cast<const Kind *>(m_activity.get());
    }
    /// Changes the activity, if it is of that kind, and keeps its progress.
    template <typename Kind>
    void actOn(const std::function<void(Kind &)> &act)
    {
        if (auto *own = dynamic_cast<Kind *>(m_activity.get())) {
            act(*own);
            m_activities.put(m_view, own->progress());
            refresh();
        }
    }
    /// Starts the current mode's game or exercise again.
    void restart();

signals:
    // A request changes all that it will before the first of these is emitted, and they come in this order.

    /// The row or the problem is different.
    void rowChanged();
    /// The row, the problem, the method, the order or the numbering is different.
    void setupChanged();
    /// Anything in view() is different, its setup included.
    void viewChanged();
    /// A solve has started, progressed or finished, or the run has other steps. Only with this signal does
    /// board() become null or stop being null.
    void runChanged();
    /// board() was made again: after any of the above except progress, and after a step, a move, an answer,
    /// or the start or end of playing.
    void boardChanged();

    /// Something that the user should know, to show beside the row.
    void notice(const QString &text);
    /// A new row failed in the background and has been taken back. Comes before the notice that says why.
    void rowRefused(const stonestep::Row &row, const QString &reason);

private:
    /// A view that is ready to be shown.
    struct Change {
        View view;
        SolverModel::Request request;
        QString remark{}; ///< On what had to be different from what was asked for.
    };

    /// An edit of the row or the problem, while it is the last thing that happened to the undo stack.
    struct NewestEdit {
        QUndoCommand *command = nullptr;
        Setup before;
        Setup after;
    };

    /// What has changed since the signals were last emitted.
    struct Pending {
        bool problem = false;
        bool row = false;
        bool setup = false;
        bool view = false;
        bool run = false;
    };

    void recordEdit(const Setup &after) { recordEdit(m_view.setup, after); }
    void recordEdit(const Setup &before, const Setup &after);
    void dropNewestEdit();
    void startAt(Change change, const Position &position);
    /// Both change nothing. They throw InputError.
    Change prepared(View view) const;
    Change withRow(const SharedProblem &problem, Row row) const;
    void apply(Change change);
    void restore(const Setup &setup, bool restoresMethod);
    /// Makes the board again and emits the signals, unless a request is only half applied.
    void refresh();
    void makeBoard();
    void announce();
    void recoverFrom(const QString &failure);

    Store m_store;
    Activities m_activities{m_store};
    Attempts m_attempts{m_store};
    OwnProblems m_ownProblems{m_store};
    View m_view;
    Setup m_lastSolved;
    SolverModel m_solver;
    StepController m_steps;
    std::optional<NewestEdit> m_newestEdit;
    QUndoStack m_edits;
    std::unique_ptr<Activity> m_activity; ///< Resumed from the store whenever it has been dropped.
    std::optional<Board> m_board;
    std::vector<Board> m_boardsBefore;
    int m_shownLines = 1;
    FormerValues m_formerValues;
    Pending m_pending;
    bool m_isApplying = false;
};

} // namespace stonestep
