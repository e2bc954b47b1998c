#include "platform/windows/job_object.h"

#include <system_error>

namespace stonestep::platform {

JobObject::JobObject(DWORD limits) : m_job(CreateJobObjectW(nullptr, nullptr))
{
    if (!m_job)
        throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION settings{};
    settings.BasicLimitInformation.LimitFlags = limits | JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(m_job, JobObjectExtendedLimitInformation, &settings, sizeof settings);

    constexpr DWORD_PTR kJobList = 0x2000D; // PROC_THREAD_ATTRIBUTE_JOB_LIST, which older MinGW lacks.
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    m_attributes.resize(size);
    m_startup.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(m_attributes.data());
    InitializeProcThreadAttributeList(m_startup.lpAttributeList, 1, 0, &size);
    UpdateProcThreadAttribute(m_startup.lpAttributeList, 0, kJobList, static_cast<void *>(&m_job),
                              sizeof(HANDLE), nullptr, nullptr);
}

JobObject::~JobObject()
{
    DeleteProcThreadAttributeList(m_startup.lpAttributeList);
    CloseHandle(m_job);
}

STARTUPINFOW *JobObject::startingInside(const STARTUPINFOW &startup)
{
    m_startup.StartupInfo = startup;
    m_startup.StartupInfo.cb = sizeof m_startup;
    return &m_startup.StartupInfo;
}

void JobObject::endProcesses()
{
    TerminateJobObject(m_job, 1);
}

} // namespace stonestep::platform
