#include "widgets/stage/code_pane.h"

#include "base/text.h"
#include "narration/printed_code.h"
#include "widgets/parts/controls.h"

namespace stonestep {

CodePane::CodePane(Session &session, QWidget *parent)
    : PaneWidget(session, parent), m_languageBox(new QComboBox), m_scrollBar(new QScrollBar(this))
{
    setScrolling(
        {.perNotch = 2, .scroll = [this](int down) { m_scrollBar->setValue(m_scrollBar->value() + down); }});
    m_scrollBar->setAccessibleName(Tr::tr("Lines of the code"));
    // Its menu would run a nested event loop.
    m_scrollBar->setContextMenuPolicy(Qt::NoContextMenu);
    m_scrollBar->hide();
    connect(m_scrollBar, &QScrollBar::valueChanged, this, [this] { update(); });
    addTabs(Pane::Code, Pane::Cost);
    m_languageBox->setObjectName("languageBox");
    m_languageBox->setAccessibleName(Tr::tr("Language"));
    listChoices<Language>(m_languageBox);
    m_languageBox->setFrame(false);
    m_languageBox->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(m_languageBox, &QComboBox::textActivated, this, &CodePane::setLanguage);
    addTool(m_languageBox);

    auto *copy = new QAction(Tr::tr("Copy the Whole Program"), this);
    copy->setObjectName("copyCode");
    copy->setIconText(Tr::tr("Copy"));
    connect(copy, &QAction::triggered, this, [this] { emit copyAsked(listing().code()); });
    addTool(copy);
    follow(session, &Session::runChanged, this, [this, copy] {
        m_listing.reset();
        copy->setEnabled(!m_session.run().isEmpty());
    });
}

Language CodePane::shownLanguage() const
{
    return chosenIn<Language>(m_languageBox);
}

void CodePane::setLanguage(const QString &name)
{
    m_languageBox->setCurrentText(name);
    m_listing.reset();
    refresh();
    emit languageChanged();
}

const Listing &CodePane::listing() const
{
    if (!m_listing)
        m_listing = listingOf(m_session.run(), shownLanguage());
    return *m_listing;
}

CodeFigure CodePane::figureOf(const Board &board) const
{
    // The bar's room is kept even while it is hidden, so that the type does not depend on it.
    QRectF area = content();
    area.setRight(std::min(area.right(), m_scrollBar->x() - m_style.text / 2));
    // At a desk, a larger window shows more lines. Only a projector, which has no tools, needs the full size.
    constexpr double kDeskPixels = 12;
    Style style = m_style;
    if (!isProjected())
        style.least = std::min(style.least, kDeskPixels * std::cbrt(style.least / kDeskPixels));
    return {board, style, area, listing(), m_scrollBar->value()};
}

void CodePane::followCurrentLine()
{
    const Board *board = m_session.board();
    if (!board || board->run.isEmpty() || isHidden()) {
        m_scrollBar->hide();
        return;
    }
    m_fittedTo = content();
    const int barWidth = m_scrollBar->sizeHint().width();
    m_scrollBar->setGeometry(width() - barWidth - 4, qRound(m_fittedTo.top()), barWidth,
                             qRound(m_fittedTo.height()));
    const CodeFigure figure = figureOf(*board);
    m_scrollBar->setRange(0, static_cast<int>(listing().lines().size()) - figure.shownLines());
    m_scrollBar->setPageStep(figure.shownLines());
    m_scrollBar->setValue(figure.firstLineFollowing());
    m_scrollBar->setVisible(m_scrollBar->maximum() > 0);
}

void CodePane::refresh()
{
    followCurrentLine();
    PaneWidget::refresh();
}

void CodePane::showEvent(QShowEvent *)
{
    followCurrentLine();
}

QString CodePane::spoken(const Board &board) const
{
    if (board.run.isEmpty() || isHidden())
        return {};
    return listing().lines().value(listing().lineOf(board.step, board.run.solution())).trimmed();
}

void CodePane::paintBoard(const Canvas &canvas, const Board &board)
{
    if (board.run.isEmpty())
        return;
    // A new size and a new look both change the content's area, and only the first sends an event.
    if (content() != m_fittedTo)
        followCurrentLine();
    figureOf(board).paint(canvas);
}

} // namespace stonestep
