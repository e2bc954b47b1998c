// Between Stonestep and the program stands a keeper, a fork that inherits every orphan below it. QProcess has
// nothing like it, and would leave the program's own children running.

#include "platform/child_process.h"

#include <array>
#include <charconv>
#include <csignal>
#include <cstring>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace stonestep::platform {
namespace {

// The exit statuses that shells use.
constexpr int kNotExecutable = 126;
constexpr int kNotFound = 127;
constexpr int kBeforeSignals = 128;

struct Pipe {
    Pipe()
    {
        if (pipe2(ends.data(), O_CLOEXEC) != 0)
            throw std::system_error(errno, std::generic_category());
    }
    Pipe(const Pipe &) = delete;
    ~Pipe()
    {
        closeEnd(reading());
        closeEnd(writing());
    }

    int &reading() { return ends[0]; }
    int &writing() { return ends[1]; }
    static void closeEnd(int &end)
    {
        if (end >= 0)
            close(std::exchange(end, -1));
    }

    std::array<int, 2> ends{-1, -1};
};

// The next three run in a fork of a program with threads, so they may not allocate.

/// Returns whether there were any. Their own children then pass to the keeper.
bool killChildren()
{
    std::array<char, 4096> list{};
    const int file = open("/proc/thread-self/children", O_RDONLY);
    const ssize_t length = read(file, list.data(), list.size());
    close(file);
    const char *const end = list.data() + std::max<ssize_t>(length, 0);
    bool found = false;
    for (const char *next = list.data(); next < end; ++next) {
        pid_t child = 0;
        next = std::from_chars(next, end, child).ptr;
        // A number without a space after it was cut short.
        if (next < end && child > 0 && kill(child, SIGKILL) == 0) {
            waitpid(child, nullptr, 0);
            found = true;
        }
    }
    return found;
}

[[noreturn]] void becomeProgram(char *const *arguments)
{
    sigset_t none;
    sigemptyset(&none);
    setsid();
    std::signal(SIGPIPE, SIG_DFL);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    execvp(arguments[0], arguments);
    _exit(kNotFound);
}

[[noreturn]] void becomeKeeper(pid_t parent, char *const *arguments)
{
    setsid();
    std::signal(SIGCHLD, SIG_DFL);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    const pid_t program = getppid() == parent ? fork() : -1;
    if (program < 0)
        _exit(kNotExecutable);
    if (program == 0)
        becomeProgram(arguments);

    sigset_t awaited;
    sigemptyset(&awaited);
    sigaddset(&awaited, SIGCHLD);
    sigaddset(&awaited, SIGTERM);
    // The program is reaped only after the kill, so that its number cannot have gone to another process.
    siginfo_t ended{};
    while (ended.si_pid == 0 && sigwaitinfo(&awaited, nullptr) != SIGTERM)
        waitid(P_PID, program, &ended, WEXITED | WNOHANG | WNOWAIT);
    kill(program, SIGKILL);
    kill(-program, SIGKILL);
    int status = 0;
    waitpid(program, &status, 0);
    while (killChildren()) {
    }
    _exit(WIFEXITED(status) ? WEXITSTATUS(status) : kBeforeSignals + WTERMSIG(status));
}

void readFrom(int &end, std::string &text)
{
    std::array<char, 16384> bytes{};
    const ssize_t length = read(end, bytes.data(), bytes.size());
    if (length > 0)
        text.append(bytes.data(), length);
    else if (length == 0 || errno != EINTR)
        Pipe::closeEnd(end);
}

} // namespace

struct ChildProcess::Handles {
    Pipe input; ///< Its reading end stays open here too, so that a write never raises SIGPIPE.
    Pipe output;
    Pipe errors;
    pid_t keeper = -1;

    int reap() const
    {
        int status = 0;
        while (waitpid(keeper, &status, 0) < 0 && errno == EINTR) {
        }
        return WIFEXITED(status) ? WEXITSTATUS(status) : kBeforeSignals + WTERMSIG(status);
    }
};

std::vector<std::string> ChildProcess::shellCommand(const std::string &line)
{
    return {"/bin/sh", "-c", line};
}

std::string ChildProcess::pythonName()
{
    return "python3";
}

ChildProcess::ChildProcess(std::vector<std::string> command) : m_handles(std::make_unique<Handles>())
{
    std::vector<char *> arguments(command.size() + 1);
    for (std::size_t index = 0; index < command.size(); ++index)
        arguments[index] = command[index].data();
    Handles &handles = *m_handles;
    fcntl(handles.input.writing(), F_SETFL, O_NONBLOCK);

    // The keeper starts with every signal blocked, so that none can end it before it has tidied up.
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    const pid_t parent = getpid();
    handles.keeper = fork();
    const int failure = errno;
    if (handles.keeper == 0) {
        dup2(handles.input.reading(), STDIN_FILENO);
        fcntl(STDIN_FILENO, F_SETFD, 0); // If Stonestep has no input of its own, the pipe was there already.
        dup2(handles.output.writing(), STDOUT_FILENO);
        dup2(handles.errors.writing(), STDERR_FILENO);
        closefrom(STDERR_FILENO + 1);
        becomeKeeper(parent, arguments.data());
    }
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
    if (handles.keeper < 0)
        throw std::system_error(failure, std::generic_category());
    Pipe::closeEnd(handles.output.writing());
    Pipe::closeEnd(handles.errors.writing());
}

ChildProcess::~ChildProcess()
{
    if (m_ending)
        return;
    kill(m_handles->keeper, SIGTERM);
    m_handles->reap();
}

void ChildProcess::write(const std::string &bytes)
{
    [[maybe_unused]] const ssize_t written = ::write(m_handles->input.writing(), bytes.data(), bytes.size());
}

void ChildProcess::closeInput()
{
    Pipe::closeEnd(m_handles->input.writing());
}

void ChildProcess::wait(std::chrono::milliseconds longest)
{
    int &output = m_handles->output.reading();
    int &errors = m_handles->errors.reading();
    std::array<pollfd, 2> watched{{{output, POLLIN, 0}, {errors, POLLIN, 0}}};
    if (m_ending || poll(watched.data(), watched.size(), static_cast<int>(longest.count())) <= 0)
        return;
    if (watched[0].revents != 0)
        readFrom(output, m_printed.output);
    if (watched[1].revents != 0)
        readFrom(errors, m_printed.errors);
    // The keeper holds both pipes open to its last moment.
    if (output >= 0 || errors >= 0)
        return;
    const int status = m_handles->reap();
    const char *const crash = status > kBeforeSignals ? sigdescr_np(status - kBeforeSignals) : nullptr;
    m_ending = Ending{status, status == kNotFound || status == kNotExecutable, crash ? crash : ""};
}

} // namespace stonestep::platform
