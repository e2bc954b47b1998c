#include "figures/words/code_figure.h"

#include "base/text.h"

#include <QRegularExpression>

namespace stonestep {
namespace {

constexpr double kLineSpacing = 1.3;

/// One more than the listing has, for values that do not fit beside the code.
double rowsFor(const Listing &listing)
{
    return static_cast<double>(listing.lines().size() + 1);
}

/// Type gives way to more lines, down to the style's least size.
Font typeFor(const Style &style, const QRectF &area, const Listing &listing)
{
    const int usual = style.font(0.9).pixels;
    const int least = std::min(usual, qRound(style.least));
    const auto showingAll = static_cast<int>(area.height() / (rowsFor(listing) * kLineSpacing));
    return Font{std::clamp(showingAll, least, usual), false, true}.fitted(QString(52, u'0'), area.width());
}

} // namespace

CodeFigure::CodeFigure(const Board &board, const Style &style, const QRectF &area, const Listing &listing,
                       std::optional<int> first)
    : Figure(board, style, area), m_listing(listing), m_type(typeFor(style, area, listing)),
      m_lineHeight(m_type.pixels * kLineSpacing), m_current(listing.lineOf(board.step, board.run.solution())),
      m_count(std::clamp(static_cast<int>(area.height() / m_lineHeight) - 1, 1,
                         static_cast<int>(listing.lines().size()))),
      m_first(std::clamp(first.value_or(firstLineAfresh()), 0,
                         static_cast<int>(listing.lines().size()) - m_count))
{
}

double CodeFigure::heightFor(const Listing &listing, Font type)
{
    return rowsFor(listing) * type.pixels * kLineSpacing + 1;
}

/// Steps in one cell keep the same lines in view where they can.
int CodeFigure::firstLineAfresh() const
{
    const int choice = m_listing.lastLineOfCell();
    if (worksOnCell(m_board.step.action) && m_current <= choice && choice - m_current < m_count)
        return std::min(m_current, choice + 1 - m_count);
    return m_current - m_count / 2;
}

int CodeFigure::firstLineFollowing() const
{
    return m_current < 0 ? m_first : std::clamp(m_first, m_current + 1 - m_count, m_current);
}

Pieces CodeFigure::highlighted(const QString &code) const
{
    static const QRegularExpression token(
        R"((# .*|// .*)|(#include|\b(?:and|auto|class|const|def|elif|else|for|function|if|import|in|int|let|long|new|not|null|or|public|)"
        R"(return|static|using|void)\b)|(\b\d[\d_]*\b))");
    const std::array colours{theme().mutedText, theme().keyword, theme().good};
    Pieces runs;
    qsizetype done = 0;
    for (const auto &match : token.globalMatch(code)) {
        runs << Piece{code.mid(done, match.capturedStart() - done), theme().text}
             << Piece{match.captured(), colours.at(match.lastCapturedIndex() - 1)};
        done = match.capturedEnd();
    }
    return runs << Piece{code.mid(done), theme().text};
}

void CodeFigure::paint(const Canvas &canvas) const
{
    const double character = m_type.widthOf("0");
    const double left = m_area.left() + 3 * character;
    const auto columns = std::max<qsizetype>(2, static_cast<qsizetype>((m_area.right() - left) / character));
    const auto paintMark = [&](double middle, double width) {
        canvas.box({m_area.right() - width - character / 2, middle - m_lineHeight / 2, width + character,
                    m_lineHeight},
                   character / 2, theme().highlight);
    };
    double y = m_area.top() + m_lineHeight / 2;
    for (int line = m_first; line < m_first + m_count; ++line) {
        QString code = m_listing.lines()[line];
        if (code.size() > columns)
            code = code.left(columns - 1) + u'…';
        const QString note = m_listing.noteAt(line, m_board.step, m_board.run.solution());
        const bool noteFits = code.size() + note.size() + 2 <= columns;
        const bool isCurrent = line == m_current;
        if (isCurrent)
            paintMark(y, m_area.width());
        canvas.text({left - character, y}, Qt::AlignRight, number(line + 1),
                    isCurrent ? m_type.bold() : m_type, isCurrent ? theme().text : theme().mutedText);
        canvas.text({left, y}, highlighted(code), m_type);
        if (noteFits) {
            canvas.text({m_area.right(), y}, Qt::AlignRight, note, m_type, theme().mutedText);
        } else if (isCurrent && !note.isEmpty()) {
            const double foot = m_area.top() + (m_count + 0.5) * m_lineHeight;
            const QString text = say(Tr::tr("line %1: %2"), line + 1, note);
            paintMark(foot, std::min(m_area.width(), m_type.widthOf(text)));
            canvas.text({m_area.right(), foot}, Qt::AlignRight, text, m_type.fitted(text, m_area.width()),
                        theme().text);
        }
        y += m_lineHeight;
    }
}

} // namespace stonestep
