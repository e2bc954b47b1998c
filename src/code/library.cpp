#include "code/library.h"

#include <charconv>

namespace stonestep {
namespace {

/// Java spends 8 bytes of a method's 64 KB on each value of an array, and a string has the same limit.
constexpr std::size_t kMostValuesInJava = 2500;

/// Text that a program needs if it holds `sign`. In the text, $1 is a comment and $2 the type of a list.
struct Piece {
    QString sign;
    QString text;
    QString comment{};
};

QList<Piece> helpersOf(Language language)
{
    const QString roundsDown = Tr::tr("Rounds down, where / rounds towards 0.");
    const QString signOfDivisor = Tr::tr("The remainder that has the sign of b.");
    switch (language) {
    case Language::Cpp:
        return {{"floorDiv(",
                 "// $1\nlong long floorDiv(long long a, long long b) {\n"
                 "  return a / b - (a % b != 0 && (a < 0) != (b < 0));\n}",
                 roundsDown},
                {"floorMod(",
                 "// $1\nlong long floorMod(long long a, long long b) {\n  long long r = a % b;\n"
                 "  return r != 0 && (r < 0) != (b < 0) ? r + b : r;\n}",
                 signOfDivisor},
                {"joined(",
                 "$2 joined($2 a, const $2 &b) {\n  for (auto item : b) a.push_back(item);\n  return a;\n}"},
                {"sorted(", "$2 sorted($2 a) {\n  std::sort(a.begin(), a.end());\n  return a;\n}"}};
    case Language::Java:
        return {
            {"joined(", "static $2 joined($2 a, $2 b) {\n  $2 both = Arrays.copyOf(a, a.length + b.length);\n"
                        "  System.arraycopy(b, 0, both, a.length, b.length);\n  return both;\n}"},
            {"sorted(",
             "static $2 sorted($2 a) {\n  $2 copy = a.clone();\n  Arrays.sort(copy);\n  return copy;\n}"}};
    case Language::JavaScript:
        return {
            {"floorDiv(", "// $1\nfunction floorDiv(a, b) {\n  return (a - floorMod(a, b)) / b;\n}",
             roundsDown},
            {"floorMod(", "// $1\nfunction floorMod(a, b) {\n  return ((a % b) + b) % b;\n}", signOfDivisor},
            {"big.",
             "// $1\nconst big = {\n  min: (a, b) => (a < b ? a : b),\n  max: (a, b) => (a > b ? a : b),\n"
             "  abs: (a) => (a < 0 ? -a : a),\n};",
             Tr::tr("Math does not take BigInt values.")},
            {"sorted(", "function sorted(a) {\n  return [...a].sort((x, y) => (x > y) - (x < y));\n}"},
            {"square(", "function square(n, value) {\n"
                        "  return Array.from(Array(n), () => Array(n).fill(value));\n}"}};
    default: return {};
    }
}

/// Whether the sign starts a name, and is not just the end of a longer one.
bool mentions(const QString &code, const QString &sign)
{
    for (qsizetype at = code.indexOf(sign); at >= 0; at = code.indexOf(sign, at + 1)) {
        if (at == 0 || (!code[at - 1].isLetterOrNumber() && code[at - 1] != u'_'))
            return true;
    }
    return false;
}

QString escaped(char32_t letter, Language language)
{
    const auto digits = [](uint code, int width, int base) {
        return QString::number(code, base).rightJustified(width, u'0');
    };
    // Java reads \u000a as the end of the line, and C++ has no \u for the first codes.
    if (letter < 0xA0 && language != Language::JavaScript)
        return u'\\' + digits(letter, 3, 8);
    if (language == Language::Cpp && QChar::isSurrogate(letter))
        return "\\ufffd";
    if (letter > 0xFFFF && (language == Language::Python || language == Language::Cpp))
        return "\\U" + digits(letter, 8, 16);
    QString text;
    for (const QChar unit : QChar::fromUcs4(letter))
        text += "\\u" + digits(unit.unicode(), 4, 16);
    return text;
}

QString listed(std::span<const Value> values, const QString &separator, const std::string &suffix,
               bool marksAll)
{
    const std::string between = separator.toStdString();
    std::string text;
    std::array<char, 24> digits{};
    for (const Value value : values) {
        if (!text.empty())
            text += between;
        text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
        if (marksAll || value != static_cast<int>(value))
            text += suffix;
    }
    return QString::fromLatin1(text.data(), std::ssize(text));
}

QString parsedInJava(std::span<const Value> row)
{
    QStringList strings;
    for (std::size_t first = 0; first < row.size(); first += kMostValuesInJava)
        strings << u'"' +
                       listed(row.subspan(first, std::min(kMostValuesInJava, row.size() - first)), " ", "",
                              false) +
                       u'"';
    return fill(R"(Arrays.stream(String.join(" ", $1).split(" ")).mapToLong(Long::parseLong).toArray())",
                {strings.join(", ")});
}

} // namespace

QStringList helpersFor(const QString &code, Language language, const Spelling &spelling)
{
    QStringList listTypes;
    for (const Type type : {Type::Numbers, Type::Word}) {
        if (mentions(code, spelling.nameOf(type)))
            listTypes << spelling.nameOf(type);
    }
    QStringList helpers;
    for (const Piece &helper : helpersOf(language)) {
        if (!mentions(code, helper.sign) && !mentions(helpers.join(u'\n'), helper.sign))
            continue;
        for (const QString &type : listTypes.isEmpty() ? QStringList{""} : listTypes)
            helpers << fill(helper.text, {helper.comment, type}) + u'\n';
    }
    helpers.removeDuplicates();
    return helpers.isEmpty() ? helpers : helpers.join(u'\n').split(u'\n');
}

QStringList importsFor(const QString &code, Language language)
{
    static const QList<QList<Piece>> ofCpp{
        {{"std::min", "#include <algorithm>"},
         {"std::max", "#include <algorithm>"},
         {"std::sort", "#include <algorithm>"},
         {"LLONG_M", "#include <climits>"},
         {"std::abs", "#include <cstdlib>"},
         {"std::function", "#include <functional>"},
         {"", "#include <iostream>"},
         {"MemoRow", "#include <optional>"},
         {"std::set", "#include <set>"},
         {"std::string", "#include <string>"},
         {"std::u32string", "#include <string>"},
         {"Row", "#include <vector>"},
         {"MemoRow", "#include <vector>"}},
        {{"Row", "using Row = std::vector<long long>;"},
         {"MemoRow", "using MemoRow = std::vector<std::optional<long long>>;"}}};
    static const QList<QList<Piece>> ofJava{
        {{"Arrays.", "import java.util.Arrays;"}, {"List.of", "import java.util.List;"}}};
    QStringList lines;
    for (const QList<Piece> &group : language == Language::Cpp    ? ofCpp
                                     : language == Language::Java ? ofJava
                                                                  : QList<QList<Piece>>()) {
        for (const Piece &piece : group) {
            if (!lines.contains(piece.text) && mentions(code, piece.sign))
                lines << piece.text;
        }
        if (!lines.isEmpty() && !lines.last().isEmpty())
            lines << "";
    }
    return lines;
}

QString quoted(const QString &letters, QChar quote, Language language, const Spelling &spelling)
{
    QString text = spelling.letterPrefix + quote;
    for (const char32_t letter : letters.toUcs4()) {
        const bool mayEndTrigraph = language == Language::Cpp && letter == u'?' && text.endsWith(u'?');
        if (letter == char32_t{quote.unicode()} || letter == u'\\' || mayEndTrigraph)
            text += u'\\';
        // Java reads its source in the system's encoding, whichever that is.
        const bool isPlain = QChar::isPrint(letter) && letter != 0x2028 && letter != 0x2029 &&
                             (letter < 128 || language != Language::Java);
        if (isPlain)
            text += QStringView(QChar::fromUcs4(letter));
        else
            text += escaped(letter, language);
    }
    return text + quote;
}

QString literalOf(const Instance &instance, Language language, const Spelling &spelling)
{
    const Row &row = instance.row();
    if (instance.recurrence().takesWord) {
        const std::u32string letters(row.begin(), row.end());
        const QString word = QString::fromStdU32String(letters);
        const QString text = quoted(word, u'"', language, spelling);
        if (language == Language::Java)
            return text + (spelling.letterAsWord.isEmpty() ? ".toCharArray()" : ".codePoints().toArray()");
        return language == Language::JavaScript && word.size() > std::ssize(row) ? "[..." + text + u']'
                                                                                 : text;
    }
    if (language == Language::Java && row.size() > kMostValuesInJava)
        return parsedInJava(row);
    const QString values =
        listed(row, ", ", spelling.wideSuffix.toStdString(), language == Language::JavaScript);
    return spelling.nameOf(Type::Numbers).isEmpty() ? u'[' + values + u']' : u'{' + values + u'}';
}

} // namespace stonestep
