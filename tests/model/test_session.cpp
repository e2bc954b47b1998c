#include "model/session.h"
#include "modes/practice/practice.h"
#include "support/checks.h"

using namespace stonestep;

class TestSession : public QObject
{
    Q_OBJECT

private slots:
    void onlyTheLatestSolveIsShown()
    {
        Session session;
        connect(&session, &Session::boardChanged, this, [&] {
            QVERIFY(!session.board() || session.board()->run.instance().row() == session.view().setup.row);
        });
        for (Value stone = 1; stone <= 5; ++stone)
            session.setRow(Row(3000, stone));
        QVERIFY(!session.board());
        QTRY_VERIFY_WITH_TIMEOUT(session.board(), 60'000);
        QCOMPARE(session.run().solution().answer(), 1500 * 5);
    }

    void eachChangeEmitsOnlyItsSignals()
    {
        Session session;
        QString heard;
        for (const auto &[signal, name] : {std::pair{&Session::rowChanged, "row "},
                                           {&Session::setupChanged, "setup "},
                                           {&Session::viewChanged, "view "},
                                           {&Session::runChanged, "run "},
                                           {&Session::boardChanged, "board"}})
            connect(&session, signal, this, [&heard, word = name] { heard += word; });
        session.steps().forward();
        QCOMPARE(std::exchange(heard, {}), "board");
        session.change([](View &view) { view.panes.erase(Pane::Code); });
        QCOMPARE(std::exchange(heard, {}), "view board");
        session.change([](View &view) { view.setup.method = Method::Memoized; });
        QCOMPARE(std::exchange(heard, {}), "setup view run board");
        session.setRow({1, 2, 3});
        QCOMPARE(heard, "row setup view run board");
    }

    void anActivityOutlastsItsMovesAndKeepsItsFeedback()
    {
        Session session;
        session.change([](View &view) { view.mode = Mode::Practice; });
        const auto *practice = session.activity<Practice>();
        session.actOn<Practice>(&Practice::reveal);
        QCOMPARE(session.activity<Practice>(), practice);
        const QString words = session.board()->explanation.plainText();
        QVERIFY(!practice->feedback().title.isEmpty());
        const Tone tone = practice->feedback().tone;

        session.change([](View &view) { view.mode = Mode::Learn; });
        QVERIFY(!session.activity<Practice>());
        session.change([](View &view) { view.mode = Mode::Practice; });
        QCOMPARE(session.board()->explanation.plainText(), words);
        QCOMPARE(session.activity<Practice>()->feedback().tone, tone);
    }

    void thePlaceWaitsForATimeline()
    {
        const auto timeline = Run::solve({}).timeline;
        StepController steps;
        steps.goTo({Action::Answer});
        steps.setBounds({}, {Action::Answer}, 5);
        steps.forward();
        steps.back();
        steps.seek(3);
        steps.setPlaying(true);
        QVERIFY(!steps.isPlaying());
        steps.setTimeline(timeline);
        QCOMPARE(steps.number(), timeline->answerStep());
        QCOMPARE(steps.bounds().last, timeline->answerStep());

        steps.setTimeline(nullptr);
        QCOMPARE(steps.position().action, Action::Answer);
        steps.goToCell({1, 3});
        steps.setTimeline(timeline);
        QCOMPARE(steps.number(), timeline->stretchOf({1, 3}).last);
    }

    void aLargeTableIsLetGoForTheNext()
    {
        Session session;
        session.setRow(Row(3000, 1));
        QTRY_VERIFY_WITH_TIMEOUT(session.board(), 60'000);
        const std::weak_ptr<const Solution> old = session.run().analysis->solution;
        session.setRow(Row(3000, 2));
        QTRY_VERIFY_WITH_TIMEOUT(session.board(), 60'000);
        QVERIFY(old.expired());
    }

    void theOldTableGoesBeforeTheNewOneIsFilled()
    {
        Run first = Run::solve({});
        const std::weak_ptr<const Solution> old = first.analysis->solution;
        const Resumable<Run> next = Run::solving({.row = {8, 9, 1, 7}}, Filling::Sound, std::move(first));
        QVERIFY(!next([](double) { return false; }));
        QVERIFY(old.expired());
        QCOMPARE(next({}).value_or(Run::solve({})).solution().answer(), 16);
    }

    void aMethodPastItsLimitIsNotRun()
    {
        Session session;
        QString notice;
        connect(&session, &Session::notice, this, [&](const QString &text) { notice = text; });
        session.setRow(Row(2000, 1));
        session.change([](View &view) { view.setup.method = Method::Recursive; });
        VERIFY_CONTAINS(notice, "about 10⁶⁰² calls");
        QCOMPARE(session.view().setup.method, Method::BottomUp);
    }

    void aRowThatDoesNotSuitAProblemComesBackWithUndo()
    {
        Session session;
        session.setRow({4, -1, 2});
        session.setProblem(problemWithId("matrix-chain"));
        QCOMPARE(session.run().solution().answer(), 15125);
        session.edits().undo();
        QVERIFY(session.view().setup == (Setup{.row = {4, -1, 2}}));
    }

    void theMethodGivesWayOnlyToARowThatIsTooLong()
    {
        Session session;
        session.setRow(Row(25, 1));
        session.change([](View &view) { view.setup.method = Method::Recursive; });
        session.edits().undo();
        session.edits().redo();
        QCOMPARE(session.view().setup.method, Method::Recursive);
        session.setProblem(problemWithId("merge-stones"));
        QCOMPARE(session.view().setup.row, Row(25, 1));
        QCOMPARE(session.view().setup.method, Method::BottomUp);
    }

    void playingStopsAtTheEnd()
    {
        Session session;
        session.steps().setSpeed(1000);
        session.steps().setPlaying(true);
        QTRY_VERIFY_WITH_TIMEOUT(!session.steps().isPlaying(), 60'000);
        QCOMPARE(session.steps().number(), session.run().timeline->all().last);
    }
};

QTEST_GUILESS_MAIN(TestSession)
#include "test_session.moc"
