#include "widgets/window/view_controls.h"

#include "widgets/parts/controls.h"
#include "widgets/parts/icons.h"
#include "widgets/stage/table_pane.h"

namespace stonestep {
namespace {

void connectModes(const Ui::MainWindow &ui, Session &session)
{
    bindChoice(session, ui.modeMenu, [](auto &view) -> auto & { return view.mode; });
    for (const Name<Mode> &name : namesOf(Mode{})) {
        QAction *action = entryFor(ui.modeMenu, name.value);
        action->setShortcut(QKeySequence(rulesOf(name.value).key));
        auto *button = new QToolButton;
        attach(button, action);
        ui.modeLayout->addWidget(button);
        follow(session, &Session::rowChanged, action, [&session, action, mode = name.value] {
            action->setEnabled(offersMode(session.view().setup.problem, mode));
        });
    }
}

void connectPanes(const Ui::MainWindow &ui, Session &session)
{
    bindMembers(session, ui.panesMenu, [](auto &view) -> auto & { return view.panes; });
    for (int digit = 0; const Name<Pane> &name : namesOf(Pane{})) {
        QAction *action = entryFor(ui.panesMenu, name.value);
        action->setShortcut(QKeySequence(say("Alt+%1", ++digit)));
        follow(session, &Session::viewChanged, action, [&session, action, pane = name.value] {
            action->setEnabled(!rulesOf(session.view().mode).panelCoversPanes &&
                               offersPane(session.view(), pane));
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

void connectTableOptions(const Ui::MainWindow &ui, Session &session)
{
    auto *menu = new QMenu(Tr::tr("Show"), ui.central);
    popUpMenuOnPress(ui.stage->table().addTool(menu->menuAction()), menu);
    const auto isOpen = [&session] { return !session.board() || session.board()->table.isOpen(); };
    follow(session, &Session::boardChanged, menu,
           [menu, isOpen] { menu->menuAction()->setEnabled(isOpen()); });
    for (const TableOption &option : kTableOptions) {
        QAction *action = menu->addAction(Tr::tr(option.label), QKeySequence(option.key));
        action->setObjectName(option.id);
        action->setCheckable(true);
        bindSwitch(session, action, [&option](auto &view) -> auto & { return view.tableLook.*option.field; });
        follow(session, &Session::boardChanged, action, [&session, &option, action, isOpen] {
            action->setEnabled(option.isAboutStepping() ? session.view().hasSteps() : isOpen());
        });
    }
    ui.viewMenu->insertActions(ui.numberFromOne, menu->actions());
    ui.viewMenu->insertSeparator(ui.numberFromOne);
}

void connectCamera(const Ui::MainWindow &ui, const Notifier &notifier)
{
    TablePane &table = ui.stage->table();
    addArrowEntries(ui.panMenu, Qt::CTRL, [&table](QPoint direction) { table.pan(direction); });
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
    connectTableOptions(ui, session);
    connectCamera(ui, notifier);
    connectAppearance(ui, appearance, notifier);
}

} // namespace stonestep
