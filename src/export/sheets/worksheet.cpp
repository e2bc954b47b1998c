#include "export/sheets/worksheet.h"

#include "export/escaping.h"
#include "export/image_formats.h"
#include "export/sheets/sheet_latex.h"
#include "export/sheets/sheet_pages.h"
#include "io/files.h"
#include "problems/random_rows.h"

namespace stonestep {
namespace {

void checkSize(const Problem &problem, int size)
{
    if (size < Worksheets::kFewestItems || size > Worksheets::kMostItems)
        throw InputError(say(Tr::tr("A worksheet has room for %1 to %2 %3, not %4."),
                             Worksheets::kFewestItems, Worksheets::kMostItems, problem.row.items,
                             grouped(size)));
}

QPageSize pageSizeOf(Paper paper)
{
    return {paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter};
}

QSizeF pixelsOf(Paper paper)
{
    return pageSizeOf(paper).sizePixels(kDotsPerInch);
}

QByteArray csvOf(const QList<KeyLine> &key)
{
    QList<QStringList> lines{{"sheet", "name", "row", "answer", "solution"}};
    for (const KeyLine &line : key)
        lines << QStringList{QString::number(line.sheet), forSpreadsheet(line.name), forSpreadsheet(line.row),
                             QString::number(line.answer), forSpreadsheet(line.solution)};
    return spreadsheetOf(lines);
}

/// One file in the format of `ending`. It is incomplete if `goesOn`, asked after each sheet, stops it.
QByteArray fileOf(const Worksheets &sheets, const std::vector<Run> &runs, const QString &ending, bool isKey,
                  const std::function<bool()> &goesOn)
{
    QList<KeyLine> key;
    for (int index = 0; isKey && index < std::ssize(runs); ++index)
        key << keyLineOf(sheets, index, runs[index]);
    if (ending == u"csv")
        return csvOf(key);
    if (ending == u"tex") {
        QStringList texts;
        for (int index = 0; index < std::ssize(runs) && goesOn(); ++index)
            texts << latexOf(contentOf(sheets, index, runs[index], isKey));
        return texts.join("\\clearpage\n").toUtf8();
    }
    PdfPages pdf(pageSizeOf(sheets.paper));
    const auto add = [&](const QList<Picture> &pages) {
        for (const Picture &page : pages)
            pdf.add(page);
    };
    if (key.size() > 1)
        add(pagesOf(key, fileTitleOf(sheets, true), pixelsOf(sheets.paper)));
    for (int index = 0; index < std::ssize(runs) && goesOn(); ++index)
        add(pagesOf(contentOf(sheets, index, runs[index], isKey), pixelsOf(sheets.paper)));
    return pdf.finish();
}

} // namespace

QList<Name<Paper>> namesOf(Paper)
{
    return {{Paper::A4, "a4", Tr::tr("A4")}, {Paper::Letter, "letter", Tr::tr("Letter")}};
}

QList<Name<SheetPart>> namesOf(SheetPart)
{
    return {{SheetPart::Recurrence, "recurrence", Tr::tr("Write the recurrence")},
            {SheetPart::PrefixSums, "prefix-sums", Tr::tr("Prefix sums")},
            {SheetPart::Table, "table", Tr::tr("The table")},
            {SheetPart::Choices, "choices", Tr::tr("The choices")},
            {SheetPart::Answer, "answer", Tr::tr("The answer")},
            {SheetPart::Solution, "solution", Tr::tr("The best solution")},
            {SheetPart::Mistake, "mistake", Tr::tr("Find the mistake")}};
}

QList<AskedPart> usualPartsOf(const Problem &problem)
{
    QList<AskedPart> parts{{SheetPart::Table}, {SheetPart::Answer}};
    if (hasPrefixSums(problem))
        parts.prepend({SheetPart::PrefixSums});
    return parts;
}

QList<AskedPart> readParts(const QString &text)
{
    QList<AskedPart> parts;
    for (const QString &entry : text.split(u',')) {
        const AskedPart asked{fromId<SheetPart>(entry.section(u':', 0, 0), Tr::tr("A part")),
                              entry.section(u':', 1).toInt()};
        if (entry.contains(u':') && (asked.marks < 1 || asked.marks > AskedPart::kMostMarks))
            throw InputError(say(Tr::tr("The marks in “%1” must be a whole number from 1 to %2."),
                                 entry.left(40), AskedPart::kMostMarks));
        if (std::ranges::count(parts, asked.part, &AskedPart::part) > 0)
            throw InputError(say(Tr::tr("The part “%1” is given twice."), idOf(asked.part)));
        parts << asked;
    }
    return parts;
}

DrawnRows Worksheets::randomRows(const Problem &problem, int size, int copies, int seed, Draw draw,
                                 const Progress &progress)
{
    checkSize(problem, size);
    if (copies < 1 || copies > kMostCopies)
        throw InputError(
            say(Tr::tr("The number of copies must be from 1 to %1, not %2."), kMostCopies, grouped(copies)));
    const double possible = randomRowCount(problem, size);
    if (copies > possible)
        throw InputError(
            say(Tr::tr("Random rows are made of %1, which give only %2 different rows of %3 %4. Use "
                       "longer rows or fewer copies."),
                problem.dialect.rowIsWord
                    ? say(Tr::tr("the letters %1"), problem.row.randomLetters)
                    : say(Tr::tr("the values %1 to %2"), problem.row.random.low, problem.row.random.high),
                qRound(possible), size, problem.row.items));
    return draw == Draw::Any ? DrawnRows{anyRows(problem, size, copies, seed)}
                             : tellingRows(problem, size, copies, seed, progress);
}

Run Worksheets::solve(int index) const
{
    checkSize(*problem, problem->itemCountOf(rows[index]));
    Run run = Run::solve({.problem = problem, .row = rows[index], .firstIndex = firstIndex});
    if (run.instance().baseLength() + 1 >= run.size())
        throw InputError(say(Tr::tr("With %1 %2 there would be nothing left to work out. Use a longer row."),
                             run.setup.itemCount(), problem->row.items));
    return run;
}

QList<Picture> Worksheets::pages(int index, bool isKey) const
{
    return pagesOf(contentOf(*this, index, solve(index), isKey), pixelsOf(paper));
}

bool Worksheets::write(const QString &path, const QStringList &keyPaths, const Progress &progress) const
{
    if (std::ranges::any_of(keyPaths, [&](const QString &keyPath) { return isSameFile(path, keyPath); }))
        throw InputError(Tr::tr("The worksheet and its key need different files."));
    std::vector<Run> runs;
    runs.reserve(rows.size());
    for (int index = 0; index < std::ssize(rows); ++index)
        runs.push_back(solve(index));

    const QStringList paths = QStringList{path} + keyPaths;
    const auto isPaged = [](const QString &each) { return endingOf(each) != u"csv"; };
    const auto total = static_cast<double>(std::ssize(rows) * std::ranges::count_if(paths, isPaged));
    int done = 0;
    bool isStopped = false;
    const auto goesOn = [&] {
        isStopped = progress && !progress(++done / total);
        return !isStopped;
    };
    FileBatch files;
    for (const QString &each : paths) {
        const QByteArray bytes = fileOf(*this, runs, endingOf(each), each != path, goesOn);
        if (isStopped)
            return false;
        files.add(each, bytes);
    }
    files.commit();
    return true;
}

} // namespace stonestep
