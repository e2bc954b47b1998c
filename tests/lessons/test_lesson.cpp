#include "lessons/lecture.h"
#include "support/checks.h"

#include <QJsonDocument>

using namespace stonestep;

namespace {

QByteArray lessonWith(const QByteArray &scenes)
{
    return R"({"format": "stonestep-lesson", "version": 1, "scenes": [)" + scenes + "]}";
}

} // namespace

class TestLesson : public QObject
{
    Q_OBJECT

private slots:
    void everyStepSurvivesTheRoundTrip_data() { addEverySetup(); }
    void everyStepSurvivesTheRoundTrip()
    {
        QFETCH(const Setup, setup);
        const Run run = Run::solve(setup);
        const Timeline &timeline = *run.timeline;
        const View view{setup,
                        Mode::Practice,
                        StepSize::Cell,
                        {Pane::Cost},
                        {true, true, true, true},
                        {Side::Bob, Opponent::Greedy},
                        true,
                        true,
                        {{QuestionKind::Reads}, 77}};
        for (StepNumber number = 0; number <= timeline.all().last; number += 1 + timeline.all().last / 300) {
            const Lesson lesson{{"<b>&\"é数", "two\nlines %1", view, timeline.at(number)}};
            const Lesson read = readLesson(QJsonDocument(toJson(lesson)).toJson());
            QVERIFY(read == lesson);
            QCOMPARE(timeline.find(read.first().from), timeline.at(number).number);
        }
    }

    /// Files like this one are in users' hands. It must never be edited to make the test pass.
    void formatOneOpens()
    {
        const Lesson lesson = readLesson(lessonWith(
            R"({"title": "T", "note": "N", "problem": "coins", "row": "1, -2, 3", "method": "memoized",
            "order": "rows-up", "mode": "play", "stepSize": "diagonal", "panes": ["row", "cost"], "bestMoves": true, "bestPath": true, "side": "bob",
            "opponent": "person", "playTable": true, "playHints": true, "questions": ["best-move"], "seed": 9,
            "from": {"phase": "read", "cell": "1,2", "option": 1, "calls": ["0,2"]}, "to": {"phase": "move", "number": 2}})"));
        const View view{{problemWithId("coins"), {1, -2, 3}, Method::Memoized, Order::RowsUp},
                        Mode::Play,
                        StepSize::Diagonal,
                        {Pane::Row, Pane::Cost},
                        {.showsBestMoves = true, .showsBestPath = true},
                        {Side::Bob, Opponent::Person},
                        true,
                        true,
                        {{QuestionKind::BestMove}, 9}};
        QVERIFY(lesson ==
                (Lesson{{"T", "N", view, {Action::Read, {1, 2}, 1, {{0, 2}}}, {Action::Move, {}, 2}}}));
    }

    void damageIsNamed()
    {
        VERIFY_REFUSED("damaged at line 2", readLesson("{\n\"format\" 1}"));
        VERIFY_REFUSED("not a Stonestep lesson", readLesson("[1]"));
        VERIFY_REFUSED("newer Stonestep",
                       readLesson(R"({"format": "stonestep-lesson", "version": 3, "chapters": []})"));
        VERIFY_REFUSED("Scene 2: “titel”", readLesson(lessonWith(R"({}, {"titel": "x"})")));
        VERIFY_REFUSED("“x” at place 2", readLesson(lessonWith(R"({"row": "1, x"})")));
        VERIFY_REFUSED("not in the table",
                       readLesson(lessonWith(R"({"from": {"phase": "choose", "cell": "0,5"}})")));
        VERIFY_REFUSED("cannot be played",
                       readLesson(lessonWith(R"({"problem": "optimal-bst", "mode": "play"})")));
        QCOMPARE(readLesson(lessonWith(QByteArray("{},").repeated(kMostScenes).chopped(1))).size(),
                 kMostScenes);
        VERIFY_REFUSED("201 scenes", readLesson(lessonWith(QByteArray("{},").repeated(kMostScenes) + "{}")));
    }

    void builtInPositionsAreRealSteps()
    {
        Lesson scenes = builtInLesson();
        for (const SharedProblem &problem : problems())
            scenes << examplesOf(problem);
        for (const Scene &scene : scenes) {
            const Run run = Run::solve(scene.view.setup);
            const Timeline &timeline = *run.timeline;
            for (const Position &position : {scene.from, scene.to})
                QVERIFY2(Position(timeline.at(timeline.find(position))) == position, qPrintable(scene.title));
        }
    }

    void editsCanBeUndone()
    {
        Session session;
        Lecture lecture(session);
        lecture.open({{"A"}, {"B"}}, {});
        lecture.add({"C"});
        lecture.move(1, 0);
        lecture.replace(1, {"D"});
        lecture.remove(2);
        QVERIFY(lecture.document().scenes == (Lesson{{"C"}, {"D"}}));
        for (int edit = 0; edit < 4; ++edit)
            session.edits().undo();
        QVERIFY(!lecture.document().isModified());
    }

    void aSceneRetakenOnAShorterRowStillOpens()
    {
        Session session;
        Lecture lecture(session);
        lecture.open({{.from = {Action::Choose, {3, 4}}, .to = {Action::Choose, {0, 4}}}}, {});
        session.setRow({1, 2});
        lecture.retake(lecture.scene()->from, lecture.scene()->to);
        QVERIFY(lessonFromJson(toJson(lecture.document().scenes)) == lecture.document().scenes);
    }
};

QTEST_GUILESS_MAIN(TestLesson)
#include "test_lesson.moc"
