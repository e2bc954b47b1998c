#include "export/escaping.h"

#include "base/text.h"

#include <QMap>
#include <QRegularExpression>

namespace stonestep {
namespace {

/// Empty for a character that is not set in math mode.
QString mathSymbolOf(const QString &character)
{
    static const QMap<QString, QString> symbols{{"\\", "\\backslash"},
                                                {"{", "\\{"},
                                                {"}", "\\}"},
                                                {"<", "<"},
                                                {">", ">"},
                                                {"|", "|"},
                                                {"−", "-"},
                                                {"≤", "\\le"},
                                                {"≥", "\\ge"},
                                                {"≠", "\\ne"},
                                                {"×", "\\times"},
                                                {"·", "\\cdot"},
                                                {"→", "\\to"},
                                                {"←", "\\gets"},
                                                {"∞", "\\infty"},
                                                {"∈", "\\in"},
                                                {"÷", "\\div"},
                                                {"Σ", "\\Sigma"}};
    if (symbols.contains(character))
        return symbols[character];
    const QChar::Decomposition kind = character.front().decompositionTag();
    const QString plain = character.front().decomposition();
    if ((kind == QChar::Sub || kind == QChar::Super) && plain.front().unicode() < 128)
        return say(kind == QChar::Sub ? "{}_{%1}" : "{}^{%1}", plain);
    return {};
}

/// Empty unless it is a Latin letter with an accent that LaTeX's default fonts have.
QString accentedLetter(const QString &character)
{
    constexpr QStringView kMarks =
        u"\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0323\u0327";
    constexpr QStringView kCommands = u"`'^~=u.\"rHvdc";
    const QString parts = character.normalized(QString::NormalizationForm_D);
    const qsizetype accent = parts.size() == 2 && parts[0].unicode() < 128 ? kMarks.indexOf(parts[1]) : -1;
    return accent < 0 ? QString() : say("\\%1{%2}", QString(kCommands[accent]), parts.left(1));
}

QString latexOf(char32_t code)
{
    QString character = QString::fromUcs4(&code, 1);
    if (const QString symbol = mathSymbolOf(character); !symbol.isEmpty())
        return say("$%1$", symbol);
    if (QChar::isSpace(code) || !QChar::isPrint(code))
        return " ";
    if (code == U'_')
        return "\\_";
    if (QStringView(u"$&#^~%").contains(character))
        return say("\\symbol{%1}", static_cast<int>(code));
    // After a line break, LaTeX would take these for options of the break.
    if (code == U'[' || code == U'*')
        return u'{' + character + u'}';
    if (code < 128 || QStringView(u"ßæÆøØœŒłŁı“”‘’–—…").contains(character))
        return character;
    if (const QString accented = accentedLetter(character); !accented.isEmpty())
        return accented;
    return say("\\ifdefined\\Umathchar{}%1\\else{[U+%2]}\\fi{}", character,
               QString::number(static_cast<uint>(code), 16).toUpper().rightJustified(4, u'0'));
}

} // namespace

QString forSpreadsheet(QString text)
{
    static const QRegularExpression formula("^\\s*[=+@-]");
    static const QRegularExpression special("[,;\"\t\r\n]");
    if (text.contains(formula))
        text.prepend(u'\'');
    return text.contains(special) ? u'"' + text.replace("\"", "\"\"") + u'"' : text;
}

QByteArray spreadsheetOf(const QList<QStringList> &lines)
{
    QString text(QChar::ByteOrderMark);
    for (const QStringList &cells : lines)
        text += cells.join(u',') + "\r\n";
    return text.toUtf8();
}

QString forMarkdown(QString text)
{
    static const QRegularExpression special(R"((?=[\\`*_{}\[\]<>()#!|~&$:]))");
    return text.replace(special, "\\");
}

QString forLatex(const QString &text)
{
    QString escaped;
    for (const char32_t code : text.normalized(QString::NormalizationForm_C).toUcs4())
        escaped += latexOf(code);
    return escaped;
}

QString forLatexMath(const QString &formula)
{
    static const QRegularExpression token(
        R"re( ?\b(if|else|for|and|or|not|in|otherwise)\b ?|([A-Za-z]{2,})|([A-Za-z\d ()\[\]+=,/-])|"[^"]*"|.)re");
    QString math;
    for (const QRegularExpressionMatch &match : token.globalMatch(formula)) {
        const QString text = match.captured();
        const QString symbol = mathSymbolOf(text);
        if (match.capturedLength(2) > 0)
            math += say(text == u"min" || text == u"max" ? "\\%1 " : "\\mathit{%1}", text);
        else if (match.capturedLength(3) > 0)
            math += text;
        else if (text.size() == 1 && !symbol.isEmpty())
            math += symbol + u' ';
        else
            math += say("\\mbox{%1}", forLatex(text));
    }
    return math;
}

} // namespace stonestep
