#include "support/engine/programs.h"

#include "io/files.h"

namespace stonestep {

QString textOfFile(const QString &path)
{
    return QString::fromUtf8(readFile(path, 64));
}

} // namespace stonestep
