#pragma once

#include "problems/explanation.h"

#include <QLabel>

namespace stonestep {

/// A line under the row field for what the user should know. It takes no room while it has nothing to say.
class NoticeBar : public QWidget
{
    Q_OBJECT

public:
    explicit NoticeBar(QWidget *parent);

    void tell(const QString &text, Tone tone = Tone::Bad);
    void clear();
    void clearError();
    QString text() const { return m_label->text(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QLabel *m_label;
    Tone m_tone = Tone::Bad;
};

} // namespace stonestep
