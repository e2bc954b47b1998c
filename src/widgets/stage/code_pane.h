#pragma once

#include "code/listing.h"
#include "widgets/stage/pane_widget.h"

#include <QComboBox>

namespace stonestep {

/// The listing of the current method, in the language that the user picks.
class CodePane final : public PaneWidget
{
    Q_OBJECT

public:
    CodePane(Session &session, QWidget *parent);

    /// By its name.
    QString language() const { return m_languageBox->currentText(); }
    Language shownLanguage() const { return static_cast<Language>(m_languageBox->currentIndex()); }
    void setLanguage(const QString &name);
    void refresh() override;

signals:
    void languageChanged();
    void copied();

private:
    /// Printed when it is first needed for a run.
    const Listing &listing() const;

    QString spoken(const Board &board) const override;
    void paintBoard(const Canvas &canvas, const Board &board) override;

    QComboBox *m_languageBox;
    mutable std::optional<Listing> m_listing;
    int m_scrolled = 0;
};

} // namespace stonestep
