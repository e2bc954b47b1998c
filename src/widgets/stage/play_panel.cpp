#include "widgets/stage/play_panel.h"

#include "exercises/random_rows.h"
#include "widgets/parts/controls.h"

#include <QAbstractListModel>

namespace stonestep {

/// Words only the moves that are in view, since a game may have thousands.
class MoveList final : public QAbstractListModel
{
public:
    MoveList(const Session &session, QWidget *owner)
        : QAbstractListModel(owner), m_session(session), m_owner(owner)
    {
    }

    void reload()
    {
        beginResetModel();
        endResetModel();
    }

    int rowCount(const QModelIndex &parent) const override
    {
        const Game *game = m_session.game();
        return game && !parent.isValid() ? static_cast<int>(game->moves().size()) : 0;
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const Game *game = m_session.game();
        if (!game || index.row() >= rowCount({}))
            return {};
        if (role == Qt::ForegroundRole && game->isOver() && game->costOf(index.row()) > 0)
            return m_owner->palette().brightText();
        return role == Qt::DisplayRole ? game->describeMove(index.row()) : QVariant();
    }

private:
    const Session &m_session;
    const QWidget *m_owner;
};

PlayPanel::PlayPanel(Session &session, QWidget *parent)
    : ModePanel(session, parent), m_moves(new MoveList(session, this))
{
    m_ui.setupUi(this);
    m_ui.moveList->setModel(m_moves);
    attach(m_ui.leftButton, m_ui.takeLeft);
    attach(m_ui.rightButton, m_ui.takeRight);
    attach(m_ui.takeBackButton, m_ui.takeBack);
    attach(m_ui.restartButton, m_ui.restart);
    attach(m_ui.tableButton, m_ui.showTable);
    attach(m_ui.hintsButton, m_ui.showHints);
    attach(m_ui.greedyButton, m_ui.findGreedyRow);
    addActions(
        findChildren<QAction *>(Qt::FindDirectChildrenOnly)); // The keys work where the buttons are hidden.

    bindChoice(session, m_ui.sideBox, [](auto &view) -> auto & { return view.players.side; });
    bindChoice(session, m_ui.opponentBox, [](auto &view) -> auto & { return view.players.opponent; });
    bindSwitch(session, m_ui.showTable, [](auto &view) -> auto & { return view.playShowsTable; });
    bindSwitch(session, m_ui.showHints, [](auto &view) -> auto & { return view.playShowsHints; });

    connect(m_ui.showTable, &QAction::triggered, this, [this](bool isOn) {
        if (isOn)
            m_session.change([](View &view) { view.panes.insert(Pane::Table); });
    });
    connect(m_ui.takeLeft, &QAction::triggered, this, [this] { take(0); });
    connect(m_ui.takeRight, &QAction::triggered, this, [this] { take(1); });
    connect(m_ui.takeBack, &QAction::triggered, this, [this] { m_session.inGame(&Game::takeBack); });
    connect(m_ui.restart, &QAction::triggered, &session, &Session::restart);
    connect(m_ui.findGreedyRow, &QAction::triggered, this, [this] {
        if (const auto row = rowWhereGreedyFails(m_session.view().setup.problem, *QRandomGenerator::global()))
            m_session.change([&](View &view) { view.setup.row = *row; });
        else
            emit m_session.notice(Tr::tr("No short row was found on which the greedy move is a mistake."));
    });
    connect(m_ui.moveList, &QListView::clicked, this, &PlayPanel::review);
    connect(m_ui.moveList, &QListView::activated, this, &PlayPanel::review);
    follow(session, &Session::boardChanged, this, [this] { refresh(); });
}

double PlayPanel::heightWithin(double stageHeight) const
{
    const Game *game = m_session.game();
    const bool needsRoomForHints = m_session.view().playShowsHints && game && !game->isOver();
    if (m_ui.settings->isHidden() && (!game || game->moves().empty()))
        return 0;
    if (m_ui.settings->isHidden())
        return stageHeight * (needsRoomForHints ? 0.14 : 0.32);
    return stageHeight * (needsRoomForHints ? 0.45 : 0.6);
}

void PlayPanel::take(int option)
{
    m_session.inGame([option](Game &game) { game.play(option); });
}

void PlayPanel::offerItem(int item)
{
    const Game *game = m_session.game();
    if (game && !game->isOver() && (item == game->position().i || item == game->position().j))
        take(item == game->position().i ? 0 : 1);
}

void PlayPanel::offerCell(Cell cell)
{
    const Game *game = m_session.game();
    if (game && (game->isOver() || m_session.view().playShowsTable))
        m_session.explainCell(cell);
}

void PlayPanel::review(const QModelIndex &move)
{
    if (const Game *game = m_session.game(); game && game->isOver() && move.isValid())
        m_session.explainCell(game->moves().at(move.row()).cell);
}

void PlayPanel::refresh()
{
    const Game *game = m_session.game();
    if (m_session.view().mode != Mode::Play)
        return;
    m_moves->reload();
    const bool isUnderWay = game && !game->isOver();
    if (isUnderWay)
        m_ui.moveList->scrollToBottom();
    m_ui.takeLeft->setEnabled(isUnderWay);
    m_ui.takeRight->setEnabled(isUnderWay);
    m_ui.takeBack->setEnabled(game && game->canTakeBack());
    m_ui.sideBox->setEnabled(m_session.view().players.opponent != Opponent::Person);
}

} // namespace stonestep
