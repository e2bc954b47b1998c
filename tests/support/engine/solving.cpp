#include "support/engine/solving.h"

#include "support/engine/programs.h"

#include <QDir>
#include <QRandomGenerator>

namespace stonestep {

constexpr const char *kExampleFolder = STONESTEP_SOURCE_DIR "/tests/recurrence/examples/";

std::shared_ptr<const Solution> solved(const Recurrence &recurrence, const Row &row, Filling filling)
{
    return Solver(Instance(std::make_shared<Recurrence>(recurrence), row), filling).finish();
}

std::shared_ptr<const Solution> solved(const QString &text, const Row &row, Filling filling)
{
    return solved(Recurrence::read(text), row, filling);
}

std::shared_ptr<const Solution> solvedIfPossible(const Recurrence &recurrence, const Row &row,
                                                 Filling filling)
{
    std::shared_ptr<const Solution> solution;
    unlessRefused([&] { solution = solved(recurrence, row, filling); });
    return solution;
}

std::vector<Cell> cellsOfTable(int size)
{
    std::vector<Cell> cells;
    for (int length = 1; length <= size; ++length) {
        for (int i = 0; i + length <= size; ++i)
            cells.push_back({i, i + length - 1});
    }
    return cells;
}

Row valuesOf(const std::shared_ptr<const Solution> &solution)
{
    if (!solution)
        return {};
    Row values;
    for (const Cell cell : cellsOfTable(solution->size()))
        values.push_back(solution->value(cell));
    values.push_back(solution->answer());
    return values;
}

QStringList exampleRecurrenceNames()
{
    return QDir(kExampleFolder).entryList({"*.txt"}).replaceInStrings(".txt", "");
}

QString exampleRecurrence(const QString &name, int size)
{
    QString given;
    if (name.startsWith(u"rna"))
        given = "gap = 1\npairs = ['AU', 'UA', 'CG', 'GC']\n";
    if (name.endsWith(u"gaps"))
        given = "q = [" + QString("2, ").repeated(size + 1) + "]\n";
    return given + textOfFile(kExampleFolder + name + ".txt");
}

Row rowToSuit(const Recurrence &recurrence, int size)
{
    QRandomGenerator random(size);
    Row row(size);
    for (Value &item : row)
        item = recurrence.takesWord ? "ACGU()"[random.bounded(6)] : random.bounded(1, 10);
    return row;
}

} // namespace stonestep
