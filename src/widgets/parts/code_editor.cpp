#include "widgets/parts/code_editor.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QRegularExpression>
#include <QSignalBlocker>
#include <QStringListModel>
#include <QSyntaxHighlighter>

namespace stonestep {
namespace {

class Highlighter final : public QSyntaxHighlighter
{
public:
    /// Follows the owner's choice of theme.
    Highlighter(QTextDocument *document, const Theme *const &theme)
        : QSyntaxHighlighter(document), m_theme(theme)
    {
    }

private:
    void highlightBlock(const QString &line) override
    {
        static const QRegularExpression token(
            R"re((#.*)|("[^"]+")|(^\[+[a-z]+\]+$|\b(?:min|max|sum|abs|sorted|len|for|if|else|in|and|or|not|otherwise|answer)\b)|(\b\d+\b))re");
        const std::array colours{m_theme->mutedText, m_theme->first, m_theme->keyword, m_theme->good};
        for (const auto &match : token.globalMatch(line))
            setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                      colours.at(match.lastCapturedIndex() - 1));
    }

    const Theme *const &m_theme;
};

} // namespace

CodeEditor::CodeEditor(QWidget *parent)
    : QPlainTextEdit(parent), m_margin(new QWidget(this)),
      m_highlighter(new Highlighter(document(), m_theme)), m_completer(new QCompleter(QStringList(), this))
{
    setTabChangesFocus(true);
    m_completer->setWidget(this);
    connect(m_completer, qOverload<const QString &>(&QCompleter::activated), this, &CodeEditor::complete);
    m_margin->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::placeMargin);
    connect(this, &QPlainTextEdit::updateRequest, m_margin, qOverload<>(&QWidget::update));
    setLook({});
}

QString CodeEditor::text() const
{
    return document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, u'\n')
        .replace(QChar::LineSeparator, u'\n');
}

void CodeEditor::replaceText(const QString &text)
{
    selectAll();
    insertPlainText(text);
    moveCursor(QTextCursor::Start);
    setFocus();
}

void CodeEditor::keyPressEvent(QKeyEvent *event)
{
    // Alt with a letter belongs to the menus. On some keyboards it gives a bracket, which is typed.
    const bool isMenuKey = event->modifiers() == Qt::AltModifier && event->text().size() == 1 &&
                           event->text().front().toUpper().unicode() == event->key() &&
                           event->text().front().isLetter();
    // Enter starts a new line unless a name has been picked with the arrow keys.
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const QAbstractItemView *list = m_completer->popup();
    if (isMenuKey || (list->isVisible() &&
                      (event->key() == Qt::Key_Escape || (isEnter && list->currentIndex().isValid())))) {
        event->ignore();
        return;
    }
    QPlainTextEdit::keyPressEvent(event);
    if (!m_names.isEmpty() &&
        (list->isVisible() || (!event->text().isEmpty() && event->text().front().isLetter())))
        offerNames();
}

bool CodeEditor::focusNextPrevChild(bool isNext)
{
    QAbstractItemView *list = m_completer->popup();
    if (!list->isVisible())
        return QPlainTextEdit::focusNextPrevChild(isNext);
    complete(list->currentIndex().isValid() ? list->currentIndex().data().toString()
                                            : m_completer->currentCompletion());
    list->hide();
    return true;
}

void CodeEditor::offerNames()
{
    static const QRegularExpression typedName(R"(^[^#]*?\b(\p{L}\w+)$)");
    static const QRegularExpression definedName(R"(^\h*(\p{L}\w{2,})\h*[=\[(])",
                                                QRegularExpression::MultilineOption);
    const QTextCursor cursor = textCursor();
    const QString start = typedName.match(cursor.block().text().left(cursor.positionInBlock())).captured(1);
    QStringList names = m_names;
    for (const auto &match : definedName.globalMatch(text()))
        names << match.captured(1);
    names.removeDuplicates();
    qobject_cast<QStringListModel *>(m_completer->model())->setStringList(names);
    m_completer->setCompletionPrefix(start);
    if (start.isEmpty() || names.contains(start) || m_completer->completionCount() == 0) {
        m_completer->popup()->hide();
        return;
    }
    m_completer->popup()->setFont(font());
    QRect place = cursorRect().translated(viewport()->x() - fontMetrics().horizontalAdvance(start), 0);
    place.setWidth(m_completer->popup()->sizeHintForColumn(0) + fontMetrics().height());
    m_completer->complete(place);
}

void CodeEditor::complete(const QString &name)
{
    insertPlainText(name.mid(m_completer->completionPrefix().size()));
}

void CodeEditor::setLook(const Style &style)
{
    QFont code = Font{.pixels = style.font().pixels, .isCode = true}.toQFont();
    code.setStyleStrategy(QFont::PreferNoShaping); // No ligature may hide what was typed.
    setFont(code);
    placeMargin();
    if (std::exchange(m_theme, style.theme) != style.theme) {
        const QSignalBlocker quiet(this); // New colours are no edit.
        m_highlighter->rehighlight();
    }
}

void CodeEditor::markError(std::optional<Place> place)
{
    m_errorLine = place ? std::min(place->line, blockCount()) : 0;
    m_margin->update();
    if (!place) {
        setExtraSelections({});
        return;
    }
    // An error past the end of its line is marked on the last character.
    const QTextBlock block = document()->findBlockByNumber(m_errorLine - 1);
    const int end = block.position() + block.length() - 1;
    QTextEdit::ExtraSelection mark{QTextCursor(document()), {}};
    mark.cursor.setPosition(
        std::max(block.position(), std::min(block.position() + place->column - 1, end - 1)));
    mark.cursor.setPosition(std::min(end, mark.cursor.position() + std::max(1, place->length)),
                            QTextCursor::KeepAnchor);
    mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    mark.format.setUnderlineColor(m_theme->bad);
    mark.format.setBackground(mix(m_theme->card, m_theme->bad, 0.18));
    setExtraSelections({mark});
}

void CodeEditor::placeMargin()
{
    const int width = fontMetrics().horizontalAdvance(QString::number(blockCount()) + "0");
    setViewportMargins(width, 0, 0, 0);
    m_margin->setGeometry(contentsRect().left(), contentsRect().top(), width, contentsRect().height());
}

void CodeEditor::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    placeMargin();
}

bool CodeEditor::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_margin && event->type() == QEvent::Paint)
        paintMargin();
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeEditor::paintMargin()
{
    QPainter painter(m_margin);
    const Canvas canvas(painter);
    const Font type{.pixels = qRound(font().pixelSize() * 0.85), .isCode = true};
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const double top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > height())
            break;
        const bool isAtFault = block.blockNumber() + 1 == m_errorLine;
        canvas.text({m_margin->width() - 2.0, top + fontMetrics().height() / 2.0}, Qt::AlignRight,
                    QString::number(block.blockNumber() + 1), isAtFault ? type.bold() : type,
                    isAtFault ? m_theme->bad : m_theme->mutedText);
    }
}

} // namespace stonestep
