#include "widgets/window/presenter.h"

#include "platform/platform.h"
#include "widgets/parts/controls.h"
#include "widgets/parts/on_screen.h"

#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QScreen>

namespace stonestep {

Presenter::Presenter(QMainWindow &window, const Ui::MainWindow &ui, Session &session, const Lecture &lecture,
                     Presentation &presentation)
    : m_window(window), m_ui(ui), m_session(session), m_lecture(lecture), m_presentation(presentation),
      m_blank(new QWidget(&window)), m_keys(new QMenu(Tr::tr("Presenting"), &window))
{
    m_blank->setObjectName("blank");
    m_blank->setPalette(QPalette(Qt::black, Qt::black));
    m_blank->setAutoFillBackground(true);
    m_blank->setCursor(Qt::BlankCursor);
    m_blank->hide();
    m_keys->addAction(Tr::tr("Forward"), Qt::Key_Down, m_ui.forward, &QAction::trigger);
    m_keys->addAction(Tr::tr("Back"), Qt::Key_Up, m_ui.back, &QAction::trigger);
    m_keys->addAction(Tr::tr("Blank the Screen"), this, &Presenter::blank)
        ->setShortcuts({Qt::Key_B, Qt::Key_Period});
    m_keys->addAction(Tr::tr("Leave"), Qt::Key_Escape, this, &Presenter::leave);
    attach(m_ui.presentButton, m_ui.present);
    connect(m_ui.present, &QAction::triggered, this, [this] { m_presentation.isOn() ? leave() : start(); });
    connect(&presentation, &Presentation::changed, this, &Presenter::showOrHideBars);
    connect(qApp, &QApplication::focusChanged, this, [this] {
        if (m_presentation.isOn() && m_window.centralWidget()) // It has none while it is destroyed.
            showTopBarIfNeeded();
    });
    connect(m_ui.screenMenu, &QMenu::aboutToShow, this, &Presenter::listScreens);
}

QByteArray Presenter::geometry() const
{
    return m_presentation.isOn() ? m_before.geometry : m_window.saveGeometry();
}

void Presenter::showOrHideBars()
{
    m_ui.menuBar->setVisible(!m_presentation.isOn());
    m_ui.noticeBar->clear();
    m_ui.stage->setFocus();
    showTopBarIfNeeded();
}

void Presenter::showTopBarIfNeeded()
{
    m_ui.topBar->setVisible(!m_presentation.isOn() || m_ui.topBar->isAncestorOf(m_window.focusWidget()));
}

void Presenter::start()
{
    Before before{m_window.saveGeometry(), {}};
    if (!m_lecture.scene()) { // A scene has chosen its own panes.
        m_session.change([&](View &view) {
            const Panes kept = forProjector(view.panes);
            std::ranges::set_difference(view.panes, kept,
                                        std::inserter(before.droppedPanes, before.droppedPanes.end()));
            view.panes = kept;
        });
    }
    m_before = before;
    m_presentation.setOn(true);
    for (QScreen *screen : QGuiApplication::screens()) {
        if (screen->name() == m_screenName && screen != m_window.screen()) {
            m_window.showNormal();
            m_window.setScreen(screen);
            m_window.move(screen->geometry().topLeft());
        }
    }
    m_window.setWindowState(m_window.windowState() | Qt::WindowFullScreen);
    QCoreApplication::instance()->installEventFilter(this);
    m_awakeScreen = platform::keepScreenAwake(Tr::tr("Presenting").toStdString());
}

void Presenter::leave()
{
    if (!m_presentation.isOn())
        return;
    QCoreApplication::instance()->removeEventFilter(this);
    m_awakeScreen.reset();
    m_blank->hide();
    m_window.setWindowState(m_window.windowState() & ~Qt::WindowFullScreen);
    m_presentation.setOn(false);
    // On Wayland the desktop puts the window back. If it has its size before it has its frame, Qt 6.4 starts
    // a new buffer without repainting the panes, and they stay black.
    if (!QGuiApplication::platformName().startsWith("wayland")) {
        m_window.restoreGeometry(m_before.geometry);
        keepOnScreen(m_window);
    }
    m_session.change(
        [&](View &view) { view.panes.insert(m_before.droppedPanes.begin(), m_before.droppedPanes.end()); });
}

bool Presenter::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    const auto *widget = qobject_cast<QWidget *>(watched);
    if (!widget || widget->window() != &m_window)
        return false;
    if (type == QEvent::MouseButtonPress && m_blank->isVisible()) {
        m_blank->hide();
        return true;
    }
    if (type != QEvent::KeyPress && type != QEvent::ShortcutOverride)
        return false;

    const auto &pressed = *static_cast<QKeyEvent *>(event);
    QAction *action = actionFor(pressed);
    if (!action && !m_blank->isVisible())
        return false;
    event->accept();
    if (type == QEvent::KeyPress && m_blank->isVisible())
        m_blank->hide();
    else if (type == QEvent::KeyPress && action)
        action->trigger();
    return true;
}

QAction *Presenter::actionFor(const QKeyEvent &event) const
{
    // The stage passes its focus to Practice's field and Write's editor. Any other field was opened on
    // purpose.
    const auto *field = qobject_cast<QLineEdit *>(m_window.focusWidget());
    const bool isWriting = qobject_cast<QPlainTextEdit *>(m_window.focusWidget()) != nullptr;
    if ((field && !m_ui.stage->hasFocus()) || (isWriting && event.key() != Qt::Key_Escape))
        return nullptr;
    // Until an answer is begun, a clicker must be able to get past an exercise.
    if ((event.key() == Qt::Key_Up || event.key() == Qt::Key_Down) &&
        ((field && !field->text().isEmpty()) ||
         event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier | Qt::AltModifier)))
        return nullptr;
    for (QAction *action : m_keys->actions() + QList{m_ui.showKeys}) {
        if (action->shortcuts().contains(QKeySequence(event.key())))
            return action;
    }
    return nullptr;
}

void Presenter::blank()
{
    m_session.steps().setPlaying(false);
    m_blank->setGeometry(m_window.rect());
    m_blank->raise();
    m_blank->show();
}

void Presenter::listScreens()
{
    QMenu *menu = m_ui.screenMenu;
    menu->clear();
    const auto add = [&](const QString &label, const QString &name) {
        QAction *action = menu->addAction(plainMenuText(label), this, [this, name] {
            m_screenName = name;
            if (!m_presentation.isOn())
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
