#include "checking/check.h"
#include "io/table_reader.h"
#include "recurrence/reading/written.h"

namespace stonestep {

Finding checkPasted(const Setup &setup, const QString &text, const Progress &progress)
{
    if (looksLikeRecurrence(text)) {
        Finding finding = checkRecurrence(setup.problem, text, setup.firstIndex, progress);
        finding.readAs.notes.prepend(Tr::tr("The text is taken for a recurrence."));
        return finding;
    }
    const std::optional<Value> answer = unlessRefused([&] { return readAnswer(text); });
    Finding finding = answer ? checkAnswer(setup, *answer) : checkTable(setup, text);
    finding.readAs.notes.prepend(answer ? Tr::tr("The text is taken for your answer on this row.")
                                        : Tr::tr("The text is taken for your table of this row."));
    return finding;
}

} // namespace stonestep
