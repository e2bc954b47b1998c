#include "platform/storage.h"

#include "platform/web/imports.h"

#include <QCoreApplication>

#include <cstdlib>

namespace stonestep::platform {
namespace {

std::optional<QByteArray> takenFromPage(char *text)
{
    const std::unique_ptr<char, decltype(&std::free)> owned(text, &std::free);
    return owned ? std::optional(QByteArray(owned.get())) : std::nullopt;
}

struct BrowserStorage final : Storage {
    QStringList names() const override
    {
        return QString::fromUtf8(takenFromPage(pageStoredNames()).value_or(""))
            .split(u'\n', Qt::SkipEmptyParts);
    }

    std::optional<QByteArray> read(const QString &name) const override
    {
        return takenFromPage(pageStored(qUtf8Printable(name)));
    }

    QString write(const QString &name, const QByteArray &bytes) override
    {
        return pageStore(qUtf8Printable(name), bytes.constData())
                   ? QString()
                   : QCoreApplication::translate("Stonestep",
                                                 "The browser's storage is full, or it is turned off.");
    }

    void remove(const QString &name) override { pageUnstore(qUtf8Printable(name)); }

    QString placeOf(const QString &name) const override { return name; }

    QString window() const override { return QString::fromUtf8(takenFromPage(pageTab()).value_or("")); }

    /// A page on plain HTTP cannot lock anything.
    bool isOpen(const QString &) const override { return false; }
};

} // namespace

std::unique_ptr<Storage> pageStorage()
{
    return std::make_unique<BrowserStorage>();
}

} // namespace stonestep::platform
