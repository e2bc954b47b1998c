#include "recurrence/reading/follower.h"

#include "base/text.h"
#include "recurrence/reading/running_value.h"
#include "recurrence/reading/setup_idioms.h"
#include "recurrence/reading/spellings.h"

#include <QScopedValueRollback>
#include <ranges>
#include <span>

namespace stonestep {
namespace {

QString cellKeyOf(const QString &name)
{
    return name + "[]";
}

bool jumps(const Line &branch)
{
    bool found = false;
    for (const Lines *lines : {&branch.body, &branch.otherwise})
        forEachLine(*lines, [&](const Line &line) {
            found = found || line.kind == Line::Kind::Return || line.kind == Line::Kind::Continue;
        });
    return found;
}

void push(std::vector<const Line *> &rest, const Lines &lines)
{
    for (const Line &line : lines | std::views::reverse)
        rest.push_back(&line);
}

Follower::Values withoutKey(Follower::Values values, const QString &key)
{
    values.remove(key);
    return values;
}

Syntax spoilt(const QString &name, Place place)
{
    return unreadSyntax(
        place, say(Tr::tr("Stonestep cannot follow what this does to %1. Leave it out and give only the "
                          "function or the recurrence, or make %1 in one line, as in b = [1] + a + [1]."),
                   name));
}

RecurrenceError nestedLoopsError(Place place)
{
    return {place,
            Tr::tr("A loop inside another cannot depend on it. Give only what works out one cell, without "
                   "the loops over i and j.")};
}

[[noreturn]] void refuse(const Syntax &unread)
{
    throw RecurrenceError(unread.place, unread.text);
}

} // namespace

Follower::Values Follower::follow(const Lines &lines, Values values)
{
    forEachLine(lines, [&](const Line &line) { m_timesAssigned[line.target.text] += 1; });
    Rest rest;
    push(rest, lines);
    return followRest(std::move(rest), std::move(values));
}

Follower::Values Follower::followRest(Rest rest, Values values)
{
    while (!rest.empty()) {
        const Line &line = *rest.back();
        rest.pop_back();
        spend(line.target);
        if (m_part == Part::Setup && (isInput(line) || takePrefixSums(line, values)))
            continue;
        switch (line.kind) {
        case Line::Kind::Assign: assign(line, values); break;
        case Line::Kind::Loop: loop(line, values); break;
        case Line::Kind::Effect:
        case Line::Kind::Unread: effect(line, values); break;
        case Line::Kind::Function: break;
        case Line::Kind::Return:
            if (m_loops > 0)
                throw RecurrenceError(line.place, Tr::tr("Stonestep cannot follow a return from inside a "
                                                         "loop. Keep a running min or max instead."));
            checkReturn(values[returned()] = valueOf(line.value, values), values);
            return values;
        case Line::Kind::Continue: return values;
        case Line::Kind::If: {
            const Syntax condition = valueOf(line.value, values);
            if (const Lines *lines = linesOnMiss(line, condition, values)) {
                push(rest, *lines);
                break;
            }
            // Where a branch can leave early, what follows belongs to each branch.
            const QScopedValueRollback branches(m_branches, m_branches + 1);
            if (m_branches > kDeepestNesting)
                throw nestingError(line.place);
            Rest one = jumps(line) ? std::exchange(rest, {}) : Rest();
            Rest other = one;
            push(one, line.body);
            push(other, line.otherwise);
            const Values first = followRest(std::move(one), values);
            values = merged(condition, first, followRest(std::move(other), values));
        }
        }
    }
    return values;
}

Follower::Values Follower::merged(const Syntax &condition, const Values &one, const Values &other)
{
    Values all = other;
    all.insert(one);
    for (auto entry = all.begin(); entry != all.end(); ++entry) {
        const QString &key = entry.key();
        const bool isResult = key == returned() || key == cellKeyOf(m_subject.table);
        if (one.contains(key) && other.contains(key)) {
            const Syntax &second = *other.constFind(key);
            if (!entry->isLike(second))
                spend(*entry = choiceBetween(*entry, condition, second));
        } else if (isResult) {
            *entry = ifSyntax(*entry, one.contains(key) ? condition : negationSyntax(condition));
        } else if (m_subject.parameters.contains(key) || (m_part == Part::Setup && entry->mentions(key))) {
            *entry = spoilt(key, condition.place); // On the other path it has the value that it came with.
        }
    }
    return all;
}

void Follower::assign(const Line &line, Values &values)
{
    Syntax value = valueOf(line.value, values);
    if (line.condition)
        value = ifSyntax(std::move(value), valueOf(*line.condition, values));
    if (line.target.kind != Syntax::Kind::Name) {
        store(line, value, values);
        return;
    }
    if (m_part != Part::Setup && value.kind == Syntax::Kind::Unread)
        refuse(value);
    const QString &name = line.target.text;
    const Syntax &inner = value.bare();
    const bool isKey = inner.kind == Syntax::Kind::Group && inner.text == u"(";
    const bool isPlain = inner.kind == Syntax::Kind::Name || inner.kind == Syntax::Kind::Number ||
                         inner.kind == Syntax::Kind::Unread || signOfInfinity(inner) != 0;
    const bool keepsName =
        m_loops == 0 && !isKey && !isPlain && !usesMemo(value) &&
        (m_part == Part::Setup || (m_part == Part::Cell && m_timesAssigned.value(name) == 1));
    values[name] = keepsName ? m_definitions.define(line, value) : value;
}

void Follower::store(const Line &line, const Syntax &value, Values &values)
{
    const QString name = line.target.head();
    if (m_part != Part::Cell) {
        values[name] = spoilt(name, line.place);
        return;
    }
    Syntax target = line.target;
    for (Syntax &group : std::span(target.parts).subspan(target.parts.empty() ? 0 : 1))
        group = valueOf(group, values);
    if (!isOwnCell(target))
        throw RecurrenceError(line.place,
                              say(Tr::tr("This stores something other than the cell that is being worked "
                                         "out. Only %1[%2][%3] can be given a value here."),
                                  name, m_subject.indices[0].text, m_subject.indices[1].text));
    const Syntax before = values.value(cellKeyOf(name));
    if (name == m_subject.table && before.kind == Syntax::Kind::If && m_branches + m_loops == 0 &&
        value.isLike(valueOf(line.value, withoutKey(values, cellKeyOf(name)))))
        throw RecurrenceError(line.place,
                              Tr::tr("This line replaces whatever the lines above it have stored in the "
                                     "cell. If it is only for the other cells, put it under an else."));
    values[cellKeyOf(name)] = value;
}

void Follower::loop(const Line &line, Values &values)
{
    QSet<QString> changed;
    forEachLine(line.body, [&](const Line &each) {
        if (each.kind == Line::Kind::Assign && !isInput(each))
            changed << (each.target.kind == Syntax::Kind::Name ? each.target.text
                        : m_part == Part::Cell                 ? cellKeyOf(each.target.head())
                                                               : each.target.head());
    });
    const Syntax range = valueOf(line.value, line.value.kind == Syntax::Kind::Chain
                                                 ? withoutKey(values, line.value.parts[2].text)
                                                 : values);
    if (range.kind == Syntax::Kind::Unread && m_part != Part::Setup)
        refuse(range);
    const bool isInner = m_loops > 0 && m_part != Part::Setup;
    if (isInner && m_loops > 1)
        throw nestedLoopsError(line.place);
    Values inside = values;
    for (const QString &key : std::as_const(changed))
        inside[key] = heldAtStartOfRound(key, line.place);
    const bool counts = range.kind == Syntax::Kind::Chain;
    if (counts)
        inside.remove(line.value.parts[2].text);
    Rest rest;
    push(rest, line.body);
    const QScopedValueRollback loops(m_loops, m_loops + 1);
    const QString outer = std::exchange(m_loopVariable, counts ? line.value.parts[2].text : QString());
    const Values after = followRest(std::move(rest), inside);
    m_loopVariable = outer;
    for (auto entry = after.begin(); entry != after.end(); ++entry) {
        const QString &key = entry.key();
        if (!changed.contains(key) && inside.contains(key) && entry->isLike(*inside.constFind(key)))
            continue;
        Syntax value = valueAfterLoop(key, values, *entry, range, line.place);
        // What an inner loop works out gets a name, since the notation's loops do not nest.
        if (isInner && value.kind != Syntax::Kind::Unread) {
            if (usesHeldValue(value) || value.mentions(outer) || key.endsWith(u']'))
                throw nestedLoopsError(line.place);
            value = m_definitions.define(
                {.place = line.place, .lastLine = line.lastLine, .target = nameSyntax(key, line.place)},
                value);
        }
        spend(values[key] = std::move(value));
    }
}

Syntax Follower::valueAfterLoop(const QString &key, const Values &before, const Syntax &afterRound,
                                const Syntax &range, Place place)
{
    const std::optional<Syntax> start = before.contains(key) ? std::optional(before[key]) : std::nullopt;
    const std::optional<RunningValue> running =
        range.kind == Syntax::Kind::Chain && (start || key.endsWith(u']'))
            ? afterLoop(key, start, afterRound, range)
            : std::nullopt;
    if (!running && m_part == Part::Setup)
        return spoilt(key, place);
    if (!running)
        return unreadSyntax(place, say(Tr::tr("Stonestep cannot follow what this loop does to %1. It follows "
                                              "a running min, max or total, as in best = min(best, …)."),
                                       QString(key).remove("[]")));
    if (running->largeStart)
        m_assumptions << say(Tr::tr("The large number on line %1 is taken for infinity."),
                             running->largeStart->place.line);
    if (!start)
        m_assumptions << Tr::tr("The cell is taken to start with a value that every option beats.");
    return running->value;
}

bool Follower::takePrefixSums(const Line &line, Values &values) const
{
    const auto meaningOf = [&](const Syntax &syntax) {
        return m_definitions.meaningOf(values.value(syntax.text, syntax));
    };
    const std::optional<PrefixSums> sums =
        prefixSumsMadeBy(line, [&](const Syntax &count, const Syntax &list) {
            return meaningOf(count).isName(u"n") || meaningOf(count).isLike(callSyntax("len", {list}, {}));
        });
    // They are the row's only if the list is still as it came.
    if (!sums || sums->areInclusive || sums->list.kind != Syntax::Kind::Name ||
        values.contains(sums->list.text))
        return false;
    values[sums->name] = nameSyntax("P", line.place);
    return true;
}

void Follower::effect(const Line &line, Values &values)
{
    if (isHarmless(line.value)) {
        // What is printed may be the answer.
        const std::vector<Syntax> given = line.value.arguments();
        if (m_part == Part::Setup && !given.empty() && given.back().mentions(m_subject.table))
            values[returned()] = valueOf(given.back(), values);
        return;
    }
    if (m_part != Part::Setup)
        refuse(line.kind == Line::Kind::Unread
                   ? line.value
                   : unreadSyntax(line.place, Tr::tr("Stonestep cannot tell what this call does. Keep only "
                                                     "the lines that work the cell's value out.")));
    if (const auto change = changeOfList(line.value)) {
        assign({.place = line.place,
                .lastLine = line.lastLine,
                .target = change->first,
                .value = change->second},
               values);
        return;
    }
    line.value.forEach([&](const Syntax &piece) {
        if (piece.kind == Syntax::Kind::Name && !piece.isName(u"n") && !isKnownFunction(piece.text) &&
            !piece.isName(m_subject.table))
            values[piece.text] = spoilt(piece.text, line.place);
    });
    if (line.value.mentions(m_subject.table) && line.value.mentions(u"return"))
        values[returned()] = line.value;
}

const Lines *Follower::linesOnMiss(const Line &branch, const Syntax &condition, const Values &values)
{
    if (!usesMemo(condition))
        return nullptr;
    const Syntax &test = condition.bare();
    const bool isNegated = test.kind == Syntax::Kind::Prefixed;
    const QString sign = (isNegated ? test.parts.back().bare() : test).sign();
    bool isAboutOwnCell = !QStringList{"and", "or", "&&", "||"}.contains(sign) && test.parts.size() <= 3 &&
                          std::ranges::all_of(m_subject.indices,
                                              [&](const Syntax &index) { return test.mentions(index.text); });
    test.forEach([&](const Syntax &piece) {
        isAboutOwnCell = isAboutOwnCell && (!m_subject.memos.contains(piece.head()) || isOwnCell(piece));
    });
    const bool asksIfMissing = QStringList{"==", "=", "not in", "is", "<"}.contains(sign) != isNegated;
    const Lines &onHit = asksIfMissing ? branch.otherwise : branch.body;
    const Syntax hit = onHit.size() == 1 && onHit[0].kind == Line::Kind::Return
                           ? valueOf(onHit[0].value, values).bare()
                           : Syntax();
    if (!isAboutOwnCell ||
        (!(m_subject.memos.contains(hit.head()) && isOwnCell(hit)) && !(asksIfMissing && onHit.empty())))
        throw RecurrenceError(
            branch.place,
            Tr::tr("Stonestep cannot follow this use of the memo. It takes one test of the cell itself, as "
                   "in “if (i, j) in memo: return memo[i, j]”. You can also leave the memo out."));
    m_memoReturned = hit.head();
    return asksIfMissing ? &branch.body : &branch.otherwise;
}

void Follower::checkReturn(const Syntax &value, const Values &values) const
{
    const auto stored = values.constFind(cellKeyOf(m_memoReturned));
    if (stored != values.cend() && !stored->isLike(value))
        throw RecurrenceError(value.place, Tr::tr("The function returns one value and stores another in its "
                                                  "memo, so a second call would not give the same answer."));
}

bool Follower::isOwnCell(const Syntax &applied) const
{
    std::vector<Syntax> given = applied.arguments();
    if (given.size() == 1 && given[0].bare().kind == Syntax::Kind::Group)
        given = std::vector(given[0].bare().parts);
    return std::ranges::equal(given, m_subject.indices, &Syntax::isLike);
}

bool Follower::usesMemo(const Syntax &syntax) const
{
    return m_part == Part::Cell &&
           std::ranges::any_of(m_subject.memos, [&](const QString &memo) { return syntax.mentions(memo); });
}

Syntax Follower::valueOf(const Syntax &syntax, const Values &values)
{
    if (syntax.kind == Syntax::Kind::Name) {
        const bool isKept =
            syntax.isName(m_subject.table) || (m_part == Part::Cell && m_subject.memos.contains(syntax.text));
        const auto held = isKept ? values.cend() : values.constFind(syntax.text);
        if (held != values.cend())
            spend(*held);
        return held == values.cend() ? syntax : *held;
    }
    if (syntax.kind == Syntax::Kind::Unread)
        return syntax;
    const bool isRange = syntax.kind == Syntax::Kind::For;
    const Values inner = isRange ? withoutKey(values, syntax.parts[1].parts[2].text) : values;
    Syntax value{syntax.kind, syntax.text, syntax.place};
    for (const Syntax &part : syntax.parts) {
        const bool isFunction = &part == syntax.parts.data() && syntax.kind == Syntax::Kind::Applied &&
                                syntax.parts[1].text == u"(" && part.kind == Syntax::Kind::Name;
        value.parts.push_back(isFunction ? part : valueOf(part, inner));
    }
    if (const auto cell = values.constFind(cellKeyOf(value.head()));
        cell != values.cend() && isOwnCell(value)) {
        spend(*cell);
        return *cell;
    }
    if (value.kind == Syntax::Kind::If && value.parts.size() == 3)
        return choiceBetween(value.parts[0], value.parts[1], value.parts[2]);
    // In Python, x[-1] is the last item.
    if (value.kind == Syntax::Kind::Applied && value.parts.size() == 2 && value.parts[1].text == u"[" &&
        value.parts[1].parts.size() == 1 &&
        value.parts[1].parts[0].isLike(
            {Syntax::Kind::Prefixed, {}, {}, {{Syntax::Kind::Sign, "-"}, numberSyntax(1, {})}}))
        value.parts[1].parts[0] =
            chainSyntax(callSyntax("len", {value.parts[0]}, value.place), "-", numberSyntax(1, value.place));
    return value.head() == m_subject.table && !m_subject.parameters.isEmpty() ? callOfTable(value)
                                                                              : flattened(std::move(value));
}

/// With only its two indices.
Syntax Follower::callOfTable(const Syntax &call)
{
    const std::vector<Syntax> given = call.arguments();
    std::vector<Syntax> indices;
    for (qsizetype place = 0; place < std::min<qsizetype>(m_subject.parameters.size(), std::ssize(given));
         ++place) {
        const QString &parameter = m_subject.parameters[place];
        if (std::ranges::count(m_subject.indices, parameter, &Syntax::text) > 0)
            indices.push_back(given[place]);
        else if (!m_firstArguments.contains(parameter))
            m_firstArguments[parameter] = given[place];
    }
    return callSyntax(m_subject.table, std::move(indices), call.place);
}

void Follower::spend(const Syntax &value)
{
    constexpr qsizetype kLargestValue = 1500;
    constexpr qsizetype kMostWork = 200'000;
    const qsizetype size = value.size();
    m_work += 10 + size;
    if (size > kLargestValue || m_work > kMostWork)
        throw WorkError(
            value.place,
            Tr::tr("This program is too long to follow. Give only the function that works out one cell."));
}

} // namespace stonestep
