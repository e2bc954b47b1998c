#pragma once

#include "narration/explanation.h"

#include <QLabel>

#include <functional>

class QHBoxLayout;
class QPushButton;
class QToolButton;

namespace stonestep {

/// A button beside a notice. Its label is plain text.
struct Offer {
    QString label;
    std::function<void()> take;
};

/// A line under the row field for what the user should know. It takes no room while it has nothing to say.
class NoticeBar : public QWidget
{
    Q_OBJECT

public:
    explicit NoticeBar(QWidget *parent);

    void tell(const QString &text, Tone tone = Tone::Bad);
    /// A notice with a button for each offer. A click clears the notice, then takes the offer, which must not
    /// throw. The next notice withdraws the offers.
    void offer(const QString &text, const QList<Offer> &offers, Tone tone = Tone::Plain);
    void clear();
    void clearError();
    QString text() const { return m_label->text(); }
    const QList<QPushButton *> &offerButtons() const { return m_buttons; }

signals:
    void changed();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void withdrawOffers();

    QLabel *m_label;
    QHBoxLayout *m_offers;
    QToolButton *m_dismiss;
    QList<QPushButton *> m_buttons;
    Tone m_tone = Tone::Bad;
};

} // namespace stonestep
