#pragma once

#include "checking/finding.h"
#include "model/draft_result.h"
#include "modes/write/panel/other_attempts.h"
#include "ui_write_panel.h"
#include "widgets/stage/mode_panel.h"

namespace stonestep {

/// All of Write: the rules, the student's recurrence, its table as they type, and what a check finds.
class WritePanel final : public ModePanel
{
    Q_OBJECT

public:
    WritePanel(Session &session, QWidget *parent);

    const Ui::WritePanel &ui() const { return m_ui; }
    /// Of the text as it stands; nothing until it has been checked.
    const std::optional<Finding> &finding() const { return m_finding; }

    void setLook(const Style &style, bool isProjected) override;
    double heightWithin(double stageHeight) const override { return stageHeight; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QWidget *settings() const override { return m_ui.followUps; }
    /// Without what does not count in Write.
    Setup setup() const;
    Attempts::Kept kept() const { return m_session.attempts().inEditor(*m_session.view().setup.problem); }
    void refresh();
    void showAttempts();
    void showOrigin();
    void takeText();
    void tryText();
    void showDraftResult(DraftResult result);
    /// The recurrence in the notation; empty if there is none, or if it is written that way.
    QString rewrittenText() const;
    /// For a table or a number, which need no click.
    void checkByHand();
    void showFinding(Finding finding);
    void showReading();
    void showResult();
    void showHint();
    void nextHint();
    void check();
    void stepThrough();
    void takeFoundRow(Mode mode);

    Ui::WritePanel m_ui{};
    OtherAttempts *m_others;
    std::optional<Setup> m_shown;
    DraftResult m_result;
    Run m_lastRun; ///< Stays in view, faintly, while the text has an error.
    std::optional<Finding> m_finding;
    BackgroundJob<DraftResult> m_trying;
    BackgroundJob<Finding> m_checking;
};

} // namespace stonestep
