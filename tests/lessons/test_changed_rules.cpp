// A lesson that version 2.0.0 took still opens, though its recurrences are now read differently or refused.

#include "lessons/lesson.h"
#include "support/engine/verify.h"

#include <QJsonArray>

using namespace stonestep;

namespace {

QJsonObject sceneWith(const QString &lines, const QString &row = "5, 3, 1, 4, 2")
{
    const QString cases =
        "dp[i][i] = 0\ndp[i][j] = max(sum(i+1, j) - dp[i+1][j], sum(i, j-1) - dp[i][j-1])\n";
    return {{"title", "Mine"},
            {"note", ""},
            {"problem", QJsonObject{{"recurrence", cases + lines}}},
            {"row", row}};
}

Lesson lessonOf(const QJsonObject &scene)
{
    return lessonFromJson(
        {{"format", "stonestep-lesson"}, {"version", 2}, {"scenes", QJsonArray{scene, QJsonObject()}}});
}

} // namespace

class TestChangedRules : public QObject
{
    Q_OBJECT

private slots:
    void aSceneWithASlipIsShown()
    {
        const Scene scene = lessonOf(sceneWith("best = dp[1][n-1]")).first();
        QCOMPARE(Run::solve(scene.view.setup).solution().answer(), 6);
        VERIFY_CONTAINS(scene.view.setup.problem->remark(), "no case and no answer uses it");
    }

    void aSceneWhoseStepIsGoneStartsFromTheBeginning()
    {
        QJsonObject stored = sceneWith("ans = dp[1][n-1]");
        stored["from"] = QJsonObject{{"phase", "choose"}, {"cell", "0,4"}};
        const Scene scene = lessonOf(stored).first();
        QCOMPARE(scene.from, Position());
        QCOMPARE(Run::solve(scene.view.setup).solution().answer(), 7);
        VERIFY_CONTAINS(scene.view.setup.problem->remark(), "gives the answer");
    }

    void aSceneThatCannotBeShownSaysWhyAndIsSavedAsItWas_data()
    {
        QTest::addColumn<QJsonObject>("stored");
        QTest::addColumn<QString>("cause");
        QTest::newRow("too large") << sceneWith("answer = dp[0][20000]") << "20,001 columns";
        QTest::newRow("too long") << sceneWith("dp[i][j] = sum(a[k] for 0 <= k < i) + dp[i+1][j] if a[i] > 0",
                                               QString("1 ").repeated(1900))
                                  << "Use a shorter row";
        QJsonObject game = sceneWith("");
        game["problem"] = QJsonObject{
            {"file", "game = true\nrecurrence = '''b = [1] + a + [1]\nn = len(b)\ndp[i][i] = b[i]\n"
                     "dp[i][j] = max(b[i] - dp[i+1][j], b[j] - dp[i][j-1])'''"}};
        game["mode"] = "play";
        QTest::newRow("no game") << game << "cannot be played";
    }
    void aSceneThatCannotBeShownSaysWhyAndIsSavedAsItWas()
    {
        QFETCH(const QJsonObject, stored);
        QFETCH(const QString, cause);
        const Lesson lesson = lessonOf(stored);
        QCOMPARE(lesson.size(), 2);
        VERIFY_CONTAINS(lesson.first().view.lines.join(u' '), cause);
        QVERIFY(!Run::solve(lesson.first().view.setup).isEmpty());
        QCOMPARE(toJson(lesson)["scenes"].toArray().first().toObject(), stored);
    }

    void aFaultThatWasAlwaysOneIsStillRefused()
    {
        VERIFY_REFUSED("Scene 1", lessonOf(sceneWith("", "five")));
    }
};

QTEST_GUILESS_MAIN(TestChangedRules)
#include "test_changed_rules.moc"
