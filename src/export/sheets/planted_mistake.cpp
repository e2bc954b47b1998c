#include "export/sheets/planted_mistake.h"

#include "base/error.h"
#include "base/text.h"

namespace stonestep {
namespace {

std::optional<PlantedMistake> planted(const Run &run, const QString &name,
                                      const std::shared_ptr<const Recurrence> &recurrence, Filling filling)
{
    PlantedMistake mistake{name, nullptr};
    unlessRefused([&] { mistake.table = Solver({recurrence, run.setup.row}, filling).finish(); });
    if (!mistake.table || mistake.table->size() != run.size())
        return std::nullopt;
    // A table of nothing but zeros would take no thought.
    if (mistake.table->range().low == mistake.table->range().high)
        return std::nullopt;
    for (int length = 1; length <= run.size(); ++length) {
        for (Cell cell{0, length - 1}; cell.j < run.size(); ++cell.i, ++cell.j) {
            if (mistake.table->value(cell) != run.solution().value(cell))
                mistake.wrongCells.push_back(cell);
        }
    }
    return mistake.wrongCells.empty() ? std::nullopt : std::optional(mistake);
}

} // namespace

PlantedMistake plantMistake(const Run &run, int turn)
{
    const QList<Mistake> &mistakes = run.problem().mistakes;
    for (qsizetype tried = 0; tried < mistakes.size(); ++tried) {
        const Mistake &mistake = mistakes[(turn + tried) % mistakes.size()];
        for (const auto &variant : mistake.recurrences) {
            if (const auto found = planted(run, mistake.name, variant, Filling::Sound))
                return *found;
        }
    }
    if (const auto found =
            planted(run, Tr::tr("Filling the rows from the top, so that empty cells are read as 0"),
                    run.problem().numberings.at(run.setup.firstIndex), Filling::FromTop))
        return *found;
    throw InputError(say(Tr::tr("No known mistake changes the table of the row %1, so there is none to find. "
                                "Use another row, or add a mistake to the problem."),
                         run.problem().textOf(run.setup.row)));
}

} // namespace stonestep
