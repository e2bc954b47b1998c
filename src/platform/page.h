#pragma once

#include <QStringList>

#include <functional>

class QVariant;
class QWindow;

namespace stonestep::platform {

/// The web page that Stonestep runs in. There a file is only a copy in memory: it is read when the user
/// chooses or drops it, and downloaded when it is written. Dropped files and links come as QFileOpenEvent.
class WebPage
{
public:
    using PathTaker = std::function<void(const QString &path)>;

    virtual ~WebPage() = default;

    /// Without a query or a fragment.
    virtual QString address() const = 0;
    /// Browsers allow it only on a secure page.
    virtual bool canCopyImages() const = 0;
    /// Copies a QString or a QImage. `then` is told whether the browser allowed it, unless a later copy comes
    /// first.
    virtual void copy(const QVariant &content, std::function<void(bool isCopied)> then) = 0;

    virtual bool prefersLessMotion() const = 0;

    /// Makes the window fill the tab. `comingOrGoing` is called when the user comes back to the page, and
    /// whenever it may be about to close.
    virtual void fillWith(QWindow &window, std::function<void()> comingOrGoing) = 0;
    /// Has a screen reader say the text.
    virtual void announce(const QString &text) = 0;

    /// Neither calls `then` if the user cancels. Each ending has its dot.
    virtual void chooseFile(const QStringList &endings, PathTaker then) = 0;
    virtual void chooseFolder(PathTaker then) = 0;

    /// Makes one download of files that have just been written together. Returns false if the browser
    /// refuses.
    virtual bool deliver(const QStringList &paths) = 0;
};

/// Null on a desktop.
WebPage *page();

} // namespace stonestep::platform
