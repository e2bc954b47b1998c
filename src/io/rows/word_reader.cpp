#include "io/rows/word_reader.h"

#include "base/text.h"

#include <QRegularExpression>

namespace stonestep {
namespace {

using Pattern = QRegularExpression;

/// The letters of a text that has no title and no label.
QString lettersIn(const QString &text)
{
    static const Pattern quoted(R"re(^(?|["'“‘]([^"'“”‘’\n]*)["'”’];?|"((?!.*"\s*,\s*").*)")$)re");
    static const Pattern listed(
        R"(^[\[{(]?\s*(["']?[\p{L}\d]["']?\s*[,;\s]\s*)+["']?[\p{L}\d]["']?\s*[\]})]?$)");
    static const Pattern noLetter(R"([^\p{L}\d])");
    static const Pattern space(R"(\s)");
    if (const auto match = quoted.match(text); match.hasMatch())
        return match.captured(1);
    if (listed.match(text).hasMatch())
        return QString(text).remove(noLetter);
    if (text.contains(space))
        throw InputError(Tr::tr("There is more than one word here. Give one, or put the text in quotes to "
                                "count its spaces as letters."));
    return text;
}

} // namespace

QString spellingOf(const QString &word)
{
    return std::ranges::all_of(word, [](QChar each) { return each.isLetterOrNumber(); }) ? word
                                                                                         : u'"' + word + u'"';
}

Reading readWord(const QString &text)
{
    static const Pattern label(R"(^(\p{L}[\p{L} _]*\s*[:=]\s*)+(?=["'“‘\[])|^\p{L}[\p{L} _]*(:\s+|\s+=\s+))");
    static const Pattern output(R"(\n\s*Output:.*)", Pattern::DotMatchesEverythingOption);
    static const Pattern space(R"(\s)");
    Reading reading;
    QString rest = text.normalized(QString::NormalizationForm_C).trimmed().replace(u'\r', u'\n');
    if (rest.startsWith(u'>') && rest.contains(u'\n')) {
        reading.leftOut << Tr::tr("the title");
        rest = rest.section(u'\n', 1).remove(space);
        if (rest.contains(u'>'))
            throw InputError(Tr::tr("There is more than one sequence here. Give one."));
    }
    for (const auto &[pattern, name] :
         {std::pair{&label, Tr::tr("the label")}, {&output, Tr::tr("the output")}}) {
        if (rest.contains(*pattern))
            reading.leftOut << name;
        rest.remove(*pattern);
    }

    for (const QChar letter : lettersIn(rest.trimmed())) {
        if (!letter.isPrint() || letter.isMark() || letter == QChar::ReplacementCharacter)
            throw InputError(say(Tr::tr("The character at place %1 cannot be a letter of the word. If it "
                                        "comes from a file, save that as UTF-8."),
                                 reading.row.size() + 1));
        reading.row.push_back(letter.unicode());
    }
    if (reading.row.empty())
        throw InputError(Tr::tr("There are no letters here. Give a word, such as banana."));
    reading.description = say(Tr::tr("A word of %1 letters"), reading.row.size());
    return reading;
}

} // namespace stonestep
