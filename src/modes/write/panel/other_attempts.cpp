#include "modes/write/panel/other_attempts.h"

#include "figures/arrangement.h"
#include "widgets/dialogs/prompts.h"
#include "widgets/parts/announce.h"

namespace stonestep {
namespace {

QString headingOf(const Attempts::Kept &kept)
{
    switch (kept.origin) {
    case Attempts::Origin::Link: return Tr::tr("From the link");
    case Attempts::Origin::Namesake: return Tr::tr("For another problem of this name");
    case Attempts::Origin::User: break;
    }
    return Tr::tr("Also yours");
}

} // namespace

OtherAttempts::OtherAttempts(Session &session, QWidget *parent) : QWidget(parent), m_session(session)
{
    m_ui.setupUi(this);
    m_ui.otherHeading->setForegroundRole(QPalette::PlaceholderText);
    connect(m_ui.nextButton, &QToolButton::clicked, this, [this] {
        m_current = (m_current + 1) % m_attempts.size();
        showCurrent();
    });
    connect(m_ui.takeButton, &QToolButton::clicked, this, [this] {
        const Attempts::Kept kept = m_attempts[m_current];
        parentWidget()->setFocus();
        m_session.attempts().putBeside(*m_session.view().setup.problem, kept.attempt, kept.origin);
    });
    connect(m_ui.discardButton, &QToolButton::clicked, this, &OtherAttempts::discard);
    hide();
}

void OtherAttempts::setLook(const Style &style)
{
    m_style = style;
    m_ui.otherText->setLook(style);
    m_ui.otherHeading->setFont(style.font(0.9).bold().toQFont());
    fitText();
}

void OtherAttempts::refresh()
{
    m_attempts = m_session.attempts().beside(*m_session.view().setup.problem);
    m_current = 0;
    setVisible(!m_attempts.isEmpty());
    if (m_attempts.isEmpty())
        m_ui.otherText->clear();
    else
        showCurrent();
}

void OtherAttempts::showCurrent()
{
    const Attempts::Kept &kept = m_attempts[m_current];
    const bool isNamesakes = kept.origin == Attempts::Origin::Namesake;
    m_ui.otherHeading->setText(m_attempts.size() == 1 ? headingOf(kept)
                                                      : say(Tr::tr("%1 (%2 of %3)"), headingOf(kept),
                                                            m_current + 1, m_attempts.size()));
    m_ui.nextButton->setVisible(m_attempts.size() > 1);
    m_ui.takeButton->setText(isNamesakes ? Tr::tr("Start from It") : Tr::tr("Swap"));
    m_ui.discardButton->setVisible(!isNamesakes);
    m_ui.otherText->setAccessibleName(m_ui.otherHeading->text());
    if (m_ui.otherText->text() == kept.attempt.text)
        return;
    m_ui.otherText->setPlainText(kept.attempt.text);
    fitText();
    announce(*this, say("%1: %2", m_ui.otherHeading->text(), kept.attempt.text));
}

void OtherAttempts::fitText()
{
    // One line more than it has, since a long one wraps.
    const int lines = std::clamp(m_ui.otherText->blockCount() + 1, 2, 6);
    m_ui.otherText->setFixedHeight(lines * m_ui.otherText->fontMetrics().lineSpacing() + 12);
}

void OtherAttempts::discard()
{
    const auto remove = [this, kept = m_attempts[m_current]] {
        parentWidget()->setFocus();
        m_session.attempts().discard(kept);
    };
    if (m_attempts[m_current].origin == Attempts::Origin::Link) // The link still has it.
        remove();
    else
        ask(this, Tr::tr("Delete this text for good? The one in the editor stays."),
            {{Tr::tr("&Delete"), remove, QMessageBox::DestructiveRole}});
}

void OtherAttempts::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintCard(Canvas(painter), m_style, rect());
}

} // namespace stonestep
