#include "platform/desktop/pc_keyboard.h"
#include "platform/platform.h"

#include <QKeySequence>

#include <cstdlib>

#include <windows.h>

namespace stonestep::platform {
namespace {

std::optional<std::string> identityOfOpen(HANDLE file)
{
    BY_HANDLE_FILE_INFORMATION facts{};
    if (GetFileType(file) != FILE_TYPE_DISK || !GetFileInformationByHandle(file, &facts))
        return std::nullopt;
    const std::uint64_t number = std::uint64_t{facts.nFileIndexHigh} << 32U | facts.nFileIndexLow;
    if (number == 0) // Some network drives do not number their files.
        return std::nullopt;
    return std::to_string(facts.dwVolumeSerialNumber) + ':' + std::to_string(number);
}

} // namespace

void prepareToPaintUnseen()
{
    // This platform needs no screen, and unlike "offscreen" it has the system's fonts for other scripts.
    qputenv("QT_QPA_PLATFORM", "windows");
}

void *allocateForFilling(std::size_t bytes)
{
    return std::malloc(bytes);
}

std::optional<std::string> identityOf(const std::filesystem::path &path)
{
    HANDLE file =
        CreateFileW(path.wstring().c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (file == INVALID_HANDLE_VALUE)
        return std::nullopt;
    std::optional<std::string> identity = identityOfOpen(file);
    CloseHandle(file);
    return identity;
}

std::optional<std::string> identityOfStandardInput()
{
    return identityOfOpen(GetStdHandle(STD_INPUT_HANDLE));
}

std::optional<char> usKeyAt(std::uint32_t scanCode)
{
    return usKeyAtPcCode(scanCode);
}

QList<QKeySequence> keysInPlaceOf(const QKeySequence &key)
{
    return {key};
}

std::shared_ptr<void> keepScreenAwake(const std::string &reason)
{
    std::wstring text = QString::fromStdString(reason).toStdWString();
    REASON_CONTEXT context{};
    context.Version = POWER_REQUEST_CONTEXT_VERSION;
    context.Flags = POWER_REQUEST_CONTEXT_SIMPLE_STRING;
    context.Reason.SimpleReasonString = text.data();
    HANDLE request = PowerCreateRequest(&context);
    if (request == INVALID_HANDLE_VALUE)
        return nullptr;
    PowerSetRequest(request, PowerRequestDisplayRequired);
    PowerSetRequest(request, PowerRequestSystemRequired);
    return {request, CloseHandle};
}

} // namespace stonestep::platform
