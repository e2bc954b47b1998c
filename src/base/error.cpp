#include "base/error.h"

#include "base/text.h"

namespace stonestep {

QString outOfMemoryMessage()
{
    return Tr::tr("There is not enough memory for this. Close other programs, or try a smaller size.");
}

bool isAccepted(const std::function<void()> &work)
{
    try {
        work();
        return true;
    } catch (const InputError &) {
        return false;
    }
}

QString failureOf(const std::function<void()> &work)
{
    try {
        work();
        return {};
    } catch (const Error &error) {
        return error.message();
    } catch (const std::bad_alloc &) {
        return outOfMemoryMessage();
    }
}

} // namespace stonestep
