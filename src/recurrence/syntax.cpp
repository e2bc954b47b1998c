#include "recurrence/syntax.h"

#include "base/text.h"
#include "recurrence/plain_text.h"

#include <QRegularExpression>

#include <tao/pegtl.hpp>

namespace stonestep {
namespace {

namespace peg = tao::pegtl;

// No rule reads anything twice, so the time is linear in the text.
namespace grammar {

using peg::if_must;
using peg::must;
using peg::one;
using peg::opt;
using peg::seq;
using peg::sor;
using peg::star;
using peg::two;

// clang-format off
template <typename Rule> struct Token : seq<Rule, star<one<' '>>> {};

using IfWord = sor<TAO_PEGTL_KEYWORD("if"), TAO_PEGTL_KEYWORD("when")>;
using ElseWord = TAO_PEGTL_KEYWORD("else");
using ForWord = TAO_PEGTL_KEYWORD("for");
using InWord = TAO_PEGTL_KEYWORD("in");
using NotWord = TAO_PEGTL_KEYWORD("not");
using AndWord = TAO_PEGTL_KEYWORD("and");
using OrWord = TAO_PEGTL_KEYWORD("or");
using OtherwiseWord = TAO_PEGTL_KEYWORD("otherwise");
struct Keyword : sor<IfWord, ElseWord, ForWord, InWord, NotWord, AndWord, OrWord, OtherwiseWord> {};

struct Number : seq<peg::digit, star<sor<peg::identifier_other, one<'.'>>>> {};
template <char Mark> struct Quoted : seq<one<Mark>, peg::until<one<Mark>>> {};
struct Letters : sor<Quoted<'"'>, Quoted<'\''>> {};
struct Name : seq<peg::not_at<Keyword>, peg::identifier> {};
template <typename... Spellings> struct Sign : sor<Spellings...> {};

struct Argument;
struct Comma : Token<one<','>> {};
template <char Bracket> struct Closing : one<Bracket> {};
template <char Open, char Close>
struct Bracketed : seq<Token<one<Open>>, opt<Argument, star<Comma, Argument>, opt<Comma>>, must<Closing<Close>>> {};
struct Group : sor<Bracketed<'(', ')'>, Bracketed<'[', ']'>, Bracketed<'{', '}'>> {};
struct Applied : seq<Token<sor<Number, Letters, Name, Group>>, star<Token<Group>>> {};

template <typename Operator, typename Operand>
struct Prefixed : sor<if_must<peg::plus<Token<Operator>>, Operand>, Operand> {};
template <typename Operator, typename Operand>
struct Chain : seq<Operand, star<if_must<Token<Operator>, Operand>>> {};

using Factor = Prefixed<Sign<one<'-', '+', '!'>>, Applied>;
using Product = Chain<Sign<two<'/'>, two<'*'>, one<'*', '/', '%', '^'>>, Factor>;
using Sum = Chain<Sign<one<'+', '-'>>, Product>;
using Comparison = Chain<Sign<seq<one<'<', '>', '=', '!'>, one<'='>>, one<'<', '>', '='>, InWord, seq<Token<NotWord>, InWord>>, Sum>;
using Negation = Prefixed<Sign<NotWord>, Comparison>;
using Conjunction = Chain<Sign<AndWord, two<'&'>>, Negation>;
using Disjunction = Chain<Sign<OrWord, two<'|'>>, Conjunction>;

struct Expression : seq<Disjunction, opt<if_must<Token<IfWord>, Disjunction>, opt<if_must<Token<ElseWord>, Expression>>>> {};
struct Filter : if_must<Token<IfWord>, Disjunction> {};
struct Looped : seq<Expression, opt<peg::plus<if_must<Token<ForWord>, Disjunction>>, opt<Filter>>> {};
struct Slice : seq<Looped, opt<if_must<Token<one<':'>>, Expression>>> {};
struct Argument : seq<Slice> {};

struct Equals : Token<seq<opt<one<':'>>, one<'='>>> {};
struct LineEnd : Token<one<'\n', ';'>> {};
struct Statement : seq<Applied, must<Equals, Expression>, opt<Comma>, opt<sor<Token<OtherwiseWord>, Token<ElseWord>, Filter>>> {};
struct End : peg::eof {};
struct Statements : seq<Token<peg::success>, star<sor<LineEnd, if_must<Statement, LineEnd>>>, must<End>> {};
struct LoneExpression : must<Token<peg::success>, Expression, LineEnd, End> {};

template <typename Rule> constexpr std::optional<Syntax::Kind> kKindOf = std::nullopt;
template <> constexpr std::optional kKindOf<Number> = Syntax::Kind::Number;
template <> constexpr std::optional kKindOf<Letters> = Syntax::Kind::Letters;
template <> constexpr std::optional kKindOf<Name> = Syntax::Kind::Name;
template <typename... Spellings> constexpr std::optional kKindOf<Sign<Spellings...>> = Syntax::Kind::Sign;
template <typename Operator, typename Operand> constexpr std::optional kKindOf<Prefixed<Operator, Operand>> = Syntax::Kind::Prefixed;
template <typename Operator, typename Operand> constexpr std::optional kKindOf<Chain<Operator, Operand>> = Syntax::Kind::Chain;
template <> constexpr std::optional kKindOf<Group> = Syntax::Kind::Group;
template <> constexpr std::optional kKindOf<Applied> = Syntax::Kind::Applied;
template <> constexpr std::optional kKindOf<Slice> = Syntax::Kind::Slice;
template <> constexpr std::optional kKindOf<Expression> = Syntax::Kind::If;
template <> constexpr std::optional kKindOf<Looped> = Syntax::Kind::For;
template <> constexpr std::optional kKindOf<Filter> = Syntax::Kind::Filter;
template <> constexpr std::optional kKindOf<Statement> = Syntax::Kind::Statement;
// clang-format on

} // namespace grammar

/// Follows the parse and builds its syntax.
struct Builder {
    const PlainText &text;
    std::vector<Syntax> open{Syntax()};

    void close(Syntax::Kind kind, std::size_t first, std::size_t end);
    [[noreturn]] void fail(std::size_t byte, const QString &expected) const;
};

void Builder::close(Syntax::Kind kind, std::size_t first, std::size_t end)
{
    using enum Syntax::Kind;
    Syntax piece = std::move(open.back());
    open.pop_back();
    // A rank of the grammar that holds only the next one leaves no trace.
    if (piece.parts.size() == 1 && kind != Group && kind != Filter) {
        open.back().parts.push_back(std::move(piece.parts.front()));
        return;
    }
    piece.kind = kind;
    piece.place = text.placeOf(first, end);
    if (kind <= Sign || kind == Group)
        piece.text = QString::fromStdString(text.bytes().substr(first, kind == Group ? 1 : end - first));
    open.back().parts.push_back(std::move(piece));
}

/// How the notation says what another language says in the way of `line`; empty if it shows no such habit.
QString adviceOn(const QString &line)
{
    const auto has = [&](const char *pattern) { return line.contains(QRegularExpression(pattern)); };
    if (has(R"(^ *(//|/\*)|; *//)"))
        return Tr::tr("A comment starts with #.");
    if (has(R"(^ *(if|elif|else)\b)"))
        return Tr::tr("A condition goes after its value, as in dp[i][j] = 0 if i == j.");
    if (has(R"(^ *(for|while|def|int|long)\b)"))
        return Tr::tr("Write only the recurrence, without the program around it.");
    if (has(R"(^ *return\b)"))
        return Tr::tr("To say where the answer is, write answer = dp[0][n-1].");
    if (has(R"(\?)"))
        return Tr::tr("Write c ? x : y as x if c else y.");
    if (has(R"([-+*]=)"))
        return Tr::tr("A line gives the whole value at once, with a plain “=”.");
    if (has(R"(\.(length|size)\b)"))
        return Tr::tr("The length of the row is n.");
    if (has(R"((\.|::)(min|max|abs)\b)"))
        return Tr::tr("Write min, max and abs with nothing in front.");
    if (has(R"(\bmod\b)"))
        return Tr::tr("Write % for a remainder.");
    if (has(R"(\b(to|from|over|where)\b|\.\.|_\{)"))
        return Tr::tr(
            "Write a loop as in min(… for i <= k < j), and the sum of a part of the row as sum(i, j).");
    if (has(R"(^[^(]*\bfor\b|\) *,? *for\b[^)]*$)"))
        return Tr::tr(
            "A loop goes inside the brackets of min, max or sum, and a condition starts with “if”.");
    return {};
}

void Builder::fail(std::size_t byte, const QString &expected) const
{
    static const QRegularExpression token(R"(^(\w{1,30}|.))");
    const QString found = token.match(QString::fromStdString(text.bytes().substr(byte, 60))).captured();
    const QString cause = found.isEmpty()
                              ? say(Tr::tr("The line ends where %1 was expected."), expected)
                              : say(Tr::tr("“%1” stands where %2 was expected."), found, expected);
    const auto line = std::ranges::count(text.bytes().substr(0, byte), '\n');
    const QString advice = adviceOn(QString::fromStdString(text.bytes()).section(u'\n', line, line));
    throw RecurrenceError(text.placeOf(byte, byte + found.toUtf8().size()),
                          advice.isEmpty() ? cause : cause + u' ' + advice);
}

template <typename Rule>
QString expectationOf(Rule)
{
    if constexpr (std::is_same_v<Rule, grammar::Equals>)
        return Tr::tr("“=”");
    if constexpr (std::is_same_v<Rule, grammar::LineEnd>)
        return Tr::tr("an operator or the end of the line");
    if constexpr (std::is_same_v<Rule, grammar::End>)
        return Tr::tr("a line such as dp[i][j] = …");
    return Tr::tr("a value");
}

template <char Bracket>
QString expectationOf(grammar::Closing<Bracket>)
{
    return say(Tr::tr("an operator, a comma or “%1”"), QString(QChar(Bracket)));
}

template <typename Rule>
struct Control : peg::normal<Rule> {
    template <typename Input>
    [[noreturn]] static void raise(const Input &input, Builder &builder)
    {
        builder.fail(input.byte(), expectationOf(Rule()));
    }

    template <peg::apply_mode Apply, peg::rewind_mode Rewind, template <typename...> class Action,
              template <typename...> class Self, typename Input>
    static bool match(Input &input, Builder &builder)
    {
        if constexpr (!grammar::kKindOf<Rule>) {
            return peg::match<Rule, Apply, Rewind, Action, Self>(input, builder);
        } else {
            const std::size_t first = input.byte();
            builder.open.emplace_back();
            // Only a chain of "else" can get this deep without brackets.
            if (builder.open.size() > std::size_t{20} * kDeepestNesting)
                throw RecurrenceError(
                    builder.text.placeOf(first, first),
                    say(Tr::tr("This is nested more deeply than the limit of %1."), kDeepestNesting));
            const bool matches = peg::match<Rule, Apply, Rewind, Action, Self>(input, builder);
            if (matches)
                builder.close(*grammar::kKindOf<Rule>, first, input.byte());
            else
                builder.open.pop_back();
            return matches;
        }
    }
};

template <typename Grammar>
std::vector<Syntax> parse(const QString &text)
{
    const PlainText plain(text);
    Builder builder{plain};
    peg::parse<Grammar, peg::nothing, Control>(peg::memory_input(plain.bytes(), ""), builder);
    return std::move(builder.open.front().parts);
}

} // namespace

std::vector<Syntax> parseStatements(const QString &text)
{
    return parse<grammar::Statements>(text);
}

Syntax parseExpression(const QString &text)
{
    return parse<grammar::LoneExpression>(text).front();
}

} // namespace stonestep
