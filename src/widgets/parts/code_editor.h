#pragma once

#include "painting/canvas.h"
#include "recurrence/place.h"

#include <QPlainTextEdit>

class QCompleter;
class QSyntaxHighlighter;

namespace stonestep {

/// For a recurrence or a problem file: numbered lines, a little colour, and an error marked where it stands.
class CodeEditor : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit CodeEditor(QWidget *parent);

    /// Exactly as typed: toPlainText() would change no-break spaces.
    QString text() const;
    /// As one edit that can be undone. It takes the focus, with the cursor at the start.
    void replaceText(const QString &text);
    /// Offers these while a name is typed, and the names in the text too. Tab takes one.
    void setNames(const QStringList &names) { m_names = names; }
    void setLook(const Style &style);
    void markError(std::optional<Place> place);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool focusNextPrevChild(bool isNext) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void offerNames();
    void complete(const QString &name);
    void placeMargin();
    void paintMargin();

    const Theme *m_theme = Style().theme;
    QWidget *m_margin;
    QSyntaxHighlighter *m_highlighter;
    QCompleter *m_completer;
    QStringList m_names;
    int m_errorLine = 0;
};

} // namespace stonestep
