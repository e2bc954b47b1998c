#include "export/sheets/marks_file.h"

#include "export/escaping.h"
#include "io/files.h"

namespace stonestep {
namespace {

QStringList cellsOf(const MarkedFile &file)
{
    if (!file.finding)
        return {forSpreadsheet(file.path), "unreadable", {}, {}, {}, {}};
    const Finding &finding = *file.finding;
    const auto cellOf = [](std::optional<Value> value) {
        return value ? QString::number(*value) : QString();
    };
    const QString row = finding.verdict == Verdict::Agrees
                            ? QString()
                            : finding.right.problem().textOf(finding.right.setup.row);
    return {forSpreadsheet(file.path), idOf(finding.verdict), forSpreadsheet(row),
            cellOf(finding.expected),  cellOf(finding.got),   forSpreadsheet(finding.mistake)};
}

} // namespace

void writeMarks(const QString &path, const MarkedFiles &files)
{
    QList<QStringList> lines{{"file", "verdict", "row", "expected", "got", "mistake"}};
    for (const MarkedFile &file : files) {
        if (isSameFile(file.path, path))
            throw InputError(
                say(Tr::tr("%1 is one of the files to mark, and would be overwritten. Choose another name."),
                    path));
        lines << cellsOf(file);
    }
    writeFile(path, spreadsheetOf(lines));
}

} // namespace stonestep
