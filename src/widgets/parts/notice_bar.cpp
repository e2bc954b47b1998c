#include "widgets/parts/notice_bar.h"

#include "figures/theme.h"
#include "io/text.h"
#include "widgets/parts/icons.h"

#include <QAccessible>
#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace stonestep {

NoticeBar::NoticeBar(QWidget *parent) : QWidget(parent), m_label(new QLabel)
{
    m_label->setTextFormat(Qt::PlainText);
    m_label->setWordWrap(true);
    auto *dismiss = new QToolButton;
    dismiss->setIcon(iconOf(Glyph::Cross));
    dismiss->setAutoRaise(true);
    dismiss->setAccessibleName(Tr::tr("Dismiss the message"));
    connect(dismiss, &QToolButton::clicked, this, &NoticeBar::clear);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(18, 4, 10, 4);
    layout->addWidget(m_label, 1);
    layout->addWidget(dismiss);
    hide();
}

void NoticeBar::tell(const QString &text, Tone tone)
{
    m_tone = tone;
    m_label->setText(text);
    setVisible(!text.isEmpty());
    update();
    QAccessibleEvent alert(m_label, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void NoticeBar::clear()
{
    m_label->clear();
    hide();
}

void NoticeBar::clearError()
{
    if (m_tone == Tone::Bad)
        clear();
}

void NoticeBar::paintEvent(QPaintEvent *)
{
    const QColor accent = palette().color(m_tone == Tone::Bad ? QPalette::BrightText : QPalette::Highlight);
    QPainter painter(this);
    painter.fillRect(rect(), mix(palette().base().color(), accent, 0.13));
    painter.fillRect(0, 0, 5, height(), accent);
}

} // namespace stonestep
