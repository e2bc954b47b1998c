#include "widgets/main_window.h"

#include "io/files.h"
#include "io/rows/row_reader.h"
#include "keeping/folder_storage.h"
#include "lessons/older_workspaces.h"
#include "problems/problem_file.h"
#include "view/names.h"
#include "widgets/dialogs/check_dialog.h"
#include "widgets/dialogs/help.h"
#include "widgets/dialogs/marking_dialog.h"
#include "widgets/dialogs/prompts.h"
#include "widgets/parts/controls.h"
#include "widgets/parts/on_screen.h"
#include "widgets/parts/page_windows.h"
#include "widgets/parts/spare_controls.h"
#include "widgets/parts/tab_order.h"
#include "widgets/stage/code_pane.h"
#include "widgets/stage/mode_panel.h"
#include "widgets/window/export_commands.h"
#include "widgets/window/link_commands.h"
#include "widgets/window/view_controls.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QJsonArray>
#include <QMimeData>

namespace stonestep {

MainWindow::MainWindow(const QString &stateFolder) : m_session(storageIn(stateFolder))
{
    setWindowIcon(QIcon(":/icons/stonestep.svg"));
    connect(&m_session, &Session::notice, m_ui.noticeBar,
            [this](const QString &text) { m_ui.noticeBar->tell(text); });
    connectViewControls(m_ui, m_session, m_appearance, m_notifier);
    connectCopyCommands(m_ui, m_session, m_appearance, m_notifier);
    connectExportCommands(m_ui, m_session, m_lecture, m_notifier, m_folder);
    connectCommands();
    for (QAction *action : findChildren<QAction *>())
        fitKeysToSystem(action);
    new SpareControls(*m_ui.topBar, {m_ui.exportButton, m_ui.randomButton, m_ui.examplesButton});
    orderTabsAsLaidOut(centralWidget());
    takeInOlderWorkspaces(m_session);
    restore(m_workspaces.load());
    keepOnScreen(*this);
    connectAutosave();
    m_resumeMenu.tellWhatIsBack();
    m_ui.copyLink->setVisible(platform::page() != nullptr);
    if (platform::page())
        fitToPage(*platform::page());
    QCoreApplication::instance()->installEventFilter(this);
    ui().stage->setFocus();
}

MainWindow::~MainWindow()
{
    // The widgets refer to the models, which are members and so would be destroyed before them.
    for (QWidget *widget : centralWidget()->findChildren<QWidget *>())
        widget->blockSignals(true);
    delete takeCentralWidget();
}

Ui::MainWindow MainWindow::makeWidgets()
{
    Ui::MainWindow widgets{};
    widgets.setupUi(this);
    widgets.stage->setUp(m_session, m_lecture, m_appearance, m_presentation);
    widgets.central->setFocusProxy(
        widgets.stage); // So that a click anywhere takes the keys back from a field.
    return widgets;
}

void MainWindow::connectCommands()
{
    m_notifier.on(ui().open, [this] {
        askWhichFile(
            this, m_folder,
            Tr::tr(
                "Lessons, problems and rows (*.stonestep *.toml *.txt *.csv *.tsv *.fasta);;All files (*)"),
            [this](const QString &path) { openFile(path); });
    });
    const auto openChecker = [this]<typename Dialog>() {
        const Setup &shown = session().view().setup;
        const Setup setup{
            .problem = withOwnRecurrence(shown.problem), .row = shown.row, .firstIndex = shown.firstIndex};
        const double text = 0.15 * m_appearance.textPercent();
        auto *dialog = new Dialog(this, setup, {&m_appearance.theme(), text, 0.8 * text}, m_folder);
        openDialog(dialog);
        return dialog;
    };
    m_notifier.on(ui().checkWork,
                  [=, this] { openChecker.operator()<CheckDialog>()->keepTextIn(session().attempts()); });
    m_notifier.on(ui().markHomework, [=] { openChecker.operator()<MarkingDialog>(); });
    m_notifier.on(ui().quit, [this] { close(); });
    m_notifier.on(ui().showRules, [this] { showRules(this, session().view()); });
    m_notifier.on(ui().showKeys, [this] { showKeys(this, keyGroups()); });
    m_notifier.on(ui().showAbout, [this] { showAbout(this); });
    addActions(ui().menuBar->actions()); // Keeps the keys alive while the menu bar is hidden.
}

QList<KeyGroup> MainWindow::keyGroups() const
{
    QList<KeyGroup> groups;
    for (const QMenu *menu : {m_ui.stepMenu, m_ui.editMenu, m_ui.viewMenu, m_ui.fileMenu, m_ui.lessonMenu})
        groups << KeyGroup{menu->title(), menu->actions()};
    groups.insert(1, {m_presenter.keys().title(), m_presenter.keys().actions()});
    for (const Name<Mode> &mode : namesOf(Mode{})) {
        if (const ModePanel *panel = m_ui.stage->panelOf(mode.value))
            groups << KeyGroup{mode.label, panel->findChildren<QAction *>(Qt::FindDirectChildrenOnly)};
    }
    return groups << KeyGroup{m_ui.helpMenu->title(), m_ui.helpMenu->actions()};
}

void MainWindow::fitToPage(platform::WebPage &page)
{
    for (QAction *action : {m_ui.quit, m_ui.recentMenu->menuAction(), m_ui.screenMenu->menuAction()})
        action->setVisible(false);
    m_ui.copyImageMenu->menuAction()->setVisible(page.canCopyImages());
    // A browser gives the clipboard's text only for the key that pastes.
    m_ui.editMenu->removeAction(m_ui.pasteRow);
    addAction(m_ui.pasteRow);
    m_notifier.on(m_ui.copyLink, [this, &page] {
        copyAndConfirm(page.address() + u'#' + fragmentOf(linkToScreen(m_session, m_lecture)),
                       Tr::tr("Link copied"), m_notifier);
    });
    new PageWindows(*this);
    createWinId();
    page.fillWith(*windowHandle(), [this] { exchangeWork(); });
}

void MainWindow::exchangeWork()
{
    m_session.store().catchUp();
    m_autosave.stop();
    m_workspaces.save(workspace());
}

void MainWindow::connectAutosave()
{
    m_autosave.setSingleShot(true);
    m_autosave.callOnTimeout(this, [this] { m_workspaces.save(workspace()); });
    const auto saveSoon = [this] {
        if (!m_autosave.isActive())
            m_autosave.start(std::chrono::milliseconds(700));
    };
    connect(&session(), &Session::boardChanged, this, saveSoon);
    connect(&m_appearance, &Appearance::changed, this, saveSoon);
    connect(&ui().stage->dividers(), &Dividers::changed, this, saveSoon);
    connect(&m_problemFiles, &ProblemFiles::draftChanged, this, saveSoon);
    connect(&ui().stage->code(), &CodePane::languageChanged, this, saveSoon);
    connect(&lecture(), &Lecture::changed, this, [this] { m_autosave.start(0); });
    connect(&m_resumeMenu, &ResumeMenu::tookIn, this,
            [this](const Orphan &orphan) { m_workspaces.adopt(orphan, workspace()); });
    connect(
        &m_session.store().outbox(), &Outbox::failed, this,
        [this](const QString &reason) {
            ui().noticeBar->tell(
                Tr::tr("Your work cannot be kept for next time, so save or copy what you need.") + u' ' +
                reason);
        },
        Qt::SingleShotConnection);
}

Workspace MainWindow::workspace() const
{
    const std::optional<ThemeId> theme = m_appearance.choice();
    return {m_lecture.currentView(),
            m_lecture.document(),
            {{"geometry", QString::fromLatin1(m_presenter.geometry().toBase64())},
             {"theme", theme ? idOf(*theme) : QString()},
             {"textPercent", m_appearance.textPercent()},
             {"reducesMotion", m_appearance.reducesMotion()},
             {"splits", ui().stage->dividers().toJson()},
             {"language", ui().stage->code().language()},
             {"speed", ui().speedBox->currentText()},
             {"showsScenes", ui().showLesson->isChecked()},
             {"screen", m_presenter.screenName()},
             {"folder", m_folder},
             {"recent", QJsonArray::fromStringList(m_lessonFiles.recent())}},
            m_problemFiles.draft()};
}

void MainWindow::restore(Workspace workspace)
{
    const QJsonObject &window = workspace.window;
    restoreGeometry(QByteArray::fromBase64(window["geometry"].toString().toLatin1()));
    for (const Name<ThemeId> &theme : namesOf(ThemeId{})) {
        if (theme.id == window["theme"].toString())
            m_appearance.setChoice(theme.value);
    }
    m_appearance.setTextPercent(window["textPercent"].toInt(100));
    m_appearance.setReducesMotion(
        window["reducesMotion"].toBool(platform::page() && platform::page()->prefersLessMotion()));
    ui().stage->dividers().restore(window["splits"].toObject());
    ui().stage->code().setLanguage(window["language"].toString());
    ui().speedBox->setCurrentText(window["speed"].toString());
    ui().showLesson->setChecked(window["showsScenes"].toBool());
    m_presenter.setScreenName(window["screen"].toString());
    m_folder = window["folder"].toString();
    m_lessonFiles.setRecent(window["recent"].toVariant().toStringList());

    m_notifier.attempt([&] { session().start(workspace.onScreen.view, workspace.onScreen.from, false); });
    lecture().restore(std::move(workspace.lesson));
    if (workspace.draft.isModified())
        m_problemFiles.edit(workspace.draft);
}

void MainWindow::welcome()
{
    if (!m_workspaces.isNew() || !ui().noticeBar->text().isEmpty())
        return;
    const auto play = [this] { m_session.change([](View &view) { view.mode = Mode::Play; }); };
    ui().noticeBar->offer(
        Tr::tr("New here? Try the game first, or let the lesson show how to win it. → steps on."),
        {{Tr::tr("Play a Game"), play}, {Tr::tr("Take the Tour"), [this] { ui().openBuiltIn->trigger(); }}});
}

void MainWindow::openFile(const QString &path)
{
    m_notifier.attempt([&] {
        if (endingOf(path) == kLessonEnding)
            m_lessonFiles.open(path);
        else if (endingOf(path) == kProblemEnding)
            m_problemFiles.open(path);
        else
            m_rowControls.takeText(rowFileText(path), QFileInfo(path).absoluteFilePath());
        m_folder = QFileInfo(path).absolutePath();
    });
}

bool MainWindow::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::FileOpen)
        return false;
    const QUrl url = static_cast<QFileOpenEvent *>(event)->url();
    if (url.isLocalFile())
        openFile(url.toLocalFile());
    else
        m_notifier.attempt(
            [&] { followLink(linkIn(url.fragment()), m_session, m_lecture, *m_ui.noticeBar); });
    return true;
}

bool MainWindow::event(QEvent *event)
{
    if (event->type() == QEvent::ThemeChange)
        QTimer::singleShot(0, this, [this] { m_appearance.apply(); });
    if (event->type() == QEvent::WindowActivate) {
        m_lessonFiles.catchUp();
        m_session.store().catchUp();
    }
    if (event->type() == QEvent::WindowDeactivate) // The user may be going to another window of Stonestep.
        m_session.store().outbox().flush();
    // Space presses the control that has the focus, if it is one to press, and does not play.
    const bool isPressable =
        qobject_cast<QAbstractButton *>(focusWidget()) || qobject_cast<QComboBox *>(focusWidget());
    if (event->type() == QEvent::ShortcutOverride && isPressable &&
        static_cast<QKeyEvent *>(event)->key() == Qt::Key_Space) {
        event->accept();
        return true;
    }
    return QMainWindow::event(event);
}

void MainWindow::keyPressEvent(QKeyEvent *event)
{
    auto *button = qobject_cast<QAbstractButton *>(focusWidget());

    if (button && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        button->animateClick();
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (m_problemFiles.draft().isModified()) {
        event->ignore();
        m_problemFiles.letGo([this] { close(); });
        return;
    }
    m_lessonFiles.catchUp();
    if (lecture().document().isModified()) {
        event->ignore();
        m_lessonFiles.letGo([this] {
            // A lesson whose changes are discarded comes back as its file has it, if it has one.
            lecture().restore(LessonDocument{.path = lecture().document().path}.caughtUp());
            close();
        });
        return;
    }
    m_presenter.leave();
    exchangeWork();
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) {
        event->setDropAction(Qt::CopyAction); // A move would take the text from its source.
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    const QList<QUrl> urls = event->mimeData()->urls();
    if (urls.isEmpty())
        m_notifier.attempt([&] { m_rowControls.takeText(event->mimeData()->text()); });
    else if (urls.size() == 1 && urls.first().isLocalFile())
        openFile(urls.first().toLocalFile());
    else
        ui().noticeBar->tell(
            Tr::tr("Drop one file from this computer: a lesson, a problem, a recurrence or a row."));
}

} // namespace stonestep
