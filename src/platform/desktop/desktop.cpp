#include "platform/page.h"
#include "platform/platform.h"

#include <QCoreApplication>
#include <QDir>

namespace stonestep::platform {

WebPage *page()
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
