#include "problems/problem_file.h"

#include "dp/cases.h"
#include "io/rows/row_reader.h"
#include "io/rows/word_reader.h"
#include "problems/toml_table.h"
#include "problems/wording.h"
#include "recurrence/forms.h"
#include "recurrence/formula.h"

namespace stonestep {

QList<Name<ItemLook>> namesOf(ItemLook)
{
    return {{ItemLook::Stone, "stone"},   {ItemLook::Coin, "coin"}, {ItemLook::Pile, "pile"},
            {ItemLook::Matrix, "matrix"}, {ItemLook::Tile, "tile"}, {ItemLook::Balloon, "balloon"},
            {ItemLook::Stick, "stick"}};
}

QList<Name<SolutionKind>> namesOf(SolutionKind)
{
    return {{SolutionKind::Marks, "marks"},
            {SolutionKind::Joins, "joins"},
            {SolutionKind::Tree, "tree"},
            {SolutionKind::Arcs, "arcs"},
            {SolutionKind::Order, "order"}};
}

namespace {

constexpr int kVersion = 1;
constexpr qsizetype kMostMistakes = 50;
constexpr int kMostQuantities = 8;
constexpr qsizetype kLongestName = 80;

using Text = TomlTable::Text;

QString textIn(TomlTable &table, const QString &key, const QString &fallback = {})
{
    const std::optional<Text> found = table.text(key);
    return found ? table.shortened(*found).text.simplified() : fallback;
}

void noteSlipsAndChanges(Problem &problem)
{
    const Recurrence &recurrence = problem.recurrence();
    problem.slips = deadCasesOf(recurrence);
    problem.slips.insert(problem.slips.end(), recurrence.slips.begin(), recurrence.slips.end());
    if (const Case *line = caseThatOvertakes(recurrence))
        problem.changes << say(
            Tr::tr("Line %1 is for particular cells, so it applies before the lines above it. "
                   "Stonestep 2.0.0 took the lines from the top."),
            line->place.line);
    if (const std::optional<Syntax> &name = recurrence.answerLine; name && !name->isName(u"answer"))
        problem.changes << say(
            Tr::tr("“%1” on line %2 gives the answer. Stonestep 2.0.0 passed over that line."), name->text,
            name->place.line);
}

void setRecurrence(Problem &problem, Recurrence recurrence, const QString &text)
{
    const int other = 1 - recurrence.firstIndex;
    problem.recurrenceText = text;
    problem.dialect.firstIndex = recurrence.firstIndex;
    problem.dialect.rowIsWord = recurrence.takesWord;
    problem.buildsPartsFirst = mostPartsOf(recurrence) > 1;
    problem.numberings.at(other) = std::make_shared<const Recurrence>(recurrence.numberedFrom(other));
    problem.numberings.at(1 - other) = std::make_shared<const Recurrence>(std::move(recurrence));
    noteSlipsAndChanges(problem);
}

/// The text is read where it stands in its file, so that an error that only a row brings out has its place
/// too.
void setRecurrence(Problem &problem, const QString &text, Place start = {})
{
    const QString placed = QString(start.line - 1, u'\n') + QString(start.column - 1, u' ') + text;
    setRecurrence(problem, Recurrence::read(placed, problem.dialect), text);
}

/// A text that is being written has no past to differ from.
void judgeSlips(Problem &problem, Slips slips)
{
    if (slips == Slips::Tolerated)
        return;
    problem.refuseSlips();
    problem.changes.clear();
}

void setPlainDefaults(Problem &problem)
{
    const bool isWord = problem.dialect.rowIsWord;
    problem.row.item = problem.row.value = isWord ? Tr::tr("letter") : Tr::tr("item");
    problem.row.items = isWord ? Tr::tr("letters") : Tr::tr("items");
    problem.row.example = isWord ? readWord("ACCGGUAGU").row : Row{5, 3, 1, 4, 2};
    problem.functionName = "solve";
    // Random words are made of the letters that the recurrence looks for, if it looks for any.
    problem.row.randomLetters = problem.recurrence().letters;
    if (problem.row.randomLetters.size() < 2)
        problem.row.randomLetters += "abc";
}

void readLetters(TomlTable &table, RowRules &rules)
{
    rules.letters = textIn(table, "letters");
    rules.randomLetters =
        textIn(table, "random-letters", rules.letters.isEmpty() ? rules.randomLetters : rules.letters);
    TomlTable same = table.table("same");
    for (const QString &letter : same.keys()) {
        const QString usual = textIn(same, letter);
        if (letter.size() != 1 || usual.size() != 1)
            throw RecurrenceError(same.placeOf(letter),
                                  Tr::tr("“same” pairs single letters, as in { T = \"U\" }."));
        rules.sameLetters[letter.front()] = usual.front();
    }
    if (rules.randomLetters.isEmpty())
        throw RecurrenceError(table.placeOf("random-letters"),
                              Tr::tr("Random words need at least one letter."));
}

void readRow(TomlTable &table, Problem &problem)
{
    RowRules &rules = problem.row;
    const bool namesItem = table.keys().contains("item");
    rules.item = textIn(table, "item", rules.item).left(kLongestName);
    rules.items = textIn(table, "items", namesItem ? rules.item + u's' : rules.items).left(kLongestName);
    rules.value = textIn(table, "value", problem.extraValues() > 0 ? Tr::tr("value") : rules.item);
    rules.look = table.choice("look", rules.look);
    rules.allowed.low = table.number("least", -kValueLimit, kValueLimit).value_or(-kValueLimit);
    rules.allowed.high = table.number("most", rules.allowed.low, kValueLimit).value_or(kValueLimit);
    const auto within = [&](Value value) { return std::clamp(value, rules.allowed.low, rules.allowed.high); };
    const Value lowest = within(rules.allowed.high > 1 ? 1 : rules.allowed.high - 8);
    std::tie(rules.random.low, rules.random.high) =
        table.range("random", rules.allowed.low, rules.allowed.high)
            .value_or(std::pair{lowest, within(lowest + 8)});
    rules.exerciseSize = static_cast<int>(table.number("random-length", 2, 12).value_or(0));
    rules.isDistinct = table.flag("distinct").value_or(false);
    readLetters(table, rules);

    rules.text = readSentence(table, "text", problem.recurrence());
    rules.label = readSentence(table, "label", problem.recurrence());
    rules.symbol = readSentence(table, "symbol", problem.recurrence());
    for (const auto &[key, size] : {std::pair{"width", &rules.width}, {"height", &rules.height}}) {
        if (const std::optional<Text> given = table.text(key))
            *size = readMeasure(table, *given, problem.recurrence());
    }

    const std::optional<Text> example = table.text("example");
    if (!example) {
        for (std::size_t place = 0; Value &value : rules.example) {
            value = problem.dialect.rowIsWord
                        ? rules.randomLetters[static_cast<qsizetype>(place++) % rules.randomLetters.size()]
                              .unicode()
                        : within(rules.random.low - 1 + value);
        }
    }
    example.value_or(Text{{}, table.place()}).locating([&] {
        if (example)
            rules.example = problem.tidied(
                (problem.dialect.rowIsWord ? readWord(example->text) : readingsOf(example->text).first())
                    .row);
        problem.checkRow(rules.example);
    });
    table.finish();
}

Mistake readMistake(TomlTable table, const Dialect &dialect)
{
    Mistake mistake{textIn(table, "name"), textIn(table, "advice")};
    mistake.isGreedy = table.flag("greedy").value_or(false);
    for (const Text &variant : table.texts("recurrence"))
        variant.locating([&] {
            mistake.recurrences.push_back(
                std::make_shared<const Recurrence>(Recurrence::read(variant.text, dialect)));
        });
    const bool joinsBestFirst = table.flag("best-join-first").value_or(false);
    table.finish();
    if (mistake.name.isEmpty() || mistake.recurrences.empty() != joinsBestFirst ||
        mistake.recurrences.size() > kMostMistakes)
        throw RecurrenceError(
            table.place(),
            Tr::tr("A mistake needs a “name”, and either a “recurrence” or “best-join-first = true”."));
    mistake.isGreedy = mistake.isGreedy || joinsBestFirst;
    return mistake;
}

Quantity readQuantity(TomlTable table, const Recurrence &recurrence)
{
    Quantity quantity{textIn(table, "name").left(kLongestName), nullptr};
    const std::optional<Text> value = table.text("value");
    table.finish();
    if (quantity.name.isEmpty() || !value)
        throw RecurrenceError(table.place(), Tr::tr("A quantity needs a “name” and a “value”."));
    value->locating([&] { quantity.value = recurrence.readExpression(value->text, {"answer"}); });
    if (quantity.value->uses.testAnyFlags(Use::Loop | Use::OwnLoop))
        throw RecurrenceError(value->place, Tr::tr("A quantity cannot have a loop."));
    return quantity;
}

void readSolution(TomlTable table, Problem &problem)
{
    problem.solutionKind = table.choice("look", SolutionKind::Marks);
    problem.buildsPartsFirst = table.flag("parts-first").value_or(problem.buildsPartsFirst);
    table.finish();
}

} // namespace

Problem readProblem(const QString &text)
{
    TomlTable file = TomlTable::parse(text);
    if (const qint64 version = file.number("version", 1, kValueLimit).value_or(1); version > kVersion)
        throw RecurrenceError(file.placeOf("version"),
                              say(Tr::tr("This problem was written for a newer Stonestep (format %1). Update "
                                         "Stonestep to open it."),
                                  version));
    Problem problem;
    problem.source.file = text;
    problem.name = textIn(file, "name").left(kLongestName);
    problem.rules = textIn(file, "rules");
    problem.cellMeaning = textIn(file, "meaning");
    if (problem.name.isEmpty())
        problem.name = Tr::tr("My problem");

    TomlTable row = file.table("row");
    problem.dialect = {.firstIndex = static_cast<int>(file.number("first-index", 0, 1).value_or(0)),
                       .rowIsWord = row.flag("word").value_or(false),
                       .rowIsBetweenItems = row.flag("between").value_or(false)};
    for (const Text &name : row.texts("name"))
        problem.dialect.rowNames << name.text;
    const std::optional<Text> recurrence = file.text("recurrence");
    if (!recurrence)
        throw RecurrenceError(file.place(),
                              Tr::tr("A problem file needs a “recurrence”, above its first [table]."));
    setRecurrence(problem, recurrence->text, recurrence->place);
    setPlainDefaults(problem);
    readRow(row, problem);

    problem.functionName = textIn(file, "function", problem.functionName);
    readSolution(file.table("solution"), problem);
    const bool claimsGame = file.flag("game").value_or(false);
    if (claimsGame && isGameOfEnds(problem.recurrence())) {
        problem.solutionKind = SolutionKind::Game;
    } else if (claimsGame) {
        file.addSlip(
            file.placeOf("game"),
            Tr::tr("This cannot be played as a game. A game has two cases, dp[i][i] = … and dp[i][j] = "
                   "max(… − dp[i+1][j], … − dp[i][j−1]), and its n is the length of the row."));
    }
    readWording(file, problem);
    for (const TomlTable &mistake : file.tables("mistakes")) {
        if (problem.mistakes.size() == kMostMistakes)
            throw RecurrenceError(mistake.place(),
                                  say(Tr::tr("A problem has at most %1 mistakes."), kMostMistakes));
        problem.mistakes << readMistake(mistake, problem.dialect);
    }
    for (const TomlTable &quantity : file.tables("quantities")) {
        if (problem.quantities.size() == kMostQuantities)
            throw RecurrenceError(quantity.place(),
                                  say(Tr::tr("A problem has at most %1 quantities."), kMostQuantities));
        problem.quantities.push_back(readQuantity(quantity, problem.recurrence()));
    }
    for (const TomlTable &example : file.tables("examples"))
        problem.examples << example.toJson();
    for (const Text &hint : file.texts("hints"))
        problem.hints << file.shortened(hint).text.simplified();
    file.finish();
    problem.slips.insert(problem.slips.end(), file.slips().begin(), file.slips().end());
    return problem;
}

Problem plainProblem(const QString &recurrence, const Dialect &dialect, const QString &name, Slips slips)
{
    Problem problem;
    problem.source = {.recurrence = recurrence, .name = name, .firstIndex = dialect.firstIndex};
    problem.name = name.isEmpty() ? Tr::tr("My recurrence") : name;
    problem.dialect = dialect;
    setRecurrence(problem, recurrence);
    judgeSlips(problem, slips);
    setPlainDefaults(problem);
    return problem;
}

Problem withRecurrence(const Problem &problem, const QString &text, int firstIndex, Slips slips)
{
    Dialect dialect = problem.dialect;
    dialect.firstIndex = firstIndex;
    return withRecurrence(problem, Recurrence::read(text, dialect), text, slips);
}

Problem withRecurrence(const Problem &problem, const Recurrence &recurrence, const QString &text, Slips slips)
{
    Problem result;
    result.source = {problem.source.id, problem.source.file, text.isEmpty() ? textOf(recurrence) : text,
                     problem.source.name, recurrence.firstIndex};
    result.name = say(Tr::tr("%1, my recurrence"), problem.name);
    result.rules = problem.rules;
    result.functionName = problem.functionName;
    result.dialect = problem.dialect;
    setRecurrence(result, recurrence, result.source.recurrence);
    judgeSlips(result, slips);
    if (result.dialect.rowIsWord != problem.dialect.rowIsWord)
        throw rowKindError(problem.dialect);
    result.row = problem.row;
    result.row.text = result.row.label =
        result.row.symbol = {}; // They are written in the other recurrence's names.
    result.row.width = result.row.height = nullptr;
    return result;
}

} // namespace stonestep
