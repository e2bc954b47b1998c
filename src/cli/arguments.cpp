#include "cli/arguments.h"

#include "cli/commands.h"
#include "export/picture.h"
#include "export/sheets/worksheet.h"
#include "io/files.h"
#include "problems/catalogue.h"
#include "problems/problem_file.h"
#include "problems/row_text.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace stonestep {
namespace {

template <typename Enum>
QString choices()
{
    return allIds<Enum>().join(u'|');
}

QCommandLineOption optionNamed(const QString &name)
{
    for (const TableOption &option : kTableOptions) {
        if (option.flag && name == option.flag)
            return {name, Tr::tr(option.help)};
    }
    static const QList<QCommandLineOption> options{
        {{"o", "output"}, Tr::tr("The file to write. Its ending picks the format."), "FILE"},
        {"input", Tr::tr("Read the row from a file; - is the standard input."), "FILE"},
        {"reading", Tr::tr("Which reading to take, if the row can be read in more than one way."), "N"},
        {"problem",
         say(Tr::tr("A problem file, or one of: %1. The first is the default."), problemIds().join(", ")),
         "ID|FILE"},
        {"recurrence",
         Tr::tr("A text file with your own recurrence. Except under check, it takes the place of a problem."),
         "FILE"},
        {"first-index", Tr::tr("Number the items and cells from 0 or from 1."), "0|1"},
        {"method", Tr::tr("How to solve it. The first is the default."), choices<Method>()},
        {"order", Tr::tr("The order in which bottom-up fills the table; rows-down is the classic mistake."),
         choices<Order>()},
        {"step-size", Tr::tr("How far one step goes."), choices<StepSize>()},
        {"from", Tr::tr("Start at this cell."), "I,J"},
        {"to", Tr::tr("End when this cell has its value."), "I,J"},
        {"cell", Tr::tr("Show the step that gives this cell its value."), "I,J"},
        {"figure", Tr::tr("What to draw. The first is the default."), choices<FigureKind>()},
        {"no-motion", Tr::tr("Cut from step to step in a GIF, with nothing moving.")},
        {"no-title", Tr::tr("Leave out the title and the lines under it.")},
        {"theme", Tr::tr("The colours; print is black and white."), choices<ThemeId>()},
        {"width", say(Tr::tr("From %1 to %2."), kLeastWidth, kMostWidth), "PIXELS"},
        {"json", Tr::tr("Print JSON.")},
        {"lesson",
         say(Tr::tr("Make slides of a whole lesson: a file, or one of %1."),
             allIds<BuiltInLesson>().join(", ")),
         "FILE"},
        {"handout", Tr::tr("One page for each scene of the lesson.")},
        {"speed", Tr::tr("How fast a GIF runs, from 0.1 to 10. The default is 1."), "TIMES"},
        {"language", Tr::tr("The language of --figure code. The first is the default."), choices<Language>()},
        {"random", Tr::tr("Use random rows of N items."), "N"},
        {"copies", Tr::tr("How many sheets, each with a different random row."), "K"},
        {"seed", Tr::tr("The same seed gives the same rows. The default is 1."), "S"},
        {"paper", Tr::tr("The paper size. The first is the default."), choices<Paper>()},
        {"key", Tr::tr("Also write the answers, to a pdf, csv or tex file."), "FILE"},
        {"any-rows", Tr::tr("Take the random rows as they come, even those that greedy gets right.")},
        {"names", Tr::tr("A class list, as a column of names or a CSV. Each name gets a sheet."), "FILE"},
        {"name-column", Tr::tr("The heading of the column of names, or two joined by +."), "HEADING"},
        {"parts",
         say(Tr::tr("The questions in order, each with its marks if you like, as in table:6,answer:1. Choose "
                    "from: %1."),
             allIds<SheetPart>().join(", ")),
         "LIST"},
        {"heading", Tr::tr("Your own heading, in place of the problem's name."), "TEXT"},
        {"instructions", Tr::tr("Your own instructions, to go above the questions."), "TEXT"},
        {"no-recurrence", Tr::tr("Leave the recurrence off the sheet.")},
        {"no-worked-cell", Tr::tr("Leave the worked cell off the sheet.")},
        {"python", Tr::tr("A Python file with a function or a Solution class. It runs with all your rights."),
         "FILE"},
        {"run",
         Tr::tr(
             "A program that reads a count and a row, and prints the answer. It runs with all your rights."),
         "COMMAND"},
        {"table", Tr::tr("Your table for the row, as a program prints it; - is the standard input."), "FILE"},
        {"answer", Tr::tr("Your answer for the row."), "N"},
        {{"h", "help"}, Tr::tr("Show this help.")},
        {{"v", "version"}, Tr::tr("Show the version.")}};
    return *std::ranges::find(options, name,
                              [](const QCommandLineOption &option) { return option.names().last(); });
}

QString listOf(const QList<Reading> &readings)
{
    QString text = Tr::tr("Say which row you mean:");
    for (qsizetype index = 0; index < readings.size(); ++index)
        text += say("\n  --reading %1  %2", index + 1, readings[index].description);
    return text;
}

} // namespace

QStringList tableFlags(const std::function<bool(const TableOption &)> &isWanted)
{
    QStringList flags;
    for (const TableOption &option : kTableOptions) {
        if (option.flag && (!isWanted || isWanted(option)))
            flags << option.flag;
    }
    return flags;
}

Arguments::Arguments(const QStringList &words, const QStringList &optionNames)
{
    QStringList takingValues;
    for (const QString &name : optionNames + QStringList{"help", "version"}) {
        const QCommandLineOption option = optionNamed(name);
        m_parser.addOption(option);
        m_known << name;
        if (!option.valueName().isEmpty())
            takingValues << option.names();
    }

    // A true minus sign keeps a negative number from being read as an option.
    static const QRegularExpression negative("^-[\\d.]");
    static const QRegularExpression dashes("^--?");
    QStringList line{QStringLiteral("stonestep")};
    for (const QString &word : words) {
        const bool isValue =
            line.last().startsWith(u'-') && takingValues.contains(QString(line.last()).remove(dashes));
        line << (!isValue && negative.match(word).hasMatch() ? u'−' + word.mid(1) : word);
    }
    if (!m_parser.parse(line))
        throw InputError(m_parser.errorText() + u' ' +
                         Tr::tr("Add --help to see the commands and their options."));
    for (const QString &name : optionNames) {
        if (takingValues.contains(name) && m_parser.values(name).size() > 1)
            throw InputError(say(Tr::tr("--%1 is given more than once."), name));
        // Before the row is read, which would take the 3 of "--cell 0 3" for one of its own.
        if (has(name) && optionNamed(name).valueName() == u"I,J")
            indicesFromId(text(name), "--" + name);
    }
    if (text("input") == u"-" && (text("recurrence") == u"-" || text("problem") == u"-"))
        throw InputError(Tr::tr("The standard input can hold the row or the recurrence, but not both."));
    if (!hasRow() && !has("help") && !has("version"))
        forbid({"reading"}, Tr::tr("there is no row to read"));
}

QString Arguments::describe(const QStringList &optionNames)
{
    QString text;
    for (const QString &name : optionNames) {
        const QCommandLineOption option = optionNamed(name);
        const QString flags =
            option.names().size() > 1 ? say("-%1, --%2", option.names().first(), name) : "--" + name;
        text += say("  %1\n      %2\n", (flags + u' ' + option.valueName()).trimmed(), option.description());
    }
    return text;
}

int Arguments::integer(const QString &option, int fallback) const
{
    bool isNumber = true;
    const int value = has(option) ? text(option).toInt(&isNumber) : fallback;
    if (!isNumber || value < 0 || value > Exercise::kLargestSeed)
        throw InputError(
            say(Tr::tr("--%1 cannot be “%2”. Give a whole number, in up to nine digits and with no unit."),
                option, text(option)));
    return value;
}

double Arguments::speed() const
{
    const double speed = has("speed") ? text("speed").toDouble() : 1;
    if (std::isnan(speed) || speed < 0.1 || speed > 10)
        throw InputError(
            say(Tr::tr("--speed cannot be “%1”. Give a number from 0.1 to 10."), text("speed").left(40)));
    return speed;
}

std::optional<Cell> Arguments::cell(const QString &option, const Instance &instance) const
{
    return has(option) ? std::optional(cellFromId(text(option), "--" + option, instance)) : std::nullopt;
}

QString Arguments::outputPath(const QString &option, const QStringList &endings) const
{
    if (!has(option))
        throw InputError(Tr::tr("Name the file to write with -o FILE."));
    if (!endings.contains(endingOf(text(option))))
        throw InputError(say(Tr::tr("Cannot tell the format of “%1”. End the name in: %2."), text(option),
                             u'.' + endings.join(", .")));
    forbidOverwritingInput(text(option));
    return text(option);
}

void Arguments::forbidOverwritingInput(const QString &path) const
{
    if (!QFileInfo(path).isFile())
        return;
    const QList<std::pair<QString, QString>> sources{
        {text("input"), Tr::tr("the row")},       {positional().value(0), Tr::tr("the row")},
        {text("lesson"), Tr::tr("the lesson")},   {text("names"), Tr::tr("the class list")},
        {text("problem"), Tr::tr("the problem")}, {text("recurrence"), Tr::tr("the recurrence")}};
    for (const auto &[source, content] : sources) {
        if (!source.isEmpty() && isSameFile(source, path))
            throw InputError(
                say(Tr::tr("%1 holds %2, and would be overwritten. Choose another name."), path, content));
    }
}

QString Arguments::rowAsText() const
{
    if (!hasRow())
        throw InputError(Tr::tr("Give a row, such as 5,3,1,4,2, or a file with --input FILE."));
    if (has("input") && !positional().isEmpty())
        throw InputError(Tr::tr("Give a row or --input, not both."));
    if (has("input"))
        return rowFileText(text("input"));
    static const QRegularExpression fileName("\\.\\p{L}\\w*$");
    const QString first = positional().first();
    if (positional().size() == 1 &&
        (fileName.match(first).hasMatch() || (first.contains(u'/') && QFileInfo::exists(first))))
        return rowFileText(first);
    return positional().join(u' ');
}

Reading Arguments::reading() const
{
    const QString text = rowAsText();
    if (!has("reading")) {
        try {
            return readRowFor(*problem(), text);
        } catch (const AmbiguousRow &ambiguous) {
            throw InputError(ambiguous.message() + u' ' + listOf(ambiguous.readings()));
        }
    }
    const QList<Reading> readings = readingsFor(*problem(), text);
    const int chosen = integer("reading", 1);
    if (chosen < 1 || chosen > readings.size())
        throw InputError(say(Tr::tr("This row has no reading %1."), chosen) + u' ' + listOf(readings));
    return readings[chosen - 1];
}

const SharedProblem &Arguments::problem() const
{
    if (m_problem)
        return *m_problem;
    if (has("recurrence")) {
        forbid({"problem"}, Tr::tr("--recurrence takes the place of a problem"));
        m_problem = readRecurrenceFile(text("recurrence"), has("first-index") ? firstIndex() : 0);
        if (const QString remark = (*m_problem)->remark(); !remark.isEmpty())
            complain(remark);
        return *m_problem;
    }
    return m_problem.emplace(namedProblem());
}

SharedProblem Arguments::namedProblem() const
{
    if (!has("problem"))
        return {};
    const QString name = text("problem");
    const bool isFile = !problemIds().contains(name) &&
                        (name == u"-" || endingOf(name) == kProblemEnding || QFileInfo::exists(name));
    const SharedProblem problem = isFile ? readProblemFile(name) : problemWithId(name);
    if (!problem->remark().isEmpty())
        complain(problem->remark());
    return problem;
}

int Arguments::firstIndex() const
{
    if (!has("first-index"))
        return problem()->dialect.firstIndex;
    if (text("first-index") != u"0" && text("first-index") != u"1")
        throw InputError(
            say(Tr::tr("--first-index cannot be “%1”. Choose 0 or 1."), text("first-index").left(40)));
    return text("first-index").toInt();
}

View Arguments::view(Row values) const
{
    const bool drawsCalls = choice("figure", FigureKind::Table) == FigureKind::Calls;
    View view{{problem(), std::move(values),
               choice("method", drawsCalls ? Method::Recursive : Method::BottomUp),
               choice("order", Order::Length), firstIndex()}};
    view.stepSize = choice("step-size", StepSize::Lookup);
    for (const TableOption &option : kTableOptions)
        view.tableLook.*option.field = option.flag && has(option.flag);
    if (view.setup.method != Method::BottomUp)
        forbid({"order"}, Tr::tr("only bottom-up has a fill order"));
    for (const TableOption &option : kTableOptions) {
        if (view.tableLook.*option.field)
            forbid(tableFlags([&](const TableOption &other) { return other.field == option.hiddenBy; }),
                   say(Tr::tr("--%1 already shows that"), option.flag));
    }
    view.setup.check();
    return view;
}

std::pair<Scene, Run> Arguments::solvedScene() const
{
    const View shown = view();
    const Instance instance = shown.setup.instance();
    const std::optional<Cell> from = cell("from", instance);
    const std::optional<Cell> to = cell("to", instance);
    const Run run = Run::solve(shown.setup);
    return {plainScene(shown, run, from, to), run};
}

void Arguments::forbid(const QStringList &options, const QString &reason) const
{
    for (const QString &option : options) {
        if (has(option))
            throw InputError(say(Tr::tr("--%1 does not apply here: %2."), option, reason));
    }
}

} // namespace stonestep
