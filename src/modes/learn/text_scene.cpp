#include "modes/learn/text_scene.h"

#include "narration/typeset.h"

#include <QRegularExpression>

namespace stonestep {
namespace {

/// A line that starts with $ is a formula, and "$ recurrence" is the problem's own.
Point pointOf(const QString &line, const Setup &setup)
{
    if (!line.startsWith(u'$'))
        return {line};
    QString formula = line.mid(1).trimmed();
    if (formula == u"recurrence") {
        const Typeset whole = typeset(setup.recurrence());
        return {whole.plainText(), true, whole};
    }
    static const QRegularExpression minus(R"((?<!\p{L}\p{L})-)");
    static const QRegularExpression times(R"(\s*\*\s*)");
    return {formula.replace("<=", "≤")
                .replace(">=", "≥")
                .replace("!=", "≠")
                .replace(minus, "−")
                .replace(times, "·"),
            true};
}

} // namespace

Explanation linesOf(const View &view, int shownLines)
{
    Explanation explanation;
    for (const QString &line : view.lines) {
        explanation.points << pointOf(line, view.setup);
        explanation.points.last().isShown = explanation.points.size() <= shownLines;
    }
    return explanation;
}

int linesAtFirst(const View &view)
{
    return view.stepSize == StepSize::Diagonal ? static_cast<int>(view.lines.size()) : 1;
}

} // namespace stonestep
