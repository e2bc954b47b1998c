#pragma once

#include "platform/storage.h"

namespace stonestep {

/// The files of a folder of the program's own, or in a browser, the page's storage.
std::unique_ptr<platform::Storage> storageIn(const QString &folder);

} // namespace stonestep
