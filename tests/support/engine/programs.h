#pragma once

#include <QStringList>

namespace stonestep {

struct Outcome {
    int status = -1; ///< -1 if the program crashed or could not start.
    QString output;
    QString errors;
};

/// Runs a Bash command in `folder`, with no display and with the built program on the path as `stonestep`.
Outcome shell(const QString &command, const QString &folder = {});

QString textOfFile(const QString &path);

} // namespace stonestep
