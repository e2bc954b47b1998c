#include "cli/commands.h"

#include "boards/step_board.h"
#include "cli/check_command.h"
#include "cli/homework_commands.h"
#include "export/gif.h"
#include "export/image_formats.h"
#include "export/slides.h"
#include "export/text_table.h"
#include "io/files.h"
#include "modes/mode_rules.h"
#include "narration/solution_words.h"
#include "narration/step_words.h"
#include "platform/platform.h"
#include "problems/row_text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace stonestep {
namespace {

const Theme &themeOf(const Arguments &arguments)
{
    return Theme::of(arguments.choice("theme", ThemeId::Light));
}

void solve(const Arguments &arguments)
{
    const Reading reading = arguments.reading();
    const Setup setup = arguments.view(reading.row).setup;
    const bool isMistake = setup.filling() == Filling::FromTop;
    const bool needsSolution = arguments.has("json") && !isMistake && setup.instance().size() > 0;
    const Run run = needsSolution ? Run::solve(setup) : Run();
    const auto solution = needsSolution
                              ? run.analysis->solution
                              : Solver(setup.instance(), setup.filling(), Purpose::Answering).finish();
    if (!arguments.has("json")) {
        const QString answer = QString::number(solution->answer());
        print(isMistake ? say(Tr::tr("%1 (%2; the right answer is %3)\n"), answer, mistakeLabel(),
                              QString::number(solution->rightAnswer()))
                        : answer + u'\n');
        return;
    }
    QJsonObject json{{"problem", setup.problem->id()},
                     {"row", rowJson(*setup.problem, setup.row)},
                     {"answer", qint64{solution->answer()}}};
    if (!reading.leftOut.isEmpty())
        json["leftOut"] = QJsonArray::fromStringList(reading.leftOut);
    if (isMistake) {
        json["mistake"] = mistakeLabel();
        json["rightAnswer"] = qint64{solution->rightAnswer()};
    } else {
        json["solution"] = needsSolution ? solutionJson(run) : QJsonValue();
        QJsonObject quantities;
        for (const Quantity &quantity : setup.problem->quantities) {
            if (const auto value = setup.problem->valueOf(quantity, setup.row, solution->answer()))
                quantities[quantity.name] = qint64{*value};
        }
        if (!quantities.isEmpty())
            json["quantities"] = quantities;
    }
    print(jsonLine(json));
}

void trace(const Arguments &arguments)
{
    const std::pair<Scene, Run> solved = arguments.solvedScene();
    const Scene &scene = solved.first;
    const Run &run = solved.second;
    const auto printStep = [&](StepNumber number) {
        const Step step = run.timeline->at(number);
        const QString text = explain(run, step).plainText();
        if (!arguments.has("json")) {
            print(text + "\n\n");
            return true;
        }
        QJsonObject json = toJson(step, run.shape());
        json["step"] = qint64{number};
        json["text"] = text;
        if (settlesCell(step.action))
            json["value"] = qint64{run.solution().value(step.cell)};
        print(jsonLine(json));
        return true;
    };
    run.timeline->forEachStop(run.timeline->between(scene.from, scene.to), scene.view.stepSize, printStep);
}

/// Refuses the options that could not change this figure, whatever their value. --method is not one:
/// like --problem it describes the run, and sets the limit on its row.
void forbidIdleOptions(const Arguments &arguments, FigureKind kind)
{
    if (kind != FigureKind::Code)
        arguments.forbid({"language"}, Tr::tr("it goes with --figure code"));
    arguments.forbid(tableFlags([kind](const TableOption &option) { return !changes(option, kind); }),
                     kind == FigureKind::Stones ? Tr::tr("it changes the table, not the row")
                                                : Tr::tr("this figure does not show the table"));
    if (kind != FigureKind::Stones)
        return;
    if (arguments.has("cell"))
        arguments.forbid({"best-path"}, Tr::tr("with --cell, the row shows the choices of that cell"));
    if (arguments.choice("order", Order::Length) == Order::RowsDown)
        arguments.forbid({"no-title"},
                         Tr::tr("only the title of this figure says that the order is a mistake"));
}

void exportAnimation(const Arguments &arguments, const QString &path)
{
    arguments.forbid({"cell"}, Tr::tr("a GIF shows several steps; choose them with --from and --to"));
    arguments.forbid({"language"}, Tr::tr("a GIF shows the code in Python"));
    const FigureKind kind = arguments.choice("figure", FigureKind::Step);
    forbidIdleOptions(arguments, kind);
    const double speed = arguments.speed();
    auto [scene, run] = arguments.solvedScene();
    if (const std::optional<Pane> pane = paneOf(kind)) {
        if (!offersPane(scene.view, *pane))
            arguments.forbid({"figure"}, Tr::tr("this problem and method have no such figure"));
        scene.view.panes = {*pane};
    }
    if (arguments.has("no-title"))
        scene.title = scene.note = {};
    writeSlides({scene}, path, themeOf(arguments), arguments.integer("width", defaultSlideWidth("gif")),
                terminalProgress(), run, {}, {speed, !arguments.has("no-motion")});
}

void exportFigure(const Arguments &arguments)
{
    const QStringList animated = GifParts::isAvailable() ? QStringList{"gif"} : QStringList();
    const QString path = arguments.outputPath("output", imageEndings() + animated + textEndings());
    const QString ending = endingOf(path);
    if (arguments.choice("order", Order::Length) == Order::RowsDown)
        arguments.forbid({"best-path"}, Tr::tr("a table filled in the wrong order has no best solution"));
    if (ending == u"gif") {
        exportAnimation(arguments, path);
        return;
    }
    arguments.forbid({"from", "to", "step-size", "speed", "no-motion"},
                     Tr::tr("only a GIF shows several steps"));
    const bool isText = textEndings().contains(ending);
    if (isText)
        arguments.forbid(QStringList{"width", "theme", "no-title"} +
                             tableFlags([](const TableOption &option) { return !option.changesText; }),
                         Tr::tr("this format holds only the table's numbers"));
    const FigureKind kind = arguments.choice("figure", FigureKind::Table);
    if (isText && kind != FigureKind::Table)
        arguments.forbid({"figure"}, Tr::tr("this format holds only the table's numbers"));
    forbidIdleOptions(arguments, kind);
    const View view = arguments.view();
    const int width = arguments.integer("width", kDefaultWidth);
    checkWidth(width);
    const Theme &theme = themeOf(arguments);
    const std::optional<Cell> cell = arguments.cell("cell", view.setup.instance());

    const Run run = Run::solve(view.setup);
    const Board board = cell ? boardAt(run, run.timeline->find(plainScene(view, run, {}, cell).to))
                             : finalBoardFor(kind, run);
    writeFile(path, isText ? tableAsText(board, ending, view.tableLook.showsChoices).toUtf8()
                           : encode(pictureOf(kind, board, view, theme, width,
                                              arguments.has("no-title") ? Title::None : Title::Shown,
                                              arguments.choice("language", Language::Python)),
                                    ending, width));
}

void slides(const Arguments &arguments)
{
    const QString path = arguments.outputPath("output", slideEndings());
    if (endingOf(path) == u"pdf")
        arguments.forbid({"width"}, Tr::tr("PDF slides fit any screen; a width is for png, svg and gif"));
    if (endingOf(path) != u"gif")
        arguments.forbid({"speed", "no-motion"}, Tr::tr("only a GIF moves"));
    Lesson scenes;
    Run run;
    if (arguments.has("lesson")) {
        arguments.forbid(QStringList{"problem", "recurrence", "first-index", "method", "order", "step-size",
                                     "from", "to"} +
                             tableFlags(),
                         Tr::tr("each scene of a lesson has its own"));
        if (arguments.hasRow())
            throw InputError(Tr::tr("Give a row or --lesson, not both."));
        const QString name = arguments.text("lesson");
        scenes = allIds<BuiltInLesson>().contains(name)
                     ? builtInLesson(fromId<BuiltInLesson>(name, "--lesson"))
                     : readLessonFile(name);
        QStringList remarks;
        for (const Scene &scene : scenes)
            remarks << (scene.asStored.isEmpty() ? scene.view.setup.problem->remark()
                                                 : scene.view.lines.first());
        remarks.removeDuplicates();
        remarks.removeAll(QString());
        std::ranges::for_each(remarks, complain);
        if (arguments.has("handout"))
            scenes = asHandout(scenes);
    } else {
        arguments.forbid({"handout"}, Tr::tr("it goes with --lesson"));
        std::tie(scenes.emplace_back(), run) = arguments.solvedScene();
    }
    for (const QString &each : slidePaths(pageCountOf(scenes, run), path))
        arguments.forbidOverwritingInput(each);
    writeSlides(scenes, path, themeOf(arguments),
                arguments.integer("width", defaultSlideWidth(endingOf(path))), terminalProgress(), run, {},
                {arguments.speed(), !arguments.has("no-motion")});
}

/// For a command that either does its work or throws.
template <void (*work)(const Arguments &)>
int finishing(const Arguments &arguments)
{
    work(arguments);
    return 0;
}

} // namespace

QList<Command> commands()
{
    const QStringList setup{"input", "reading", "problem", "recurrence", "first-index", "method", "order"};
    const QStringList stretch{"step-size", "from", "to"};
    return {{"solve", "ROW [--json]", Tr::tr("Print the answer."), setup + QStringList{"json"}, false,
             finishing<solve>},
            {"trace", "ROW [--json]", Tr::tr("Print every step's explanation."),
             setup + stretch + QStringList{"json"}, false, finishing<trace>},
            {"export", "ROW -o FILE",
             say(Tr::tr("Write a figure (png, svg, pdf)%1 or the table (csv, md, tex)."),
                 GifParts::isAvailable() ? Tr::tr(", an animation (gif)") : QString()),
             QStringList{"output", "figure", "cell"} + tableFlags() +
                 QStringList{"no-title", "language", "no-motion", "speed", "width", "theme"} + setup +
                 stretch,
             true, finishing<exportFigure>},
            {"slides", "ROW -o FILE.pdf",
             Tr::tr("Write a page for each step: one pdf, or numbered png or svg files."),
             QStringList{"output", "lesson", "handout", "speed", "no-motion", "width", "theme"} +
                 tableFlags() + setup + stretch,
             true, finishing<slides>},
            worksheetCommand(),
            checkCommand(),
            markCommand()};
}

void print(const QString &text)
{
    if (!platform::print(platform::Stream::Output, text))
        throw Error(Tr::tr("Cannot write to the standard output."));
}

void complain(const QString &message)
{
    platform::print(platform::Stream::Errors, "stonestep: " + message + u'\n');
}

QString jsonLine(const QJsonObject &object)
{
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)) + u'\n';
}

Progress terminalProgress()
{
    if (!platform::errorsGoToTerminal())
        return {};
    return [](double done) {
        platform::print(platform::Stream::Errors, done < 1 ? say("\r%1%", qRound(done * 100)) : "\r    \r");
        return true;
    };
}

} // namespace stonestep
