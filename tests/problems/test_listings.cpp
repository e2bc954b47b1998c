#include "base/text.h"
#include "io/files.h"
#include "problems/listing.h"
#include "steps/work.h"
#include "support/checks.h"
#include "support/engine/programs.h"

#include <QTemporaryDir>

using namespace stonestep;

namespace {

QList<Row> rowsFor(const Setup &setup)
{
    const Problem &problem = *setup.problem;
    QRandomGenerator generator(6);
    const int usualSize = setup.method == Method::Recursive ? 11 : problem.isGame() ? 1000 : 60;
    Row extremes = awkwardRow(problem, 9, generator);
    for (Value &value : extremes)
        value = problem.facts().extraValues > 0 ? 1'000'000 - value
                : value % 3 == 0                ? -1'000'000'000
                                                : 1'000'000'000;
    return {awkwardRow(problem, 1, generator), extremes, awkwardRow(problem, usualSize, generator)};
}

} // namespace

class TestListings : public QObject
{
    Q_OBJECT

private slots:
    void giveTheSolversAnswers_data() { addEverySetup(); }
    void giveTheSolversAnswers()
    {
        QFETCH(Setup, setup);
        const QHash<QString, QString> commands{
            {"py", "python3 Main.py"},
            {"js", "node Main.js"},
            {"java", "java Main.java"},
            {"cpp", "c++ -std=c++17 -Wall -Werror Main.cpp -o main && ./main"}};
        const QTemporaryDir folder;
        for (const Row &row : rowsFor(setup)) {
            setup.row = row;
            const QString answer = QString::number(Run::solve(setup).solution->answer());
            for (const Language &language : languagesOf(*setup.problem)) {
                writeFile(folder.filePath("Main." + language.ending),
                          Listing(*setup.problem, language, setup.plan(), row).code().toUtf8());
                const Outcome outcome = shell(commands[language.ending], folder.path());
                QVERIFY2(outcome.status == 0, qPrintable(language.name + outcome.errors));
                QCOMPARE(language.name + outcome.output.trimmed(), language.name + answer);
            }
        }
    }

    void markALineForEveryStep_data() { addEverySetup(); }
    void markALineForEveryStep()
    {
        QFETCH(const Setup, setup);
        const Run run = Run::solve(setup);
        for (const Language &language : languagesOf(*setup.problem)) {
            const Listing listing(*setup.problem, language, setup.plan(), setup.row);
            QCOMPARE(listing.code().contains("MISTAKE"), run.isMistake());
            for (StepNumber number = 1; number <= run.timeline->all().last; ++number) {
                const Step step = run.timeline->at(number);
                const int line = listing.lineOf(step);
                QVERIFY2(line >= 0, qPrintable(say("%1, step %2", language.name, number)));
                const QString note = listing.noteAt(line, step, *run.solution);
                QVERIFY2(!note.isEmpty() && !note.contains(u'{'), qPrintable(note));
            }
        }
    }

    void stoneGameHasFourLanguages() { QCOMPARE(languagesOf(*problems().first()).size(), 4); }
};

QTEST_GUILESS_MAIN(TestListings)
#include "test_listings.moc"
