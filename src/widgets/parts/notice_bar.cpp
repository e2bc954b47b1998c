#include "widgets/parts/notice_bar.h"

#include "base/text.h"
#include "painting/theme.h"
#include "widgets/parts/announce.h"
#include "widgets/parts/icons.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace stonestep {

NoticeBar::NoticeBar(QWidget *parent)
    : QWidget(parent), m_label(new QLabel), m_offers(new QHBoxLayout), m_dismiss(new QToolButton)
{
    m_label->setTextFormat(Qt::PlainText);
    m_label->setWordWrap(true);

    m_dismiss->setIcon(iconOf(Glyph::Cross));
    m_dismiss->setAutoRaise(true);
    m_dismiss->setAccessibleName(Tr::tr("Dismiss the message"));
    connect(m_dismiss, &QToolButton::clicked, this, &NoticeBar::clear);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(18, 4, 10, 4);
    layout->addWidget(m_label, 1);
    layout->addLayout(m_offers);
    layout->addWidget(m_dismiss);
    hide();
}

void NoticeBar::tell(const QString &text, Tone tone)
{
    offer(text, {}, tone);
}

void NoticeBar::offer(const QString &text, const QList<Offer> &offers, Tone tone)
{
    withdrawOffers();
    QWidget *previous = m_dismiss;
    for (const Offer &offer : offers) {
        auto *button = new QPushButton(QString(offer.label).replace(u'&', "&&"), this);
        connect(button, &QPushButton::clicked, this, [this, take = offer.take] {
            clear();
            take();
        });
        m_offers->addWidget(button);
        m_buttons << button;
        button->show();
        setTabOrder(std::exchange(previous, button), button);
    }
    if (!offers.isEmpty())
        setTabOrder(previous, m_dismiss);
    m_tone = tone;
    m_label->setText(text);
    announce(*this, text);
    setVisible(!text.isEmpty());
    update();
    emit changed();
}

void NoticeBar::withdrawOffers()
{
    for (QPushButton *button : std::exchange(m_buttons, {})) {
        if (button->hasFocus())
            parentWidget()->setFocus();
        m_offers->removeWidget(button);
        button->hide();
        button->deleteLater(); // It may be the one whose click is being handled.
    }
}

void NoticeBar::clear()
{
    withdrawOffers();
    m_label->clear();
    hide();
    emit changed();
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
