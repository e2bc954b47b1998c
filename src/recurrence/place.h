#pragma once

#include "base/error.h"

namespace stonestep {

/// Where something stands in a recurrence's text. Lines and columns count from 1.
struct Place {
    int line = 1;
    int column = 1;
    int length = 1;
};

/// A fault in a recurrence, found while reading it or while working it out on a row.
class RecurrenceError : public InputError
{
public:
    RecurrenceError(Place place, const QString &cause);

    Place place() const { return m_place; }
    /// The message without its line and column.
    QString cause() const { return message().mid(m_causeStart); }

private:
    Place m_place;
    qsizetype m_causeStart;
};

/// The recurrence may be sound, but on this row it is more work than a limit allows.
class WorkError : public RecurrenceError
{
public:
    using RecurrenceError::RecurrenceError;
};

} // namespace stonestep
