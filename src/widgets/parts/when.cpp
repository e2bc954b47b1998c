#include "widgets/parts/when.h"

#include <QDateTime>
#include <QLocale>

namespace stonestep {

QString whenText(qint64 milliseconds)
{
    const QDateTime time = QDateTime::fromMSecsSinceEpoch(milliseconds);
    return QLocale().toString(time, time.date() == QDate::currentDate() ? u"H:mm" : u"d MMM");
}

} // namespace stonestep
