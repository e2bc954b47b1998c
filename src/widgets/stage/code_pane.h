#pragma once

#include "problems/listing.h"
#include "widgets/stage/pane_widget.h"

#include <QComboBox>

namespace stonestep {

/// The listing of the current method, in the language that the user picks.
class CodePane final : public PaneWidget
{
    Q_OBJECT

public:
    CodePane(Session &session, QWidget *parent);

    /// The user's choice, which holds wherever a problem has that language.
    QString language() const { return m_language; }
    void setLanguage(const QString &name);
    void refresh() override;

signals:
    void languageChanged();
    void copied();

private:
    void loadListing();

    QString spoken(const Board &board) const override;
    void paintBoard(const Canvas &canvas, const Board &board) override;

    QComboBox *m_languageBox;
    QString m_language;
    Listing m_listing;
    int m_scrolled = 0;
};

} // namespace stonestep
