#pragma once

#include "narration/explanation.h"
#include "recurrence/recurrence.h"

namespace stonestep {

/// `inUse` is the case to mark, if any. An option that has a name is written out.
Typeset typeset(const Recurrence &recurrence, const Case *inUse = nullptr);

} // namespace stonestep
