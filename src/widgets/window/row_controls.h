#pragma once

#include "widgets/window/window_context.h"

namespace stonestep {

/// Choosing the problem and editing the row, with undo.
class RowControls : public QObject
{
public:
    explicit RowControls(WindowContext &context);

    /// A row that comes from outside: pasted, dropped or opened. Throws InputError.
    void takeRow(Row row);

private:
    void connectField();
    void connectEdits();
    /// Puts `values` in place of `count` values of the row. Throws InputError.
    void splice(int first, int count, const Row &values);
    Row randomValues(int size) const;
    void showItemMenu(int item, QPoint position);
    void askForRandomRow();
    void listExamples();
    void refresh();

    WindowContext &m_context;
    Ui::MainWindow &m_ui;
    Session &m_session;
    std::optional<View> m_shown;
};

} // namespace stonestep
