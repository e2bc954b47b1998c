#include "boards/step_board.h"
#include "modes/practice/practice.h"
#include "support/checks.h"
#include "support/driver.h"
#include "view/names.h"
#include "widgets/stage/pane_widget.h"

#include <QDialog>

using namespace stonestep;

namespace {

/// Works the window at random.
class Monkey
{
public:
    Monkey(Driver &app, quint32 seed) : m_app(app), m_random(seed) {}

    void act()
    {
        const Ui::MainWindow &ui = m_app.ui();
        const int kind = below(100);
        if (kind < 45)
            Driver::press(pick(keys()));
        else if (kind < 65)
            clickAnywhere();
        else if (kind < 77)
            chooseAnything(pick(QList{ui.problemBox, ui.methodBox, ui.stepSizeBox, ui.speedBox,
                                      m_app.find<QComboBox>("orderBox")}));
        else if (kind < 85)
            enterRow();
        else if (kind < 91)
            m_app.session().actOn<Practice>([&](Practice &practice) {
                practice.answer(say("%1 %2", below(5), pick(QStringList{"", "3", "1 2 2"})));
            });
        else if (kind < 94)
            m_app.window().resize(700 + below(1300), 480 + below(700));
        else if (kind < 99)
            pick(QList{ui.exportFigure, ui.exportSlides, ui.exportWorksheet, ui.addScene, ui.deleteScene,
                       ui.keepView, ui.openBuiltIn, ui.showKeys, ui.numberFromOne,
                       m_app.find<QAction>("choices")})
                ->trigger();
        else
            m_app.open(); // Perhaps in the middle of a solve.
        QCoreApplication::processEvents();
        closeDialogs();
    }

private:
    /// Dialogs show their previews, and are then accepted or refused. None gets as far as a file.
    static void closeDialogs()
    {
        if (QWidget *menu = QApplication::activePopupWidget())
            menu->close();
        while (auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget())) {
            dialog->grab();
            dialog->done(dialog->objectName() == u"SceneDialog" ? QDialog::Accepted : QDialog::Rejected);
        }
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    static QStringList keys()
    {
        return QString("Right Right PgDown PgDown Left PgUp Home End Space Shift+Up Shift+Right Ctrl+1 "
                       "Ctrl+1 Ctrl+2 Ctrl+3 Ctrl+5 Ctrl+Z Ctrl+Z "
                       "Ctrl+Y Ins Ctrl+Del + + - 0 Ctrl+Left Ctrl++ Ctrl+- A M P Ctrl+PgDown L R T H N "
                       "Backspace Ctrl+H "
                       "Ctrl+Shift+H Alt+1 Alt+2 Alt+3 "
                       "Alt+4 Alt+5 Alt+6 Alt+7 Ctrl+7 C F2 F5 Esc Esc B F9 Tab Ctrl+[ Ctrl+] Alt+Up "
                       "Ctrl+Shift+C")
            .split(u' ');
    }

    int below(qsizetype count) { return m_random.bounded(static_cast<int>(count)); }

    template <typename T>
    T pick(const QList<T> &choices)
    {
        return choices[below(choices.size())];
    }

    void chooseAnything(QComboBox *box) { Driver::choose(box, box->itemText(below(box->count()))); }

    void clickAnywhere()
    {
        QWidget *widget = below(5) == 0 ? static_cast<QWidget *>(m_app.ui().scrubber)
                                        : &m_app.ui().stage->pane(static_cast<Pane>(below(3)));
        if (widget->isVisible() && !widget->size().isEmpty())
            QTest::mouseClick(widget, Qt::LeftButton, {}, {below(widget->width()), below(widget->height())});
    }

    void enterRow()
    {
        const Problem &problem = *m_app.view().setup.problem;
        const int size =
            pick(QList{1, 2, 3, 5, 5, 8, 13, 31, 120, problem.recurrence().hasLoop() ? 260 : 2200});
        Row row = awkwardRow(problem, size, m_random);
        if (below(4) == 0 && !problem.dialect.rowIsWord)
            row.front() = 1'000'000'000;
        m_app.ui().rowField->setText(problem.textOf(row).replace(", ", below(10) == 0 ? ",," : " "));
        m_app.ui().rowField->setModified(true);
        QTest::keyClick(m_app.ui().rowField, Qt::Key_Return);
    }

    Driver &m_app;
    QRandomGenerator m_random;
};

void checkAgainstTheModel(const Driver &app)
{
    const View &view = app.view();
    const Ui::MainWindow &ui = app.ui();
    QCOMPARE(ui.problemBox->currentText(), view.setup.problem->name);
    QCOMPARE(ui.methodBox->currentText(), labelOf(view.setup.method));
    QVERIFY((ui.rowField->isModified() && (ui.rowField->hasFocus() || !app.notice().isEmpty())) ||
            ui.rowField->text() == view.setup.problem->textOf(view.setup.row));
    QVERIFY(ui.modeMenu->actions().at(static_cast<int>(view.mode))->isChecked());
    QCOMPARE(ui.sceneList->count(), app.lesson().scenes.size());
    QVERIFY(lessonFromJson(toJson(app.lesson().scenes)) == app.lesson().scenes);
    for (const Name<Pane> &pane : namesOf(Pane{}))
        QCOMPARE(ui.stage->pane(pane.value).isVisible(),
                 view.mode != Mode::Write && shownPanesOf(view).contains(pane.value));

    const Board *board = app.session().board();
    QCOMPARE(ui.exportFigure->isEnabled(), board != nullptr);
    if (!board)
        return;
    QCOMPARE(app.session().run().instance().row(), view.setup.row);
    QCOMPARE(app.session().run().solution().filling(), view.filling());
    QCOMPARE(ui.stage->accessibleName(), board->explanation.plainText());
    if (view.mode == Mode::Learn && !view.isText() && view.setup.row.size() < 40)
        QCOMPARE(ui.stage->accessibleName(),
                 boardAt(Run::solve(view.setup), app.session().steps().number()).explanation.plainText());
}

} // namespace

class TestMonkey : public QObject
{
    Q_OBJECT

private slots:
    /// MONKEY_SEED and MONKEY_ACTIONS give another run, or a longer one.
    void theWindowAlwaysAgreesWithTheModel()
    {
        Driver app;
        app.ui().reduceMotion->trigger(); // So that input also lands in the middle of motion.
        Monkey monkey(app, qEnvironmentVariable("MONKEY_SEED", "1").toUInt());
        const int actions = qEnvironmentVariable("MONKEY_ACTIONS", "2000").toInt();
        for (int action = 0; action < actions; ++action) {
            monkey.act();
            checkAgainstTheModel(app);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(say("After action %1", action)));
        }
    }
};

QTEST_MAIN(TestMonkey)
#include "test_monkey.moc"
