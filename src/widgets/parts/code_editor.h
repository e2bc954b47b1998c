#pragma once

#include "painting/canvas.h"
#include "recurrence/place.h"

#include <QPlainTextEdit>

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
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    /// The rest of the name that is being typed at the end of a line; empty if there is none to offer.
    QString completion() const;
    void placeMargin();
    void paintMargin();

    const Theme *m_theme = Style().theme;
    QWidget *m_margin;
    QSyntaxHighlighter *m_highlighter;
    QStringList m_names;
    int m_errorLine = 0;
};

} // namespace stonestep
