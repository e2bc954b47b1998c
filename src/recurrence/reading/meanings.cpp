#include "recurrence/reading/meanings.h"

#include "base/text.h"
#include "recurrence/reading/spellings.h"
#include "recurrence/resolver.h"

namespace stonestep {

bool defines(const std::vector<Syntax> &statements, const QString &name)
{
    return std::ranges::any_of(statements, [&](const Syntax &each) {
        return each.parts[0].isName(name) || each.parts[0].head() == name;
    });
}

QMap<QString, int> unknownNamesIn(const std::vector<Syntax> &statements, const Dialect &dialect)
{
    QMap<QString, int> names;
    for (const Syntax &statement : statements) {
        const auto note = [&](const Syntax &name, std::size_t indices) {
            const bool isKnown = QStringList{"a", "s", "P", "n"}.contains(name.text) ||
                                 dialect.rowNames.contains(name.text) || name.text.startsWith(u'.');
            if (name.kind == Syntax::Kind::Name && !isKnown && !defines(statements, name.text) &&
                !statement.parts[0].mentions(name.text))
                names[name.text] = static_cast<int>(indices);
        };
        statement.forEach([&](const Syntax &piece) {
            const QString head = piece.head().toLower();
            if (!head.isEmpty() && ((head != u"sum" && !isKnownFunction(head)) || isItemOfUnknownList(piece)))
                note(piece.parts[0], piece.arguments().size());
            // A whole list is joined to another, measured, added up or searched.
            const bool joinsLists =
                piece.kind == Syntax::Kind::Chain && std::ranges::any_of(piece.parts, [](const Syntax &part) {
                    return part.kind == Syntax::Kind::Group && part.text == u"[";
                });
            const bool takesList =
                (head == u"len" || head == u"sorted" || head == u"sum" || head == u"sumof") &&
                piece.parts[1].text == u"(" && piece.arguments().size() % 2 == 1;
            for (const Syntax &part : joinsLists  ? piece.parts
                                      : takesList ? std::vector{piece.arguments()[0]}
                                                  : std::vector<Syntax>())
                note(part, 1);
            if (piece.sign() == u"in")
                note(piece.parts[2], 0);
        });
    }
    return names;
}

std::vector<Syntax> withMeaning(const std::vector<Syntax> &statements, const QString &name, Meaning meaning,
                                const Dialect &dialect)
{
    QStringList rowNames = dialect.rowNames.mid(0, 1) << (dialect.rowIsWord ? "s" : "a") << name;
    rowNames.removeIf([&](const QString &each) { return defines(statements, each); });
    const QString own = meaning == Meaning::Row        ? rowNames.value(0, name)
                        : meaning == Meaning::RangeSum ? "sum"
                                                       : "P";
    std::vector<Syntax> changed;
    changed.reserve(statements.size());
    for (const Syntax &statement : statements) {
        changed.push_back(statement.changed([&](Syntax piece) {
            if (piece.isName(name) && meaning == Meaning::Row && name != u"sum")
                piece.text = own;
            if (piece.head() != name || (name == u"sum" && !isItemOfUnknownList(piece)))
                return piece;
            std::vector<Syntax> given = piece.arguments();
            if (meaning == Meaning::InclusiveSums && given.size() == 1)
                given[0] = chainSyntax(given[0], "+", numberSyntax(1, piece.place));
            return callSyntax(own, std::move(given), piece.place, meaning == Meaning::RangeSum ? "(" : "[");
        }));
    }
    return changed;
}

QString sentenceOn(const QString &name, Meaning meaning)
{
    switch (meaning) {
    case Meaning::Row: return say(Tr::tr("%1 is taken for the row."), name);
    case Meaning::PrefixSums: return say(Tr::tr("%1[k] is taken for the sum of the first k values."), name);
    case Meaning::InclusiveSums: return say(Tr::tr("%1[k] is taken for the sum of values 0 to k."), name);
    case Meaning::RangeSum: break;
    }
    return say(Tr::tr("%1(i, j) is taken for the sum of values i to j."), name);
}

} // namespace stonestep
