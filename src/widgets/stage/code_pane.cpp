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
    m_languageBox->setFrame(false);
    m_languageBox->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(m_languageBox, &QComboBox::textActivated, this, &CodePane::setLanguage);
    addTool(m_languageBox);

    auto *copy = new QAction(Tr::tr("Copy the Whole Program"), this);
    copy->setObjectName("copyCode");
    copy->setIconText(Tr::tr("Copy"));
    connect(copy, &QAction::triggered, this, [this] {
        QGuiApplication::clipboard()->setText(m_listing.code());
        emit copied();
    });
    addTool(copy);
    follow(session, &Session::setupChanged, this, [this] { loadListing(); });
}

void CodePane::setLanguage(const QString &name)
{
    m_language = name;
    loadListing();
    refresh();
    emit languageChanged();
}

void CodePane::loadListing()
{
    const Setup &setup = m_session.view().setup;
    const QList<Language> languages = languagesOf(*setup.problem);
    m_languageBox->clear();
    for (const Language &each : languages)
        m_languageBox->addItem(each.name);
    m_languageBox->setCurrentText(m_language);
    m_languageBox->setVisible(languages.size() > 1);
    m_listing = Listing(*setup.problem, languages[m_languageBox->currentIndex()], setup.plan(), setup.row);
}

void CodePane::refresh()
{
    m_scrolled = 0;
    PaneWidget::refresh();
}

QString CodePane::spoken(const Board &board) const
{
    return m_listing.lines().value(m_listing.lineOf(board.step)).code.trimmed();
}

void CodePane::paintBoard(const Canvas &canvas, const Board &board)
{
    const CodeFigure figure(board, m_style, content(), m_listing, m_scrolled);
    m_scrolled = figure.scrolled();
    figure.paint(canvas);
}

} // namespace stonestep
