#include "boards/marks.h"

#include "base/text.h"

namespace stonestep {
namespace {

constexpr std::size_t kMostMarkedItems = 4;
constexpr std::size_t kMostBracketedParts = 2;
constexpr qsizetype kMostMarkedReads = 64;

void addEnds(Marks &marks, const Run &run, Cell cell)
{
    const Cell items = run.shape().itemsOf(cell);
    const int count = run.setup.itemCount();
    marks.inPlay = items;
    marks.anchors = {std::clamp(items.i, 0, count - 1), std::max(items.j, 0) % count};
    // Where a cell's indices are not those of its first and last item, they would only mislead.
    if (!run.shape().isIndexedByItems() || items.length() != cell.length() || cell.isEmpty())
        return;
    if (cell.length() == 1)
        marks.ends = {{items.i % count, say("i = j = %1", run.shape().indexOf(cell.i))}};
    else
        marks.ends = {{items.i % count, say("i = %1", run.shape().indexOf(cell.i))},
                      {items.j % count, say("j = %1", run.shape().indexOf(cell.j))}};
}

void addReads(Marks &marks, const CellWords &words, const OptionMark &option)
{
    const Run &run = words.run();
    const QString tag =
        words.listsOptions() ? words.optionName(option.option).replace(" = ", "=") : QString();
    words.working().forEachRead(option.option, [&](Cell read) {
        if (!read.isEmpty() && marks.reads.size() < kMostMarkedReads)
            marks.reads << Marks::Read{
                read, option.tone, tag,
                readsUnfilled(run.instance(), run.solution().filling(), words.cell(), read)};
    });
}

void addBrackets(Marks &marks, const CellWords &words, const OptionMark &option, int level)
{
    const Run &run = words.run();
    const Working &working = words.working();
    const auto add = [&](Cell items, const QString &label, bool hangsFromPosts) {
        if (items.isEmpty() || items.j >= run.setup.itemCount())
            return;
        marks.brackets << Marks::Bracket{items, label, option.tone, level, hangsFromPosts};
        marks.anchors.insert(marks.anchors.end(), {items.i, items.j});
    };
    for (const SumLookup &lookup :
         option.showsRange ? working.lookupsOf(option.option) : std::vector<SumLookup>()) {
        for (const int post :
             lookup.range || run.problem().extraValues() > 0 ? std::vector<int>() : lookup.posts)
            marks.posts << Marks::Index{post, option.tone};
    }
    const std::vector<Cell> sums = option.showsRange ? working.sumsOf(option.option) : std::vector<Cell>();
    // Once an option of a loop has read its parts, they matter more than a sum that all options share.
    if (!sums.empty() && run.problem().extraValues() == 0 && !(words.listsOptions() && option.showsReads)) {
        const Row &prefix = run.instance().prefix();
        const auto [first, last] = sums.front();
        if (run.setup.spellsSums)
            add(sums.front(), words.sumWorking(sums.front()), false);
        else
            add(sums.front(), say("P[%1] − P[%2] = %3", last + 1, first, prefix[last + 1] - prefix[first]),
                true);
        marks.posts << Marks::Index{first, option.tone} << Marks::Index{last + 1, option.tone};
    } else if (option.showsReads && working.total(option.option)) {
        std::vector<Cell> parts = working.partsOf(option.option);
        std::ranges::sort(parts, {}, &Cell::i);
        const bool liesApart =
            parts.size() < 2 || run.shape().itemsOf(parts[0]).j < run.shape().itemsOf(parts[1]).i;
        for (const Cell part : liesApart &&parts.size() <= kMostBracketedParts ? parts : std::vector<Cell>())
            add(run.shape().itemsOf(part), run.instance().nameOf(part), false);
    }
}

void addItems(Marks &marks, const CellWords &words, const OptionMark &option)
{
    // All that an option could read counts, so that nothing is given away, and one that is ruled out shows
    // too.
    std::vector<Cell> reads;
    const Option asked = words.working().option(option.option);
    unlessRefused([&] {
        words.working().evaluator().forEachRead(*asked.argument->value, asked.k, Follow::Possible,
                                                [&](Cell read) { reads.push_back(read); });
        const std::vector<int> items = words.run().shape().itemsLeftOut(words.cell(), reads);
        for (const int item : items.size() <= kMostMarkedItems ? items : std::vector<int>()) {
            marks.items << Marks::Index{item, option.tone};
            marks.anchors.push_back(item);
        }
    });
}

} // namespace

Marks marksOf(const CellWords &words, const QList<OptionMark> &options)
{
    Marks marks;
    addEnds(marks, words.run(), words.cell());
    const auto shown =
        std::ranges::count_if(options, [](const OptionMark &each) { return each.tone != Tone::Quiet; });
    // What stands out is drawn last.
    for (const bool isQuiet : {true, false}) {
        for (const OptionMark &option : options) {
            if (option.showsReads && (option.tone == Tone::Quiet) == isQuiet)
                addReads(marks, words, option);
        }
    }
    for (const OptionMark &option : options) {
        if (option.tone == Tone::Quiet || shown > 2)
            continue;
        addBrackets(marks, words, option, shown > 1 && option.tone == Tone::Second ? 1 : 0);
        if (option.showsChoice)
            addItems(marks, words, option);
    }
    return marks;
}

} // namespace stonestep
