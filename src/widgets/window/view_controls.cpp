#include "widgets/window/view_controls.h"

#include "widgets/parts/controls.h"
#include "widgets/parts/icons.h"
#include "widgets/stage/table_pane.h"

namespace stonestep {
namespace {

void connectModes(const Ui::MainWindow &ui, Session &session)
{
    bindChoice(session, ui.modeMenu, [](auto &view) -> auto & { return view.mode; });
    const QList<QAction *> modes = ui.modeMenu->actions();
    // Ctrl+4 to Ctrl+6 choose the method.
    constexpr std::array keys{Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_7};
    for (int index = 0; index < modes.size(); ++index) {
        QAction *action = modes[index];
        action->setShortcut(Qt::CTRL | keys.at(index));
        auto *button = new QToolButton;
        attach(button, action);
        ui.modeLayout->addWidget(button);
        follow(session, &Session::rowChanged, action, [&session, action, index] {
            action->setEnabled(offersMode(*session.view().setup.problem, static_cast<Mode>(index)));
        });
    }
}

void connectPanes(const Ui::MainWindow &ui, Session &session)
{
    bindMembers(session, ui.panesMenu, [](auto &view) -> auto & { return view.panes; });
    const QList<QAction *> panes = ui.panesMenu->actions();
    for (int index = 0; index < panes.size(); ++index) {
        QAction *action = panes[index];
        action->setShortcut(Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + index));
        follow(session, &Session::viewChanged, action, [&session, action, index] {
            action->setEnabled(session.view().mode != Mode::Write &&
                               session.view().offers(static_cast<Pane>(index)));
        });
    }
}

void connectNumbering(const Ui::MainWindow &ui, Session &session)
{
    const auto show = [&ui, &session] { ui.numberFromOne->setChecked(session.view().setup.firstIndex == 1); };
    QObject::connect(ui.numberFromOne, &QAction::triggered, &session, [&session, show](bool isOn) {
        session.change([isOn](View &view) { view.setup.firstIndex = isOn ? 1 : 0; });
        show();
    });
    follow(session, &Session::setupChanged, ui.numberFromOne, show);
    bindSwitch(session, ui.hideIndices, [](auto &view) -> auto & { return view.hidesIndices; });
    bindSwitch(session, ui.spellSums, [](auto &view) -> auto & { return view.setup.spellsSums; });
    follow(session, &Session::setupChanged, ui.spellSums,
           [&ui, &session] { ui.spellSums->setEnabled(session.view().setup.recurrence().usesPrefixSums()); });
}

void connectTable(const Ui::MainWindow &ui, Session &session, const Notifier &notifier)
{
    TablePane &table = ui.stage->table();
    bindSwitch(session, ui.bestMoves, [](auto &view) -> auto & { return view.tableLook.showsBestMoves; });
    bindSwitch(session, ui.bestPath, [](auto &view) -> auto & { return view.tableLook.showsBestPath; });
    bindSwitch(session, ui.choices, [](auto &view) -> auto & { return view.tableLook.showsChoices; });
    bindSwitch(session, ui.allCells, [](auto &view) -> auto & { return view.tableLook.showsAllCells; });

    bindSwitch(session, ui.relativeHeat,
               [](auto &view) -> auto & { return view.tableLook.showsRelativeHeat; });
    auto *menu = new QMenu(Tr::tr("Show"), ui.central);
    menu->addActions({ui.allCells, ui.bestMoves, ui.choices, ui.bestPath, ui.relativeHeat});
    popUpMenuOnPress(table.addTool(menu->menuAction()), menu);
    follow(session, &Session::viewChanged, menu,
           [&session, &ui] { ui.allCells->setEnabled(session.view().mode == Mode::Learn); });
    follow(session, &Session::boardChanged, menu, [&session, &ui, menu] {
        for (QAction *action : {ui.bestMoves, ui.choices, ui.bestPath, ui.relativeHeat, menu->menuAction()})
            action->setEnabled(!session.board() || session.board()->table.isOpen());
    });

    constexpr double kZoomStep = 1.6;
    ui.zoomIn->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    notifier.on(ui.zoomOut, [&table] { table.zoom(1 / kZoomStep); });
    notifier.on(ui.zoomIn, [&table] { table.zoom(kZoomStep); });
    notifier.on(ui.zoomToFit, [&table] { table.fit(); });
    for (const auto &[action, glyph] :
         {std::pair{ui.zoomOut, Glyph::ZoomOut}, {ui.zoomIn, Glyph::ZoomIn}, {ui.zoomToFit, Glyph::Fit}}) {
        action->setIcon(iconOf(glyph));
        table.addTool(action);
    }
}

void connectAppearance(const Ui::MainWindow &ui, Appearance &appearance, const Notifier &notifier)
{
    auto *themes = new QActionGroup(ui.themeMenu);
    for (const std::optional<ThemeId> id : std::initializer_list<std::optional<ThemeId>>{
             std::nullopt, ThemeId::Light, ThemeId::Dark, ThemeId::HighContrast}) {
        QAction *action =
            themes->addAction(ui.themeMenu->addAction(id ? labelOf(*id) : Tr::tr("As the Desktop")));
        action->setCheckable(true);
        notifier.on(action, [&appearance, id] { appearance.setChoice(id); });
        QObject::connect(ui.themeMenu, &QMenu::aboutToShow, action,
                         [&appearance, action, id] { action->setChecked(appearance.choice() == id); });
    }
    ui.largerText->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    notifier.on(ui.largerText, [&appearance] { appearance.setTextPercent(appearance.textPercent() + 10); });
    notifier.on(ui.smallerText, [&appearance] { appearance.setTextPercent(appearance.textPercent() - 10); });
    notifier.on(ui.reduceMotion,
                [&ui, &appearance] { appearance.setReducesMotion(ui.reduceMotion->isChecked()); });
    follow(appearance, &Appearance::changed, ui.reduceMotion,
           [&ui, &appearance] { ui.reduceMotion->setChecked(appearance.reducesMotion()); });
    notifier.on(ui.normalText, [&appearance] { appearance.setTextPercent(100); });
}

} // namespace

void connectViewControls(const Ui::MainWindow &ui, Session &session, Appearance &appearance,
                         const Notifier &notifier)
{
    connectModes(ui, session);
    connectPanes(ui, session);
    notifier.on(ui.fillWindow, [&ui] { ui.stage->fillWithNext(); });
    notifier.on(ui.resetPanes, [&ui] {
        ui.stage->fillWith(std::nullopt);
        ui.stage->dividers().restore({});
    });
    connectNumbering(ui, session);
    connectTable(ui, session, notifier);
    connectAppearance(ui, appearance, notifier);
}

} // namespace stonestep
