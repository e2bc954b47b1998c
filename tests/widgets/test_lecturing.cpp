#include "export/slides.h"
#include "io/files.h"
#include "modes/play/playing.h"
#include "support/checks.h"
#include "support/driver.h"
#include "support/engine/programs.h"
#include "widgets/dialogs/scene_dialog.h"
#include "widgets/stage/pane_widget.h"

#include <QPushButton>

using namespace stonestep;

namespace {

void addScene(const QString &title)
{
    Driver::press("Ctrl+D");
    Driver::dialog()->findChild<QLineEdit *>("titleField")->setText(title);
    Driver::press("Return");
}

} // namespace

class TestLecturing : public QObject
{
    Q_OBJECT

private slots:
    void theClickerGivesTheWholeLesson()
    {
        const Driver app;
        app.ui().openBuiltIn->trigger();
        Driver::press("F5");
        QVERIFY(app.window().isFullScreen() && !app.ui().topBar->isVisible() &&
                !app.ui().stepBar->isVisible());
        const StepNumber pages = pageCountOf(builtInLesson());
        QStringList seen{app.explanation()};
        for (int page = 1; page < pages; ++page) {
            Driver::press("PgDown");
            seen << app.explanation();
        }
        QCOMPARE(app.lesson().current, app.lesson().scenes.size() - 1);
        VERIFY_CONTAINS(app.explanation(), "Read the answer");
        for (; !seen.isEmpty(); Driver::press("PgUp"))
            QCOMPARE(app.explanation(), seen.takeLast());
        QVERIFY(!app.lesson().isModified());
    }

    void theFirstStartOffersAGameAndTheTour()
    {
        Driver app;
        app.window().welcome();
        Driver::click(app.ui().noticeBar->offerButtons().last());
        QVERIFY(app.lesson().scenes == builtInLesson());
        QVERIFY(app.ui().sceneList->isVisible() && !app.ui().editSceneButton->isVisible());
        QVERIFY(app.window().close());
        app.open();
        app.window().welcome();
        QCOMPARE(app.notice(), "");
    }

    void theLessonsGameShowsItsScoreAndItsTable()
    {
        const Driver app;
        app.ui().openBuiltIn->trigger();
        Driver::press("Ctrl+PgDown, R, L");
        VERIFY_CONTAINS(app.explanation(), "Alice wins by 10");
        QVERIFY(app.ui().stage->pane(Pane::Explanation).height() > 150);
        Driver::press("T");
        QVERIFY(app.ui().stage->pane(Pane::Table).isVisible());
    }

    void aTextSceneIsWrittenInItsDialog()
    {
        const Driver app;
        app.ui().addTextScene->trigger();
        Driver::dialog()->findChild<QPlainTextEdit *>("linesField")->setPlainText("First\n\n  Second ");
        Driver::press("Return");
        QCOMPARE(app.lesson().scenes.first().view.lines, (QStringList{"First", "Second"}));
        QCOMPARE(app.explanation(), "First");
        Driver::press("PgDown");
        QCOMPARE(app.explanation(), "First\nSecond");
    }

    void aStrayClickLosesNoProgress()
    {
        const Driver app;
        app.ui().openBuiltIn->trigger();
        Driver::press("Ctrl+PgDown, L, PgDown, PgUp");
        QCOMPARE(app.session().activity<Playing>()->moves().size(), 2U);
        Driver::press("PgUp, PgDown");
        QCOMPARE(app.session().activity<Playing>()->moves().size(), 2U);
        Driver::press("Ctrl+N");
        QVERIFY(app.view().panes == View().panes);
    }

    void undoKeepsTheSceneAndTheScreenTogether()
    {
        const Driver app;
        addScene("Stones");
        Driver::choose(app.ui().problemBox, "Matrix chain");
        Driver::press("Ctrl+2");
        addScene("Matrices");
        Driver::press("Alt+Up, Ctrl+Z");
        QCOMPARE(app.lesson().scenes.last().title, "Matrices");
        app.ui().deleteScene->trigger();
        QCOMPARE(app.view().setup.problem, SharedProblem());
        Driver::press("Ctrl+Z");
        QCOMPARE(app.lesson().current, 1);
        QVERIFY(app.view() == app.lesson().scenes.last().view);
    }

    void theSceneDialogSolvesOnceAndInTheBackground()
    {
        const SceneDialog dialog(nullptr, {.view = {.setup = {.row = {8, 9, 1, 7}}}}, Run::solve({}),
                                 Theme::of(ThemeId::Light));
        const auto *preview = dialog.findChild<Preview *>();
        QVERIFY(!preview->hasPicture());
        QTRY_VERIFY_WITH_TIMEOUT(preview->hasPicture(), 60'000);
        const std::weak_ptr<const Analysis> table = dialog.run().analysis;
        QTest::keyClicks(dialog.findChild<QLineEdit *>("titleField"), "Words");
        QCOMPARE(dialog.run().analysis, table.lock());
        QVERIFY(table.use_count() > 1); // The picture of the new words shares the dialog's table.
    }

    void theClickerWaitsForALargeTable()
    {
        const Driver app;
        Lecture &lecture = app.window().lecture();
        lecture.open({{.view = {.setup = {.row = Row(3000, 1)}}, .from = {Action::Answer}}, {"Next"}}, {});
        QVERIFY(!app.session().board());
        lecture.forward();
        QCOMPARE(app.lesson().current, 0);
        QCOMPARE(app.board().step.action, Action::Answer);
    }

    void blankingAndLeaving()
    {
        const Driver app;
        Driver::press("F5, B");
        QVERIFY(app.find<QWidget>("blank")->isVisible());
        Driver::press("PgDown");
        QVERIFY(app.find<QWidget>("blank")->isHidden());
        QCOMPARE(app.board().step.number, 0);
        Driver::press("Ctrl+2, .");
        QVERIFY(app.find<QWidget>("blank")->isVisible());
        Driver::press("., Ctrl+1, Esc, Esc");
        QVERIFY(app.window().isVisible() && !app.window().isFullScreen() && app.ui().stepBar->isVisible());
        QVERIFY(app.view() == View());
    }

    void aLessonIsMadeSavedAndOpened()
    {
        const Driver app;
        app.clickCell({0, 2});
        addScene("<b>&\"é数");
        app.clickCell({1, 3});
        Driver::press("Ctrl+]");
        Driver::enterRow("8 9 1 7");
        addScene("Second");
        Driver::press("Alt+Up");
        QCOMPARE(app.ui().sceneList->item(1)->text(), "2. <b>&\"é数");
        QVERIFY(app.window().isWindowModified());

        Driver::press("Ctrl+S");
        Driver::giveFile(app.path("week 3.2"));
        QVERIFY(!app.window().isWindowModified());
        Driver::press("Ctrl+N");
        QVERIFY(app.lesson().scenes.isEmpty());
        emit app.ui().fileMenu->aboutToShow();
        app.ui().recentMenu->actions().first()->trigger();
        QCOMPARE(app.lesson().path, app.path("week 3.2.stonestep"));
        QCOMPARE(app.view().setup.row, (Row{8, 9, 1, 7}));
        QVERIFY(app.lesson().scenes[1].from.cell == Cell(0, 2) &&
                app.lesson().scenes[1].to.cell == Cell(1, 3));
    }

    void changesAreNotLostWithoutAQuestion()
    {
        Driver app;
        addScene("Mine");
        writeFile(app.path("bad.stonestep"), "{");
        app.window().openFile(app.path("bad.stonestep"));
        VERIFY_CONTAINS(app.notice(), "damaged");
        app.ui().openBuiltIn->trigger();
        Driver::reply("Cancel");
        QVERIFY(!app.window().close());
        Driver::reply("Cancel");
        QCOMPARE(app.lesson().scenes.first().title, "Mine");

        app.window().close();
        Driver::reply("Discard");
        QVERIFY(app.window().isHidden());
        app.open();
        QVERIFY(app.lesson().scenes.isEmpty());
    }

    void openingAFileAsksOnce()
    {
        const Driver app;
        addScene("Mine");
        writeLessonFile(app.path("other.stonestep"), {{"Other"}});
        app.window().openFile(app.path("other.stonestep"));
        Driver::reply("Discard");
        QCOMPARE(app.lesson().scenes.first().title, "Other");
        QVERIFY(!app.lesson().isModified());
    }

    void aKillLosesNothingAndLeavesTheFileAlone()
    {
        Driver app;
        writeLessonFile(app.path("week.stonestep"), {{"Saved"}});
        app.window().openFile(app.path("week.stonestep"));
        Driver::press("Ctrl++");
        addScene("Unsaved");
        app.drop();

        // The real program takes the workspace over, changes the row, and is killed with its lock in place.
        const QString linkForWine = R"(own=$WINEPREFIX/drive_c/users/$(id -un)/AppData/Local/stonestep
            ln -sT "$PWD/stonestep" "$own" || exit; trap 'rm "$own"' EXIT; )";
        const Outcome outcome =
            shell((kIsWindows ? linkForWine : "") +
                      "XDG_DATA_HOME=$PWD QT_QPA_PLATFORM=offscreen stonestep 41 42 43 --cell 0,1 & "
                      "until grep -qs '41, 42' stonestep/window.*.json; do kill -0 $! || exit; sleep 0.1; "
                      "done; kill -9 $!; wait",
                  app.path(""));
        QCOMPARE(outcome.status, 0);

        app.open();
        QCOMPARE(app.view().setup.row, (Row{41, 42, 43}));
        QVERIFY(app.board().cell == Cell(0, 1));
        QCOMPARE(app.lesson().scenes.last().title, "Unsaved");
        QVERIFY(app.window().isWindowModified());
        QCOMPARE(readLessonFile(app.path("week.stonestep")).size(), 1);
    }
};

QTEST_MAIN(TestLecturing)
#include "test_lecturing.moc"
