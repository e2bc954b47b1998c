#pragma once

#include <functional>
#include <vector>

namespace stonestep {

/// Edits that can be undone and redone. QUndoStack would tie the model to Qt Gui.
class UndoStack
{
public:
    struct Edit {
        std::function<void()> undo;
        std::function<void()> redo;
    };

    /// Records an edit that has been made.
    void record(Edit edit)
    {
        m_undone.clear();
        m_done.push_back(std::move(edit));
        if (m_done.size() > kMostEdits)
            m_done.erase(m_done.begin());
    }

    bool canUndo() const { return !m_done.empty(); }
    bool canRedo() const { return !m_undone.empty(); }

    void undo()
    {
        if (canUndo())
            transfer(m_done, m_undone).undo();
    }

    void redo()
    {
        if (canRedo())
            transfer(m_undone, m_done).redo();
    }

private:
    static constexpr std::size_t kMostEdits = 200;

    static Edit transfer(std::vector<Edit> &from, std::vector<Edit> &to)
    {
        to.push_back(std::move(from.back()));
        from.pop_back();
        return to.back();
    }

    std::vector<Edit> m_done;
    std::vector<Edit> m_undone;
};

} // namespace stonestep
