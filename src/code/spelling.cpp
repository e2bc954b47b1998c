#include "code/spelling.h"

namespace stonestep {
namespace {

Spelling python()
{
    Spelling python;
    python.indent = "    ";
    python.comment = "# ";
    python.opening = ":";
    python.types = QStringList(static_cast<int>(Type::Memo) + 1, QString());
    python.constant = python.variable = "$2 = $3";
    python.test = "if $1";
    python.otherTest = "elif $1";
    python.loopUp = "for $1 in range($2, $3)";
    python.loopDown = "for $1 in range($2, $3, -1)";
    python.function = "def $1($3)";
    python.cellFunction = "def $1(i, j)";
    python.logic = {" and ", " or ", "not ", " == ", " != "};
    python.conditional = "$1 if $2 else $3";
    python.truthAsNumber = "int($1)";
    python.largest = "float(\"inf\")";
    python.smallest = "float(\"-inf\")";
    python.length = "len($1)";
    python.list = python.words = "[$2]";
    python.joined = "$1 + $2";
    python.sorted = "sorted($1)";
    python.contains = "$2 in $1";
    python.zeros = "[0] * $3";
    python.table = "[[0] * $3 for _ in range($1)]";
    python.memo = "{}";
    python.memoCell = python.memoValue = "$1[$2, $3]";
    python.memoHas = "($2, $3) in $1";
    python.main = "\n\nprint($1($4))";
    return python;
}

/// What C++, Java and JavaScript share.
Spelling withBraces()
{
    Spelling shared;
    shared.indent = "  ";
    shared.comment = "// ";
    shared.ending = ";";
    shared.opening = " {";
    shared.closing = "}";
    shared.constant = shared.variable = "$1 $2 = $3";
    shared.test = "if ($1)";
    shared.otherTest = "else if ($1)";
    shared.loopUp = "for (int $1 = $2; $4; $1++)";
    shared.loopDown = "for (int $1 = $2; $1 >= $4; $1--)";
    shared.logic = {" && ", " || ", "!", " == ", " != "};
    shared.conditional = "$2 ? $1 : $3";
    shared.truthAsNumber = "($1 ? 1 : 0)";
    shared.quotient = "floorDiv($1, $2)";
    shared.remainder = "floorMod($1, $2)";
    shared.math = "Math.";
    shared.length = "$1.length";
    shared.joined = "joined($1, $2)";
    shared.sorted = "sorted($1)";
    shared.memoCell = shared.memoValue = "$1[$2][$3]";
    return shared;
}

Spelling cpp(Needs needs)
{
    const bool isAscii = needs.largestLetter < 128;
    const QString word = isAscii ? "std::string" : "std::u32string";
    Spelling cpp = withBraces();
    cpp.types = {"bool",
                 "int",
                 "long long",
                 "Row",
                 word,
                 "std::set<" + word + ">",
                 "std::vector<Row>",
                 "std::vector<MemoRow>"};
    cpp.function = "long long $1(const $2 &$3)";
    cpp.cellFunction = "$1 = [&](int i, int j) -> long long";
    cpp.afterFunction = ";";
    cpp.wideSuffix = "LL";
    cpp.widened = "(long long) $1";
    cpp.math = "std::";
    cpp.largest = "LLONG_MAX";
    cpp.smallest = "LLONG_MIN";
    cpp.length = "int($1.size())";
    cpp.list = cpp.words = "$1{$2}";
    cpp.contains = "$1.count($2) > 0";
    cpp.zeros = "Row($1, 0)";
    cpp.table = "std::vector<Row>($1, Row($1, 0))";
    cpp.memo = "std::vector<MemoRow>($1, MemoRow($1))";
    cpp.memoHas = "$1[$2][$3]";
    cpp.memoValue = "*$1[$2][$3]";
    cpp.main = "\nint main() {\n  $2 $3 = $4;\n  std::cout << $1($3) << '\\n';\n}";
    cpp.letterPrefix = isAscii ? "" : "U";
    return cpp;
}

Spelling java(Needs needs)
{
    const bool fitsChar = needs.largestLetter <= 0xFFFF;
    Spelling java = withBraces();
    java.types = {"boolean",      "int",      "long",    "long[]", fitsChar ? "char[]" : "int[]",
                  "List<String>", "long[][]", "Long[][]"};
    java.function = "static long $1($2 $3)";
    java.cellFunction = "static long $1(int i, int j)";
    java.wideSuffix = "L";
    java.widened = "(long) $1";
    java.narrowed = "(int) ($1)";
    java.quotient = "Math.floorDiv($1, $2)";
    java.remainder = "Math.floorMod($1, $2)";
    java.largest = "Long.MAX_VALUE";
    java.smallest = "Long.MIN_VALUE";
    java.list = "new $1 {$2}";
    java.words = "List.of($2)";
    java.contains = "$1.contains($2)";
    java.zeros = "new long[$1]";
    java.table = "new long[$1][$1]";
    java.memo = "new Long[$1][$1]";
    java.memoHas = "$1[$2][$3] != null";
    java.main = "\npublic static void main(String[] args) {\n  $2 $3 = $4;\n  System.out.println($1($3));\n}";
    java.letterAsWord = fitsChar ? "" : "Character.toString($1)";
    return java;
}

Spelling javaScript(Needs needs)
{
    Spelling script = withBraces();
    script.types = python().types;
    script.constant = "const $2 = $3";
    script.variable = "let $2 = $3";
    script.loopUp.replace("(int ", "(let ");
    script.loopDown.replace("(int ", "(let ");
    script.function = "function $1($3)";
    script.cellFunction = "function $1(i, j)";
    script.logic = {" && ", " || ", "!", " === ", " !== "};
    script.largest = "Infinity";
    script.smallest = "-Infinity";
    script.list = script.words = "[$2]";
    script.joined = "[...$1, ...$2]";
    script.contains = "$1.includes($2)";
    script.zeros = "Array($1).fill($2)";
    script.table = "square($1, $2)";
    script.memo = "square($1, null)";
    script.memoHas = "$1[$2][$3] !== null";
    // String() prints neither the n of a BigInt nor the sign of a negative zero.
    script.main = "\nconst $3 = $4;\nconsole.log(String($1($3)));";
    if (needs.hasLargeNumbers) {
        script.wideSuffix = "n";
        script.widened = "BigInt($1)";
        script.narrowed = "Number($1)";
        script.math = "big.";
    }
    return script;
}

} // namespace

Spelling spellingOf(Language language, Needs needs)
{
    switch (language) {
    case Language::Python: return python();
    case Language::Cpp: return cpp(needs);
    case Language::Java: return java(needs);
    default: return javaScript(needs);
    }
}

QString fill(const QString &pattern, const QStringList &parts)
{
    QString text;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        if (pattern[at] == u'$')
            text += parts.at(pattern[++at].digitValue() - 1);
        else
            text += pattern[at];
    }
    return text;
}

} // namespace stonestep
