#include "narration/cell_words.h"

#include "base/text.h"
#include "narration/item_words.h"
#include "problems/wording.h"

namespace stonestep {

bool CellWords::listsOptions() const
{
    const std::vector<Argument> &options = m_working.usedCase().options;
    return options.size() > 2 ||
           std::ranges::any_of(options, [](const Argument &each) { return each.loop.has_value(); });
}

FilledFormula CellWords::formula(int option, Stage stage) const
{
    return {m_working.evaluator(), kOf(option), stage, m_run.setup.spellsSums};
}

int CellWords::argumentNumber(int option) const
{
    return option < 0 ? -1 : m_working.usedCase().firstOption + m_working.option(option).argumentIndex;
}

Facts CellWords::factsAbout(const About &about) const
{
    Facts facts = blankFacts();
    const auto set = [&](Fact fact, ExactSum value) {
        facts[static_cast<std::size_t>(fact)] = value.toValue();
    };
    set(Fact::Value, m_working.value());
    set(Fact::Count, m_working.optionCount());
    set(Fact::Spelled, m_run.setup.spellsSums ? 1 : 0);
    set(Fact::SoFar, about.soFar);
    set(Fact::Answer, m_run.solution().answer());
    set(Fact::Greedy, m_run.analysis->greedyAnswer.value_or(m_run.solution().answer()));
    const std::optional<Value> total = about.option < 0 ? m_working.value() : m_working.total(about.option);
    if (!total)
        return facts;
    set(Fact::Total, *total);
    set(Fact::Gain, about.option < 0 ? *total : sumOf(m_working.gainTerms(about.option), kOf(about.option)));
    if (about.option >= 0) {
        Value reads = 0;
        m_working.forEachRead(about.option, [&](Cell) { ++reads; });
        set(Fact::CellsRead, reads);
        set(Fact::Rest, sumOf(readTerms(about.option), kOf(about.option)));
    }
    if (const std::optional<Value> rival = about.rival < 0 ? std::nullopt : m_working.total(about.rival)) {
        set(Fact::HasRival, 1);
        set(Fact::Margin,
            m_working.goal() == Op::Max ? ExactSum(*total) - *rival : ExactSum(*rival) - *total);
        set(Fact::RivalGain, sumOf(m_working.gainTerms(about.rival), kOf(about.rival)));
    }
    return facts;
}

QString CellWords::conditionText(int option, Stage stage) const
{
    if (option < 0)
        return m_working.usedCase().condition ? formula(option, stage).of(*m_working.usedCase().condition)
                                              : QString();
    const auto [argument, index, k] = m_working.option(option);
    if (!m_working.total(option) && m_working.evaluator().holds(argument->filter, k))
        return Tr::tr("the min or max in it has something to choose from");
    return argument->filter ? formula(option, stage).of(*argument->filter) : QString();
}

QString CellWords::word(Word word, const About &about) const
{
    const bool applies = about.option >= 0 && m_working.total(about.option);
    const auto parts = [&] { return applies ? m_working.partsOf(about.option) : std::vector<Cell>(); };
    const auto summed = [&] {
        return about.option < 0 ? std::vector<Cell>() : m_working.sumsOf(about.option);
    };
    switch (word) {
    case Word::Cell: return name();
    case Word::Whole: return m_run.instance().nameOf(m_run.solution().whole());
    case Word::Item: return m_run.problem().row.item;
    case Word::Items: return m_run.problem().row.items;
    case Word::Interval: return itemsText(m_run, m_run.shape().itemsOf(cell()));
    case Word::Option: return optionName(about.option);
    case Word::Rival: return optionName(about.rival);
    case Word::Player: return about.player;
    case Word::Solution: return about.solution;
    case Word::Summed: return itemsText(m_run, summed().empty() ? Cell{0, -1} : summed().front());
    case Word::Terms: return summed().empty() ? "0" : spelledSum(m_run.setup.row, summed().front());
    case Word::Part1:
    case Word::Part2: {
        const std::size_t part = word == Word::Part1 ? 0 : 1;
        return itemsText(m_run, part < parts().size() ? m_run.shape().itemsOf(parts()[part]) : Cell{0, -1});
    }
    case Word::Taken: {
        const std::vector<int> items = m_run.shape().itemsLeftOut(cell(), parts());
        return joinElided(static_cast<int>(items.size()), 4, ", ",
                          [&](int index) { return itemText(m_run, items[index]); });
    }
    case Word::Condition: break;
    }
    return conditionText(about.option, Stage::Indices);
}

QString CellWords::sentence(Topic topic, const About &about) const
{
    const Sentence &sentence = sentenceFor(m_run.problem(), topic, argumentNumber(about.option));
    if (sentence.isEmpty())
        return {};
    const int written = m_run.problem().dialect.firstIndex;
    const int shift = m_run.setup.firstIndex - written;
    const Facts facts = factsAbout(about);
    Sentence::Speaker speaker{Evaluator(*m_run.analysis->asWritten, cell()),
                              about.option < 0 ? 0 : m_working.option(about.option).k - shift, shift,
                              [&](Word which) { return word(which, about); },
                              [&](Value first, Value last) {
                                  const Value end = 2 * Value{m_run.setup.itemCount()};
                                  return itemsText(
                                      m_run, {static_cast<int>(std::clamp<Value>(first - written, 0, end)),
                                              static_cast<int>(std::clamp<Value>(last - written, -1, end))});
                              }};
    speaker.evaluator.setFacts(facts);
    return sentence.text(speaker);
}

QString CellWords::optionName(int option) const
{
    if (option < 0)
        return Tr::tr("last");
    // A name that speaks of itself would never end, so it has no words.
    const Sentence &own = sentenceFor(m_run.problem(), Topic::Name, argumentNumber(option));
    const Option asked = m_working.option(option);
    if (!own.isEmpty()) {
        const int shift = m_run.setup.firstIndex - m_run.problem().dialect.firstIndex;
        Sentence::Speaker speaker{Evaluator(*m_run.analysis->asWritten, cell()), asked.k - shift, shift};
        speaker.evaluator.setFacts(blankFacts());
        return own.text(speaker);
    }
    const QString named = asked.argument->value->op == Op::Named ? asked.argument->value->text : QString();
    if (!asked.argument->loop)
        return named.isEmpty() ? say(Tr::tr("option %1"), asked.argumentIndex + 1) : named;
    const QString round = say("%1 = %2", asked.argument->loop->variable, asked.k);
    const auto loops = std::ranges::count_if(m_working.usedCase().options,
                                             [](const Argument &each) { return each.loop.has_value(); });
    return loops == 1
               ? round
               : say("%1, %2", named.isEmpty() ? say(Tr::tr("option %1"), asked.argumentIndex + 1) : named,
                     round);
}

QString CellWords::shortName(int option) const
{
    const Option asked = m_working.option(option);
    if (asked.argument->loop)
        return number(asked.k);
    const bool hasName = asked.argument->value->op == Op::Named ||
                         !sentenceFor(m_run.problem(), Topic::Name, argumentNumber(option)).isEmpty();
    return hasName ? optionName(option) : say("#%1", asked.argumentIndex + 1);
}

QString CellWords::optionFormula(int option) const
{
    const Tree &value = m_working.option(option).argument->value;
    const QString symbols = formula(option, Stage::Symbols).sideOf(value->unnamed());
    return value->op == Op::Named ? value->text + " = " + symbols : symbols;
}

std::vector<Term> CellWords::readTerms(int option) const
{
    std::vector<Term> terms = termsOf(*m_working.option(option).argument->value);
    std::erase_if(terms, [](const Term &term) { return !term.value->readsTable(); });
    if (terms.size() == 1) // One read is given as it stands in the table.
        terms.front().isSubtracted = false;
    return terms;
}

QString CellWords::worked(const std::vector<Term> &terms, Value k, bool endsInTotal) const
{
    QStringList stages;
    for (const Stage stage : {Stage::Indices, Stage::Values})
        stages << FilledFormula(m_working.evaluator(), k, stage, m_run.setup.spellsSums).of(terms);
    if (endsInTotal)
        stages << sumOf(terms, k).text();
    stages.removeDuplicates();
    return stages.join(" = ");
}

ExactSum CellWords::sumOf(const std::vector<Term> &terms, Value k) const
{
    ExactSum sum;
    for (const Term &term : terms) {
        const Value value = m_working.evaluator().value(*term.value, k);
        sum = term.isSubtracted ? sum - value : sum + value;
    }
    return sum;
}

QString CellWords::gainFormula(int option) const
{
    return formula(option, Stage::Symbols).of(m_working.gainTerms(option));
}

QString CellWords::gainWorking(int option) const
{
    return worked(m_working.gainTerms(option), kOf(option), true);
}

QString CellWords::lookupWorking(const SumLookup &lookup) const
{
    return worked(lookup.terms, lookup.k, true);
}

QList<Span> CellWords::sumSpans(Cell range, Tone tone) const
{
    const Row &prefix = m_run.instance().prefix();
    const int end = range.j + 1;
    const Span total{say(" = %1", prefix[end] - prefix[range.i]), tone};
    if (m_run.setup.spellsSums) {
        const Span spelled{spelledSum(m_run.setup.row, range), tone};
        return range.length() == 1 ? QList{spelled} : QList{spelled, total};
    }
    const auto post = [&](int index, bool isSubtracted) {
        return numberFrom({.kind = NumberPlace::Kind::Post, .index = index}, prefix[index], tone,
                          isSubtracted);
    };
    return QList<Span>{{say("P[%1] − P[%2] = ", end, range.i), tone}} << post(end, false) << Span{" − ", tone}
                                                                      << post(range.i, true) << total;
}

QList<Span> CellWords::optionWorking(int option) const
{
    const Phrase working = formula(option, Stage::Brief)
                               .phraseOf(*m_working.option(option).argument->value)
                               .bracketedFor(Rank::Sum);
    QList<Span> spans;
    qsizetype done = 0;
    for (const Phrase::Part &part : working.parts) {
        const std::optional<Cell> read =
            unlessRefused([&] { return m_working.evaluator().cellOf(*part.of, kOf(option)); });
        if (!read || read->isEmpty())
            continue;
        spans << Span{working.text.sliced(done, part.start - done)}
              << Span{working.text.sliced(part.start, part.length), Tone::Plain, NumberPlace{.cell = *read}};
        done = part.start + part.length;
    }
    return spans << Span{working.text.sliced(done)};
}

Card CellWords::card(const OptionMark &mark) const
{
    const int option = mark.option;
    const Argument &argument = *m_working.option(option).argument;
    Card card{mark.tone, capitalised(sentence(Topic::Title, option))};
    if (listsOptions())
        card.tag = optionName(option).replace(" = ", "=");
    const std::optional<Value> total = m_working.total(option);
    if (!total && mark.showsReads) {
        card.badge = Tr::tr("ruled out");
        card.lines = {{Tr::tr("Needs"), conditionText(option, Stage::Values)}};
    }
    if (!total)
        return card;

    if (argument.value->readsTable())
        card.lines << Card::Line{sentence(Topic::ReadsLabel, option),
                                 mark.showsReads ? worked(readTerms(option), kOf(option), false) : "?"};
    const std::vector<Term> terms = termsOf(*argument.value);
    if (hasGain(option, true)) {
        card.lines.insert(
            terms.front().value->readsTable() ? card.lines.size() : 0,
            {sentence(Topic::GainLabel, option),
             mark.showsRange ? worked(m_working.gainTerms(option, true), kOf(option), true) : "?"});
    }
    if (mark.showsRange && mark.showsReads && mark.showsResult) {
        card.result = number(*total);
        if (const QString working = formula(option, Stage::Brief).sideOf(*argument.value);
            working != card.result)
            card.working = working;
    }
    return card;
}

QList<Span> CellWords::equation(const QList<OptionMark> &marks) const
{
    constexpr int kMostListed = 5;
    const Case &line = m_working.usedCase();
    const auto [before, after] = formula(-1, Stage::Brief).around(*line.value, line.choice);
    const QString value = number(m_working.value());
    if (!after)
        return {{name() + " = " + (before == value ? QString() : before + " = ")}, {value}};

    QList<Span> spans{{name() + " = " + before}};
    const int best = m_working.bestOption();
    bool hasLeftOut = false;
    for (int option = 0; option < m_working.optionCount(); ++option) {
        const auto mark = std::ranges::find(marks, option, &OptionMark::option);
        const bool isListed =
            m_working.optionCount() <= kMostListed || option == best || (best < 0 && option < 3);
        const std::optional<Value> total = isListed ? m_working.total(option) : 0;
        if (!total || (std::exchange(hasLeftOut, !isListed) && !isListed))
            continue;
        if (spans.size() > 1)
            spans << Span{", "};
        spans << Span{isListed ? number(*total) : "…",
                      mark == marks.end() || mark->tone == Tone::Quiet ? Tone::Plain : mark->tone};
    }
    return spans << Span{*after + " = "} << Span{value};
}

} // namespace stonestep
