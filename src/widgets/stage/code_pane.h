#pragma once

#include "figures/words/code_figure.h"
#include "widgets/stage/pane_widget.h"

#include <QComboBox>
#include <QScrollBar>

namespace stonestep {

/// The listing of the current method, in the language that the user picks.
class CodePane final : public PaneWidget
{
    Q_OBJECT

public:
    CodePane(Session &session, QWidget *parent);

    /// By its name.
    QString language() const { return m_languageBox->currentText(); }
    Language shownLanguage() const;
    void setLanguage(const QString &name);
    void refresh() override;

signals:
    void languageChanged();
    void copyAsked(const QString &code);

protected:
    void showEvent(QShowEvent *event) override;

private:
    /// Printed when it is first needed for a run.
    const Listing &listing() const;
    CodeFigure figureOf(const Board &board) const;
    /// Fits the scroll bar to the listing, and scrolls as little as brings the current line into view.
    void followCurrentLine();

    QString spoken(const Board &board) const override;
    void paintBoard(const Canvas &canvas, const Board &board) override;

    QComboBox *m_languageBox;
    QScrollBar *m_scrollBar;
    mutable std::optional<Listing> m_listing;
    QRectF m_fittedTo; ///< The area that the scroll bar was last fitted to.
};

} // namespace stonestep
