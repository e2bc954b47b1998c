#include "widgets/window/presenter.h"

#include "widgets/parts/controls.h"

#include <QKeyEvent>
#include <QScreen>

namespace stonestep {

Presenter::Presenter(WindowContext &context) : m_context(context), m_blank(new QWidget(&context.window))
{
    m_blank->setObjectName("blank");
    m_blank->setPalette(QPalette(Qt::black, Qt::black));
    m_blank->setAutoFillBackground(true);
    m_blank->setCursor(Qt::BlankCursor);
    m_blank->hide();
    attach(context.ui.presentButton, context.ui.present);
    context.on(context.ui.present, [this] { isPresenting() ? leave() : start(); });
    connect(context.ui.screenMenu, &QMenu::aboutToShow, this, &Presenter::listScreens);
}

QByteArray Presenter::geometry() const
{
    return m_before ? m_before->geometry : m_context.window.saveGeometry();
}

void Presenter::showChrome(bool isShown)
{
    const Ui::MainWindow &ui = m_context.ui;
    ui.menuBar->setVisible(isShown);
    ui.topBar->setVisible(isShown);
    ui.stepBar->setVisible(isShown && m_context.session.view().mode == Mode::Learn);
    ui.lessonPanel->setVisible(isShown && ui.showLesson->isChecked());
    ui.noticeBar->clear();
    ui.stage->setProjected(!isShown);
    ui.stage->setFocus();
}

void Presenter::start()
{
    QMainWindow &window = m_context.window;
    Before before{window.saveGeometry(), window.screen(), {}};
    if (!m_context.lecture.scene()) { // A scene has chosen its own panes.
        m_context.session.change([&](View &view) {
            const Panes kept = forProjector(view.panes);
            std::ranges::set_difference(view.panes, kept,
                                        std::inserter(before.droppedPanes, before.droppedPanes.end()));
            view.panes = kept;
        });
    }
    m_before = before;
    showChrome(false);
    for (QScreen *screen : QGuiApplication::screens()) {
        if (screen->name() == m_screenName && screen != window.screen()) {
            window.showNormal();
            window.setScreen(screen);
            window.move(screen->geometry().topLeft());
        }
    }
    window.setWindowState(window.windowState() | Qt::WindowFullScreen);
    QCoreApplication::instance()->installEventFilter(this);
}

void Presenter::leave()
{
    const std::optional<Before> before = std::exchange(m_before, std::nullopt);
    if (!before)
        return;
    QCoreApplication::instance()->removeEventFilter(this);
    m_blank->hide();
    QMainWindow &window = m_context.window;
    window.setWindowState(window.windowState() & ~Qt::WindowFullScreen);
    if (window.screen() != before->screen)
        window.restoreGeometry(before->geometry);
    showChrome(true);
    m_context.session.change(
        [&](View &view) { view.panes.insert(before->droppedPanes.begin(), before->droppedPanes.end()); });
}

bool Presenter::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    const auto *widget = qobject_cast<QWidget *>(watched);
    if (!widget || widget->window() != &m_context.window)
        return false;
    if (type == QEvent::MouseButtonPress && m_blank->isVisible()) {
        m_blank->hide();
        return true;
    }
    if (type != QEvent::KeyPress && type != QEvent::ShortcutOverride)
        return false;

    const int key = static_cast<QKeyEvent *>(event)->key();
    if (!m_blank->isVisible() && key != Qt::Key_B && key != Qt::Key_Period && key != Qt::Key_Escape &&
        key != Qt::Key_Question)
        return false;
    event->accept();
    if (type == QEvent::ShortcutOverride)
        return true;
    if (m_blank->isVisible()) {
        m_blank->hide();
    } else if (key == Qt::Key_Escape) {
        leave();
    } else if (key == Qt::Key_Question) {
        m_context.ui.showKeys->trigger();
    } else {
        m_context.session.steps().setPlaying(false);
        m_blank->setGeometry(m_context.window.rect());
        m_blank->raise();
        m_blank->show();
    }
    return true;
}

void Presenter::listScreens()
{
    QMenu *menu = m_context.ui.screenMenu;
    menu->clear();
    const auto add = [&](const QString &label, const QString &name) {
        QAction *action = menu->addAction(plainMenuText(label), this, [this, name] {
            m_screenName = name;
            if (!isPresenting())
                start();
        });
        action->setCheckable(true);
        action->setChecked(name == m_screenName);
    };
    add(Tr::tr("Where the Window Is"), {});
    for (const QScreen *screen : QGuiApplication::screens())
        add(say("%1 (%2 × %3)", screen->name(), screen->size().width(), screen->size().height()),
            screen->name());
}

} // namespace stonestep
