#include "io/rows/row_reader.h"

#include "io/files.h"
#include "io/rows/row_brackets.h"
#include "io/rows/row_cells.h"
#include "io/rows/row_layout.h"
#include "io/rows/row_spelling.h"

#include <QRegularExpression>
#include <QTextStream>

namespace stonestep {
namespace {

using namespace rows;

QString describe(const Row &row)
{
    const QString values =
        joinElided(static_cast<int>(row.size()), 7, ", ", [&](int index) { return number(row[index]); });
    return row.size() == 1 ? say(Tr::tr("1 value: %1"), values)
                           : say(Tr::tr("%1 values: %2"), grouped(std::ssize(row)), values);
}

struct Result {
    QList<Reading> readings;
    QString doubt;
};

Result read(const QString &text)
{
    if (text.size() > kRowMegabytes * kMegabyte)
        refuse(say(Tr::tr("This text is larger than the limit of %1 MB."), kRowMegabytes));
    const TokenizedText source(text);
    if (numbersIn(source.tokens()) == 0)
        refuse(source.hasComments()
                   ? Tr::tr("There are no numbers outside the comments. Remove the # or // before the row.")
                   : Tr::tr("There are no numbers here. Give a row such as 5, 3, 1, 4, 2."));

    Findings findings;
    if (!readBracketedRow(source.tokens(), findings))
        readPlainRow(source.tokens(), findings);

    QStringList leftOut;
    for (const auto &[place, what] : findings.leftOut)
        leftOut << what;
    if (source.hasComments())
        leftOut << Tr::tr("the comment");
    leftOut.removeDuplicates();

    Result result{{{findings.row, leftOut, describe(findings.row)}}, findings.doubt};
    for (const Findings::Alternative &other : findings.alternatives) {
        if (!other.row.empty()) {
            result.readings << Reading{other.row, leftOut, describe(other.row)};
        } else if (other.skipped < std::ssize(findings.row)) {
            const Row row(findings.row.begin() + other.skipped, findings.row.end());
            result.readings << Reading{row, leftOut + QStringList{other.what},
                                       say(Tr::tr("%1 (without %2)"), describe(row), other.what)};
        }
    }
    return result;
}

} // namespace

AmbiguousRow::AmbiguousRow(const QString &message, QList<Reading> readings)
    : InputError(message), m_readings(std::move(readings))
{
}

QList<Reading> readingsOf(const QString &text)
{
    return read(text).readings;
}

Reading readRow(const QString &text)
{
    const Result result = read(text);
    if (!result.doubt.isEmpty())
        throw AmbiguousRow(result.doubt, result.readings);
    return result.readings.first();
}

Value readValue(const QString &text)
{
    const QString plain = normalised(text).trimmed();
    const std::optional<Value> value = wholeNumber(plain);
    if (!value)
        refuse(
            say(Tr::tr("“%1” is not one whole number. Type digits only, such as 1500 or −3."), shown(plain)));
    if (std::abs(*value) > kValueLimit)
        refuse(say(Tr::tr("%1 is past the limit of ±%2."), shown(plain), grouped(kValueLimit)));
    return *value;
}

Row readDimensions(const QString &text)
{
    // "1,500" is more likely one number than a matrix with one row.
    static const QRegularExpression dimensions(
        R"(^(?!\d{1,3},\d{3}$)(\d++)(?: *+[x×X*,] *+| ++)(?!0\d)(\d++)$)");
    const QString plain = normalised(text).trimmed();
    const auto match = dimensions.match(plain);
    if (!match.hasMatch())
        refuse(say(Tr::tr("“%1” is not the size of a matrix. Type its rows and columns, such as 30×35 or "
                          "30, 35."),
                   shown(plain)));
    return {readValue(match.captured(1)), readValue(match.captured(2))};
}

QString rowText(const QByteArray &bytes)
{
    // PDF, RTF and XML documents may have no control characters, but their numbers are not a row either.
    static const QRegularExpression notText(R"([\x00-\x08\x0e-\x19\x1b-\x1f]|^(?:%PDF|\{\\rtf|<\?xml))");
    QString text = QTextStream(bytes).readAll();
    if (text.contains(notText))
        refuse(Tr::tr("This file is not plain text. If it is a spreadsheet, save it as CSV (UTF-8) and open "
                      "that, or copy the cells and paste them."));
    return text;
}

QString rowFileText(const QString &path)
{
    return rowText(readFile(path, kRowMegabytes));
}

} // namespace stonestep
