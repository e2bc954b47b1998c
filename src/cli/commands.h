#pragma once

#include "cli/arguments.h"

namespace stonestep {

/// A subcommand. It throws InputError for bad input or usage, and Error for anything else.
struct Command {
    QString name;
    QString usage;
    QString summary;
    QStringList options;
    bool paints = false;                     ///< Needs fonts, and so a QGuiApplication, though no display.
    int (*run)(const Arguments &) = nullptr; ///< Returns the exit status.
};

QList<Command> commands();

/// Throws Error if the standard output takes no more, as when its reader has gone.
void print(const QString &text);
/// A line on the standard error, after the program's name.
void complain(const QString &message);
QString jsonLine(const QJsonObject &object);
/// A line that counts up on a terminal, and nothing anywhere else.
Progress terminalProgress();

} // namespace stonestep
