#pragma once

#include "io/rows/row_reader.h"
#include "lessons/lecture.h"
#include "ui_main_window.h"
#include "widgets/window/problem_files.h"

#include <QPointer>

namespace stonestep {

/// Editing the row, with undo.
class RowControls : public QObject
{
public:
    RowControls(const Ui::MainWindow &ui, Session &session, Lecture &lecture, ProblemFiles &problemFiles,
                Notifier &notifier);

    /// Takes a row that is typed, pasted, dropped or opened; or a recurrence, which is named after its file.
    /// Returns false if it has offered the readings to choose from instead. Throws InputError.
    bool takeText(const QString &text, const QString &path = {});

private:
    /// Throws InputError.
    void takeReading(const Reading &reading);
    bool isOfferingReadings() const;
    void changeItem(int item, const QString &text);
    void dragItem(int item, Value value);
    void connectField();
    void connectEdits();
    /// Puts `values` in place of `count` values of the row. Throws InputError.
    void splice(int first, int count, const Row &values);
    Row randomValues(int size) const;
    Value newValue() const;
    void showItemMenu(int item, QPoint position);
    void askForRandomRow();
    void listExamples();
    /// Puts the row of the view in the field, in place of anything that was typed.
    void showRow();
    void withdrawRefusedRow();

    const Ui::MainWindow &m_ui;
    Session &m_session;
    Lecture &m_lecture;
    ProblemFiles &m_problemFiles;
    Notifier &m_notifier;
    std::optional<Row> m_rowBeforeDrag;
    /// Why the text in the field was not taken. That text stays only as long as the notice bar says this.
    std::optional<QString> m_refusal;
    /// Tells the readings from other offers in the notice bar.
    QPointer<QPushButton> m_readingButton;
};

} // namespace stonestep
