#pragma once

#include "ui_practice_panel.h"
#include "widgets/stage/mode_panel.h"

namespace stonestep {

/// Where the student answers, and the controls of Practice. A click on the row or the table is typed into
/// the answer, so that the mouse and the keyboard give answers in one way.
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
    /// Adds to the answer, and checks it once it is complete.
    void type(const QString &words);
    void check();
    void startExercise(int seed);
    void refresh();

    Ui::PracticePanel m_ui{};
    std::optional<std::pair<Row, Question>> m_asked; ///< What the text in the field is an answer to.
};

} // namespace stonestep
