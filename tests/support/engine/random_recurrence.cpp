#include "support/engine/random_recurrence.h"

#include <QHash>
#include <QRandomGenerator>
#include <QStringList>

namespace stonestep {
namespace {

/// What each $name may stand for. The first choice is the one that ends soonest.
using Rules = QHash<QString, QStringList>;

// clang-format off
Rules commonRules()
{
    return {
        {"text", {"$names\n$bases\n$cases\n$answer", "$names\n$bases\n$cases\n$answer",
                  "$names\ndp[i][j] = $best($options)\n$bases\n$answer"}},
        {"names", {"width = j - i + 1\nworth = $simple\ninner = $read + $simple\nq = [3, -1, 4]\n$lists"}},
        {"bases", {"dp[i][j] = $empty if i > j\ndp[i][i] = $value",
                   "dp[i][j] = $empty if j - i < $digit",
                   "dp[i][j] = $empty if j < i\ndp[i][i] = $value\ndp[i][i+1] = $value",
                   "dp[i][i-1] = $empty\ndp[i][j] = $empty if i >= j",
                   "dp[i][j] = $empty if width <= 0 or i == j"}},
        {"empty", {"0", "0", "1", "-$digit", "i - j", "i", "n", "q[1]"}},
        {"cases", {"dp[i][j] = $body", "dp[i][j] = $body", "dp[i][j] = $body",
                   "dp[i][j] = $body if $test\n$cases", "dp[i][j] = $value if $test\n$cases",
                   "dp[i][j] = $body if $read > $value else $body"}},
        {"body", {"$best($options)", "$best($options)", "$best($options)", "$value + $best($options)",
                  "$best($options) - $read % 7", "$value - $best($options)", "sum($options, $value, 1) % $modulus",
                  "$option", "($read + $read - $read) % $modulus", "($option if $test else $option)"}},
        {"best", {"min", "max"}},
        {"options", {"$option, $option", "$option, $option if $test", "$option if $test, $option, $value",
                     "$Loop", "$option, $Loop", "$Loop, $option", "$value, $Filtered", "$Filtered, $Loop",
                     "$option, $best($Filtered)", "$value + $best($read if $test), $option"}},
        {"option", {"$read", "$value + $read", "$value - $read", "inner", "$read + $value - $value", "-$read",
                    "$value + $best($read, $read)", "$read // 2 + $value", "abs($read - $value)",
                    "$read * $value % $modulus", "($read or $value)", "($test and $read)"}},
        {"read", {"dp[i+1][j]", "dp[i][j-1]", "dp[i+1][j]", "dp[i][j-1]", "dp[i+1][j-1]", "dp[i+2][j]", "dp[i][j-2]", "dp[i][i]"}},
        {"Loop", {"$split for i <= k < j", "$split for k in range(i, j)", "$split for i - 1 < k <= j - 1",
                  "dp[i][k-1] + dp[k+1][j] + $value for i <= k <= j"}},
        {"Filtered", {"$split for i <= k < j if $test", "$split for i < k < j", "$split for i <= k < j - 2 if $test",
                      "$split for i <= k < j if dp[i][k] <= dp[k+1][j]", "$split for 0 <= k < j if k >= i",
                      "dp[i][i+k] + k for 0 <= k < j - i", "dp[j-k][j] for 0 <= k < 3 if k < j - i"}},
        {"split", {"dp[i][k] + dp[k+1][j]", "dp[i][k] + dp[k+1][j] + $value", "$value + dp[i][k-1] + dp[k+1][j-1]",
                   "$value - dp[k+1][j]", "$best(dp[i][k], dp[k+1][j]) + $value", "dp[i][k] * dp[k+1][j] % $modulus",
                   "dp[i][k] + dp[k+1][j] + $item * $item * $item", "inner + $value"}},
        {"value", {"$simple", "$simple", "$simple", "worth", "$value + $value", "$value - ($value)", "$simple * $simple",
                   "-($value)", "abs($value)", "($value) // $divisor", "($value) % $divisor", "($test)",
                   "($value if $test else $value)", "$best($value, $value)", "sum([$value, $value])", "($value or $value)"}},
        {"simple", {"$item", "$item", "$item", "$item", "$digit", "$digit", "$index", "width", "n", "q[2]", "$large"}},
        {"large", {"1000", "46341", "65536", "2147483647", "2147483648", "-2147483648", "2000000000", "3037000500",
                   "1000000007", "100000000000000000", "4611686018427387904", "9223372036854775807"}},
        {"digit", {"1", "2", "3", "4"}},
        {"divisor", {"2", "3", "-3", "7", "-1", "(abs($item) + 1)", "width", "($index + 1)"}},
        {"modulus", {"1000000007", "97", "-11", "10007"}},
        {"index", {"i", "j"}},
        {"test", {"$match", "$match", "$value $compares $value", "$index % 2 == 0", "j - i $compares $digit",
                  "$index $compares $digit", "width % 3 != 1", "not $test", "$test and $test", "($test or $test)",
                  "0 < $item <= $simple", "$index in [1, 2, n - 2]"}},
        {"compares", {"<", "<=", ">", ">=", "==", "!="}},
        {"answer", {"", "", "", "", "ans = dp[1][n-1]", "answer = dp[0][n-1] >= 0", "answer = dp[0][n-2] - dp[1][n-1]",
                    "answer = max(dp[0][k] + dp[k+1][n-1] for 0 <= k < n)", "answer = min(dp[k][k+1] for 0 <= k < n - 1)",
                    "answer = dp[0][n-1] % 5 + dp[0][n-1] % 3"}}};
}

Rules numberRules()
{
    return {
        {"lists", {"b = [1] + a + [1]", "b = a + a + [a[0]]", "b = [0] + sorted(a) + [len(a)]"}},
        {"item", {"a[$index]", "a[$index]", "b[$index+1]", "b[$index+2]", "a[n-1-$index]", "a[0]", "P[$index]", "(P[j+1] - P[$index])",
                  "sum(i, $index)", "sum($index+1, j)", "sum(i, j-1)", "len(b)", "(a[i-1] if i > 0 else 0)",
                  "(P[$index] - P[j+1])"}},
        {"match", {"a[i] $compares a[$index]", "a[$index] % 2", "a[$index] not in [0, 1, 2]", "a[$index] in [1, 2, 3, 5, 8, 9]", "j - i > 1 and a[$index] > 2", "j + 1 < n and a[j+1] > a[i]"}}};
}

Rules wordRules()
{
    return {
        {"lists", {R"(pairs = ["AU", "UA", "CG", "GC"])"}},
        {"item", {"($match)"}},
        {"match", {"s[$index] == s[j]", "s[i] $compares s[$index]", "s[$index] + s[j] in pairs", R"(s[$index] in "AG")",
                   R"(s[$index] != 'C')", R"(s[i] + s[$index] + s[j] < "CGA")", R"(s[i] + (s[$index] + s[j]) not in "AAUGC")"}}};
}

Rules shortLoopRules()
{
    return {
        {"Loop", {"$split for j - 2 <= k < j if k >= i", "$split for i <= k <= i"}},
        {"Filtered", {"$split for j - 10 <= k < j if k >= i and $test"}}};
}
// clang-format on

class Writer
{
public:
    Writer(Rules rules, QRandomGenerator &random) : m_rules(std::move(rules)), m_random(random) {}

    /// A name that starts with a capital is a loop, in which an index may be k.
    QString expanded(const QString &name, int depth = 0, bool isInLoop = false)
    {
        if (name == u"index" && isInLoop && m_random.bounded(2) == 0)
            return "k";
        const QStringList choices = m_rules.value(name);
        const QString &pattern = choices[depth > 7 ? 0 : m_random.bounded(static_cast<int>(choices.size()))];
        QStringList pieces = pattern.split(u'$');
        QString text = pieces.takeFirst();
        for (const QString &piece : pieces) {
            const auto length =
                std::ranges::find_if_not(piece, [](QChar each) { return each.isLetter(); }) - piece.begin();
            text +=
                expanded(piece.left(length), depth + 1, isInLoop || name[0].isUpper()) + piece.mid(length);
        }
        return text;
    }

private:
    Rules m_rules;
    QRandomGenerator &m_random;
};

} // namespace

RandomRecurrence randomRecurrence(quint32 seed, int size)
{
    QRandomGenerator random(seed);
    const bool isWord = random.bounded(4) == 0;
    Rules rules = commonRules();
    rules.insert(isWord ? wordRules() : numberRules());
    if (size > 100)
        rules.insert(shortLoopRules());
    RandomRecurrence result{Writer(rules, random).expanded("text"), {}};

    constexpr std::array kRanges{std::pair{0, 3},
                                 std::pair{1, 9},
                                 std::pair{-9, 9},
                                 std::pair{1, 1000},
                                 std::pair{-50'000, 50'000},
                                 std::pair{-1'000'000'000, 1'000'000'000}};
    const auto [low, high] = kRanges[random.bounded(static_cast<int>(kRanges.size()))];
    for (int item = 0; item < size; ++item)
        result.row.push_back(isWord ? "ACGU"[random.bounded(4)] : random.bounded(low, high + 1));
    return result;
}

} // namespace stonestep
