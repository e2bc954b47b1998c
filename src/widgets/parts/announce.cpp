#include "widgets/parts/announce.h"

#include "platform/page.h"

#include <QAccessibleWidget>
#include <QWidget>

namespace stonestep {
namespace {

void withdraw(QWidget &source)
{
    delete source.findChild<QWidget *>("announcement", Qt::FindDirectChildrenOnly);
}

} // namespace

void announce(QWidget &source, const QString &text)
{
    if (platform::page()) {
        platform::page()->announce(text);
        return;
    }
    // Qt 6.4 has no announcements, and tells Orca that a name or a description has changed without the new
    // text. Orca does read out a notification that appears, so one of no size is made for each text.
    const auto notify = [&source, text] {
        withdraw(source);
        auto *note = new QWidget(&source);
        QAccessible::registerAccessibleInterface(new QAccessibleWidget(note, QAccessible::Notification));
        note->setObjectName("announcement");
        note->setAccessibleName(text);
        note->resize(0, 0);
        note->show();
    };
    withdraw(source); // The last one would be read again whenever the source is shown.
    // It waits for any move of the focus, which would cut the speech short.
    if (!text.isEmpty())
        QMetaObject::invokeMethod(&source, notify, Qt::QueuedConnection);
}

} // namespace stonestep
