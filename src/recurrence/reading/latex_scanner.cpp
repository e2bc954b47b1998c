#include "recurrence/reading/latex_scanner.h"

#include <QHash>
#include <optional>

namespace stonestep {
namespace {

/// What a command is on a board. One that only changes the look or the spacing is nothing.
std::optional<QString> boardSpellingOf(const QString &command)
{
    static const QHash<QString, QString> spellings = [] {
        QHash<QString, QString> all;
        for (const auto &[commands, spelling] : std::initializer_list<std::pair<QString, QString>>{
                 {"le leq leqslant leqq", "<="},
                 {"ge geq geqslant geqq", ">="},
                 {"ne neq", "!="},
                 {"lt", "<"},
                 {"gt", ">"},
                 {"cdot times ast", "*"},
                 {"div", "/"},
                 {"bmod mod %", "%"},
                 {"in", "in"},
                 {"notin", "not in"},
                 {"land wedge", "and"},
                 {"lor vee", "or"},
                 {"neg lnot", "not"},
                 {"infty", "inf"},
                 {"ldots dots cdots dotsc dotsb", ".."},
                 {"mid vert |", "|"},
                 {"colon", ":"},
                 {"gets leftarrow coloneqq triangleq", "="},
                 {"forall", "for"},
                 {"ell", "l"},
                 {"Sigma", "sum"},
                 {"{ lbrace", "{"},
                 {"} rbrace", "}"},
                 {"lbrack", "["},
                 {"rbrack", "]"},
                 {"lvert", "abs ("},
                 {"rvert", ")"},
                 {"lfloor", "floor ("},
                 {"rfloor", ")"},
                 {"left right big Big bigg Bigg bigl bigr Bigl Bigr biggl biggr Biggl Biggr middle limits "
                  "nolimits displaystyle textstyle scriptstyle nonumber notag noindent item rm bf it space "
                  "enspace thinspace par smallskip medskip bigskip hfill , ; : ! ( ) [ ]",
                  ""}}) {
            for (const QString &each : commands.split(u' '))
                all[each] = spelling;
        }
        all[" "] = "";
        return all;
    }();
    const auto found = spellings.constFind(command);
    return found == spellings.cend() ? std::nullopt : std::optional(*found);
}

/// For each of a command's braces: what it gives when it opens and, after a bar, when it closes.
QStringList argumentsOfCommand(const QString &command)
{
    static const QStringList looks =
        QString("text textrm textit textbf texttt textsf textsc textnormal mbox hbox mathrm mathit "
                "mathbf mathsf mathtt mathcal mathop operatorname emph boxed substack boldsymbol underline "
                "mathclap smash ensuremath")
            .split(u' ');
    if (looks.contains(command))
        return {"|"};
    if (command == u"frac" || command == u"dfrac" || command == u"tfrac")
        return {"( (|) /", "(|) )"};
    return command == u"underset" ? QStringList{"underset {|}", "|"} : QStringList();
}

/// How much of the text is a brace or a square bracket with all that it holds; 0 if it starts with neither.
qsizetype lengthOfOption(QStringView text, QChar opening, QChar closing)
{
    return text.startsWith(opening) ? text.indexOf(closing) + 1 : 0;
}

} // namespace

bool looksLikeLatex(const QString &line)
{
    QChar quote;
    for (qsizetype at = 0; at < line.size(); ++at) {
        const QChar each = line[at];
        if (!quote.isNull())
            quote = each == quote || each == u'”' || each == u'’' ? QChar() : quote;
        else if (each == u'#')
            return false;
        else if (QStringView(u"\"“‘").contains(each) ||
                 (each == u'\'' && (at == 0 || !line[at - 1].isLetter())))
            quote = each;
        else if ((each == u'$' && line.count(u'$') > 1) ||
                 (each == u'\\' && at + 1 < line.size() && !line[at + 1].isSpace()))
            return true;
    }
    return false;
}

qsizetype LatexScanner::scan(const PlainLine &line, qsizetype at, std::vector<TextToken> &tokens)
{
    m_tokens = &tokens;
    m_source = line.tokenAt(at, 1, TextToken::Kind::Sign);
    const QChar first = line.text[at];
    const bool isScript = std::exchange(m_isScript, first == u'_' || first == u'^');
    switch (first.unicode()) {
    case u'\\': return command(line, at);
    case u'{':
        if (m_arguments.isEmpty() && line.text[at + 1] == u'}')
            return 2;
        m_braceEnds << (m_arguments.isEmpty() ? isScript ? "{|}" : "(|)" : m_arguments.takeFirst());
        add(m_braceEnds.last().section(u'|', 0, 0));
        return 1;
    case u'}': closeBrace(); return 1;
    case u'&':
        if (isInRows())
            separate();
        return 1;
    case u'$':
    case u'~': return 1;
    default:
        if (!m_isScript && !(isScript && first.isLetterOrNumber()))
            return 0;
        add(m_source.text);
        return 1;
    }
}

qsizetype LatexScanner::command(const PlainLine &line, qsizetype at)
{
    qsizetype end = at + 1;
    while (line.text[end].isLetter() && line.text[end].unicode() < 128)
        ++end;
    end = std::max(end, at + 2);
    const QString name = line.text.mid(at + 1, end - at - 1);
    m_source = line.tokenAt(at, end - at, TextToken::Kind::Sign);
    const QStringView rest = QStringView(line.text).sliced(end);
    if (name == u"begin" || name == u"end")
        return end - at + environment(line, end, name == u"begin");
    if (name == u"\\" || name == u"cr" || name == u"newline") {
        // Under a sign, the lines are several conditions.
        if (m_braceEnds.contains("{|}"))
            add(u",");
        else
            m_tokens->push_back({TextToken::Kind::LineEnd, {}, m_source.place});
        return end - at + lengthOfOption(rest, u'[', u']');
    }
    if ((name == u"left" || name == u"right") && rest.startsWith(u'.'))
        return end - at + 1;
    if (QStringList{"label", "tag", "hspace", "vspace", "phantom", "hphantom", "color"}.contains(name))
        return end - at + lengthOfOption(rest, u'{', u'}');
    if (name == u"quad" || name == u"qquad")
        separate();
    else if (const QStringList arguments = argumentsOfCommand(name); !arguments.isEmpty())
        m_arguments = arguments + m_arguments;
    else
        add(boardSpellingOf(name).value_or(
            name == u"min" || name == u"max" || name == u"sum" ? name : m_source.text));
    return end - at + (name == u"operatorname" && rest.startsWith(u'*') ? 1 : 0);
}

qsizetype LatexScanner::environment(const PlainLine &line, qsizetype at, bool begins)
{
    const QStringView rest = QStringView(line.text).sliced(at);
    qsizetype length = lengthOfOption(rest, u'{', u'}');
    if (!begins) {
        if (!m_environments.empty() && m_environments.back())
            add(kCasesEnd);
        m_environments.resize(std::max<std::size_t>(m_environments.size(), 1) - 1);
        return length;
    }
    const QStringView name = rest.first(length);
    if (name.contains(u"array") && !name.contains(u"eqnarray"))
        length += lengthOfOption(rest.sliced(length), u'{', u'}');
    // Behind a brace, any rows are cases.
    while (m_tokens->size() > 1 && m_tokens->back().endsLine() &&
           (*m_tokens)[m_tokens->size() - 2].isAnyOf(u"{ ="))
        m_tokens->pop_back();
    const bool followsBrace = !m_tokens->empty() && m_tokens->back().is(u"{");
    if (followsBrace)
        m_tokens->pop_back();
    m_environments.push_back(followsBrace || name.contains(u"cases"));
    if (m_environments.back())
        add(kCasesBegin);
    return length;
}

void LatexScanner::closeBrace()
{
    add(m_braceEnds.isEmpty() ? QString() : m_braceEnds.takeLast().section(u'|', 1));
}

void LatexScanner::separate()
{
    if (!m_tokens->empty() && !m_tokens->back().endsLine() && !m_tokens->back().isAnyOf(u"if when for") &&
        (m_tokens->back().kind != TextToken::Kind::Sign || m_tokens->back().closes()))
        add(u",");
}

void LatexScanner::add(QStringView spelling)
{
    for (const QStringView text : spelling.split(u' ', Qt::SkipEmptyParts)) {
        const auto kind = text.front().isLetter()  ? TextToken::Kind::Name
                          : text.front().isDigit() ? TextToken::Kind::Number
                                                   : TextToken::Kind::Sign;
        m_tokens->push_back(
            {kind, text.toString(), m_source.place, m_source.followsSpace && kind == TextToken::Kind::Name});
    }
}

} // namespace stonestep
