#include "checking/conventions.h"

#include "base/text.h"
#include "dp/cases.h"
#include "dp/solver.h"
#include "dp/working.h"
#include "recurrence/formula.h"
#include "recurrence/reading/meanings.h"
#include "recurrence/reading/written.h"
#include "recurrence/resolver.h"

namespace stonestep::checks {
namespace {

/// Each unknown name triples the conventions. Past this many, those that assume the most are dropped.
constexpr std::size_t kMostConventions = 96;
/// In pieces of syntax, over all conventions of one text.
constexpr qsizetype kMostPieces = 200'000;

/// A text on its way to a convention.
struct Guess {
    std::vector<Syntax> statements;
    Dialect dialect;
    QStringList assumptions{};
    int cost = 0; ///< How far-fetched it is.
    QString widerAnswer{};
    QList<Meaning> meanings{}; ///< That names have been given. No two get the same.

    Guess assuming(const QString &sentence, int itsCost) const
    {
        Guess guess = *this;
        guess.assumptions << sentence;
        guess.cost += itsCost;
        return guess;
    }
    Guess &define(const QString &name, Syntax value)
    {
        statements.push_back(statementSyntax(nameSyntax(name, {}), std::move(value)));
        return *this;
    }
    bool leavesOpen(const QString &name) const
    {
        const auto usesIt = [&](const Syntax &each) { return each.parts[1].mentions(name); };
        const auto bindsIt = [&](const Syntax &each) { return each.parts[0].mentions(name); };
        return std::ranges::any_of(statements, usesIt) && std::ranges::none_of(statements, bindsIt);
    }
};
using Guesses = std::vector<Guess>;

Guesses numberingsOf(const Guess &guess)
{
    const int other = 1 - guess.dialect.firstIndex;
    Guess renumbered = guess.assuming(say(Tr::tr("Items and cells are taken to count from %1."), other), 1);
    renumbered.dialect.firstIndex = other;
    return {guess, renumbered};
}

Guesses countsOf(const Guess &guess)
{
    Guess named = guess;
    if (guess.leavesOpen("N") && !defines(guess.statements, "n")) {
        named = guess.assuming(Tr::tr("N is taken for n."), 0);
        for (Syntax &statement : named.statements)
            statement = statement.changed([](const Syntax &piece) {
                return piece.isName(u"N") ? nameSyntax("n", piece.place) : piece;
            });
    }
    if (!guess.dialect.rowIsBetweenItems || !named.leavesOpen("n"))
        return {named};
    return {named, named.assuming(Tr::tr("n is taken for the number of values in the row."), 1)
                       .define("n", callSyntax("len", {nameSyntax("a", {})}, {}))};
}

Guesses meaningsOf(const Guess &guess, const QString &name, int indices, const Problem &problem)
{
    const bool mayBeSums = problem.recurrence().usesPrefixSums() || problem.isGame();
    // The notation has a meaning for it, which is tried first.
    const bool isTaken = name == u"P" && !guess.dialect.rowIsWord;
    Guesses guesses;
    if (isTaken)
        guesses.push_back(guess);
    for (const Meaning meaning :
         {Meaning::Row, Meaning::PrefixSums, Meaning::InclusiveSums, Meaning::RangeSum}) {
        const bool fits = indices == (meaning == Meaning::RangeSum ? 2 : 1) &&
                          (meaning == Meaning::Row || mayBeSums) &&
                          (!isTaken || meaning != Meaning::PrefixSums);
        if (!fits || guess.meanings.contains(meaning))
            continue;
        guesses.push_back(guess.assuming(sentenceOn(name, meaning), guesses.empty() ? 0 : 1));
        guesses.back().statements = withMeaning(guess.statements, name, meaning, guess.dialect);
        guesses.back().meanings << meaning;
    }
    return guesses.empty() ? Guesses{guess} : guesses;
}

/// A name may also stand for a list that the problem's own recurrence makes, or looks letters up in.
Guesses ownListsFor(const Guess &guess, const QString &name, int indices, const Problem &problem)
{
    Guesses guesses;
    const auto offer = [&](const Syntax &list) {
        const Tree tree = Resolver(problem.recurrence().scope()).value(list);
        if (!tree->isList)
            return;
        const Syntax placeless = list.changed([](Syntax piece) {
            piece.place = {};
            return piece;
        });
        guesses.push_back(guess.assuming(say(Tr::tr("%1 is taken for %2."), name, Formula().of(*tree)), 1)
                              .define(name, placeless));
    };
    for (const Syntax &statement : Written::read(problem.recurrenceText).statements) {
        if (indices == 1 && statement.parts[0].kind == Syntax::Kind::Name)
            unlessRefused([&] { offer(statement.parts[1]); });
        statement.forEach([&](const Syntax &piece) {
            if (indices == 0 && piece.sign() == u"in")
                unlessRefused([&] { offer(piece.parts[2]); });
        });
    }
    return guesses;
}

/// A hand-in may give its row an example's values, as in a = [5, 3, 1].
Guesses examplesOf(const Guess &guess)
{
    const auto example = std::ranges::find_if(guess.statements, [&](const Syntax &statement) {
        const Syntax &value = statement.parts[1];
        return statement.parts[0].kind == Syntax::Kind::Name &&
               (guess.dialect.rowIsWord
                    ? value.kind == Syntax::Kind::Letters
                    : value.kind == Syntax::Kind::Group && value.parts.size() > 1 &&
                          std::ranges::count(value.parts, Syntax::Kind::Number, &Syntax::kind) > 1);
    });
    if (example == guess.statements.end())
        return {guess};
    const QString name = example->parts[0].text;
    Guess general =
        guess.assuming(say(Tr::tr("%1 is taken for any row, and its values for an example."), name), 1);
    general.statements.erase(general.statements.begin() + (example - guess.statements.begin()));
    general.statements = withMeaning(general.statements, name, Meaning::Row, guess.dialect);
    return {guess, general};
}

/// A padded row, or intervals without their ends, make the table wider than the row.
Guesses answersOf(const Guess &guess)
{
    Guesses guesses{guess};
    const std::optional<Recurrence> read =
        unlessRefused([&] { return Recurrence::of(guess.statements, guess.dialect); });
    if (!read || read->answerLine || defines(guess.statements, "answer"))
        return guesses;
    const int first = guess.dialect.firstIndex;
    const std::array<std::pair<int, int>, 4> cells{
        {{first, first}, {first, first + 1}, {1 - first, first}, {0, 0}}};
    for (const auto &[i, pastN] : std::span(cells).first(3 + first)) {
        const Syntax n = nameSyntax("n", {});
        const QString cell = read->cellStyle.of(number(i), pastN == 0 ? "n" : "n+" + number(pastN));
        guesses.push_back(
            guess.assuming(say(Tr::tr("%1 is taken for the answer."), cell), 2)
                .define("answer", callSyntax(read->cellStyle.table,
                                             {numberSyntax(i, {}),
                                              pastN == 0 ? n : chainSyntax(n, "+", numberSyntax(pastN, {}))},
                                             {}, "[")));
        guesses.back().widerAnswer = cell;
    }
    return guesses;
}

/// A function may stop at dp[i][i+1], and never be asked for the cells below it.
Guesses diagonalsOf(const Guess &guess, const Problem &problem)
{
    constexpr double kMostOperations = 1e5;
    const auto exampleTableOf = [&](const Guess &each) {
        return unlessRefused([&] {
            Instance instance(
                std::make_shared<const Recurrence>(Recurrence::of(each.statements, each.dialect)),
                problem.row.example);
            return instance.workload().byCells > kMostOperations
                       ? nullptr
                       : Solver(std::move(instance), Filling::Sound, Purpose::Answering).finish();
        });
    };
    const std::optional<Scope> scope =
        unlessRefused([&] { return Scope::of(guess.statements, guess.dialect); });
    if (!scope || exampleTableOf(guess))
        return {guess};
    Guess filled =
        guess.assuming(Tr::tr("The cells on the diagonal, which nothing reads, are shown as 0."), 1);
    const Syntax index = nameSyntax(scope->indices.key(Op::I), {});
    filled.statements.push_back(
        statementSyntax(callSyntax(scope->table, {index, index}, {}, "["), numberSyntax(0, {})));
    const std::shared_ptr<const Solution> table = exampleTableOf(filled).value_or(nullptr);
    bool isRead = !table || table->size() < 3;
    for (int length = 2; !isRead && length <= table->size(); ++length) {
        for (Cell cell{0, length - 1}; !isRead && cell.j < table->size(); ++cell.i, ++cell.j)
            isRead = std::ranges::any_of(Working(*table, cell).allReads(),
                                         [](Cell read) { return read.length() == 1; });
    }
    return isRead ? Guesses{guess} : Guesses{guess, filled};
}

/// Throws RecurrenceError.
Recurrence recurrenceOf(const Guess &guess)
{
    Recurrence recurrence = Recurrence::of(guess.statements, guess.dialect);
    if (recurrence.takesWord != guess.dialect.rowIsWord)
        throw rowKindError(guess.dialect);
    for (const std::vector<RecurrenceError> &slips : {deadCasesOf(recurrence), recurrence.slips}) {
        if (!slips.empty())
            throw RecurrenceError(slips.front());
    }
    return recurrence;
}

Guesses guessesAt(const Guess &literal, const Problem &problem)
{
    qsizetype pieces = 1;
    for (const Syntax &statement : literal.statements)
        pieces += statement.size();
    const std::size_t most = std::clamp<std::size_t>(kMostPieces / pieces, 1, kMostConventions);
    Guesses guesses{literal};
    const auto branch = [&](const std::function<Guesses(const Guess &)> &choicesOf) {
        Guesses wider;
        for (const Guess &guess : guesses)
            std::ranges::move(choicesOf(guess), std::back_inserter(wider));
        std::ranges::stable_sort(wider, {}, &Guess::cost);
        wider.resize(std::min(wider.size(), most));
        guesses = std::move(wider);
    };

    QMap<QString, int> names = unknownNamesIn(literal.statements, literal.dialect);
    for (const QString name : {"P", literal.dialect.rowIsWord ? "a" : "s"}) {
        const auto takesItem = [&](const Syntax &statement) {
            bool isFound = false;
            statement.forEach([&](const Syntax &piece) { isFound = isFound || piece.head() == name; });
            return isFound;
        };
        if (!defines(literal.statements, name) && !literal.dialect.rowNames.contains(name) &&
            std::ranges::any_of(literal.statements, takesItem))
            names[name] = 1;
    }
    constexpr qsizetype kMostNames = 4;
    for (const QString &name : names.keys().mid(0, kMostNames)) {
        branch([&](const Guess &guess) {
            Guesses choices = meaningsOf(guess, name, names[name], problem);
            std::ranges::move(ownListsFor(guess, name, names[name], problem), std::back_inserter(choices));
            return choices;
        });
    }
    branch(examplesOf);
    branch(countsOf);
    branch(numberingsOf);
    branch(answersOf);
    branch([&](const Guess &guess) { return diagonalsOf(guess, problem); });
    return guesses;
}

} // namespace

std::vector<Convention> conventionsOf(const Problem &problem, const QString &text, int firstIndex)
{
    const Written written = Written::read(text);
    Dialect dialect = problem.dialect;
    dialect.firstIndex = firstIndex;
    std::vector<Convention> conventions;
    std::optional<RecurrenceError> firstError;
    for (const Guess &guess : guessesAt({written.statements, dialect}, problem)) {
        try {
            Recurrence recurrence = recurrenceOf(guess);
            recurrence.notes = guess.assumptions + written.notes();
            conventions.push_back({std::make_shared<const Recurrence>(std::move(recurrence)),
                                   guess.assumptions.isEmpty(), guess.widerAnswer});
        } catch (const RecurrenceError &error) {
            firstError = firstError.value_or(error);
        }
    }
    if (conventions.empty() && firstError)
        throw RecurrenceError(*firstError);
    return conventions;
}

} // namespace stonestep::checks
