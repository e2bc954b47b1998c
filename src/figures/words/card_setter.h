#pragma once

#include "figures/words/column.h"
#include "narration/explanation.h"

namespace stonestep {

/// Adds cards to a column: a box for each of a few options, or a list of many with bars.
class CardSetter
{
public:
    /// What is given up where room is short.
    struct Savings {
        qsizetype mostListed = 0; ///< How many of a list's options are shown.
        bool hasTightList = false;
        bool hasOnlyStressedLines = false;
    };

    CardSetter(Column &column, Savings savings) : m_column(column), m_savings(savings) {}

    void addCards(const QList<Card> &cards);
    /// Returns where each one's points stand.
    QList<QRectF> addScores(const QList<Score> &scores);

private:
    const Theme &theme() const { return *m_column.style.theme; }
    void addSkipped(int count);
    void addCard(const Card &card);
    void addCardTitle(const Card &card, double left, double right);
    void addListedTitle(const Card &card, double left, double right);
    void addCardLines(const Card &card, double left, double right);
    double pillWidth(const QString &text) const;
    void addPill(QPointF left, const QString &text, const QColor &colour);

    Column &m_column;
    Savings m_savings;
};

} // namespace stonestep
