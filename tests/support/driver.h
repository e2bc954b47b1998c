#pragma once

#include "lessons/link.h"
#include "widgets/main_window.h"

#include <QTemporaryDir>

namespace stonestep {

/// A real window with a folder of its own, worked through simulated keys and clicks.
class Driver
{
public:
    Driver() { open(); }
    /// Another window of the same user.
    explicit Driver(QString stateFolder) : m_stateFolder(std::move(stateFolder)) { open(); }

    /// Drops any window without closing it, as a crash would, and opens one on the same workspace.
    void open();
    void drop() { m_window.reset(); }
    QString path(const QString &name) const { return m_folder.filePath(name); }
    /// Where the program itself keeps its workspace when XDG_DATA_HOME is path("").
    QString stateFolder() const { return m_stateFolder; }
    /// The texts of the files there that hold one kind of work.
    QString stored(const QString &kind) const;
    /// Gives this window the keys.
    void activate() const;

    MainWindow &window() const { return *m_window; }
    const Ui::MainWindow &ui() const { return m_window->ui(); }
    Session &session() const { return m_window->session(); }
    const View &view() const { return session().view(); }
    const LessonDocument &lesson() const { return m_window->lecture().document(); }
    /// Waits for a solve that is under way.
    const Board &board() const;
    QString explanation() const { return board().explanation.plainText(); }
    QString notice() const { return ui().noticeBar->text(); }

    template <typename Widget>
    Widget *find(const QString &name) const
    {
        return m_window->findChild<Widget *>(name);
    }

    /// To whatever has the focus, in the window or in a dialog over it. Keys are separated by ", ".
    static void press(const QString &keys);
    static void type(const QString &text);
    static void click(QWidget *widget);
    static void choose(QComboBox *box, const QString &text);
    static void enterRow(const QString &text);
    void clickCell(Cell cell) const;
    void clickItem(int item) const;
    void clickPost(int post) const;
    static void follow(const Link &link);
    /// The entries of File → Resume, and choosing the first one that has these words.
    QStringList resumable() const;
    void resume(const QString &words) const;
    void dropOnWindow(const QMimeData &data) const;

    /// The timers that fire and the widgets that repaint in that time.
    static QStringList activityWithin(int milliseconds);

    /// The modal dialog that is open; the test ends if there is none.
    static QDialog *dialog();
    /// Presses the dialog's button with that text.
    static void reply(const QString &label);
    /// Answers the file dialog that is open.
    static void giveFile(const QString &path);
    /// Waits until no dialog is saving any more: it has closed, or it shows why it failed.
    static void waitForSaving();

private:
    QTemporaryDir m_folder;
    QString m_stateFolder = path("stonestep");
    std::unique_ptr<MainWindow> m_window;
};

} // namespace stonestep
