#include "io/files.h"
#include "keeping/folder_storage.h"
#include "lessons/older_workspaces.h"
#include "lessons/workspace.h"
#include "support/checks.h"
#include "support/engine/solving.h"

#include <QJsonDocument>
#include <QTemporaryDir>

using namespace stonestep;

namespace {

/// Files like these are in users' hands. They must never be edited to make a test pass.
QString olderFile(const QString &name)
{
    return STONESTEP_SOURCE_DIR "/tests/lessons/saved-by-1.0.0/" + name;
}

/// The numbers of a scene's first and last step, as `trace --json` gives them.
QString stepsOf(const Scene &scene)
{
    const Run run = Run::solve(scene.view.setup);
    return say("%1-%2", run.timeline->find(scene.from), run.timeline->find(scene.to));
}

Scene sceneOn(const SharedProblem &problem, int firstIndex = 0)
{
    Scene scene{.view = {{.problem = problem, .method = Method::Memoized, .firstIndex = firstIndex}}};
    const Run run = Run::solve(scene.view.setup);
    scene.from = run.timeline->at(run.timeline->tableSteps().last - 1);
    return scene;
}

} // namespace

class TestFormatVersions : public QObject
{
    Q_OBJECT

private slots:
    void aLessonOfTheFirstReleaseOpensAtTheSameSteps()
    {
        const Lesson lesson = readLessonFile(olderFile("lesson.stonestep"));
        QStringList steps;
        std::ranges::transform(lesson, std::back_inserter(steps), stepsOf);
        // These numbers come from release 1.0.0 itself.
        QCOMPARE(steps, (QStringList{"0-0", "0-40", "39-39", "5-26", "58-113", "3670032-3670032", "7-78",
                                     "11-62", "1-6", "47-51", "57-62", "11-61", "18-62", "62-67", "0-40",
                                     "14-35", "25-49", "25-52"}));
        QCOMPARE(toJson(lesson),
                 QJsonDocument::fromJson(readFile(olderFile("lesson.stonestep"), 1)).object());
    }

    void aWorkspaceOfTheFirstReleaseOpensWhole()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("lesson.stonestep"), readFile(olderFile("lesson.stonestep"), 1));
        writeFile(
            folder.filePath("workspace-1.json"),
            readFile(olderFile("workspace-1.json"), 1).replace("/home/teacher", folder.path().toUtf8()));
        Session session(storageIn(folder.path()));
        takeInOlderWorkspaces(session);
        const Workspace workspace = Workspaces(session.store()).load();
        QCOMPARE(session.store().outbox().takeSetAside(), QStringList());

        QCOMPARE(workspace.onScreen.view.setup.method, Method::Memoized);
        QVERIFY(workspace.onScreen.from == (Position{Action::Choose, {3, 4}, 0, {{0, 4}, {1, 4}, {2, 4}}}));
        QCOMPARE(stepsOf(workspace.onScreen), "20-83");

        Lesson scenes = readLessonFile(workspace.lesson.path);
        QVERIFY(workspace.lesson.saved == scenes);
        scenes.move(6, 5); // The change that had not been saved.
        QVERIFY(workspace.lesson.scenes == scenes);
        QCOMPARE(workspace.lesson.current, 5);
        QCOMPARE(workspace.window["textPercent"].toInt(), 100);
    }

    void onlyWhatIsNewNeedsVersionTwo_data()
    {
        QTest::addColumn<Scene>("scene");
        QTest::addColumn<int>("version");
        for (const QString &id : problemIds()) {
            QTest::newRow(qPrintable(id)) << Scene{.view = {{problemWithId(id)}}} << 1;
            QTest::newRow(qPrintable(id + " from 1")) << sceneOn(problemWithId(id), 1) << 2;
        }
        for (const QString &name : exampleRecurrenceNames())
            QTest::newRow(qPrintable("own " + name))
                << sceneOn(problemFrom({.recurrence = exampleRecurrence(name), .name = name})) << 2;
        const QString fromOne = "m[i, i] = a[i]\nm[i, j] = m[i+1, j] + j\n";
        QTest::newRow("written from 1")
            << sceneOn(problemFrom({.recurrence = fromOne, .firstIndex = 1}), 1) << 2;
        QTest::newRow("written from 1, shown from 0")
            << sceneOn(problemFrom({.recurrence = fromOne, .firstIndex = 1})) << 2;
        QTest::newRow("in place of a problem's own")
            << sceneOn(problemFrom({.id = "coins", .recurrence = fromOne})) << 2;
        QTest::newRow("a problem file")
            << sceneOn(problemFrom({.file = problemFileText("matrix-chain")})) << 2;
        QTest::newRow("choices") << Scene{.view = {.setup = {}, .tableLook = {.showsChoices = true}}} << 2;
    }
    void onlyWhatIsNewNeedsVersionTwo()
    {
        QFETCH(const Scene, scene);
        QFETCH(const int, version);
        const Lesson lesson{{"Plain"}, scene};
        QCOMPARE(toJson(lesson)["version"].toInt(), version);
        const Lesson read = readLesson(QJsonDocument(toJson(lesson)).toJson());
        QVERIFY(read == lesson);
        QCOMPARE(stepsOf(read.last()), stepsOf(scene));
    }
};

QTEST_GUILESS_MAIN(TestFormatVersions)
#include "test_format_versions.moc"
