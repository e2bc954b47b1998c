#pragma once

namespace stonestep::platform {

/// Gives each standard stream that is not redirected to the parent's console, if there is one.
void connectStandardStreams();

} // namespace stonestep::platform
