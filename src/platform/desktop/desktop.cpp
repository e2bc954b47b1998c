#include "platform/page.h"
#include "platform/platform.h"
#include "platform/storage.h"

#include <QCoreApplication>
#include <QDir>

namespace stonestep::platform {

WebPage *page()
{
    return nullptr;
}

std::unique_ptr<Storage> pageStorage()
{
    return nullptr;
}

int runWindow(const std::shared_ptr<void> &)
{
    return QCoreApplication::exec();
}

QString shownPath(const QString &path)
{
    return QDir::toNativeSeparators(path);
}

} // namespace stonestep::platform
