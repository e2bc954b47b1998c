#include "widgets/parts/code_editor.h"

#include <QRegularExpression>
#include <QSignalBlocker>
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
    : QPlainTextEdit(parent), m_margin(new QWidget(this)), m_highlighter(new Highlighter(document(), m_theme))
{
    setTabChangesFocus(true);
    connect(this, &QPlainTextEdit::cursorPositionChanged, viewport(), qOverload<>(&QWidget::update));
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
    if (isMenuKey)
        event->ignore();
    else
        QPlainTextEdit::keyPressEvent(event);
}

bool CodeEditor::focusNextPrevChild(bool isNext)
{
    const QString rest = isNext ? completion() : QString();
    if (rest.isEmpty())
        return QPlainTextEdit::focusNextPrevChild(isNext);
    insertPlainText(rest);
    return true;
}

QString CodeEditor::completion() const
{
    static const QRegularExpression typedName(R"(^[^#]*?\b(\p{L}\w+)$)");
    static const QRegularExpression definedName(R"(^\h*(\p{L}\w{2,})\h*[=\[(])",
                                                QRegularExpression::MultilineOption);
    const QTextCursor cursor = textCursor();
    const bool isTyping = !m_names.isEmpty() && cursor.atBlockEnd() && !cursor.hasSelection();
    const QString start = isTyping ? typedName.match(cursor.block().text()).captured(1) : QString();
    if (start.isEmpty())
        return {};
    QStringList names = m_names;
    for (const auto &match : definedName.globalMatch(text()))
        names << match.captured(1);
    names.removeIf([&](const QString &name) { return !name.startsWith(start); });
    return names.contains(start) ? QString() : names.value(0).mid(start.size());
}

void CodeEditor::paintEvent(QPaintEvent *event)
{
    QPlainTextEdit::paintEvent(event);
    if (const QString rest = completion(); !rest.isEmpty() && hasFocus()) {
        QPainter painter(viewport());
        painter.setPen(m_theme->mutedText);
        painter.drawText(cursorRect().left() + 1, cursorRect().top() + fontMetrics().ascent(),
                         rest + "  [Tab]");
    }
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
