#include "widgets/parts/clipboard.h"

#include "base/text.h"
#include "platform/page.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QImage>
#include <QPointer>

namespace stonestep {

void copyToClipboard(const QVariant &content, QObject *asker,
                     const std::function<void(const QString &failure)> &then)
{
    if (platform::page()) {
        platform::page()->copy(content, [asker = QPointer(asker), then](bool isCopied) {
            if (asker)
                then(isCopied
                         ? QString()
                         : Tr::tr(
                               "Nothing was copied: the browser does not let this page use the clipboard."));
        });
        return;
    }
    if (content.typeId() == QMetaType::QImage)
        QGuiApplication::clipboard()->setImage(content.value<QImage>());
    else
        QGuiApplication::clipboard()->setText(content.toString());
    then({});
}

} // namespace stonestep
