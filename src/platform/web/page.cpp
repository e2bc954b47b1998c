#include "platform/page.h"

#include "platform/web/imports.h"

#include <QBuffer>
#include <QFileInfo>
#include <QFileOpenEvent>
#include <QGuiApplication>
#include <QImage>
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

bool download(const QString &name, const QByteArray &bytes)
{
    return pageDownload(qUtf8Printable(name), bytes.constData(), bytes.size());
}

/// Sets Qt's own copy of the clipboard. QClipboard would write the text to the system's too.
void holdText(const QString &text)
{
    auto *held = new QMimeData;
    held->setText(text);
    QGuiApplicationPrivate::platformIntegration()->clipboard()->QPlatformClipboard::setMimeData(held);
}

struct BrowserPage final : WebPage {
    QString address() const override
    {
        const std::unique_ptr<char, decltype(&std::free)> text(pageAddress(), &std::free);
        return QString::fromUtf8(text.get());
    }

    bool canCopyImages() const override { return pageIsSecure(); }

    void copy(const QVariant &content, std::function<void(bool)> then) override
    {
        takeCopyResult = std::move(then);
        if (content.typeId() != QMetaType::QImage) {
            holdText(content.toString()); // After Ctrl+C, the browser asks Qt for it again.
            pageCopyText(qUtf8Printable(content.toString()));
            return;
        }
        QBuffer png;
        content.value<QImage>().save(&png, "PNG");
        pageCopyImage(png.data().constData(), png.data().size());
    }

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

    bool deliver(const QStringList &paths) override
    {
        static const QRegularExpression pageNumber(R"(-0*1$)");
        const QFileInfo first(paths.first());
        if (paths.size() == 1)
            return download(first.fileName(), bytesOf(first.filePath()));
        return download(first.completeBaseName().remove(pageNumber) + ".zip", zipOf(paths));
    }

    QPointer<QWindow> window;
    std::function<void()> comingOrGoing;
    PathTaker takeChoice;
    std::function<void(bool)> takeCopyResult;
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

/// The text is empty if the browser refused.
[[gnu::used]] void stonestepCopied(const char *success)
{
    if (const auto take = std::exchange(browserPage().takeCopyResult, {}))
        take(*success != 0);
}

/// Qt hears of a paste in only some browsers.
[[gnu::used]] void stonestepPaste(const char *text)
{
    holdText(QString::fromUtf8(text));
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
