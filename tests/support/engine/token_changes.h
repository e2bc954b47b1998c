#pragma once

#include <QStringList>

/// Every text that differs from this one in one token.
QStringList changesTo(const QString &text);
