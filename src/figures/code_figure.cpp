#include "figures/code_figure.h"

#include "base/text.h"

#include <QRegularExpression>

namespace stonestep {

CodeFigure::CodeFigure(const Board &board, const Style &style, const QRectF &area, const Listing &listing,
                       int scrolled)
    : Figure(board, style, area), m_listing(listing),
      m_type(Font{style.font(0.9).pixels, false, true}.fitted(QString(52, u'0'), area.width())),
      m_lineHeight(m_type.pixels * 1.5), m_current(listing.lineOf(board.step, board.run.solution()))
{
    // The last line is kept for values that do not fit beside the code.
    const int lines = static_cast<int>(listing.lines().size());
    m_count = std::clamp(static_cast<int>(area.height() / m_lineHeight) - 1, 0, lines);
    // Steps in one cell keep the same lines in view where they can.
    const int choice = listing.lastLineOfCell();
    const bool showsWholeBody =
        worksOnCell(board.step.action) && m_current <= choice && choice - m_current < m_count;
    const int natural =
        std::clamp(showsWholeBody ? std::min(m_current - (m_count > 3 ? 2 : 0), choice + 2 - m_count)
                                  : m_current - m_count / 2,
                   0, lines - m_count);
    m_first = std::clamp(natural + scrolled, 0, lines - m_count);
    m_scrolled = m_first - natural;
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
    double y = m_area.top() + m_lineHeight / 2;
    for (int line = m_first; line < m_first + m_count; ++line) {
        QString code = m_listing.lines()[line];
        if (code.size() > columns)
            code = code.left(columns - 1) + u'…';
        const QString note = m_listing.noteAt(line, m_board.step, m_board.run.solution());
        const bool noteFits = code.size() + note.size() + 2 <= columns;
        const bool isCurrent = line == m_current;
        const double extra = isCurrent && !noteFits && !note.isEmpty() ? m_lineHeight : 0;
        if (isCurrent)
            canvas.box({m_area.left() - character / 2, y - m_lineHeight / 2, m_area.width() + character,
                        m_lineHeight + extra},
                       character / 2, theme().highlight);
        canvas.text({left - character, y}, Qt::AlignRight, number(line + 1),
                    isCurrent ? m_type.bold() : m_type, isCurrent ? theme().text : theme().mutedText);
        canvas.text({left, y}, highlighted(code), m_type);
        y += extra;
        if (noteFits || isCurrent)
            canvas.text({m_area.right(), y}, Qt::AlignRight, note, m_type.fitted(note, m_area.width()),
                        theme().mutedText);
        y += m_lineHeight;
    }
}

} // namespace stonestep
