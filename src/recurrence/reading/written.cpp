#include "recurrence/reading/written.h"

#include "base/text.h"
#include "recurrence/reading/line_parser.h"
#include "recurrence/reading/program_reader.h"
#include "recurrence/reading/spellings.h"

#include <QRegularExpression>

#include <ranges>

namespace stonestep {
namespace {

/// The names that the text itself gives a meaning.
QSet<QString> ownNamesIn(const Lines &lines)
{
    QSet<QString> names;
    forEachLine(lines, [&](const Line &line) {
        if (line.target.kind == Syntax::Kind::Name || line.kind == Line::Kind::Function ||
            line.target.arguments().size() > 1) {
            line.target.forEach([&](const Syntax &piece) { names << piece.text; });
        }
        if (line.kind == Line::Kind::Loop && line.value.kind == Syntax::Kind::Chain)
            names << line.value.parts[2].text;
        line.value.forEach([&](const Syntax &piece) {
            if (piece.kind == Syntax::Kind::For)
                names << piece.parts[1].parts[2].text;
        });
        if (line.target.arguments().size() == 1 && line.target.parts[1].text == u"(")
            names << line.target.head();
    });
    return names;
}

void addStatements(const Lines &lines, const std::optional<Syntax> &condition,
                   std::vector<Syntax> &statements)
{
    for (const Line &line : lines) {
        if (line.value.kind == Syntax::Kind::Unread)
            throw RecurrenceError(line.value.place, line.value.text);
        switch (line.kind) {
        case Line::Kind::Assign:
            statements.push_back(statementSyntax(line.target, line.value, bothOf(condition, line.condition)));
            break;
        case Line::Kind::Return:
            statements.push_back(statementSyntax(nameSyntax("answer", line.place), line.value));
            break;
        case Line::Kind::Loop: addStatements(line.body, condition, statements); break;
        case Line::Kind::If:
            // A case with a condition comes before one without, so "else" needs none of its own.
            addStatements(line.body, bothOf(condition, line.value), statements);
            addStatements(line.otherwise, condition, statements);
            break;
        default:
            throw RecurrenceError(
                line.place, Tr::tr("This line gives nothing a value. A line looks like this: dp[i][j] = …"));
        }
    }
}

/// In min(dp[i][j], …), the cell itself stands for the best so far.
bool dropRunningBest(Syntax &statement, bool isInProgram)
{
    bool hasDropped = false;
    const Syntax cell = statement.parts[0];
    statement.parts[1] = statement.parts[1].changed([&](Syntax piece) {
        if (cell.kind != Syntax::Kind::Applied || piece.aggregate().isEmpty() || piece.aggregate() == u"sum")
            return piece;
        std::vector<Syntax> &arguments = piece.parts[1].parts;
        if (arguments.size() > 1 &&
            (isInProgram || std::ranges::count(arguments, Syntax::Kind::For, &Syntax::kind) > 0))
            hasDropped =
                std::erase_if(arguments, [&](const Syntax &each) { return each.isLike(cell); }) > 0 ||
                hasDropped;
        return piece;
    });
    return hasDropped;
}

/// A program's own sum(list, i, j) is followed as any helper is, and so needs a name of its own.
void renameOwnSum(Lines &lines)
{
    bool isOwn = false;
    forEachLine(lines, [&](const Line &line) {
        isOwn = isOwn || (line.kind == Line::Kind::Function && line.target.head() == u"sum");
    });
    const auto renamed = [&](Syntax piece) {
        if (isOwn && piece.head() == u"sum" && piece.arguments().size() > 1)
            piece.parts[0].text = "sumOf";
        return piece;
    };
    forEachLine(lines, [&](Line &line) {
        line.target = line.target.changed(renamed);
        line.value = line.value.changed(renamed);
    });
}

/// In "nums = [1] + nums + [1]", the second name is the row. The new list gets a name of its own.
void renamePaddedRow(Written &written)
{
    const auto padding = std::ranges::find_if(written.statements, [](const Syntax &each) {
        const std::vector<Syntax> &terms = each.parts[1].parts;
        return each.parts[0].kind == Syntax::Kind::Name && each.parts[1].kind == Syntax::Kind::Chain &&
               each.parts[1].mentions(each.parts[0].text) &&
               std::ranges::count(terms, "[", &Syntax::text) > 0;
    });
    const auto isInUse = [](const Syntax &each) { return each.mentions(u"padded"); };
    if (padding == written.statements.end() || std::ranges::any_of(written.statements, isInUse))
        return;
    const QString name = padding->parts[0].text;
    const Syntax list = padding->parts[1];
    for (Syntax &statement : written.statements) {
        statement = statement.changed([&](const Syntax &piece) {
            return piece.isName(name) ? nameSyntax("padded", piece.place) : piece;
        });
    }
    padding->parts[1] = list;
    written.assumptions << say(Tr::tr("The longer %1 is called padded, since the row has that name."), name);
}

/// "Time = O(n^2)"
bool isCost(const Line &line)
{
    return line.target.kind == Syntax::Kind::Name &&
           QStringList{"O", "Θ", "Theta"}.contains(line.value.head());
}

} // namespace

Written Written::read(const QString &text)
{
    const Tokens tokens = tokensOf(text);
    LineParser parser(tokens);
    Lines lines = parser.all();
    QStringList leftOut = parser.leftOut();
    std::erase_if(lines, [&](const Line &line) {
        if (isCost(line))
            leftOut << tokens.lines[line.place.line - 1].simplified();
        return isCost(line);
    });
    renameOwnSum(lines);
    const QSet<QString> ownNames = ownNamesIn(lines);
    forEachLine(lines, [&](Line &line) {
        line.value = inUsualSpelling(line.value, ownNames);
        if (line.condition)
            line.condition = inUsualSpelling(*line.condition, ownNames);
    });

    const bool isInProgram = isProgram(lines);
    Written written = isInProgram ? recurrenceOfProgram(lines) : Written();
    if (!isInProgram) {
        addStatements(lines, {}, written.statements);
        renamePaddedRow(written);
    }
    for (Syntax &statement : written.statements) {
        if (dropRunningBest(statement, isInProgram))
            written.assumptions << Tr::tr("The cell is taken to start with a value that every option beats.");
    }
    written.assumptions.removeDuplicates();
    constexpr qsizetype kLongestQuote = 40;
    for (const QString &words : leftOut | std::views::reverse)
        written.leftOut.prepend(say(Tr::tr("“%1”"), words.size() > kLongestQuote
                                                        ? words.left(kLongestQuote - 1).trimmed() + u'…'
                                                        : words));
    return written;
}

QStringList Written::notes() const
{
    constexpr int kMostListed = 12;
    const QString listed = joinElided(static_cast<int>(leftOut.size()), kMostListed, ", ",
                                      [&](int index) { return leftOut[index]; });
    return leftOut.isEmpty() ? assumptions : assumptions + QStringList{say(Tr::tr("Left out: %1."), listed)};
}

bool looksLikeRecurrence(const QString &text)
{
    // The indices may have any names: dp[i][j] = …, m[left, right] = … or m_{i,j} &= ….
    static const QRegularExpression pattern(
        R"([\w}] ?(?:[\[(]|_\{) ?\p{L}\w* ?(?:,|\] ?\[)[^=\n]{1,30}[\])}] *(?:&? ?:?=|←)[^\n]*\S|)"
        R"(\breturn\b[^\n]*\w[\[(])",
        QRegularExpression::UseUnicodePropertiesOption);
    constexpr qsizetype kLongestLookedAt = 100'000;
    return text.left(kLongestLookedAt).contains(pattern);
}

} // namespace stonestep
