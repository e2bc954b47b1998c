#pragma once

#include <QObject>
#include <QVariant>

#include <functional>

namespace stonestep {

/// Puts a QString or a QImage on the clipboard. A browser answers later, and may refuse. `then` gets the
/// reason for that, or an empty text, unless `asker` has gone by then.
void copyToClipboard(const QVariant &content, QObject *asker,
                     const std::function<void(const QString &failure)> &then);

} // namespace stonestep
