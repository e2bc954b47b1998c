#pragma once

#include "widgets/main_window.h"

#include <QTemporaryDir>

namespace stonestep {

/// A real window with a folder of its own, worked through simulated keys and clicks.
class Driver
{
public:
    Driver() { open(); }

    /// Drops any window without closing it, as a crash would, and opens one on the same workspace.
    void open();
    void drop() { m_window.reset(); }
    QString path(const QString &name) const { return m_folder.filePath(name); }
    /// Where the program itself keeps its workspace when XDG_DATA_HOME is path("").
    QString stateFolder() const { return path("stonestep"); }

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
    std::unique_ptr<MainWindow> m_window;
};

} // namespace stonestep
