#include "cli/program.h"

#include "cli/commands.h"
#include "io/files.h"
#include "platform/platform.h"
#include "problems/catalogue.h"
#include "problems/problem_file.h"
#include "widgets/main_window.h"

#include <QApplication>
#include <QFileInfo>
#include <QLoggingCategory>
#include <QRegularExpression>
#include <QStandardPaths>

namespace stonestep {
namespace {

QStringList windowOptions()
{
    return {"input", "reading", "problem", "recurrence", "first-index", "method", "order", "cell"};
}

QString generalHelp()
{
    QString text = Tr::tr("Stonestep shows interval dynamic programming one step at a time.\n\n"
                          "  stonestep [ROW | FILE]\n      Open the window on a row, a file of numbers, a "
                          "problem file or a lesson.\n");
    for (const Command &command : commands())
        text += say("  stonestep %1 %2\n      %3\n", command.name, command.usage, command.summary);
    return text +
           Tr::tr("\nROW is one argument (5,3,1,4,2), several (5 3 1 4 2), or --input FILE.\n"
                  "Each command has its own --help. The window takes:\n\n") +
           Arguments::describe(windowOptions() + QStringList{"help", "version"});
}

/// Answers --help and --version.
bool informs(const Arguments &arguments, const std::function<QString()> &help)
{
    if (arguments.has("help"))
        print(help());
    else if (arguments.has("version"))
        print(say("%1 %2\n", QCoreApplication::applicationName(), QCoreApplication::applicationVersion()));
    return arguments.has("help") || arguments.has("version");
}

int runCommand(const Command &command, const QStringList &words, int &argc, char **argv)
{
    const Arguments arguments(words, command.options);
    if (informs(arguments, [&] {
            return say("stonestep %1 %2\n\n%3\n\n%4", command.name, command.usage, command.summary,
                       Arguments::describe(command.options));
        }))
        return 0;
    std::optional<QGuiApplication> application;
    if (command.paints) {
        platform::prepareToPaintUnseen();
        // Qt's remarks on the desktop and the locale have no bearing on a file.
        QLoggingCategory::setFilterRules(QStringLiteral("*.warning=false"));
        application.emplace(argc, argv);
    }
    return command.run(arguments);
}

/// All that must last as long as the window, which in a browser is longer than main().
struct WindowProgram {
    explicit WindowProgram(char *path) : name(path) {}

    char *name;
    int argumentCount = 1;
    QApplication application{argumentCount, &name};
    MainWindow window{QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)};
};

int openWindow(const QStringList &words, char **argv)
{
    const QString first = words.value(0);
    const bool mayBeWord = !words.filter(QRegularExpression("^--(problem|recurrence)")).isEmpty();
    if (!first.isEmpty() && !mayBeWord && !QFileInfo::exists(first) &&
        std::ranges::all_of(first, [](QChar each) { return each.isLetter(); }))
        throw InputError(
            say(Tr::tr("There is no command or file called “%1”. Run stonestep --help to see the commands."),
                first));
    const Arguments arguments(words, windowOptions());
    if (informs(arguments, generalHelp))
        return 0;

    // All input is read first, so that a mistake is reported before any window opens.
    const QString path = arguments.positional().size() == 1 ? arguments.positional().first() : QString();
    const bool isLesson = endingOf(path) == kLessonEnding;
    const bool isProblem = endingOf(path) == kProblemEnding;
    std::optional<View> view;
    std::optional<Cell> cell;
    if (isLesson) {
        arguments.forbid(windowOptions(), Tr::tr("each scene of a lesson has its own"));
        readLessonFile(path);
    } else if (isProblem) {
        arguments.forbid(windowOptions(), Tr::tr("to give more than the problem, name it with --problem"));
        readProblemFile(path);
    } else if (!words.isEmpty()) {
        view = arguments.view(arguments.hasRow() ? arguments.row() : arguments.problem()->row.example);
        cell = arguments.cell("cell", view->setup.instance());
        SolverModel().prepare(view->setup, view->filling());
    }

    const auto program = std::make_shared<WindowProgram>(argv[0]);
    MainWindow &window = program->window;
    if (view) {
        window.lecture().leaveScene();
        window.session().start(*view, {});
    }
    if (cell)
        window.session().explainCell(*cell);
    if (words.isEmpty())
        window.welcome();
    window.setVisible(true); // In a browser show() would go full screen.
    if (isLesson || isProblem)
        window.openFile(path);
    return platform::runWindow(program);
}

int fail(const QString &message, int status)
{
    complain(message);
    return status;
}

} // namespace

int runProgram(int argc, char **argv)
{
    QCoreApplication::setApplicationName(QStringLiteral(STONESTEP_NAME));
    QCoreApplication::setApplicationVersion(QStringLiteral(STONESTEP_VERSION));
    QGuiApplication::setDesktopFileName(QStringLiteral(STONESTEP_NAME));
    const QStringList words = platform::commandLine(argc, argv);
    argc = 1; // Qt has no options of its own here, and must not take ours for them.

    try {
        for (const Command &command : commands()) {
            if (words.value(0) == command.name)
                return runCommand(command, words.mid(1), argc, argv);
        }
        return openWindow(words, argv);
    } catch (const InputError &error) {
        return fail(error.message(), 2);
    } catch (const Error &error) {
        return fail(error.message(), 1);
    } catch (const std::bad_alloc &) {
        return fail(outOfMemoryMessage(), 1);
    }
}

} // namespace stonestep
