#include "base/text.h"
#include "io/rows/row_reader.h"

#include <algorithm>

using namespace stonestep;

/// A text is refused, or each of its readings is a row within the limits that reads back as itself.
extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    const QString text = QString::fromUtf8(bytes);
    unlessRefused([&] { rowText(bytes); });
    unlessRefused([&] { readValue(text); });
    unlessRefused([&] { readDimensions(text); });

    QList<Reading> readings;
    if (!failureOf([&] { readings = readingsOf(text); }).isEmpty())
        return 0;
    if (readings.isEmpty() || (readings.size() > 1 && failureOf([&] { readRow(text); }).isEmpty()))
        std::abort();
    for (const Reading &reading : readings) {
        const Row &row = reading.row;
        if (row.empty() ||
            std::ranges::any_of(row, [](Value value) { return std::abs(value) > kValueLimit; }) ||
            row.size() > readings.first().row.size() || readRow(joinValues(row, ", ")).row != row)
            std::abort();
    }
    return 0;
}
