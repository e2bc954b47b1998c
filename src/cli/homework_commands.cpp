#include "cli/homework_commands.h"

#include "export/sheets/marks_file.h"
#include "export/sheets/worksheet.h"
#include "io/class_list.h"
#include "io/files.h"

#include <QFileInfo>

namespace stonestep {
namespace {

QStringList namesFrom(const Arguments &arguments)
{
    if (!arguments.has("names")) {
        arguments.forbid({"name-column"}, Tr::tr("it goes with --names"));
        return {};
    }
    arguments.forbid({"copies"}, Tr::tr("there is one sheet for each name"));
    const auto readsInput = [&](const char *option) { return arguments.text(option) == u"-"; };
    if (readsInput("names") && (readsInput("input") || readsInput("problem") || readsInput("recurrence")))
        throw InputError(Tr::tr("The standard input can hold the names or another file, but not both."));
    return readClassList(arguments.text("names"), arguments.text("name-column"), Worksheets::kMostCopies,
                         "--name-column");
}

DrawnRows rowsFrom(const Arguments &arguments, int copies)
{
    if (!arguments.has("random")) {
        arguments.forbid({"copies", "seed", "any-rows"}, Tr::tr("it goes with --random"));
        return {std::vector(copies, arguments.view().setup.row)};
    }
    if (arguments.hasRow())
        throw InputError(Tr::tr("Give a row or --random, not both."));
    return Worksheets::randomRows(*arguments.problem(), arguments.integer("random", 0),
                                  arguments.integer("copies", copies), arguments.integer("seed", 1),
                                  arguments.has("any-rows") ? Worksheets::Draw::Any
                                                            : Worksheets::Draw::Telling);
}

int worksheet(const Arguments &arguments)
{
    const QString path = arguments.outputPath("output", {"pdf", "tex"});
    QStringList keyPaths;
    if (arguments.has("key"))
        keyPaths << arguments.outputPath("key", {"pdf", "csv", "tex"});
    if (endingOf(path) != u"pdf" && endingOf(keyPaths.value(0)) != u"pdf")
        arguments.forbid({"paper"}, Tr::tr("LaTeX takes the paper size from your document"));
    const QStringList names = namesFrom(arguments);
    Worksheets sheets{.problem = arguments.problem(),
                      .paper = arguments.choice("paper", Paper::A4),
                      .firstIndex = arguments.firstIndex(),
                      .names = names,
                      .heading = arguments.text("heading"),
                      .instructions = arguments.text("instructions"),
                      .showsRecurrence = !arguments.has("no-recurrence"),
                      .showsWorkedCell = !arguments.has("no-worked-cell")};
    if (arguments.has("parts"))
        sheets.parts = readParts(arguments.text("parts"));
    const DrawnRows drawn = rowsFrom(arguments, std::max(1, static_cast<int>(names.size())));
    sheets.rows = drawn.rows;
    sheets.write(path, keyPaths, terminalProgress());
    if (!drawn.shortfall.isEmpty())
        complain(drawn.shortfall);
    return 0;
}

int mark(const Arguments &arguments)
{
    if (arguments.positional().isEmpty())
        throw InputError(Tr::tr("Name the files to mark, or the folder that holds them."));
    const QString output = arguments.outputPath("output", {"csv"});
    QStringList paths;
    for (const QString &given : arguments.positional()) {
        if (!QFileInfo(given).isDir()) {
            paths << given;
            continue;
        }
        QStringList found = submissionsIn(given);
        // The marks of an earlier run may lie among the work.
        found.removeIf([&](const QString &path) { return isSameFile(path, output); });
        paths << found;
    }
    const MarkedFiles files =
        markFiles(arguments.problem(), paths, arguments.firstIndex(), terminalProgress());
    writeMarks(output, files);
    QStringList lines = tallyOf(files);
    for (const MarkedFile &file : files) {
        if (!file.finding)
            lines << say("%1: %2", file.path, file.failure).simplified();
        else if (const QStringList &notes = file.finding->readAs.notes; !notes.isEmpty())
            complain(say("%1: %2", file.path, notes.join(u' ')).simplified());
    }
    print(lines.join(u'\n') + u'\n');
    return 0;
}

} // namespace

Command worksheetCommand()
{
    return {"worksheet",
            "ROW -o FILE.pdf",
            Tr::tr("Write sheets to fill in by hand (pdf, tex), and their key."),
            {"output", "key", "random", "copies", "seed", "any-rows", "names", "name-column", "parts",
             "heading", "instructions", "no-recurrence", "no-worked-cell", "paper", "input", "reading",
             "problem", "recurrence", "first-index"},
            true,
            worksheet};
}

Command markCommand()
{
    return {
        "mark",
        "FILE... -o marks.csv",
        Tr::tr("Check each student's recurrence, in .txt files or a folder of them, and count the mistakes."),
        {"output", "problem", "first-index"},
        false,
        mark};
}

} // namespace stonestep
