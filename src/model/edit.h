#pragma once

#include <QUndoCommand>

#include <functional>

namespace stonestep {

/// An edit for a QUndoStack, which makes it by calling `redo`. Each half touches only what the edit changes.
class Edit final : public QUndoCommand
{
public:
    Edit(std::function<void()> redo, std::function<void()> undo)
        : m_redo(std::move(redo)), m_undo(std::move(undo))
    {
    }

    void redo() override { m_redo(); }
    void undo() override { m_undo(); }

private:
    std::function<void()> m_redo;
    std::function<void()> m_undo;
};

} // namespace stonestep
