#include "bench.h"

#include "checking/marking.h"
#include "export/sheets/marks_file.h"
#include "export/sheets/worksheet.h"
#include "io/files.h"

#include <QTemporaryDir>

namespace stonestep {

void benchHomework()
{
    constexpr int kStudents = 500;
    constexpr double kTarget = 5000;
    const QTemporaryDir folder;
    const SharedProblem problem;
    const double sheets = timeOf(3, [&] {
        Worksheets{problem, Worksheets::randomRows(*problem, 5, kStudents, 7).rows}.write(
            folder.filePath("sheets.pdf"), {folder.filePath("key.pdf")});
    });
    report("500 sheets with their key", rounded(sheets) + " ms", sheets < kTarget);

    // Half of the class is right, which takes the longest to check.
    const QString right = problem->recurrenceText;
    const QStringList answers{right, QString(right).replace("- dp", "+ dp"), right,
                              QString(right).replace("max", "min")};
    const QTemporaryDir handIns;
    for (int student = 0; student < kStudents; ++student)
        writeFile(handIns.filePath(say("%1.txt", student)), answers[student % answers.size()].toUtf8());
    const double marking = timeOf(3, [&] {
        writeMarks(folder.filePath("marks.csv"), markFiles(problem, submissionsIn(handIns.path()), 0));
    });
    report("500 recurrences marked", rounded(marking) + " ms", marking < kTarget);
}

} // namespace stonestep
