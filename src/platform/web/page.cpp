#include "platform/page.h"

#include "platform/web/imports.h"

#include <QBuffer>
#include <QFileInfo>
#include <QFileOpenEvent>
#include <QGuiApplication>
#include <QMimeData>
#include <QPointer>
#include <QRegularExpression>
#include <QWindow>
#include <private/qguiapplication_p.h>
#include <private/qzipwriter_p.h>
#include <qpa/qplatformclipboard.h>
#include <qpa/qplatformintegration.h>

#include <cstdlib>

namespace stonestep::platform {
namespace {

QByteArray bytesOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray zipOf(const QStringList &paths)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QZipWriter zip(&buffer);
    for (const QString &path : paths)
        zip.addFile(QFileInfo(path).fileName(), bytesOf(path));
    zip.close();
    return buffer.data();
}

void download(const QString &name, const QByteArray &bytes)
{
    pageDownload(qUtf8Printable(name), bytes.constData(), bytes.size());
}

struct BrowserPage final : WebPage {
    QString address() const override
    {
        const std::unique_ptr<char, decltype(&std::free)> text(pageAddress(), &std::free);
        return QString::fromUtf8(text.get());
    }

    bool canCopyImages() const override { return pageIsSecure(); }

    bool prefersLessMotion() const override { return pagePrefersLessMotion(); }

    void fillWith(QWindow &filling, std::function<void()> onComingOrGoing) override
    {
        window = &filling;
        comingOrGoing = std::move(onComingOrGoing);
        QObject::connect(window, &QWindow::windowStateChanged, window,
                         [](Qt::WindowState state) { pageSetFullScreen(state == Qt::WindowFullScreen); });
        pageExpectText(false);
        QObject::connect(qGuiApp, &QGuiApplication::focusObjectChanged, window,
                         [] { pageExpectText(QInputMethod::queryFocusObject(Qt::ImEnabled, {}).toBool()); });
    }

    void announce(const QString &text) override { pageAnnounce(qUtf8Printable(text)); }

    void chooseFile(const QStringList &endings, PathTaker then) override
    {
        takeChoice = std::move(then);
        pageChooseFile(qUtf8Printable(endings.join(u',')));
    }

    void chooseFolder(PathTaker then) override
    {
        takeChoice = std::move(then);
        pageChooseFolder();
    }

    void deliver(const QStringList &paths) override
    {
        static const QRegularExpression pageNumber(R"(-0*1$)");
        const QFileInfo first(paths.first());
        if (paths.size() == 1)
            download(first.fileName(), bytesOf(first.filePath()));
        else
            download(first.completeBaseName().remove(pageNumber) + ".zip", zipOf(paths));
    }

    QPointer<QWindow> window;
    std::function<void()> comingOrGoing;
    PathTaker takeChoice;
};

BrowserPage &browserPage()
{
    static BrowserPage only;
    return only;
}

} // namespace

WebPage *page()
{
    return &browserPage();
}

// What the page tells the program.
extern "C" {

[[gnu::used]] void stonestepChosen(const char *path)
{
    if (const WebPage::PathTaker take = std::exchange(browserPage().takeChoice, {}))
        take(QString::fromUtf8(path));
}

[[gnu::used]] void stonestepOpenFile(const char *path)
{
    QCoreApplication::postEvent(qGuiApp, new QFileOpenEvent(QString::fromUtf8(path)));
}

[[gnu::used]] void stonestepOpenLink(const char *fragment)
{
    QUrl link;
    link.setFragment(QString::fromUtf8(fragment));
    QCoreApplication::postEvent(qGuiApp, new QFileOpenEvent(link));
}

/// Qt hears of a paste in only some browsers, and QClipboard would write the text back to the system.
[[gnu::used]] void stonestepPaste(const char *text)
{
    auto *pasted = new QMimeData;
    pasted->setText(QString::fromUtf8(text));
    QGuiApplicationPrivate::platformIntegration()->clipboard()->QPlatformClipboard::setMimeData(pasted);
    QWindowSystemInterface::handleKeyEvent(nullptr, QEvent::KeyPress, Qt::Key_V, Qt::ControlModifier);
}

[[gnu::used]] void stonestepComingOrGoing()
{
    if (browserPage().window)
        browserPage().comingOrGoing();
}

/// The browser keeps for itself the Esc that ends full screen.
[[gnu::used]] void stonestepLeftFullScreen()
{
    // The first press may only bring a blanked screen back.
    QWindow *window = browserPage().window;
    for (int press = 0; press < 2 && window->windowState() == Qt::WindowFullScreen; ++press) {
        QKeyEvent escape(QEvent::KeyPress, Qt::Key_Escape, Qt::NoModifier);
        QCoreApplication::sendEvent(window, &escape);
    }
}
}

} // namespace stonestep::platform
