#pragma once

#include "model/session.h"
#include "ui_other_attempts.h"

namespace stonestep {

/// The card beside Write's editor, with an attempt from a link or from another window. It is hidden while
/// there is none.
class OtherAttempts final : public QWidget
{
    Q_OBJECT

public:
    OtherAttempts(Session &session, QWidget *parent);

    const Ui::OtherAttempts &ui() const { return m_ui; }
    void setLook(const Style &style);
    /// Reads the attempts at the problem on screen again.
    void refresh();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void showCurrent();
    void fitText();
    void discard();

    Session &m_session;
    Ui::OtherAttempts m_ui{};
    Style m_style;
    QList<Attempts::Kept> m_attempts;
    qsizetype m_current = 0;
};

} // namespace stonestep
