// For the systems whose colours Qt follows by itself.

#include "platform/dark_mode.h"

namespace stonestep::platform {

bool desktopAsksForDark()
{
    return false;
}

} // namespace stonestep::platform
