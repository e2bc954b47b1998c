#include "narration/solution_words.h"

#include "base/text.h"
#include "narration/item_words.h"

#include <QJsonObject>

namespace stonestep {
namespace {

constexpr int kMostSpelledItems = 12;

/// The best way to join a cell's items. Brackets deeper than `depth` are shortened.
QString bracketing(const Run &run, Cell cell, int depth)
{
    const Cell items = run.shape().itemsOf(cell);
    const Working working(run.solution(), cell);
    const std::vector<Cell> parts =
        depth > 0 || items.length() == 2 ? working.partsOf(working.bestOption()) : std::vector<Cell>();
    if (items.length() <= 1)
        return items.isEmpty() ? QString() : itemSymbol(run, items.i);
    if (parts.size() != 2 || parts[0].j > parts[1].i)
        return say("(%1 … %2)", itemSymbol(run, items.i), itemSymbol(run, items.j));
    return u'(' + bracketing(run, parts[0], depth - 1) + u' ' + bracketing(run, parts[1], depth - 1) + u')';
}

QString shortBracketing(const Run &run, Cell cell)
{
    return bracketing(run, cell, cell.length() <= kMostSpelledItems ? cell.length() : 2);
}

/// What {solution} stands for in a sentence.
QString solutionText(const Run &run, int most)
{
    const Line &line = run.analysis->bestLine;
    const SolutionKind look = run.problem().solutionKind;
    if (look == SolutionKind::Joins) {
        const Cell top =
            line.empty()
                ? run.solution().whole()
                : std::ranges::max(line, {}, [](const Move &move) { return move.cell.length(); }).cell;
        return most > run.size() ? bracketing(run, top, most) : shortBracketing(run, top);
    }
    std::vector<int> items;
    for (const Move &move : line)
        std::ranges::copy(look == SolutionKind::Arcs ? keptBy(run, move)
                                                     : run.shape().itemsLeftOut(move.cell, move.parts),
                          std::back_inserter(items));
    if (look == SolutionKind::Arcs)
        std::ranges::sort(items);
    const bool isWord = run.problem().dialect.rowIsWord;
    return joinElided(static_cast<int>(items.size()), isWord ? 3 * most : most, isWord ? "" : ", ",
                      [&](int index) { return itemSymbol(run, items[index]); });
}

QString aboutTheAnswer(const Run &run, Topic topic)
{
    const CellWords words(run, run.solution().whole());
    return words.sentence(topic, {.option = words.working().bestOption(),
                                  .solution = solutionText(run, std::min(kMostSpelledItems, run.size()))});
}

Explanation explainTurn(const Run &run, int index)
{
    const Move &move = run.analysis->bestLine[index];
    const CellWords words(run, move.cell);
    Scores scores = scoresAfter(std::span(run.analysis->bestLine).first(index + 1));
    const Side side = sideOfMove(index);
    const ExactSum score = scores.of(side);
    const CellWords::About about{move.option, move.option < 0 ? -1 : 1 - move.option, scores.lead(),
                                 nameOf(side)};

    const Card card{.tone = toneOfOption(std::max(move.option, 0)),
                    .title = words.sentence(Topic::Move, about),
                    .lines = {{words.sentence(Topic::GainLabel), words.gainWorking(move.option)},
                              {say(Tr::tr("%1's score"), about.player),
                               say("%1 + %2 = %3", score - move.gain, operand(move.gain), score)}},
                    .isStressed = true};
    const QString sentence =
        move.option >= 0
            ? words.sentence(Topic::MoveReason, about)
            : say(Tr::tr("The game is over. Alice's score minus Bob's is %1, just as %2 promised."),
                  scores.leadWorking(), run.instance().nameOf(run.solution().whole()));
    return {.caption = say(Tr::tr("Best play · move %1 of %2"), index + 1, run.size()),
            .headline = {{scores.text()}},
            .cards = {card},
            .sentence = sentence,
            .scores = scores.board(side)};
}

QJsonValue gameJson(const Run &run)
{
    QJsonArray moves;
    for (const Move &move : run.analysis->bestLine) {
        const int item = move.option == 1 ? move.cell.j : move.cell.i;
        moves << QJsonObject{{"player", sideOfMove(moves.size()) == Side::Alice ? "alice" : "bob"},
                             {"end", move.option == 1 ? "right" : "left"},
                             {"index", item + run.setup.firstIndex},
                             {"value", qint64{run.setup.row[item]}},
                             {"score", qint64{move.gain}}};
    }
    const Scores scores = scoresAfter(run.analysis->bestLine);
    const auto json = [](ExactSum score) {
        const std::optional<Value> value = score.toValue();
        return value ? QJsonValue(qint64{*value}) : QJsonValue(score.text().replace(u'−', u'-'));
    };
    return QJsonObject{{"moves", moves}, {"alice", json(scores.alice)}, {"bob", json(scores.bob)}};
}

} // namespace

QString nameOf(Side side)
{
    return side == Side::Alice ? Tr::tr("Alice") : Tr::tr("Bob");
}

QString Scores::text() const
{
    return say(Tr::tr("Alice %1, Bob %2"), alice, bob);
}

QString Scores::leadWorking() const
{
    return say("%1 − %2 = %3", alice, bob.operand(), lead());
}

QList<Score> Scores::board(std::optional<Side> stressed) const
{
    return {{nameOf(Side::Alice), alice.text(), Tone::Alice, stressed == Side::Alice},
            {nameOf(Side::Bob), bob.text(), Tone::Bob, stressed == Side::Bob}};
}

Scores scoresAfter(std::span<const Move> moves)
{
    Scores scores;
    for (std::size_t index = 0; index < moves.size(); ++index)
        scores.of(sideOfMove(index)) += moves[index].gain;
    return scores;
}

std::vector<int> keptBy(const Run &run, const Move &move)
{
    return move.gain == 0 ? std::vector<int>() : run.shape().itemsLeftOut(move.cell, move.parts);
}

QString answerEquation(const Run &run)
{
    const Expression &answer = *run.instance().recurrence().answer;
    const Evaluator evaluator = run.solution().evaluator();
    const Phrase formula = FilledFormula(evaluator, 0, FilledFormula::Stage::Indices).phraseOf(answer);
    const QString value = number(run.solution().answer());
    return (formula.text == value ? Tr::tr("answer") : formula.within(Rank::Sum)) + " = " + value;
}

QString answerSentence(const Run &run)
{
    const bool isWholeCell = run.instance().recurrence().answer->op == Op::Read &&
                             run.shape().itemsOf(run.shape().whole()).length() == run.setup.itemCount();
    if (isWholeCell || run.problem().sentences.contains(Topic::Answer))
        return aboutTheAnswer(run, Topic::Answer);
    return say(Tr::tr("The table is full, and the answer is worked out from it: %1."),
               run.solution().answer());
}

QString summaryOf(const Run &run)
{
    return aboutTheAnswer(run, Topic::Summary);
}

Explanation explainMove(const Run &run, int index)
{
    if (run.problem().isGame())
        return explainTurn(run, index);
    const Line &line = run.analysis->bestLine;
    const Move &move = line[index];
    const CellWords words(run, move.cell);
    const bool addsUp = run.analysis->addsUp;
    const ExactSum before = totalOf(std::span(line).first(addsUp ? index : 0));
    const CellWords::About about{.option = move.option, .soFar = before + move.gain};

    Card card{.tone = words.toneOf(std::max(move.option, 0)),
              .title = capitalised(words.sentence(Topic::Move, about)),
              .isStressed = true};
    if (words.hasGain(move.option))
        card.lines << Card::Line{words.sentence(Topic::GainLabel, move.option),
                                 words.gainWorking(move.option)};
    if (run.problem().solutionKind == SolutionKind::Joins && run.problem().buildsPartsFirst)
        card.lines << Card::Line{Tr::tr("Result"), shortBracketing(run, move.cell)};
    QString sentence = words.sentence(Topic::MoveReason, about);
    if (addsUp && index + 1 == std::ssize(line))
        sentence = say(Tr::tr("That completes the solution. Its total is %1, just as the table promised."),
                       about.soFar);
    const QString headline =
        addsUp ? say(Tr::tr("total = %1 + %2 = %3"), before, operand(move.gain), about.soFar)
               : say("%1 = %2", words.name(), words.working().value());
    return {say(Tr::tr("Best solution · step %1 of %2"), index + 1, line.size()),
            {},
            {{headline}},
            {card},
            sentence};
}

QString bracketingOf(const Run &run)
{
    return solutionText(run, run.size() + 1).replace(u'−', u'-');
}

QJsonValue solutionJson(const Run &run)
{
    if (run.problem().isGame())
        return gameJson(run);
    const bool hasJoins = run.problem().solutionKind == SolutionKind::Joins;
    if (run.analysis->bestLine.empty() && !hasJoins)
        return QJsonValue::Null;
    QJsonArray moves;
    for (const Move &move : run.analysis->bestLine) {
        QJsonObject json{{"i", qint64{run.shape().indexOf(move.cell.i)}},
                         {"j", qint64{run.shape().indexOf(move.cell.j)}},
                         {hasJoins ? "cost" : "gain", qint64{move.gain}}};
        const CellWords words(run, move.cell);
        if (move.option >= 0 && words.working().option(move.option).argument->loop)
            json["k"] = qint64{words.working().option(move.option).k};
        else if (move.option >= 0)
            json["option"] = words.optionName(move.option);
        moves << json;
    }
    if (hasJoins)
        return QJsonObject{{"joins", moves}, {"bracketing", bracketingOf(run)}};
    return QJsonObject{{"moves", moves},
                       {"items", solutionText(run, run.setup.itemCount() + 2).replace(u'−', u'-')}};
}

} // namespace stonestep
