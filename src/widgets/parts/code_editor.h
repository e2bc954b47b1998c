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
    void setLook(const Style &style);
    void markError(std::optional<Place> place);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void placeMargin();
    void paintMargin();

    const Theme *m_theme = Style().theme;
    QWidget *m_margin;
    QSyntaxHighlighter *m_highlighter;
    int m_errorLine = 0;
};

} // namespace stonestep
