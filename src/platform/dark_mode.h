#pragma once

namespace stonestep::platform {

/// Whether the desktop asks for dark windows in a way that Qt's palette does not show.
bool desktopAsksForDark();

} // namespace stonestep::platform
