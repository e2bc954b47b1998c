#include "widgets/stage/code_pane.h"

#include "base/text.h"
#include "figures/code_figure.h"
#include "widgets/parts/controls.h"

#include <QClipboard>
#include <QGuiApplication>

namespace stonestep {

CodePane::CodePane(Session &session, QWidget *parent)
    : PaneWidget(session, parent), m_languageBox(new QComboBox)
{
    setScrolling({.perNotch = 2, .scroll = [this](int down) { m_scrolled += down; }});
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
    connect(copy, &QAction::triggered, this, [this] {
        QGuiApplication::clipboard()->setText(listing().code());
        emit copied();
    });
    addTool(copy);
    follow(session, &Session::runChanged, this, [this, copy] {
        m_listing.reset();
        copy->setEnabled(!m_session.run().isEmpty());
    });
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
        m_listing = m_session.run().listing(shownLanguage());
    return *m_listing;
}

void CodePane::refresh()
{
    m_scrolled = 0;
    PaneWidget::refresh();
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
    const CodeFigure figure(board, m_style, content(), listing(), m_scrolled);
    m_scrolled = figure.scrolled();
    figure.paint(canvas);
}

} // namespace stonestep
