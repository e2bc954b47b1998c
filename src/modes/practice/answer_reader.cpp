// How a Question reads what the student types or clicks.

#include "modes/practice/question.h"

#include <QRegularExpression>

namespace stonestep {
namespace {

/// "96+96", "1,200" or "dp[0][2] = 8 − 1 = 7".
std::optional<Value> valueIn(const QString &text)
{
    static const QRegularExpression thousands(R"((?<=\d),(?=\d{3}\b))");
    static const QRegularExpression times(R"((?<=[\d)\s])x(?=[\s\d(]))");
    static const QRegularExpression name(R"(\b(?!min|max)\p{L})");
    const Instance &blank = Instance::blank();
    QString sum = text.section(u'=', -1).trimmed();
    if (!sum.contains(u'('))
        sum.remove(thousands);
    std::optional<Value> value;
    unlessRefused([&] {
        if (const Tree tree = blank.recurrence().readExpression(sum.replace(times, "*"), {});
            !sum.contains(name))
            value = Evaluator(blank).value(*tree);
    });
    return value;
}

std::optional<std::vector<int>> indicesIn(const QString &text)
{
    static const QRegularExpression digits("\\d+");
    std::vector<int> indices;
    for (const auto &match : digits.globalMatch(text)) {
        if (match.capturedLength() > 8)
            return std::nullopt;
        indices.push_back(match.captured().toInt());
    }
    return indices;
}

/// The best of the options that pass, as two loops may both have a round for one k; -1 if none passes.
int bestThat(const Working &working, const std::function<bool(int option)> &passes)
{
    int found = -1;
    for (int option = 0; option < working.optionCount(); ++option) {
        if (passes(option) && (found < 0 || !working.total(found) ||
                               working.total(option) == working.total(working.bestOption())))
            found = option;
    }
    return found;
}

/// By its k, by its number, or by the start of its name.
std::optional<int> optionIn(const CellWords &words, const QString &text)
{
    const Working &working = words.working();
    const QString typed = text.simplified();
    const std::vector<int> indices = indicesIn(typed).value_or(std::vector<int>());
    if (indices.size() == 1 && !typed.contains(u'#')) {
        const int round = bestThat(working, [&](int option) {
            return working.option(option).argument->loop && working.option(option).k == indices[0];
        });
        if (round >= 0 || words.listsOptions())
            return round;
    }
    std::vector<int> named;
    for (int option = 0; option < working.optionCount(); ++option) {
        const bool hasNumber = indices.size() == 1 && indices[0] == working.option(option).argumentIndex + 1;
        if (!working.option(option).argument->loop &&
            (hasNumber || words.optionName(option).startsWith(typed, Qt::CaseInsensitive)))
            named.push_back(option);
    }
    return named.size() == 1 && !typed.isEmpty() ? std::optional(named.front()) : std::nullopt;
}

} // namespace

std::optional<Answer> Question::parse(const Run &run, const QString &text) const
{
    Answer answer;
    const std::vector<int> indices = indicesIn(text).value_or(std::vector<int>());
    if (kind == QuestionKind::Value)
        answer.value = valueIn(text);
    else if (kind == QuestionKind::BestMove)
        answer.option = optionIn(CellWords(run, cell), text);
    else if (kind == QuestionKind::PrefixSums)
        answer.posts = indices;
    for (std::size_t at = 0; asksForCells(kind) && indices.size() % 2 == 0 && at < indices.size(); at += 2)
        answer.cells.push_back(run.shape().cellAt(indices[at], indices[at + 1]));
    return isComplete(run, answer) ? std::optional(answer) : std::nullopt;
}

std::optional<int> Question::optionAt(const Run &run, int item) const
{
    if (kind != QuestionKind::BestMove)
        return std::nullopt;
    const CellWords words(run, cell);
    const Working &working = words.working();
    // The first item that an option takes or, if it takes none, the last one of its first part.
    const int found = bestThat(working, [&](int option) {
        const std::vector<Cell> parts = working.total(option) ? working.partsOf(option) : std::vector<Cell>();
        const std::vector<int> taken = run.shape().itemsLeftOut(cell, parts);
        return working.total(option) &&
               item == (taken.empty() ? parts.empty() ? -1 : run.shape().itemsOf(parts.front()).j
                                      : taken.front());
    });
    return found < 0 ? std::nullopt : std::optional(found);
}

} // namespace stonestep
