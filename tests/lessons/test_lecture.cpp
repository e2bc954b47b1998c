#include "boards/step_board.h"
#include "export/slides.h"
#include "lessons/lecture.h"
#include "narration/greedy_line.h"
#include "narration/solution_words.h"
#include "problems/catalogue.h"
#include "support/checks.h"

using namespace stonestep;

namespace {

/// All that a class reads, a click at a time.
QStringList clickedThrough(const Lesson &lesson)
{
    Session session;
    Lecture lecture(session);
    QStringList screens;
    for (lecture.open(lesson, {});; lecture.forward()) {
        const Board &board = *session.board();
        const Panes panes = shownPanesOf(session.view());
        screens << lecture.scene()->title + u'\n' + lecture.scene()->note + u'\n';
        if (panes.contains(Pane::Explanation))
            screens.last() += board.explanation.plainText();
        if (panes.contains(Pane::Table))
            screens.last() += board.table.meaning();
        if (panes.contains(Pane::Row) && board.row.hasPosts())
            screens.last() += "prefix sums on the row";
        if (!lecture.canGoForward())
            return screens;
    }
}

qsizetype firstWith(const QStringList &screens, const QString &text)
{
    return std::ranges::find_if(
               screens, [&](const QString &each) { return each.contains(text, Qt::CaseInsensitive); }) -
           screens.begin();
}

} // namespace

class TestLecture : public QObject
{
    Q_OBJECT

private slots:
    void theLectureIsShortAndDefinesBeforeItUses()
    {
        const QStringList screens = clickedThrough(builtInLesson());
        QVERIFY(screens.size() - 1 <= 65);
        for (const auto &[use, definition] : {std::pair{"dp[", "dp[i][j] = the lead of whoever moves next"},
                                              {"prefix sum", "is the prefix sum P[k]"},
                                              {"subproblem", "is a subproblem"},
                                              {"memo", "Store each answer in a table, the memo"}}) {
            QVERIFY2(firstWith(screens, definition) < screens.size(), definition);
            QCOMPARE(firstWith(screens, use), firstWith(screens, definition));
        }
        QVERIFY(firstWith(screens, "is dynamic programming") < screens.size());
    }

    void slidesHaveAPageForEachClickAndAHandoutOneForEachScene()
    {
        for (const Name<BuiltInLesson> &name : namesOf(BuiltInLesson{})) {
            const Lesson lesson = builtInLesson(name.value);
            QCOMPARE(pageCountOf(lesson), clickedThrough(lesson).size());
            QCOMPARE(pageCountOf(asHandout(lesson)), lesson.size());
            QVERIFY(lessonFromJson(toJson(lesson)) == lesson);
            for (const Scene &scene : lesson) {
                const Run run = runOf(scene, {});
                for (const Position &position : {scene.from, scene.to})
                    QVERIFY2(Position(run.timeline->at(run.timeline->find(position))) == position,
                             qPrintable(scene.title));
            }
        }
    }

    void linesComeOneAtATimeAndGoWithTheirScene()
    {
        Session session;
        Lecture lecture(session);
        lecture.open({{.view = {.lines = {"well-known", "$ a[i-1] * 2 <= 3", "$ recurrence"}}}}, {});
        QCOMPARE(session.board()->explanation.plainText(), "well-known");
        lecture.forward();
        QCOMPARE(session.board()->explanation.plainText(), "well-known\na[i−1]·2 ≤ 3");
        lecture.forward();
        VERIFY_CONTAINS(session.board()->explanation.plainText(), "dp[i][j] = 0 if i = j");
        QVERIFY(!lecture.canGoForward());
        lecture.leaveScene();
        VERIFY_CONTAINS(session.board()->explanation.plainText(), "The rules");
    }

    void spelledSumsNeverSpeakOfPrefixSums_data() { addEveryProblem(); }
    void spelledSumsNeverSpeakOfPrefixSums()
    {
        QFETCH(Setup, setup);
        setup.spellsSums = true;
        const Run run = Run::solve(setup);
        QString words;
        for (StepNumber number = 0; number <= run.timeline->all().last; ++number) {
            const Board board = boardAt(run, number);
            QVERIFY(!board.row.hasPosts());
            words += board.explanation.plainText();
            for (const Marks::Bracket &bracket : board.marks.brackets)
                words += bracket.label;
        }
        QVERIFY(!words.contains("P[") && !words.contains("prefix"));
        QVERIFY(setup.problem != SharedProblem() || words.contains("3 + 1 + 4 = 8"));
    }

    void aRowOfAnotherLengthKeepsThePlaceInTheScene()
    {
        Session session;
        Lecture lecture(session);
        lecture.open({{.view = {{.row = {5, 3, 1}, .method = Method::Recursive}},
                       .from = {Action::Call, {0, 2}},
                       .to = {Action::Choose, {0, 2}}},
                      {.view = {{.order = Order::RowsUp}},
                       .from = {Action::Base, {4, 4}},
                       .to = {Action::Choose, {0, 4}}}},
                     {});
        lecture.forward();
        session.setRow({5, 3, 1, 4, 2});
        QVERIFY(session.steps().position() == (Position{Action::Lookup, {0, 4}}));
        QCOMPARE(session.steps().bounds().first, session.run().timeline->tableSteps().first);
        QCOMPARE(session.steps().bounds().last, session.run().timeline->tableSteps().last);

        lecture.showScene(1);
        session.setRow({5, 3, 1});
        QVERIFY(session.steps().position() == (Position{Action::Base, {2, 2}}));
        QCOMPARE(session.steps().bounds().last, session.run().timeline->tableSteps().last);
    }

    void aScenesWordsAreShownOnlyOverWhatTheyAreAbout()
    {
        Session session;
        Lecture lecture(session);
        lecture.open(builtInLesson(), {});
        for (int index = 0; index < lecture.document().scenes.size(); ++index) {
            lecture.showScene(index);
            const Scene scene = *lecture.scene();
            const auto hasWords = [&] {
                return lecture.sceneAsShown().note == scene.note && session.view().lines == scene.view.lines;
            };
            QVERIFY(hasWords());
            session.setRow({2, 2, 5});
            VERIFY_CONTAINS(lecture.sceneAsShown().note, "about another row");
            QVERIFY(session.board()->explanation.points.isEmpty());
            session.edits().undo();
            QVERIFY(hasWords());
            session.change([](View &view) { view.mode = Mode::Write; });
            QVERIFY(!hasWords());
        }
    }

    void keepingAnotherRowInASceneKeepsItsLines()
    {
        Session session;
        Lecture lecture(session);
        lecture.open({{.view = {.lines = {"Look."}}}}, {});
        session.setRow({2, 2, 5});
        lecture.retake(lecture.scene()->from, lecture.scene()->to);
        QCOMPARE(session.view().lines, QStringList{"Look."});
        QVERIFY(!lecture.hasStrayed());
    }

    void anEditMarksTheCellsThatItChangedUntilTheNextStep()
    {
        Session session;
        session.steps().goTo({Action::Answer});
        const Row before = session.view().setup.row;
        const Row after{5, 3, 1, 4, 9};
        session.setRow(after);
        for (int i = 0; i < 5; ++i) {
            for (int j = i; j < 5; ++j) {
                const Value old = bruteForce(*SharedProblem(), before, {i, j});
                const bool isChanged = old != bruteForce(*SharedProblem(), after, {i, j});
                QVERIFY(session.board()->table.formerValue({i, j}) ==
                        (isChanged ? std::optional(old) : std::nullopt));
            }
        }
        session.steps().forward();
        QVERIFY(!session.board()->table.formerValue);
    }

    void greedySolutionsAreThoseWorkedOutByHand()
    {
        const auto greedy = [](const QString &id, const Row &row) {
            return greedyLineOf(Run::solve({problemWithId(id), row})).value_or(Line());
        };
        const Scores game = scoresAfter(greedy("stone-game-vii", {8, 9, 1, 7}));
        QCOMPARE(game.text(), "Alice 27, Bob 17");
        QVERIFY(totalOf(greedy("matrix-chain", {2, 1, 5, 10})) == 10 + 100);
        QVERIFY(totalOf(greedy("optimal-bst", {5, 4, 4})) == 5 + 2 * 4 + 3 * 4);
        QVERIFY(totalOf(greedy("cut-stick", {4, 5, 6, 10})) == 10 + 5 + 5);
        QVERIFY(totalOf(greedy("burst-balloons", {2, 3, 4})) == 6 + 12 + 4);
        QVERIFY(totalOf(greedy("palindromic-subsequence", {'a', 'b', 'a', 'c', 'c', 'c', 'b'})) == 3);
    }
};

QTEST_GUILESS_MAIN(TestLecture)
#include "test_lecture.moc"
