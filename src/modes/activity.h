#pragma once

#include "boards/board.h"
#include "view/view.h"

#include <QJsonObject>

namespace stonestep {

/// Where the user is, apart from their activity's own progress.
struct Moment {
    const View &view;
    StepNumber step = 0;
    int shownLines = 1; ///< Of a text scene.
};

/// What the user is doing with a run: stepping through it, playing it, practising or writing.
class Activity
{
public:
    virtual ~Activity() = default;

    Board show(const Moment &now) const { return withLookOf(now.view, boardFor(now)); }
    /// If one step or move has led from `shown` to now: that board, and any that lie between. Otherwise none.
    virtual std::vector<Board> boardsSince(const Board & /*shown*/, const Moment & /*now*/) const
    {
        return {};
    }
    /// All that it takes to come back to this point.
    virtual QJsonObject progress() const { return {}; }
    /// Whether to offer a way back, if something takes the user away from it now.
    virtual bool isWorthGoingBackTo() const { return false; }

protected:
    virtual Board boardFor(const Moment &now) const = 0;

    static Board withLookOf(const View &view, Board board)
    {
        board.row.hidesLabels = view.hidesIndices;
        return board;
    }
};

} // namespace stonestep
