#include "modes/play/panel/play_panel.h"

#include "modes/play/playing.h"
#include "problems/random_rows.h"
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

    /// Leaves out any moves after the first `most`.
    void reload(std::optional<std::size_t> most)
    {
        beginResetModel();
        m_most = most;
        endResetModel();
    }

    int rowCount(const QModelIndex &parent) const override
    {
        const auto *game = m_session.activity<Playing>();
        return game && !parent.isValid()
                   ? static_cast<int>(std::min(m_most.value_or(SIZE_MAX), game->moves().size()))
                   : 0;
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const auto *game = m_session.activity<Playing>();
        if (!game || index.row() >= rowCount({}))
            return {};
        if (role == Qt::ForegroundRole && game->isOver() && game->costOf(index.row()) > 0)
            return m_owner->palette().brightText();
        return role == Qt::DisplayRole ? game->describeMove(index.row()) : QVariant();
    }

private:
    const Session &m_session;
    const QWidget *m_owner;
    std::optional<std::size_t> m_most;
};

PlayPanel::PlayPanel(Session &session, QWidget *parent)
    : ModePanel(session, parent), m_moves(new MoveList(session, this))
{
    m_ui.setupUi(this);
    m_ui.moveList->setModel(m_moves);
    for (const auto &[button, action] : {std::pair{m_ui.leftButton, m_ui.goLeft},
                                         {m_ui.joinButton, m_ui.join},
                                         {m_ui.rightButton, m_ui.goRight},
                                         {m_ui.takeBackButton, m_ui.takeBack},
                                         {m_ui.restartButton, m_ui.restart}})
        attach(button, action);
    addActions(
        findChildren<QAction *>(Qt::FindDirectChildrenOnly)); // The keys work where the buttons are hidden.

    auto *options = new QMenu(this);
    options->addActions({m_ui.showTable, m_ui.showHints, m_ui.findGreedyRow});
    m_sideMenu = options->addMenu(Tr::tr("Your &Side"));
    m_opponentMenu = options->addMenu(Tr::tr("&Opponent"));
    popUpMenuOnPress(m_ui.optionsButton, options);
    bindChoice(session, m_sideMenu, [](auto &view) -> auto & { return view.players.side; });
    bindChoice(session, m_opponentMenu, [](auto &view) -> auto & { return view.players.opponent; });
    bindSwitch(session, m_ui.showTable, [](auto &view) -> auto & { return view.playShowsTable; });
    bindSwitch(session, m_ui.showHints, [](auto &view) -> auto & { return view.playShowsHints; });

    connect(m_ui.showTable, &QAction::triggered, this, [this](bool isOn) {
        if (isOn)
            m_session.change([](View &view) { view.panes.insert(Pane::Table); });
    });
    const auto act = [this](QAction *action, const std::function<void(Playing &)> &move) {
        connect(action, &QAction::triggered, this, [this, move] { m_session.actOn<Playing>(move); });
    };
    act(m_ui.goLeft, [](Playing &game) { game.goTowards(0); });
    act(m_ui.goRight, [](Playing &game) { game.goTowards(1); });
    act(m_ui.join, [](Playing &game) { game.pickSplitPoint(std::nullopt); });
    act(m_ui.takeBack, &Playing::takeBack);
    connect(m_ui.restart, &QAction::triggered, &session, &Session::restart);
    connect(m_ui.findGreedyRow, &QAction::triggered, this, [this] {
        if (const auto row = rowWhereGreedyFails(m_session.view().setup.problem, *QRandomGenerator::global()))
            m_session.change([&](View &view) { view.setup.row = *row; });
        else
            emit m_session.notice(Tr::tr("No short row was found on which the greedy move is a mistake."));
    });
    connect(m_ui.moveList, &QListView::clicked, this, &PlayPanel::review);
    connect(m_ui.moveList, &QListView::activated, this, &PlayPanel::review);
    follow(session, &Session::boardChanged, this, [this] {
        refresh();
        emit resized();
    });
}

double PlayPanel::heightWithin(double stageHeight) const
{
    const auto *game = m_session.activity<Playing>();
    const bool needsRoomForHints = m_session.view().playShowsHints && game && !game->isOver();
    if (m_ui.settings->isHidden() && (!game || game->moves().empty()))
        return 0;
    if (m_ui.settings->isHidden())
        return stageHeight * (needsRoomForHints ? 0.14 : 0.32);
    return stageHeight * (needsRoomForHints ? 0.36 : 0.5);
}

double PlayPanel::wordsGrowth() const
{
    const View &view = m_session.view();
    const bool hasFewWords = !shownPanesOf(view).contains(Pane::Table) && !view.playShowsHints;
    return hasFewWords && !m_ui.settings->isHidden() ? 1.25 : 1;
}

void PlayPanel::setLook(const Style &style, bool isProjected)
{
    ModePanel::setLook(style, isProjected);
    for (QToolButton *button : {m_ui.leftButton, m_ui.joinButton, m_ui.rightButton}) {
        button->setFont(style.shrunkTo(1.4 * style.least).font(1.05).bold().toQFont());
        button->setMinimumHeight(qRound(3.4 * style.least));
    }
}

void PlayPanel::keepUpWith(const Board *board)
{
    m_shownMoves = board ? std::optional(board->drawing.cells.size()) : std::nullopt;
    refresh();
}

void PlayPanel::offerItem(int item)
{
    m_session.actOn<Playing>([item](Playing &game) { game.pickItem(item); });
}

void PlayPanel::offerPost(int post)
{
    m_session.actOn<Playing>([post](Playing &game) { game.pickSplitPoint(post); });
}

void PlayPanel::offerCell(Cell cell)
{
    const auto *game = m_session.activity<Playing>();
    if (game && (game->isOver() || m_session.view().playShowsTable))
        m_session.explainCell(cell);
}

void PlayPanel::review(const QModelIndex &move)
{
    if (const auto *game = m_session.activity<Playing>(); game && game->isOver() && move.isValid())
        m_session.explainCell(game->moves().at(move.row()).cell);
}

void PlayPanel::refresh()
{
    const auto *game = m_session.activity<Playing>();
    if (m_session.view().mode != Mode::Play)
        return;
    m_moves->reload(m_shownMoves);
    const bool isUnderWay = game && !game->isOver();
    if (isUnderWay)
        m_ui.moveList->scrollToBottom();
    const Problem &problem = *m_session.view().setup.problem;
    m_ui.goLeft->setIconText(problem.isGame() ? Tr::tr("← Take left (L)") : Tr::tr("← (L)"));
    m_ui.goRight->setIconText(problem.isGame() ? Tr::tr("Take right (R) →") : Tr::tr("(R) →"));
    m_ui.join->setIconText(problem.buildsPartsFirst ? Tr::tr("Join here (J)") : Tr::tr("Cut here (J)"));
    m_ui.joinButton->setVisible(!problem.isGame());
    for (QAction *action : {m_ui.goLeft, m_ui.goRight, m_ui.join})
        action->setEnabled(isUnderWay);
    m_ui.takeBack->setEnabled(game && game->canTakeBack());
    m_opponentMenu->menuAction()->setVisible(problem.isGame());
    m_sideMenu->menuAction()->setVisible(problem.isGame() &&
                                         m_session.view().players.opponent != Opponent::Person);
}

} // namespace stonestep
