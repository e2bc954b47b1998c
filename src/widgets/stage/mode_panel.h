#pragma once

#include "model/session.h"
#include "painting/canvas.h"

#include <QWidget>

namespace stonestep {

/// The card with the controls of Play, Practice or Write.
class ModePanel : public QWidget
{
    Q_OBJECT

public:
    /// On the projector it keeps only what the class needs, in large type.
    virtual void setLook(const Style &style, bool isProjected);
    virtual double heightWithin(double stageHeight) const = 0;

    /// Whether it has a field that keeps the focus. It then stays in view beside a pane that fills the
    /// window.
    virtual bool takesTyping() const { return true; }
    /// By how much the explanation's type may grow beside it.
    virtual double wordsGrowth() const { return 1; }

    /// The panes show this board for a moment, or with null, the session's again.
    virtual void keepUpWith(const Board *) {}

    // Clicks on the row and the table.
    virtual void offerItem(int) {}
    virtual void offerCell(Cell) {}
    virtual void offerPost(int) {}

signals:
    /// heightWithin() may have changed.
    void resized();

protected:
    ModePanel(Session &session, QWidget *parent) : QWidget(parent), m_session(session) {}

    const Style &look() const { return m_style; }
    /// What is hidden on the projector.
    virtual QWidget *settings() const = 0;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

    Session &m_session;

private:
    /// Makes the type of the settings smaller where their labels would be cut.
    void fitSettings();

    Style m_style;
};

} // namespace stonestep
