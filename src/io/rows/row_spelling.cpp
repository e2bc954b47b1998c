#include "io/rows/row_spelling.h"

#include <QRegularExpression>

#include <algorithm>

namespace stonestep::rows {
namespace {

using Pattern = QRegularExpression;

QChar usualSpelling(QChar character)
{
    static constexpr QStringView unusual = u"‐‑‒–−﹣、،؛。│┃“”„‘’«»`⟨〈〈⟩〉〉【】\v\f\u0085\u2028\u2029\x1a";
    static constexpr QStringView usual = u"------,,;.||\"\"\"''\"\"\"[[[]]][]\n\n\n\n\n\n";
    static_assert(unusual.size() == usual.size());
    if (character >= u' ' && character < u'`')
        return character;
    if (character >= u'！' && character <= u'～')
        return QChar(character.unicode() - u'！' + u'!');
    if (character.isDigit())
        return QChar(u'0' + character.digitValue());
    const qsizetype index = unusual.indexOf(character);
    return index < 0 ? character : usual[index];
}

/// LaTeX and Markdown say how a row looks, and nothing about its values.
void removeMarkup(QString &text)
{
    static const Pattern math(R"((?<![\w$])\$\$?+([^$\n]++)(?<![\s,;(-])\$\$?+(?![\w$])|^\$\$$)",
                              Pattern::MultilineOption);
    static const Pattern bold(R"((?<![\w*)\]])\*\*([^*\s][^*\n]*+)\*\*(?![\w*]))");
    static const Pattern layout(
        R"(\\(?:begin|end)(?:\{(?:[^{}\n]|\{[^{}\n]*+\})*+\})++|\\(?:hline|\w{3,6}rule|left|right|q?quad)\b|\\[][() ;:])");
    static const Pattern thinSpace(R"(\\,)");
    if (text.contains(u'$'))
        text.replace(math, "\\1");
    if (text.contains(u'*'))
        text.replace(bold, "\\1");
    if (!text.contains(u'\\'))
        return;
    text.replace("\\\\", "\n").replace(layout, " ").replace(thinSpace, "\u2009");
    text.replace("\\{", "{").replace("\\}", "}").replace("\\langle", "[").replace("\\rangle", "]");
}

} // namespace

QString normalised(const QString &text)
{
    // Between digits, an unseen character may stand for a separator, so it stays and is refused.
    static const Pattern unseen(R"((?<![\d\p{Cf}])\p{Cf}++|(?<=\d)\p{Cf}++(?!\d))");
    // A space that does not break marks thousands, if it stands where those are marked.
    static const Pattern space(R"((?! )(?!(?<=\d)[\x{a0}\x{2007}\x{2009}\x{202f}]\d{3}(?!\d))\p{Zs})");

    QString plain = text.isValidUtf16() ? text : QString::fromUtf8(text.toUtf8());
    plain.replace("\r\n", "\n").replace(u'\r', u'\n');
    for (QChar &character : plain)
        character = usualSpelling(character);
    removeMarkup(plain);
    if (std::ranges::any_of(plain, [](QChar character) { return character.unicode() > 0x7f; }))
        plain.replace(unseen, QString()).replace(space, " ");
    return plain;
}

} // namespace stonestep::rows
