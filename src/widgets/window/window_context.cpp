#include "widgets/window/window_context.h"

#include "base/error.h"

namespace stonestep {

WindowContext::WindowContext(QMainWindow &mainWindow) : window(mainWindow), m_confirmation(new QLabel)
{
    ui.setupUi(&window);
    ui.stage->setUp(session, lecture, appearance);
    ui.central->setFocusProxy(ui.stage); // So that a click anywhere takes the keys back from a field.
    QObject::connect(&session, &Session::notice, ui.noticeBar,
                     [this](const QString &text) { ui.noticeBar->tell(text); });

    m_confirmation->setObjectName("confirmation");
    m_confirmation->setTextFormat(Qt::PlainText);
    m_confirmation->setForegroundRole(QPalette::Link);
    m_confirmation->setContentsMargins(0, 0, 12, 0);
    ui.menuBar->setCornerWidget(m_confirmation);
    m_confirmationTimer.setSingleShot(true);
    m_confirmationTimer.callOnTimeout(m_confirmation, &QLabel::hide);
}

bool WindowContext::attempt(const std::function<void()> &work) const
{
    const QString failure = failureOf(work);
    if (!failure.isEmpty())
        ui.noticeBar->tell(failure);
    return failure.isEmpty();
}

void WindowContext::on(QAction *action, const std::function<void()> &work) const
{
    QObject::connect(action, &QAction::triggered, &session, [this, work] {
        ui.noticeBar->clearError();
        attempt(work);
    });
}

void WindowContext::confirm(const QString &text)
{
    m_confirmation->hide(); // The menu bar makes room when it is shown.
    m_confirmation->setText(text);
    m_confirmation->show();
    m_confirmationTimer.start(std::chrono::seconds(4));
}

} // namespace stonestep
