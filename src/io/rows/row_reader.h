#pragma once

#include "base/cell.h"
#include "base/error.h"

#include <QStringList>

namespace stonestep {

constexpr Value kValueLimit = 1'000'000'000;
constexpr int kRowMegabytes = 1;

/// One way to take a text as a row.
struct Reading {
    Row row;
    /// What the text held besides the row: "the title", "the count 5".
    QStringList leftOut;
    /// Tells this reading from the others: "4 values: 6, 11, 2, 9 (without the count 4)".
    QString description;
};

/// The user has to choose a reading, and the message says why. The first one keeps every number that may be
/// a value. There is only one if the text's other meaning is no row, as when 5,5 may be five and a half.
class AmbiguousRow : public InputError
{
public:
    AmbiguousRow(const QString &message, QList<Reading> readings);

    const QList<Reading> &readings() const { return m_readings; }

private:
    QList<Reading> m_readings;
};

/// The ways to read a row as people type, paste or save one. Throws InputError if there is none, naming the
/// value at fault and its place.
QList<Reading> readingsOf(const QString &text);
/// The reading that is beyond doubt. Throws AmbiguousRow if the user has to choose, or another InputError.
Reading readRow(const QString &text);
/// Exactly one value. Throws InputError.
Value readValue(const QString &text);
/// The rows and columns of one matrix: 30×35, 30x35 or 30, 35. Throws InputError.
Row readDimensions(const QString &text);

/// The text of a file. Throws InputError for a workbook or any other binary file.
QString rowText(const QByteArray &bytes);
/// The same for a file on disk, or for the standard input if `path` is "-".
QString rowFileText(const QString &path);

} // namespace stonestep
