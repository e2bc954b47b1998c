#pragma once

#include <vector>

#include <windows.h>

namespace stonestep::platform {

/// Processes that end when this object goes, or when the program that holds it is killed.
class JobObject
{
public:
    /// `limits` are further JOB_OBJECT_LIMIT flags. Throws std::system_error.
    explicit JobObject(DWORD limits);
    JobObject(const JobObject &) = delete;
    ~JobObject();

    /// With EXTENDED_STARTUPINFO_PRESENT, the result makes CreateProcess() start a process inside the job,
    /// so that it has no moment in which to escape.
    STARTUPINFOW *startingInside(const STARTUPINFOW &startup);
    void endProcesses();

private:
    HANDLE m_job;
    std::vector<char> m_attributes;
    STARTUPINFOEXW m_startup{};
};

} // namespace stonestep::platform
