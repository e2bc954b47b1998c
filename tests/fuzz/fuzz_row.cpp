#include "io/error.h"
#include "io/row_reader.h"
#include "io/text.h"

using namespace stonestep;

/// A text is refused, or gives a row within the limits that reads back as itself.
extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    Row row;
    if (!failureOf([&] { row = readRow(QString::fromUtf8(data, static_cast<qsizetype>(size))); }).isEmpty())
        return 0;
    if (row.empty() || std::ranges::any_of(row, [](Value value) { return std::abs(value) > kValueLimit; }) ||
        readRow(joinValues(row, ", ")) != row)
        std::abort();
    return 0;
}
