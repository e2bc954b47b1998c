#include "problems/wording.h"

#include "io/files.h"

namespace stonestep {
namespace {

QList<Name<Topic>> topics()
{
    using enum Topic;
    return {{Base, "base"},
            {Empty, "empty"},
            {Choice, "choice"},
            {Total, "total"},
            {Answer, "answer"},
            {Summary, "summary"},
            {MoveReason, "move-reason"},
            {GainLabel, "gain-label"},
            {ReadsLabel, "reads-label"},
            {ChoiceMeaning, "choice-meaning"},
            {Name, "name"},
            {Title, "title"},
            {Lookup, "lookup"},
            {Read, "read"},
            {Verdict, "verdict"},
            {RuledOut, "ruled-out"},
            {Chosen, "chosen"},
            {Move, "move"},
            {AskSums, "ask-sums"},
            {AskBest, "ask-best"},
            {AskGain, "ask-gain"},
            {HowBest, "how-best"}};
}

Sentences readSentences(TomlTable table, const Recurrence &recurrence)
{
    Sentences sentences;
    for (const auto &topic : topics()) {
        if (Sentence sentence = readSentence(table, topic.id, recurrence); !sentence.isEmpty())
            sentences[topic.value] = std::move(sentence);
    }
    table.finish();
    return sentences;
}

/// They use no list, and so suit every recurrence.
Sentences usualSentences(const QString &kind)
{
    return readSentences(TomlTable::parse(readTextFile(":/wording/" + kind + ".toml", 1)),
                         Instance::blank().recurrence());
}

/// It is worked out again for every item and every frame, on any row. If that could be slow, it is a slip.
bool isQuickToSay(const TomlTable &table, Place place, double operations)
{
    constexpr double kMostOperations = 1e6;
    if (operations > kMostOperations)
        table.addSlip(place,
                      Tr::tr("This is left out, as its loops could take too long to work out. It may have "
                             "a few short loops, but none inside another, not even through a name."));
    return operations <= kMostOperations;
}

} // namespace

Sentence readSentence(TomlTable &table, const QString &key, const Recurrence &recurrence)
{
    Sentence sentence;
    for (const auto &wording : table.pairs(key)) {
        const TomlTable::Text text = table.shortened(wording.second);
        if (!wording.first.text.isEmpty())
            wording.first.locating(
                [&] { recurrence.readExpression(wording.first.text, Sentence::factNames()); });
        text.locating([&] { sentence.addWording(recurrence, wording.first.text, text.text); });
    }
    return isQuickToSay(table, table.placeOf(key), sentence.mostOperations()) ? sentence : Sentence();
}

Tree readMeasure(const TomlTable &table, const TomlTable::Text &text, const Recurrence &recurrence)
{
    // An item's size is set against those of many others.
    constexpr int kComparedItems = 20;
    Tree measure;
    text.locating([&] { measure = recurrence.readExpression(text.text, {}); });
    return isQuickToSay(table, text.place, kComparedItems * mostOperationsOf(*measure, kLongestLoop))
               ? measure
               : nullptr;
}

void readWording(TomlTable &file, Problem &problem)
{
    problem.sentences = readSentences(file.table("sentences"), problem.recurrence());
    std::size_t options = 0;
    for (const Case &line : problem.recurrence().cases)
        options += line.options.size();
    for (const TomlTable &option : file.tables("options")) {
        if (problem.optionSentences.size() == options)
            throw RecurrenceError(option.place(), say(Tr::tr("There are more [[options]] than the %1 that "
                                                             "the recurrence has. A loop counts as one."),
                                                      options));
        problem.optionSentences.push_back(readSentences(option, problem.recurrence()));
    }
}

const Sentence &sentenceFor(const Problem &problem, Topic topic, int option)
{
    if (option >= 0 && option < std::ssize(problem.optionSentences) &&
        problem.optionSentences[option].contains(topic))
        return problem.optionSentences[option].at(topic);
    if (problem.sentences.contains(topic))
        return problem.sentences.at(topic);
    if (problem.isGame()) {
        static const Sentences ofGames = usualSentences("game");
        if (ofGames.contains(topic))
            return ofGames.at(topic);
    }
    static const Sentences plain = usualSentences("plain");
    static const Sentence none;
    return plain.contains(topic) ? plain.at(topic) : none;
}

} // namespace stonestep
