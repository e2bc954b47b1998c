#pragma once

class QString;
class QWidget;

namespace stonestep {

/// Has a screen reader say the text, wherever the focus is, if `source` is visible. An empty text
/// only withdraws the last.
void announce(QWidget &source, const QString &text);

} // namespace stonestep
