#pragma once

#include "model/session.h"

namespace stonestep {

/// Releases 1 and 2 kept all of a window's work in one text. This takes each such text in the session's
/// storage apart into pieces of work, and removes it once they are safely written.
void takeInOlderWorkspaces(Session &session);

} // namespace stonestep
