#pragma once

#include "ui_play_panel.h"
#include "widgets/stage/mode_panel.h"

namespace stonestep {

class MoveList;

/// The moves of the game so far, and the controls of Play.
class PlayPanel final : public ModePanel
{
    Q_OBJECT

public:
    PlayPanel(Session &session, QWidget *parent);

    void setLook(const Style &style, bool isProjected) override;
    double heightWithin(double stageHeight) const override;
    bool takesTyping() const override { return false; }
    double wordsGrowth() const override;
    void keepUpWith(const Board *board) override;
    void offerItem(int item) override;
    void offerPost(int post) override;
    void offerCell(Cell cell) override;

private:
    QWidget *settings() const override { return m_ui.settings; }
    void review(const QModelIndex &move);
    void refresh();

    Ui::PlayPanel m_ui{};
    MoveList *m_moves;
    std::optional<std::size_t> m_shownMoves; ///< While the panes are behind the game.
    QMenu *m_sideMenu = nullptr;
    QMenu *m_opponentMenu = nullptr;
};

} // namespace stonestep
