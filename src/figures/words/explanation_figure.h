#pragma once

#include "figures/figure.h"

namespace stonestep {

/// The board's explanation, set as large as its style allows. Where it does not fit, it leaves out what
/// matters least before its type gets too small to read.
class ExplanationFigure final : public Figure
{
public:
    ExplanationFigure(const Board &board, const Style &style, const QRectF &area);

    double height() const { return m_bottom - m_area.top(); }
    /// The size of its body text.
    double textSize() const { return m_style.text; }
    std::optional<QRectF> placeOf(const NumberPlace &where) const override;
    void paint(const Canvas &canvas) const override;

private:
    /// Each leaves out more than the one before.
    enum class Detail { All, NoFootnote, TightList, StressedLines, CaseInUse };

    struct HeadlineRow {
        QPointF left;
        QString text;
        Font type;
    };

    /// Lays it out in the largest of these sizes that fits, or else in the smallest, and then returns false.
    bool fitLargest(const Style &wanted, int smallest, int largest);
    void layOut();
    void addParagraph(const QString &text, Font type, const QColor &colour, double left, double right);
    void addRecurrence(Typeset typeset);
    void addHeadline();

    // In explanation_cards.cpp.
    void addScores();
    void addCards();
    void addSkipped(int count);
    void addCard(const Card &card);
    void addCardTitle(const Card &card, double left, double right);
    void addListedTitle(const Card &card, double left, double right);
    void addCardLines(const Card &card, double left, double right);
    double pillWidth(const QString &text) const;
    void addPill(QPointF left, const QString &text, const QColor &colour);

    Detail m_detail = Detail::All;
    qsizetype m_mostListed; ///< How many of a list's options are shown.
    std::vector<std::function<void(const Canvas &)>> m_strokes;
    std::vector<HeadlineRow> m_headline;
    QList<QRectF> m_scorePlaces;
    double m_bottom = 0;
};

} // namespace stonestep
