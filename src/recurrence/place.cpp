#include "recurrence/place.h"

#include "base/text.h"

namespace stonestep {

RecurrenceError::RecurrenceError(Place place, const QString &cause)
    : InputError(say(Tr::tr("Line %1, column %2:"), place.line, place.column) + u' ' + cause), m_place(place),
      m_causeStart(message().size() - cause.size())
{
}

} // namespace stonestep
