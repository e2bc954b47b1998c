#pragma once

#include "checking/check.h"
#include "checking/comparison.h"
#include "platform/child_process.h"

namespace stonestep::checks {

/// Puts rows to a learner's program. No process outlives it.
class ProgramRunner
{
public:
    /// The problem and the pace outlive it. Throws InputError if the Python file cannot be read.
    ProgramRunner(const Problem &problem, Program program, const Pace &pace);

    /// Throws Pace::Stopped, and what checkProgram() throws.
    Reply replyTo(const Row &row);

private:
    Reply askCommand(const Row &row);
    Reply askPython(const Row &row);
    void start(const std::vector<std::string> &command);
    /// Waits for the process to end or, if `wantsLine`, to print a line. Returns a reply if it passed a
    /// limit.
    std::optional<Reply> await(bool wantsLine);
    /// How the process ended, and its last words.
    QString howItEnded();

    const Problem &m_problem;
    Program m_program;
    const Pace &m_pace;
    std::unique_ptr<platform::ChildProcess> m_process;
    bool m_hasRun = false;
};

} // namespace stonestep::checks
