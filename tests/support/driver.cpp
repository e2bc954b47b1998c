#include "support/driver.h"

#include "widgets/stage/row_pane.h"
#include "widgets/stage/table_pane.h"

#include <QClipboard>
#include <QFileDialog>
#include <QProgressBar>
#include <QTest>

namespace stonestep {
namespace {

constexpr int kPatienceMilliseconds = 240'000;

QWidget *focused()
{
    QCoreApplication::processEvents();
    if (!QApplication::focusWidget()) {
        // Without a window manager, nothing activates the window below a dialog that has closed.
        QWidget *window = QApplication::activeModalWidget();
        for (QWidget *each : QApplication::topLevelWidgets())
            window = !window && qobject_cast<MainWindow *>(each) ? each : window;
        window->activateWindow();
        QCoreApplication::processEvents();
    }
    return QApplication::focusWidget();
}

} // namespace

void Driver::open()
{
    drop();
    m_window = std::make_unique<MainWindow>(stateFolder());
    m_window->resize(1280, 720);
    if (!m_window->ui().reduceMotion->isChecked()) // A test of motion turns it back on.
        m_window->ui().reduceMotion->trigger();
    m_window->show();
    activate();
}

void Driver::activate() const
{
    if (QTest::qWaitForWindowExposed(m_window.get()))
        m_window->activateWindow();
    if (!QTest::qWaitForWindowActive(m_window.get()))
        qFatal("The window did not open.");
}

QString Driver::stored(const QString &kind) const
{
    QString texts;
    for (const QFileInfo &each : QDir(stateFolder()).entryInfoList({kind + ".*.json"})) {
        if (QFile file(each.filePath()); file.open(QIODevice::ReadOnly))
            texts += QString::fromUtf8(file.readAll());
    }
    return texts;
}

const Board &Driver::board() const
{
    if (!session().board() &&
        !QTest::qWaitFor([this] { return session().board() != nullptr; }, kPatienceMilliseconds))
        qFatal("The solve did not finish.");
    return *session().board();
}

void Driver::press(const QString &keys)
{
    for (const QString &name : keys.split(", ")) {
        const QKeyCombination key = QKeySequence(name)[0];
        QTest::keyClick(focused(), key.key(), key.keyboardModifiers());
        QCoreApplication::processEvents();
    }
}

void Driver::type(const QString &text)
{
    QTest::keyClicks(focused(), text);
}

void Driver::click(QWidget *widget)
{
    QTest::mouseClick(widget, Qt::LeftButton);
    QCoreApplication::processEvents();
}

void Driver::choose(QComboBox *box, const QString &text)
{
    const int index = box->findText(text, Qt::MatchStartsWith);
    if (index < 0)
        qFatal("There is no choice called %s.", qPrintable(text));
    box->setCurrentIndex(index);
    emit box->activated(index);
    emit box->textActivated(box->itemText(index));
}

void Driver::enterRow(const QString &text)
{
    QGuiApplication::clipboard()->setText(text);
    press("Ctrl+L, Ctrl+V, Return");
}

void Driver::clickCell(Cell cell) const
{
    TablePane &table = ui().stage->table();
    QTest::mouseClick(&table, Qt::LeftButton, {},
                      table.grid().value_or(Grid()).rectOf(cell).center().toPoint());
}

void Driver::clickItem(int item) const
{
    RowPane &row = ui().stage->row();
    QTest::mouseClick(&row, Qt::LeftButton, {},
                      row.figureOf(board()).layout().itemRect(item).center().toPoint());
}

void Driver::clickPost(int post) const
{
    RowPane &row = ui().stage->row();
    QTest::mouseClick(&row, Qt::LeftButton, {},
                      row.figureOf(board()).layout().postRect(post).center().toPoint());
}

void Driver::follow(const Link &link)
{
    QUrl address;
    address.setFragment(fragmentOf(link));
    QFileOpenEvent request(address);
    QCoreApplication::sendEvent(QCoreApplication::instance(), &request);
}

QStringList Driver::resumable() const
{
    ui().resumeMenu->popup({});
    ui().resumeMenu->close();
    QStringList entries;
    for (const QAction *action : ui().resumeMenu->actions()) {
        if (action->isEnabled() && !action->isSeparator())
            entries << action->text().section(u'\t', 0, 0);
    }
    return entries;
}

void Driver::resume(const QString &words) const
{
    QMenu *menu = ui().resumeMenu;
    menu->popup({});
    for (QAction *action : menu->actions()) {
        if (action->text().contains(words)) {
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
            QCoreApplication::processEvents();
            return;
        }
    }
    qFatal("There is nothing to resume called %s.", qPrintable(words));
}

void Driver::dropOnWindow(const QMimeData &data) const
{
    const std::conditional_t<(QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)), QPointF, QPoint> place(9, 9);
    QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(m_window.get(), &enter);
    QCoreApplication::sendEvent(m_window.get(), &release);
}

QDialog *Driver::dialog()
{
    QCoreApplication::processEvents();
    auto *open = qobject_cast<QDialog *>(QApplication::activeModalWidget());
    if (!open)
        qFatal("No dialog is open.");
    return open;
}

void Driver::reply(const QString &label)
{
    for (auto *button : dialog()->findChildren<QAbstractButton *>()) {
        if (button->text().remove(u'&') == label) {
            button->click();
            QCoreApplication::processEvents();
            return;
        }
    }
    qFatal("The dialog has no button called %s.", qPrintable(label));
}

void Driver::giveFile(const QString &path)
{
    dialog()->findChild<QLineEdit *>("fileNameEdit")->setText(path);
    dialog()->accept();
    QCoreApplication::processEvents();
}

void Driver::waitForSaving()
{
    const auto isOver = [] {
        const QWidget *open = QApplication::activeModalWidget();
        const auto *bar = open ? open->findChild<QProgressBar *>() : nullptr;
        return !bar || bar->isHidden();
    };
    if (!QTest::qWaitFor(isOver, kPatienceMilliseconds))
        qFatal("Saving did not finish.");
}

QStringList Driver::activityWithin(int milliseconds)
{
    struct Watcher : QObject {
        QStringList seen;
        bool eventFilter(QObject *watched, QEvent *event) override
        {
            if (event->type() == QEvent::Timer || event->type() == QEvent::Paint)
                seen << watched->metaObject()->className();
            return false;
        }
    } watcher;
    QCoreApplication::instance()->installEventFilter(&watcher);
    QTest::qWait(milliseconds);
    return watcher.seen;
}

} // namespace stonestep
