#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace stonestep::platform {

/// Another program, which ends together with all that it started: when it exits, when this object goes, or
/// when Stonestep itself is killed. Use it on the thread that made it.
class ChildProcess
{
public:
    struct Ending {
        int status = 0;
        bool couldNotStart = false;
        std::string crash{}; ///< The system's word for it, if it crashed.
    };

    /// What it has printed so far. The owner may take from either text.
    struct Printed {
        std::string output;
        std::string errors;
    };

    /// The program and its arguments that run a line as the system's shell would.
    static std::vector<std::string> shellCommand(const std::string &line);
    static std::string pythonName();

    /// Throws std::system_error.
    explicit ChildProcess(std::vector<std::string> command);
    ~ChildProcess();

    /// Never waits. What the program leaves unread past a few thousand bytes is lost.
    void write(const std::string &bytes);
    void closeInput();
    /// Returns as soon as it prints or ends, and adds a bounded amount to printed().
    void wait(std::chrono::milliseconds longest);

    Printed &printed() { return m_printed; }
    /// Nothing until it has ended and all that it printed has been read.
    const std::optional<Ending> &ending() const { return m_ending; }

private:
    struct Handles;

    std::unique_ptr<Handles> m_handles;
    Printed m_printed;
    std::optional<Ending> m_ending;
};

} // namespace stonestep::platform
