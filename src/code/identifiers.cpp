#include "code/identifiers.h"

#include <QRegularExpression>

namespace stonestep {
namespace {

/// Keywords, and the names that printed programs or their headers use.
bool isReserved(const QString &name, Language language)
{
    static const QString shared = " i j _ break class continue else for if return try while sorted ";
    static const QString braces =
        shared +
        "case catch const default do enum false new private protected public static switch this throw true "
        "void floorDiv floorMod joined ";
    static const QStringList reserved{
        shared + "False None True and as assert async await def del elif except finally from global import "
                 "in is lambda "
                 "nonlocal not or pass raise with yield abs float int len list max min print range sys ",
        braces + "alignas alignof and and_eq asm auto bitand bitor bool char char8_t char16_t char32_t "
                 "co_await co_return "
                 "co_yield compl concept const_cast consteval constexpr constinit decltype delete double "
                 "dynamic_cast "
                 "explicit export extern float friend goto inline int long mutable namespace noexcept not "
                 "not_eq nullptr "
                 "operator or or_eq register reinterpret_cast requires short signed sizeof static_assert "
                 "static_cast struct "
                 "template thread_local typedef typeid typename typeof union unsigned using virtual volatile "
                 "wchar_t xor "
                 "xor_eq main std Row MemoRow errno stdin stdout stderr linux unix NULL BUFSIZ WEOF ",
        braces + "abstract assert boolean byte char double extends final finally float goto implements "
                 "import instanceof "
                 "int interface long native null package record short strictfp super synchronized throws "
                 "transient var "
                 "volatile yield main args Main Math Long String System Arrays List Character clone equals "
                 "wait notify ",
        braces + "arguments await debugger delete eval export extends finally function implements import in "
                 "instanceof "
                 "interface let null package super typeof undefined var with yield Array BigInt Infinity "
                 "Math NaN Number "
                 "String console big square exports module require "};
    static const QRegularExpression macro("^(E[A-Z]{2,}|[A-Z]+_(MAX|MIN|BIT))$");
    return reserved[static_cast<int>(language)].contains(u' ' + name + u' ') ||
           (language == Language::Cpp && macro.match(name).hasMatch());
}

bool isNameLetter(QChar letter)
{
    return letter.unicode() < 128 && letter.isLetterOrNumber();
}

} // namespace

QString Identifiers::firstFree(const QString &wish, const std::function<bool(const QString &)> &isTaken) const
{
    QString stem = wish;
    stem.removeIf([](QChar letter) { return !isNameLetter(letter) && letter != u'_'; });
    if (stem.isEmpty() || !stem.front().isLetter())
        stem.prepend("value");
    if (isReserved(stem, m_language))
        stem += u'_';
    QString name = stem;
    for (int count = 2; isTaken(name); ++count)
        name = stem + QString::number(count);
    return name;
}

QString Identifiers::unique(const QString &wish)
{
    return *m_unique.insert(firstFree(
        wish, [&](const QString &name) { return m_unique.contains(name) || m_locals.contains(name); }));
}

QString Identifiers::local(const QString &wish, const QStringList &live)
{
    return *m_locals.insert(
        firstFree(wish, [&](const QString &name) { return m_unique.contains(name) || live.contains(name); }));
}

QString Identifiers::fromWords(const QString &words) const
{
    QString spaced = words;
    std::ranges::replace_if(spaced, std::not_fn(isNameLetter), QChar(u' '));
    QString name;
    for (const QString &word : spaced.split(u' ', Qt::SkipEmptyParts))
        name += name.isEmpty() ? word : m_language == Language::Python ? u'_' + word : capitalised(word);
    return name;
}

} // namespace stonestep
