#pragma once

#include "recurrence/place.h"

#include <functional>
#include <optional>
#include <vector>

namespace stonestep {

/// A piece of a recurrence as it was written, before its names mean anything.
struct Syntax {
    enum class Kind {
        Number,
        Letters,
        Name,
        Sign,      ///< An operator.
        Prefixed,  ///< Signs, then their operand.
        Chain,     ///< Operands, with signs of one rank between them.
        Group,     ///< What stands in brackets, between the commas. The text is the opening bracket.
        Applied,   ///< A name or a group, then groups: a call, an item or a cell.
        Slice,     ///< The two ends of a[l:r].
        If,        ///< A value, its condition, and perhaps what else holds.
        For,       ///< A value, its loops as chains such as i <= k < j, and perhaps a Filter.
        Filter,    ///< The condition after a loop.
        Statement, ///< What is defined, its value, and perhaps a Filter.
        Unread,    ///< A value that could not be read. The text says why, and the parts are the names in it.
    };

    Kind kind = Kind::Number;
    QString text{};
    Place place{};
    std::vector<Syntax> parts{};

    bool isName(QStringView name) const { return kind == Kind::Name && text == name; }
    /// The name that an Applied starts with; otherwise empty.
    QString head() const
    {
        return kind == Kind::Applied && parts[0].kind == Kind::Name ? parts[0].text : QString();
    }
    /// Of an Applied: all that stands in its brackets, however they are written.
    std::vector<Syntax> arguments() const;
    /// "min", "max" or "sum", for a call of one in any letter case; otherwise empty.
    QString aggregate() const;
    /// The sign of a Chain of two operands; otherwise empty.
    QString sign() const { return kind == Kind::Chain && parts.size() == 3 ? parts[1].text : QString(); }
    /// Without any round brackets around it.
    const Syntax &bare() const;

    bool mentions(QStringView name) const;
    /// Whether the two are written alike, wherever they stand.
    bool isLike(const Syntax &other) const;
    /// How many pieces it has, itself included.
    qsizetype size() const;
    /// Itself first, and then all of its pieces.
    void forEach(const std::function<void(const Syntax &)> &visit) const;
    /// With each piece, from the innermost out, replaced by what `change` makes of it.
    Syntax changed(const std::function<Syntax(Syntax)> &change) const;
};

/// Marks what is missing in an outline.
constexpr QStringView kBlank = u"___";

constexpr int kDeepestNesting = 50;
RecurrenceError nestingError(Place place);

Syntax nameSyntax(const QString &name, Place place);
Syntax numberSyntax(qint64 number, Place place);
Syntax chainSyntax(Syntax left, const QString &sign, Syntax right);
Syntax groupSyntax(const QString &bracket, std::vector<Syntax> parts, Place place);
Syntax callSyntax(const QString &name, std::vector<Syntax> arguments, Place place,
                  const QString &bracket = "(");
Syntax negationSyntax(Syntax condition);
Syntax ifSyntax(Syntax value, Syntax condition, std::optional<Syntax> otherwise = {});
/// `value for range if filter`
Syntax forSyntax(Syntax value, Syntax range, std::optional<Syntax> filter = {});
Syntax statementSyntax(Syntax target, Syntax value, std::optional<Syntax> filter = {});
/// Either may be missing, which stands for a condition that always holds.
std::optional<Syntax> bothOf(std::optional<Syntax> one, std::optional<Syntax> other);

} // namespace stonestep
