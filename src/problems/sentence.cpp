#include "problems/sentence.h"

#include "base/text.h"
#include "problems/toml_table.h"

#include <QRegularExpression>

namespace stonestep {
namespace {

/// In the order of Word.
const QStringList &wordNames()
{
    static const QStringList names{"cell",   "whole", "item",      "items",  "interval",
                                   "option", "rival", "taken",     "part1",  "part2",
                                   "summed", "terms", "condition", "player", "solution"};
    return names;
}

} // namespace

const QStringList &Sentence::factNames()
{
    static const QStringList names{"value",     "total",      "gain",       "rest",   "count",
                                   "has_rival", "margin",     "rival_gain", "so_far", "spelled",
                                   "answer",    "cells_read", "greedy"};
    return names;
}

const Facts &blankFacts()
{
    static const Facts blank = [] {
        Facts facts;
        facts.fill(0);
        return facts;
    }();
    return blank;
}

QString standing(Value lead)
{
    if (lead == 0)
        return Tr::tr("level");
    return say(lead > 0 ? Tr::tr("%1 ahead") : Tr::tr("%1 behind"), number(lead).remove(u'−'));
}

QString lettersOf(Value code, const Instance &instance)
{
    QString letters;
    for (; code > 0; code /= instance.radix())
        letters.prepend(QChar(static_cast<char16_t>(code % instance.radix())));
    return letters;
}

Sentence::Piece Sentence::placeOf(const Recurrence &recurrence, QString text)
{
    if (const qsizetype word = wordNames().indexOf(text.trimmed()); word >= 0)
        return {.word = static_cast<Word>(word)};
    const auto expression = [&](const QString &part) { return recurrence.readExpression(part, factNames()); };
    if (text.contains(".."))
        return {.value = expression(text.section("..", 0, 0)), .last = expression(text.section("..", 1))};
    static const QRegularExpression ending(":(standing|subscript)$");
    const QString format = ending.match(text).captured(1);
    return {.value = expression(text.remove(ending)), .format = format};
}

void Sentence::addWording(const Recurrence &recurrence, const QString &condition, const QString &text)
{
    static const QRegularExpression place(R"(\{([^{}]*)\})");
    Wording wording{condition.isEmpty() ? nullptr : recurrence.readExpression(condition, factNames()), {}};
    qsizetype done = 0;
    for (const auto &match : place.globalMatch(text)) {
        wording.pieces.push_back({text.mid(done, match.capturedStart() - done)});
        try {
            wording.pieces.push_back(placeOf(recurrence, match.captured(1)));
        } catch (const RecurrenceError &error) {
            throw RecurrenceError(
                {1, static_cast<int>(match.capturedStart()) + 1, static_cast<int>(match.capturedLength())},
                error.cause());
        }
        done = match.capturedEnd();
    }
    wording.pieces.push_back({text.mid(done)});
    m_wordings.push_back(std::move(wording));
}

QString Sentence::textOf(const Piece &piece, const Speaker &speaker)
{
    if (piece.word)
        return speaker.word ? speaker.word(*piece.word) : QString();
    if (!piece.value)
        return piece.text;
    const Value value = speaker.evaluator.value(*piece.value, speaker.k);
    if (piece.last)
        return speaker.items ? speaker.items(value, speaker.evaluator.value(*piece.last, speaker.k))
                             : QString();
    if (piece.value->letters > 0)
        return lettersOf(value, speaker.evaluator.instance());
    const bool isIndex =
        piece.value->slopes && piece.value->slopes->alongDiagonal() == 1 && std::in_range<int>(value);
    const Value shown = value + (isIndex ? speaker.shift : 0);
    return piece.format == u"standing" ? standing(value)
           : piece.format.isEmpty()    ? number(shown)
                                       : subscript(shown);
}

double Sentence::mostOperations() const
{
    const auto of = [](const Tree &tree) { return tree ? mostOperationsOf(*tree, kLongestLoop) : 0; };
    double conditions = 0;
    double longest = 0;
    for (const Wording &wording : m_wordings) {
        conditions += of(wording.condition);
        double pieces = 0;
        for (const Piece &piece : wording.pieces)
            pieces += of(piece.value) + of(piece.last);
        longest = std::max(longest, pieces);
    }
    return conditions + longest;
}

QString Sentence::text(const Speaker &speaker) const
{
    const auto wording = std::ranges::find_if(m_wordings, [&](const Wording &each) {
        try {
            return speaker.evaluator.holds(each.condition, speaker.k);
        } catch (const RecurrenceError &) {
            return false;
        }
    });
    QString text;
    for (std::size_t piece = 0; wording != m_wordings.end() && piece < wording->pieces.size(); ++piece) {
        // Its places may stand for long texts.
        if (text.size() > 2 * kLongestShownText)
            return text.left(2 * kLongestShownText) + u'…';
        try {
            text += textOf(wording->pieces[piece], speaker);
        } catch (const RecurrenceError &) {
            text += u'?';
        }
    }
    return text;
}

} // namespace stonestep
