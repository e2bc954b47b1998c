#include "support/checks.h"
#include "support/driver.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QPlainTextEdit>
#include <QScreen>

using namespace stonestep;

namespace {

/// A press of the key with that X11 code, on a layout that has `character` there.
void pressOnLayout(quint32 scanCode, QChar character, Qt::KeyboardModifiers modifiers = {})
{
    scanCode -= kIsWindows ? 8 : 0;
    QKeyEvent press(QEvent::KeyPress, character.toUpper().unicode(), modifiers, scanCode, 0, 0, character);
    QSpontaneKeyEvent::setSpontaneous(&press); // Or Qt would try the shortcuts first, without the code.
    qApp->notify(QApplication::focusWidget(), &press);
    QCoreApplication::processEvents();
}

bool isOnScreen(const QWidget &window)
{
    return window.screen()->availableGeometry().contains(window.frameGeometry());
}

/// The buttons that are cut off by the window's edge, or squeezed.
QStringList cutButtons(const QWidget &window)
{
    QStringList cut;
    for (const auto *button : window.findChildren<QAbstractButton *>()) {
        if (button->isVisible() && button->window() == &window &&
            (button->visibleRegion() != button->rect() ||
             button->width() < button->minimumSizeHint().width()))
            cut << button->objectName() + u' ' + button->text();
    }
    return cut;
}

/// What the visible notification of that widget says.
QString spokenBy(const QWidget *source)
{
    QCoreApplication::processEvents();
    auto *note = source->findChild<QWidget *>("announcement", Qt::FindDirectChildrenOnly);
    const QAccessibleInterface *seen = QAccessible::queryAccessibleInterface(note);
    return seen && seen->role() == QAccessible::Notification && note->isVisible()
               ? seen->text(QAccessible::Name)
               : QString();
}

} // namespace

class TestPresenting : public QObject
{
    Q_OBJECT

public:
    static void initMain()
    {
        qputenv("QT_QPA_PLATFORM",
                "offscreen:configfile=" STONESTEP_SOURCE_DIR "/tests/widgets/small-screen.json");
    }

private slots:
    void upAndDownStepOnlyWhilePresenting()
    {
        const Driver app;
        const QString first = app.explanation();
        Driver::press("Down");
        QCOMPARE(app.explanation(), first);
        Driver::press("F5, Down");
        QVERIFY(app.explanation() != first);
        Driver::press("Up");
        QCOMPARE(app.explanation(), first);
        Driver::press("Ctrl+L, Down");
        QCOMPARE(app.explanation(), first);
    }

    void aClickerGetsPastAnExercise()
    {
        const Driver app;
        app.ui().openBuiltIn->trigger();
        const auto isExercise = [&app] { return app.view().mode == Mode::Practice; };
        for (qsizetype left = app.lesson().scenes.size(); left > 0 && !isExercise(); --left)
            app.ui().nextScene->trigger();
        Driver::press("F5, 1, Up");
        QVERIFY(isExercise());
        Driver::press("Backspace, Up");
        QVERIFY(!isExercise());
    }

    void theEditorKeepsItsKeys()
    {
        const Driver app;
        Driver::press("Ctrl+7, F5");
        const auto *editor = qobject_cast<QPlainTextEdit *>(QApplication::focusWidget());
        QVERIFY(editor);
        Driver::type("b.");
        Driver::press("Return, Up");
        QCOMPARE(editor->toPlainText(), "b.\n");
        QCOMPARE(editor->textCursor().blockNumber(), 0);
    }

    void theRowFieldShowsWhileItIsTypedInto()
    {
        const Driver app;
        const Row row = app.view().setup.row;
        Driver::press("F5, Ctrl+L");
        QVERIFY(app.ui().rowField->isVisible() && app.ui().rowField->hasFocus());
        Driver::type("1.0 b");
        QCOMPARE(app.ui().rowField->text(), "1.0 b");
        Driver::press("Esc");
        QVERIFY(app.window().isFullScreen());
        QVERIFY(!app.ui().rowField->isVisible());
        QVERIFY(app.view().setup.row == row);
        Driver::enterRow("4 5 6");
        QCOMPARE(app.view().setup.itemCount(), 3);
        QVERIFY(!app.ui().rowField->isVisible());
        Driver::press("Esc");
        QVERIFY(!app.window().isFullScreen() && app.ui().rowField->isVisible());
    }

    void keysWorkOnOtherLayouts()
    {
        const Driver app;
        pressOnLayout(14, u'(', Qt::ControlModifier);
        QVERIFY(app.ui().methodMenu->actions().at(1)->isChecked());
        pressOnLayout(15, u'-', Qt::ControlModifier);
        QVERIFY(app.ui().methodMenu->actions().at(2)->isChecked());
        pressOnLayout(10, u'&', Qt::AltModifier);
        QVERIFY(!app.view().panes.contains(Pane::Row));
        pressOnLayout(58, u','); // It is where the US has M, but French has an M of its own.
        QVERIFY(!app.view().tableLook.showsBestMoves);
        pressOnLayout(58, u'ь');
        QVERIFY(app.view().tableLook.showsBestMoves);

        Driver::press("F5");
        for (const auto &[scanCode, character] : {std::pair{56U, u'и'}, {60U, u'ю'}, {60U, u':'}}) {
            pressOnLayout(scanCode, character);
            QVERIFY(app.find<QWidget>("blank")->isVisible());
            pressOnLayout(scanCode, character);
            QVERIFY(!app.find<QWidget>("blank")->isVisible());
        }
        pressOnLayout(46, u'д', Qt::ControlModifier);
        pressOnLayout(58, u'ь');
        pressOnLayout(11, u'é');
        QCOMPARE(app.ui().rowField->text(), "ьé");
    }

    void leavingPutsTheWindowOnScreen()
    {
        const Driver app;
        app.window().move(2000, 100); // Where the projector was.
        Driver::press("F5, Esc");
        QTRY_VERIFY(isOnScreen(app.window()));
        app.window().setGeometry(10, 50, 770, 530);
        Driver::press("F5, Esc");
        QCOMPARE(app.window().size(), QSize(770, 530));
    }

    void aWindowFromALargerScreenFitsInEveryMode()
    {
        Driver app;
        app.window().move(2000, 100);
        app.window().close();
        app.drop();
        MainWindow window(app.stateFolder());
        window.show();
        for (QAction *mode : window.ui().modeMenu->actions()) {
            mode->trigger();
            QCoreApplication::processEvents();
            QVERIFY2(isOnScreen(window), qPrintable(QString::number(window.width())));
            QCOMPARE(cutButtons(window).join(u','), "");
        }
        window.ui().showLesson->setChecked(true);
        QCoreApplication::processEvents();
        QVERIFY(isOnScreen(window));
    }

    void dialogsFitASmallScreen_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<int>("enlargements");
        for (const char *command : {"exportFigure", "exportSlides", "exportWorksheet", "addScene",
                                    "addTextScene", "showKeys", "showRules", "newProblem", "checkWork"}) {
            QTest::newRow(command) << command << 0;
            QTest::addRow("%s in large text", command) << command << 10;
        }
    }

    void dialogsFitASmallScreen()
    {
        QFETCH(const QString, command);
        QFETCH(const int, enlargements);
        const Driver app;
        for (int count = 0; count < enlargements; ++count)
            app.ui().largerText->trigger();
        app.find<QAction>(command)->trigger();
        QCoreApplication::processEvents();
        const auto *dialog = app.window().findChild<QDialog *>();
        QVERIFY(dialog && dialog->isVisible());
        QVERIFY2(isOnScreen(*dialog), qPrintable(QDebug::toString(dialog->frameGeometry())));
        QCOMPARE(cutButtons(*dialog).join(u','), "");
    }

    void practiceIsSpoken()
    {
        const Driver app;
        Driver::press("Ctrl+2");
        QStringList heard{spokenBy(app.ui().stage)};
        QCOMPARE(heard.last(), app.explanation());
        for (const char *keys : {"X, Return", "Ctrl+Shift+H"}) {
            Driver::press(keys);
            QVERIFY(!heard.contains(spokenBy(app.ui().stage)));
            heard << spokenBy(app.ui().stage);
            QCOMPARE(heard.last(), app.explanation());
        }
    }

    void noticesAndErrorsAreSpoken()
    {
        const Driver app;
        Driver::enterRow("1 2 x");
        QVERIFY(!app.notice().isEmpty());
        QCOMPARE(spokenBy(app.ui().noticeBar), app.notice());
        Driver::press("Esc, Ctrl+7");
        Driver::type("dp[i][j] = nonsense");
        QTRY_VERIFY(spokenBy(app.find<QWidget>("WritePanel")).contains("nonsense"));
    }
};

QTEST_MAIN(TestPresenting)
#include "test_presenting.moc"
