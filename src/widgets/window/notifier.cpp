#include "widgets/window/notifier.h"

#include "base/error.h"

namespace stonestep {

Notifier::Notifier(NoticeBar &noticeBar, QMenuBar &menuBar)
    : m_noticeBar(noticeBar), m_confirmation(new QLabel)
{
    m_confirmation->setObjectName("confirmation");
    m_confirmation->setTextFormat(Qt::PlainText);
    m_confirmation->setForegroundRole(QPalette::Link);
    m_confirmation->setContentsMargins(0, 0, 12, 0);
    menuBar.setCornerWidget(m_confirmation);
    m_confirmationTimer.setSingleShot(true);
    m_confirmationTimer.callOnTimeout(m_confirmation, &QLabel::hide);
}

bool Notifier::attempt(const std::function<void()> &work) const
{
    const QString failure = failureOf(work);
    if (!failure.isEmpty())
        m_noticeBar.tell(failure);
    return failure.isEmpty();
}

void Notifier::on(QAction *action, const std::function<void()> &work) const
{
    connect(action, &QAction::triggered, this, [this, work] {
        m_noticeBar.clearError();
        attempt(work);
    });
}

void Notifier::confirm(const QString &text)
{
    m_confirmation->hide(); // The menu bar measures the label only as it is shown.
    m_confirmation->setText(text);
    m_confirmation->show();
    m_confirmationTimer.start(std::chrono::seconds(4));
}

} // namespace stonestep
