#pragma once

#include "modes/practice/practice.h"
#include "ui_practice_panel.h"
#include "widgets/stage/mode_panel.h"

namespace stonestep {

/// Where the student answers, and the controls of Practice. An answer is typed, or put together by clicks on
/// the row and the table.
class PracticePanel final : public ModePanel
{
    Q_OBJECT

public:
    PracticePanel(Session &session, QWidget *parent);

    double heightWithin(double) const override { return sizeHint().height(); }
    void offerItem(int item) override;
    void offerCell(Cell cell) override;
    void offerPost(int post) override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget *settings() const override { return m_ui.settings; }
    const Question *question() const;
    /// Shows a click in the field, and checks the clicked answer once it is complete.
    void takeClick(const QString &words);
    void clearAnswer();
    void check();
    void startExercise(int seed);
    void refresh();

    Ui::PracticePanel m_ui{};
    Answer m_clicked;
    /// The last row that a seed was found to name, since finding one takes many solves.
    struct {
        SharedProblem problem;
        std::optional<int> seed;
        Row row;
    } m_seeded{};
    std::optional<std::pair<Row, Question>> m_asked; ///< What the text in the field is an answer to.
};

} // namespace stonestep
