#pragma once

#include "problems/listing.h"
#include "widgets/stage/pane_view.h"

#include <QComboBox>

namespace stonestep {

/// The listing of the current method, in the language that the user picks.
class CodeView final : public PaneView
{
    Q_OBJECT

public:
    CodeView(Session &session, QWidget *parent);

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
    Setup m_listed;
    Listing m_listing;
    int m_scrolled = 0;
};

} // namespace stonestep
