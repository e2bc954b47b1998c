#include "recurrence/reading/program_reader.h"

#include "base/text.h"
#include "recurrence/reading/follower.h"
#include "recurrence/reading/spellings.h"

#include <ranges>

namespace stonestep {
namespace {

using Values = Follower::Values;

void forEachPiece(const Lines &lines, const std::function<void(const Syntax &)> &visit)
{
    forEachLine(lines, [&](const Line &line) { line.value.forEach(visit); });
}

bool isGeneralCell(const Syntax &target)
{
    const std::vector<Syntax> indices = target.arguments();
    return !target.head().isEmpty() && indices.size() == 2 && indices[0].kind == Syntax::Kind::Name &&
           indices[1].kind == Syntax::Kind::Name && indices[0].text != indices[1].text;
}

/// Not those of a function inside them.
bool callsDirectly(const Lines &lines, const QString &name)
{
    return std::ranges::any_of(lines, [&](const Line &line) {
        return line.kind != Line::Kind::Function &&
               ((line.value.mentions(name) &&
                 (line.value.kind != Syntax::Kind::Unread || line.value.mentions(u"return"))) ||
                callsDirectly(line.body, name) || callsDirectly(line.otherwise, name));
    });
}

/// "lines 1–4, 9 and 12"
QString listOfLines(const QList<int> &numbers)
{
    QStringList runs;
    for (qsizetype first = 0, last = 0; first < numbers.size(); first = ++last) {
        while (last + 1 < numbers.size() && numbers[last + 1] <= numbers[last] + 1)
            ++last;
        runs << (numbers[first] == numbers[last] ? number(numbers[first])
                                                 : say("%1–%2", numbers[first], numbers[last]));
    }
    return say(numbers.first() == numbers.last() ? Tr::tr("the code on line %1")
                                                 : Tr::tr("the code on lines %1"),
               runs.join(", "));
}

class ProgramReader
{
public:
    explicit ProgramReader(const Lines &lines) : m_lines(lines)
    {
        forEachLine(lines, [&](const Line &line) {
            if (line.kind == Line::Kind::Function)
                m_functions.push_back(&line);
        });
    }

    Written read()
    {
        const auto recursive = std::ranges::find_if(
            m_functions, [](const Line *each) { return callsDirectly(each->body, each->target.head()); });
        if (recursive != m_functions.end())
            readFunction(**recursive);
        else
            readBody(m_functions.empty() ? m_lines : m_functions.front()->body);
        std::vector<Syntax> statements = m_definitions.neededBy(m_written.statements, m_usedLines);
        m_written.statements.insert(m_written.statements.begin(), statements.begin(), statements.end());
        refuseOtherMeaningOfN();
        QList<int> unused;
        forEachLine(m_lines, [&](const Line &line) {
            if (!m_usedLines.contains(line.place.line) && line.kind != Line::Kind::Function)
                unused << line.place.line;
        });
        std::ranges::sort(unused);
        if (!unused.isEmpty())
            m_written.leftOut << listOfLines(unused);
        m_written.assumptions.removeDuplicates();
        return m_written;
    }

private:
    void reserveNames()
    {
        QSet<QString> reserved{"i",
                               "j",
                               "P",
                               "answer",
                               "sum",
                               "min",
                               "max",
                               "abs",
                               "len",
                               "sorted",
                               m_subject.table,
                               m_subject.indices[0].text,
                               m_subject.indices[1].text};
        forEachLine(m_lines, [&](const Line &line) {
            if (line.kind == Line::Kind::Loop && line.value.kind == Syntax::Kind::Chain)
                reserved << line.value.parts[2].text;
            if (line.kind == Line::Kind::Function)
                reserved << line.target.head();
        });
        m_definitions = Definitions(reserved);
    }

    void use(const Lines &lines)
    {
        forEachLine(lines, [&](const Line &line) { m_usedLines << line.place.line; });
    }

    void findMemos(const Lines &body)
    {
        forEachLine(body, [&](const Line &line) {
            if (line.kind == Line::Kind::Assign && !line.target.head().isEmpty())
                m_subject.memos << line.target.head();
            // int &best = memo[i][j]
            if (line.kind == Line::Kind::Assign && line.value.head() != m_subject.table &&
                isGeneralCell(line.value) && line.value.parts[1].text == u"[" &&
                line.value.head() != u"sum" && m_subject.parameters.size() > 1 &&
                isTested(body, line.target.text))
                m_subject.memos << line.value.head();
        });
        m_subject.memos.remove(m_subject.table);
        if (!m_subject.memos.isEmpty())
            m_written.assumptions << Tr::tr("The memo is taken to give back what was stored in it.");
    }

    static bool isTested(const Lines &body, const QString &name)
    {
        return std::ranges::any_of(
            body, [&](const Line &line) { return line.kind == Line::Kind::If && line.value.mentions(name); });
    }

    void readFunction(const Line &function)
    {
        const std::vector<Syntax> parameters = function.target.arguments();
        m_subject.table = function.target.head();
        for (std::size_t place = 0; place < parameters.size(); ++place) {
            m_subject.parameters << parameters[place].text;
            bool varies = false;
            forEachPiece(function.body, [&](const Syntax &piece) {
                const std::vector<Syntax> given =
                    piece.head() == m_subject.table ? piece.arguments() : std::vector<Syntax>();
                varies = varies || (place < given.size() && !given[place].isLike(parameters[place]));
            });
            if (varies || parameters.size() == 2)
                m_subject.indices.push_back(parameters[place]);
        }
        if (m_subject.indices.size() != 2)
            throw RecurrenceError(function.target.place,
                                  say(Tr::tr("%1 of this function's parameters change from call to call. A "
                                             "cell has two, for the two ends of its interval."),
                                      m_subject.indices.size()));
        reserveNames();
        findMemos(function.body);
        Values values = followSetup(function);
        for (const Syntax &index : m_subject.indices)
            values.remove(index.text);
        addHelpers(values);
        addCell(function.body, values, Follower::returned(), function.target.place);
    }

    /// What the function's names stand for when it is first called. Also takes the answer.
    Values followSetup(const Line &function)
    {
        Follower setup(m_subject, m_definitions, Follower::Part::Setup);
        Values values = setup.follow(m_lines, {});
        const auto caller = std::ranges::find_if(m_functions, [&](const Line *each) {
            return each != &function && each->target.head() != u"main" && // That one only tries an example.
                   callsDirectly(each->body, m_subject.table);
        });
        if (caller != m_functions.end()) {
            forget((*caller)->target.arguments(), values);
            values = setup.follow((*caller)->body, values);
        }
        if (const Syntax answer = values.take(Follower::returned());
            answer.mentions(m_subject.table) || m_definitions.meaningOf(answer).mentions(m_subject.table)) {
            m_written.statements.push_back(statementSyntax(nameSyntax("answer", answer.place), answer));
            m_usedLines << answer.place.line;
        }
        forget(function.target.arguments(), values);
        for (auto given = setup.firstArguments().begin(); given != setup.firstArguments().end(); ++given)
            values[given.key()] = *given;
        m_written.assumptions << setup.assumptions();
        return values;
    }

    void forget(const std::vector<Syntax> &parameters, Values &values)
    {
        for (const Syntax &parameter : parameters) {
            values.remove(parameter.text);
            m_written.parameters << parameter.text;
        }
    }

    void addHelpers(const Values &globals)
    {
        for (const Line *function : m_functions) {
            const QString name = function->target.head();
            if (name == m_subject.table || isKnownFunction(name) ||
                callsDirectly(function->body, m_subject.table))
                continue;
            Values values = globals;
            for (const Syntax &parameter : function->target.arguments())
                values.remove(parameter.text);
            try {
                values =
                    Follower(m_subject, m_definitions, Follower::Part::Helper).follow(function->body, values);
                m_definitions.defineHelper(
                    *function,
                    values.value(Follower::returned(),
                                 unreadSyntax(function->place, Tr::tr("This function returns nothing."))));
            } catch (const RecurrenceError &error) {
                m_definitions.defineHelper(*function, unreadSyntax(error.place(), error.cause()));
            }
        }
    }

    Values addCell(const Lines &body, const Values &before, const QString &key, Place place)
    {
        Follower follower(m_subject, m_definitions, Follower::Part::Cell);
        Values values = follower.follow(body, before);
        if (!values.contains(key))
            throw RecurrenceError(
                place, Tr::tr("This gives the cell no value. Add a line that returns or stores one."));
        values[key].forEach([&](const Syntax &piece) {
            if (m_subject.memos.contains(piece.head()))
                throw RecurrenceError(
                    piece.place, Tr::tr("The result depends on what the memo holds here, which Stonestep "
                                        "cannot know. Start the best value at infinity, and call the "
                                        "function for each other cell."));
        });
        const Syntax head =
            callSyntax(m_subject.table, m_subject.indices, place, key == Follower::returned() ? "(" : "[");
        m_written.statements.push_back(statementSyntax(head, values[key]));
        m_written.assumptions << follower.assumptions();
        use(body);
        return values;
    }

    /// Without a function around it: lines that store a cell, or that return its value.
    void readBody(const Lines &lines)
    {
        std::optional<Syntax> stored;
        forEachLine(lines, [&](const Line &line) {
            if (!stored && line.kind == Line::Kind::Assign && isGeneralCell(line.target) &&
                readsOtherCells(lines, line.target))
                stored = line.target;
        });
        if (stored) {
            readLoopBody(lines, *stored);
            return;
        }
        QSet<QString> variables{"n"};
        forEachLine(lines, [&](const Line &line) {
            variables << (line.kind == Line::Kind::Loop && line.value.kind == Syntax::Kind::Chain
                              ? line.value.parts[2].text
                              : line.target.text);
        });
        std::array<std::optional<Syntax>, 2> indices;
        forEachPiece(lines, [&](const Syntax &piece) {
            const std::vector<Syntax> given = piece.arguments();
            if (given.size() != 2 || piece.head().isEmpty() || isKnownFunction(piece.head()) ||
                piece.head().toLower() == u"sum" || (isGeneralCell(piece) && piece.parts[1].text == u"["))
                return;
            m_subject.table =
                m_subject.table.isEmpty() || piece.parts[1].text == u"(" ? piece.head() : m_subject.table;
            for (std::size_t end = 0; end < 2; ++end) {
                given[end].forEach([&](const Syntax &name) {
                    if (name.kind == Syntax::Kind::Name && !variables.contains(name.text) && !indices.at(end))
                        indices.at(end) = name;
                });
            }
        });
        const Place place = lines.empty() ? Place() : lines.front().place;
        m_subject.indices = {indices[0].value_or(Syntax()), indices[1].value_or(Syntax())};
        if (!indices[0] || !indices[1] || m_subject.indices[0].text == m_subject.indices[1].text)
            refuseFirstUnread(lines, place);
        reserveNames();
        findMemos(lines);
        addCell(lines, {}, Follower::returned(), place);
    }

    [[noreturn]] static void refuseFirstUnread(const Lines &lines, Place place)
    {
        forEachPiece(lines, [](const Syntax &piece) {
            if (piece.kind == Syntax::Kind::Unread)
                throw RecurrenceError(piece.place, piece.text);
        });
        throw RecurrenceError(place,
                              Tr::tr("This code works out no cell from other cells. Give a function of i and "
                                     "j that calls itself, or the lines that store dp[i][j]."));
    }

    static bool readsOtherCells(const Lines &lines, const Syntax &cell)
    {
        bool reads = false;
        forEachPiece(lines, [&](const Syntax &piece) {
            reads = reads || (piece.head() == cell.head() && !piece.isLike(cell));
        });
        return reads;
    }

    void readLoopBody(const Lines &lines, const Syntax &cell)
    {
        m_subject = {cell.head(), cell.arguments()};
        reserveNames();
        Lines body;
        for (const Line &line : lines) {
            const bool isOverCells =
                line.kind == Line::Kind::Loop &&
                (line.value.kind != Syntax::Kind::Chain || isIndex(line.value.parts[2]) ||
                 std::ranges::count(line.body, Line::Kind::Loop, &Line::kind) > 0);
            if (isOverCells &&
                !std::ranges::all_of(line.body, [&](const Line &each) { return isCaseByItself(each); }))
                throw RecurrenceError(line.place,
                                      Tr::tr("Give only the base cases and the body of the loops, without "
                                             "the loops over the cells: a recurrence has no order to check. "
                                             "To check a whole program, run it in Check My Work."));
            for (const Line &each : isOverCells ? line.body : Lines{line}) {
                if (isCaseByItself(each)) {
                    m_written.statements.push_back(statementSyntax(each.target, each.value, each.condition));
                    m_usedLines << line.place.line << each.place.line;
                } else if (each.kind == Line::Kind::Return) {
                    body.push_back({.place = each.place,
                                    .lastLine = each.lastLine,
                                    .target = nameSyntax("answer", each.place),
                                    .value = each.value});
                } else if (!isIndex(each.target) && !each.target.isName(m_subject.table)) {
                    body.push_back(each);
                }
            }
        }
        const Values values = addCell(body, {}, m_subject.table + "[]", cell.place);
        m_written.statements.back().parts[0] = cell;
        // The cases that stand by themselves may use the names too.
        for (Syntax &statement : m_written.statements | std::views::reverse | std::views::drop(1))
            statement = statement.changed([&](const Syntax &piece) {
                return piece.kind == Syntax::Kind::Name && !isIndex(piece) ? values.value(piece.text, piece)
                                                                           : piece;
            });
        for (auto value = values.begin(); value != values.end(); ++value) {
            const bool isAnswer =
                QStringList{"answer", "ans", "result"}.contains(value.key(), Qt::CaseInsensitive);
            const Syntax &meaning = m_definitions.meaningOf(*value);
            if (isAnswer && meaning.mentions(m_subject.table) && !meaning.mentions(m_subject.indices[0].text))
                m_written.statements.push_back(statementSyntax(nameSyntax("answer", value->place), meaning));
        }
    }

    bool isIndex(const Syntax &name) const
    {
        return name.kind == Syntax::Kind::Name &&
               std::ranges::count(m_subject.indices, name.text, &Syntax::text) > 0;
    }

    /// A base case, or a case with its condition after it.
    bool isCaseByItself(const Line &line) const
    {
        return line.kind == Line::Kind::Assign && line.target.head() == m_subject.table &&
               (line.condition || !isGeneralCell(line.target));
    }

    /// As the length of a stick is, on some judges.
    void refuseOtherMeaningOfN() const
    {
        for (const Syntax &statement :
             m_written.parameters.contains("n") ? m_written.statements : std::vector<Syntax>()) {
            statement.forEach([](const Syntax &piece) {
                for (const Syntax &part :
                     piece.kind == Syntax::Kind::Chain ? piece.parts : std::vector<Syntax>()) {
                    if (part.kind == Syntax::Kind::Group && part.text == u"[" && part.mentions(u"n"))
                        throw RecurrenceError(
                            part.place,
                            Tr::tr("Here n is a value that the function is given, but in Stonestep n is the "
                                   "length of the row. Take that value from the row instead."));
                }
            });
        }
    }

    const Lines &m_lines;
    std::vector<const Line *> m_functions;
    Follower::Subject m_subject;
    Definitions m_definitions{{}};
    Written m_written;
    QSet<int> m_usedLines;
};

} // namespace

bool isProgram(const Lines &lines)
{
    const auto isCell = [](const Line &line) {
        return line.kind == Line::Kind::Assign && line.target.kind == Syntax::Kind::Applied;
    };
    const bool hasCell = std::ranges::any_of(lines, isCell);
    bool isOrdered = false;
    std::vector<const Line *> earlier;
    forEachLine(lines, [&](const Line &line) {
        const bool isInner = &line < lines.data() || &line >= lines.data() + lines.size();
        bool readsItself = false;
        line.value.forEach(
            [&](const Syntax &piece) { readsItself = readsItself || piece.isLike(line.target); });
        const bool isAgain =
            std::ranges::any_of(earlier, [&](const Line *each) { return each->target.isLike(line.target); });
        const bool isForIndex =
            line.kind == Line::Kind::Loop && std::ranges::all_of(line.body, [&](const Line &each) {
                return isCell(each) && !isGeneralCell(each.target);
            });
        isOrdered =
            isOrdered || line.kind == Line::Kind::Function ||
            (line.kind == Line::Kind::Loop && !isForIndex) ||
            (line.kind == Line::Kind::Return && (isInner || !hasCell)) ||
            (line.kind == Line::Kind::Assign && ((isInner && !isCell(line)) || (isAgain && readsItself)));
        if (line.kind == Line::Kind::Assign)
            earlier.push_back(&line);
    });
    return isOrdered;
}

Written recurrenceOfProgram(const Lines &lines)
{
    return ProgramReader(lines).read();
}

} // namespace stonestep
