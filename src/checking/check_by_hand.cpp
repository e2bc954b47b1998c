// A table or a number, for one row that the learner chose.

#include "checking/check.h"
#include "checking/evidence.h"
#include "checking/suspects.h"
#include "io/table_reader.h"
#include "narration/solution_story.h"

namespace stonestep {
namespace {

using namespace checks;

using tables::Entry;

/// Every known mistake has to be solved too, which takes too long past this many rows.
constexpr int kLargestDiagnosed = 300;

/// Whatever method and order the setup is shown in.
Finding findingOn(Setup setup)
{
    setup.method = Method::BottomUp;
    setup.order = Order::Length;
    return {.tried = 1, .right = Run::solve(setup)};
}

std::vector<Suspect> suspectsFor(const Run &right)
{
    return right.size() > kLargestDiagnosed ? std::vector<Suspect>() : suspectsOf(right.problem());
}

/// A reading of the learner's table, compared with the right one.
struct MarkedTable {
    Finding finding;
    QString layout;
    bool isShifted = false;
    std::optional<int> firstIndex{};
    int filledCount = 0;
    bool isAllZeros = true;
    bool needsMarkedCell = false; ///< A −1 that could mean "never filled" stands where a value is needed.
    std::vector<Suspect> suspects{};

    /// The less, the more likely it is what the learner meant.
    auto doubt() const
    {
        const auto rightCount = filledCount - std::ssize(finding.wrongCells);
        // The filler beside a table makes a table too, which may be more right than the one that was meant.
        const bool isWrong = !finding.wrongCells.empty();
        return std::tuple(isWrong && isAllZeros, isWrong && suspects.empty(), -rightCount,
                          finding.wrongCells.size());
    }
};

/// A memo may leave out the cells that it never comes to, and all the base cases of one length. It cannot
/// leave out any other cell that a filled one reads.
bool isNeeded(Cell cell, const Solution &right, const std::function<bool(Cell)> &hasValue)
{
    constexpr int kFarthestReader = 2;
    bool isStored = cell.length() > right.instance().baseLength();
    for (Cell other{0, cell.length() - 1}; !isStored && other.j < right.size(); ++other.i, ++other.j)
        isStored = hasValue(other);
    for (int longer = 1; isStored && longer <= kFarthestReader; ++longer) {
        for (Cell reader{cell.i - longer, cell.j}; reader.i <= cell.i; ++reader.i, ++reader.j) {
            if (reader.isInTable(right.size()) && hasValue(reader) &&
                std::ranges::count(Working(right, reader).allReads(), cell) > 0)
                return true;
        }
    }
    return false;
}

MarkedTable marked(const Finding &blank, const TableReading &reading)
{
    MarkedTable table{blank, reading.layout, reading.isShifted, reading.firstIndex};
    const Solution &right = blank.right.solution();
    const auto isMarked = [&](Cell cell) {
        return reading.marksWithMinusOne && reading[cell].value == -1 && right.value(cell) != -1;
    };
    const auto hasValue = [&](Cell cell) { return !reading[cell].is(Entry::Kind::Blank) && !isMarked(cell); };
    const auto entries = std::make_shared<TableReading>(reading);
    bool hasInfinity = false;
    Finding &finding = table.finding;
    markWrongCells(finding, [&](Cell cell) {
        Entry &entry = (*entries)[cell];
        if (isMarked(cell) && !isNeeded(cell, right, hasValue))
            entry = {};
        if (entry.is(Entry::Kind::Blank))
            return false;
        ++table.filledCount;
        table.isAllZeros = table.isAllZeros && entry == Entry{Entry::Kind::Number, 0};
        table.needsMarkedCell = table.needsMarkedCell || isMarked(cell);
        hasInfinity = hasInfinity || entry.is(Entry::Kind::Infinite);
        return entry != Entry{Entry::Kind::Number, right.value(cell)};
    });
    finding.size = right.size();
    finding.theirValue = [entries](Cell cell) {
        const bool isNumber = cell.isInTable(entries->size) && (*entries)[cell].is(Entry::Kind::Number);
        return isNumber ? std::optional((*entries)[cell].value) : std::nullopt;
    };
    if (finding.cell && !hasInfinity && !table.isAllZeros)
        table.suspects = suspectsByTable(suspectsFor(blank.right), finding, Pace({}));
    return table;
}

/// Where the shortest cells are all 0, the table of a longer row looks like one that stands beside the
/// diagonal, but has other numbers in those cells. It is taken for this row's only if a known mistake
/// explains it, or most of it is right.
bool isFarFetched(const MarkedTable &table)
{
    const Finding &finding = table.finding;
    if (!table.isShifted || !finding.cell || !table.suspects.empty() ||
        2 * std::ssize(finding.wrongCells) < table.filledCount)
        return false;
    for (int length = 1; length <= finding.cell->length(); ++length) {
        for (Cell cell{0, length - 1}; cell.j < finding.size; ++cell.i, ++cell.j) {
            if (finding.right.solution().value(cell) != 0)
                return false;
        }
    }
    return true;
}

QString howItWasRead(const MarkedTable &table, bool hasRivals)
{
    QStringList sentences;
    if (hasRivals)
        sentences << say(
            Tr::tr("The layout can be read in more than one way. It was read %1, which fits best."),
            table.layout.isEmpty() ? Tr::tr("with a line for each row") : table.layout);
    else if (!table.layout.isEmpty())
        sentences << say(Tr::tr("The table was read %1."), table.layout);
    const int size = table.finding.size;
    if (const int empty = size * (size + 1) / 2 - table.filledCount; empty > 0)
        sentences << (empty == 1 ? Tr::tr("One cell is empty, and was not compared.")
                                 : say(Tr::tr("%1 cells are empty, and were not compared."), grouped(empty)));
    if (table.needsMarkedCell)
        sentences << Tr::tr("A −1 counts as a value where another cell needs one. If your method never fills "
                            "that cell, write None there.");
    if (table.isAllZeros && table.finding.cell)
        sentences << Tr::tr("Every cell is 0.") << causesOfZeros();
    return sentences.join(u' ');
}

void explainCell(Finding &finding, Cell cell)
{
    const Run &right = finding.right;
    const QString name = right.instance().nameOf(cell);
    const auto count = std::ssize(finding.wrongCells);
    finding.verdict = Verdict::Differs;
    finding.expected = right.solution().value(cell);
    finding.got = finding.theirValue(cell);
    finding.headline = count == 1
                           ? say(Tr::tr("Yours differs in one cell, %1"), name)
                           : say(Tr::tr("Yours differs in %1 cells, first in %2"), grouped(count), name);
    finding.working =
        sideBySide(name + " = " + (finding.got ? number(*finding.got) : "∞"), workingOf(right, cell));
    if (finding.wrongCells.back() == right.solution().whole())
        finding.refutation = storyOf(right);
}

} // namespace

Finding checkTable(const Setup &setup, const QString &text)
{
    const Finding blank = findingOn(setup);
    const Run &right = blank.right;
    std::vector<MarkedTable> tables;
    for (const TableReading &reading : tableReadingsOf(text, right.size(), setup.row))
        tables.push_back(marked(blank, reading));
    std::erase_if(tables, isFarFetched);
    if (tables.empty())
        refuseTable(text, right.size());

    const MarkedTable &best = *std::ranges::min_element(tables, {}, &MarkedTable::doubt);
    Finding finding = best.finding;
    // A wrong cell is named as the learner's own text names it.
    if (finding.cell && best.firstIndex.value_or(setup.firstIndex) != setup.firstIndex) {
        Setup renumbered = setup;
        renumbered.firstIndex = 1 - setup.firstIndex;
        finding.right = findingOn(renumbered).right;
    }
    finding.detail = howItWasRead(best, tables.size() > 1 && finding.cell);
    const Cell whole = right.solution().whole();
    if (finding.cell) {
        explainCell(finding, *finding.cell);
        nameMistake(best.suspects, finding);
    } else if (right.instance().shape().answerLength() == right.size() && !finding.theirValue(whole)) {
        finding.verdict = Verdict::Fails;
        finding.expected = right.solution().value(whole);
        finding.headline =
            say(Tr::tr("Yours is right so far, but %1 is empty"), right.instance().nameOf(whole));
    } else {
        finding.headline = best.filledCount == 1
                               ? Tr::tr("No difference in its one cell")
                               : say(Tr::tr("No difference in %1 cells"), grouped(best.filledCount));
    }
    return finding;
}

Finding checkAnswer(const Setup &setup, Value answer)
{
    Finding finding = findingOn(setup);
    const Solution &right = finding.right.solution();
    finding.expected = right.answer();
    finding.got = answer;
    if (answer == right.answer()) {
        finding.headline = say(Tr::tr("No difference: the answer on this row is %1"), answer);
        return finding;
    }
    finding.verdict = Verdict::Differs;
    finding.headline = say(Tr::tr("The answer on this row is %1, not %2"), right.answer(), answer);
    finding.working = sideBySide(number(answer), answerWorkingOf(finding.right));
    finding.refutation = storyOf(finding.right);
    if (answer == 0) {
        finding.detail = causesOfZeros();
        return finding;
    }
    std::vector<Suspect> suspects = suspectsFor(finding.right);
    std::erase_if(suspects,
                  [&](const Suspect &each) { return each.answerBeside(right, Pace({})) != answer; });
    nameMistake(suspects, finding);
    finding.detail =
        suspects.empty()
            ? Tr::tr(
                  "No known mistake gives this number. Check your whole table to find the first wrong cell.")
            : Tr::tr("One number can fit a mistake by chance. Check your whole table to be sure.");
    return finding;
}

} // namespace stonestep
