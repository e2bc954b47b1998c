#include "checking/check.h"
#include "checking/search.h"
#include "checking/suspects.h"
#include "plain_mistakes.h"
#include "problems/catalogue.h"
#include "problems/random_rows.h"
#include "recurrence/formula.h"
#include "support/engine/verify.h"

using namespace stonestep;
using namespace stonestep::checks;

namespace {

void addEveryProblem()
{
    QTest::addColumn<QString>("id");
    for (const QString &id : problemIds())
        QTest::newRow(qPrintable(id)) << id;
}

/// The mistake that has the same answers as the wrong fill order, so that a program is told of both.
QString twinOfFillOrder(const QString &id)
{
    return QMap<QString, QString>{{"merge-stones", "Forgetting the two parts"},
                                  {"optimal-bst", "Adding only the root's weight"},
                                  {"rna-folding", "Forgetting what lies inside the pair"}}
        .value(id);
}

/// For work that is no recurrence, and so can only give answers.
Finding checkedAsProgram(const SharedProblem &problem, const PlainAnswer &answer)
{
    Pace pace({});
    Comparison comparison(problem, 0, [&](const Row &row) { return Reply{answer(row)}; }, pace);
    return searchForFault(comparison, kCommandEffort, [](Finding &) {});
}

} // namespace

class TestKnownMistakes : public QObject
{
    Q_OBJECT

private slots:
    void eachGivesWhatPlainLoopsGive_data() { addEveryProblem(); }
    void eachGivesWhatPlainLoopsGive()
    {
        QFETCH(const QString, id);
        const SharedProblem problem = problemWithId(id);
        const auto plainMistakes = plainMistakesOf(id);
        const Pace pace({});
        QRandomGenerator generator(5);
        for (int count = 0; count < 24; ++count) {
            const Row row = randomRow(
                *problem, problem->dialect.rowIsWord ? 1 + count * 2 / 3 : 1 + count / 3, generator);
            const auto right = tableOf(problem->numberings[0], row, pace);
            QMap<QString, Row> got;
            for (const Suspect &suspect : suspectsOf(*problem))
                got[suspect.mistake.name].push_back(suspect.answerBeside(*right, pace).value_or(-999));
            QCOMPARE(got.keys(), plainMistakes.keys());
            for (const QString &name : got.keys()) {
                Row expected;
                for (const PlainAnswer &variant : plainMistakes[name])
                    expected.push_back(variant(row));
                QVERIFY2(got[name] == expected, qPrintable(name + " on " + problem->textOf(row)));
            }
        }
    }

    void eachIsRefutedAndNamed_data() { addEveryProblem(); }
    void eachIsRefutedAndNamed()
    {
        QFETCH(const QString, id);
        const SharedProblem problem = problemWithId(id);
        auto plainMistakes = plainMistakesOf(id);
        for (const Suspect &suspect : suspectsOf(*problem)) {
            const Mistake &mistake = suspect.mistake;
            const PlainAnswer plain = plainMistakes[mistake.name].front();
            plainMistakes[mistake.name].erase(plainMistakes[mistake.name].begin());
            const Finding finding = mistake.recurrences.empty() || suspect.filling == Filling::FromTop
                                        ? checkedAsProgram(problem, plain)
                                        : checkRecurrence(problem, textOf(*mistake.recurrences.front()), 0);
            const QString text = mistake.name + ": " + plainText(finding);

            QVERIFY2(finding.verdict == Verdict::Differs && !finding.refutation.isEmpty(), qPrintable(text));
            QCOMPARE(finding.got, plain(finding.right.setup.row));
            QCOMPARE(finding.mistake, mistake.name);
            const QString twin = suspect.filling == Filling::FromTop ? twinOfFillOrder(id) : QString();
            QCOMPARE(finding.advice.section(u'“', 1).section(u'”', 0, 0), twin);
        }
    }

    void zerosAreNamedOnlyWhereTheRecurrenceShowsTheirCause()
    {
        const SharedProblem chain = problemWithId("matrix-chain");
        for (const Finding &finding : {checkedAsProgram(chain, [](const Row &) { return 0; }),
                                       checkRecurrence(chain, "dp[i][j] = 0", 0), checkAnswer({chain}, 0),
                                       checkTable({chain, {2, 3, 4, 5}}, "0 0 0\n0 0 0\n0 0 0")}) {
            QCOMPARE(finding.verdict, Verdict::Differs);
            QCOMPARE(finding.mistake, "");
            VERIFY_CONTAINS(finding.detail, "filled at all");
        }
    }

    void aNumberIsMatchedOnItsRow()
    {
        const Setup setup;
        QCOMPARE(checkAnswer(setup, 6).verdict, Verdict::Agrees);
        QCOMPARE(checkAnswer(setup, 10).mistake, "The wrong fill order");
        QCOMPARE(checkAnswer(setup, 35).mistake, "Adding the opponent's lead");
        QCOMPARE(checkAnswer(setup, 1000).mistake, "");
        QCOMPARE(checkAnswer({.row = {8, 9, 1, 7}}, 10).mistake, "The greedy move");
        QCOMPARE(checkAnswer({problemWithId("merge-stones"), {6, 4, 4, 6}}, 42).mistake,
                 "The cheapest merge first");
        // The order that the window is showing does not change what is right.
        QCOMPARE(checkAnswer({.order = Order::RowsDown}, 10).expected, 6);
        VERIFY_CONTAINS(checkAnswer({problemWithId("coins"), {5, 3}}, 5).advice, "could also be");
    }
};

QTEST_GUILESS_MAIN(TestKnownMistakes)
#include "test_known_mistakes.moc"
