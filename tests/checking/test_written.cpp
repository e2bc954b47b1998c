#include "checking/check.h"
#include "export/sheets/sheet_latex.h"
#include "narration/printed_code.h"
#include "narration/typeset.h"
#include "problems/catalogue.h"
#include "problems/problem_file.h"
#include "problems/random_rows.h"
#include "recurrence/formula.h"
#include "support/engine/programs.h"
#include "support/engine/token_changes.h"
#include "support/engine/verify.h"

#include <QJsonDocument>

using namespace stonestep;

namespace {

/// The function dp of a memoized listing, without all that stands around it.
QString functionIn(const QStringList &lines)
{
    static const QRegularExpression header(R"(^ *(def|function|static \w+) \w+\((int )?i, |= \[&\]\(int i)");
    const auto indentOf = [](const QString &line) { return line.indexOf(QRegularExpression(R"(\S)")); };
    const qsizetype first = lines.indexOf(QRegularExpression(".*(" + header.pattern() + ").*"));
    QStringList own{lines.at(first)};
    for (const QString &line : lines.mid(first + 1)) {
        const bool isPast = !line.isEmpty() && indentOf(line) <= indentOf(own.first());
        if (!isPast || line.trimmed().startsWith(u'}'))
            own << line;
        if (isPast)
            break;
    }
    return own.join(u'\n');
}

/// As LaTeX, and as the memoized function in each language.
QStringList printedFormsOf(const SharedProblem &problem)
{
    const Run run = Run::solve({.problem = problem, .row = problem->row.example, .method = Method::Memoized});
    QStringList texts{latexOf({.run = run,
                               .fileTitle = {},
                               .heading = {},
                               .label = {},
                               .recurrence = typeset(run.setup.recurrence())})};
    for (const Name<Language> &language : namesOf(Language()))
        texts << functionIn(listingOf(run, language.value).lines());
    return texts;
}

std::optional<Value> answerOf(const SharedProblem &problem, const Row &row)
{
    return unlessRefused([&] {
        return Solver(Instance(problem->numberings.at(problem->dialect.firstIndex), row), Filling::Sound,
                      Purpose::Answering)
            .finish()
            ->answer();
    });
}

bool agreeOnRandomRows(const SharedProblem &one, const SharedProblem &other)
{
    QRandomGenerator generator(23);
    for (int turn = 0; turn < 40; ++turn) {
        const Row row = randomRow(*one, 1 + turn % 12, generator);
        if (answerOf(one, row) != answerOf(other, row))
            return false;
    }
    return true;
}

void addEachProblem()
{
    QTest::addColumn<QString>("id");
    for (const QString &id : problemIds())
        QTest::newRow(qPrintable(id)) << id;
}

} // namespace

class TestWritten : public QObject
{
    Q_OBJECT

private slots:
    void eachTextGetsItsVerdictAndItsWords_data()
    {
        QTest::addColumn<QJsonObject>("attempt");
        for (const QString &line : textOfFile(STONESTEP_SOURCE_DIR "/tests/checking/written.jsonl")
                                       .split(u'\n', Qt::SkipEmptyParts)) {
            const QJsonObject attempt = QJsonDocument::fromJson(line.toUtf8()).object();
            QTest::newRow(qPrintable(attempt["what"].toString())) << attempt;
        }
    }

    void eachTextGetsItsVerdictAndItsWords()
    {
        QFETCH(const QJsonObject, attempt);
        const SharedProblem problem = problemWithId(attempt["problem"].toString());
        Finding finding;
        const QString refusal =
            failureOf([&] { finding = checkRecurrence(problem, attempt["text"].toString(), 0); });
        const QString said = refusal.isEmpty() ? plainText(finding) : refusal;
        QVERIFY2((refusal.isEmpty() ? idOf(finding.verdict) : "refused") == attempt["verdict"].toString(),
                 qPrintable(said));
        VERIFY_CONTAINS(said, attempt["says"].toString());
        if (!refusal.isEmpty())
            return;
        // What it was read as needs no assumption but the numbering and the quantity.
        const Finding again = checkRecurrence(problem, finding.readAs.recurrence, finding.readAs.firstIndex);
        QCOMPARE(again.verdict, finding.verdict);
        QCOMPARE(again.readAs.recurrence, finding.readAs.recurrence);
    }

    void printedFormsAreReadBack_data() { addEachProblem(); }

    void printedFormsAreReadBack()
    {
        QFETCH(const QString, id);
        const SharedProblem problem = problemWithId(id);
        QList<SharedProblem> originals{problem};
        for (const Mistake &mistake : problem->mistakes) {
            for (const auto &recurrence : mistake.recurrences)
                originals << SharedProblem(withRecurrence(*problem, *recurrence, {}, Slips::Tolerated));
        }
        for (const SharedProblem &original : std::as_const(originals)) {
            for (const QString &text : printedFormsOf(original)) {
                bool isSame = false;
                const QString failure =
                    failureOf([&] { isSame = agreeOnRandomRows(original, attemptAt(original, text, 0)); });
                QVERIFY2(isSame, qPrintable(failure + u'\n' + text));
            }
        }
    }

    void aChangedTokenIsRefutedOrMakesNoDifference_data() { addEachProblem(); }

    void aChangedTokenIsRefutedOrMakesNoDifference()
    {
        QFETCH(const QString, id);
        const SharedProblem problem = problemWithId(id);
        QRandomGenerator generator(23);
        int refuted = 0;
        for (const QString &form : printedFormsOf(problem)) {
            const QStringList texts = changesTo(form);
            for (int count = 0; count < 4; ++count) {
                const QString &text = texts[randomBelow(generator, static_cast<int>(texts.size()))];
                const std::optional<Finding> finding =
                    unlessRefused([&] { return checkRecurrence(problem, text, 0); });
                if (finding && finding->verdict == Verdict::Agrees)
                    QVERIFY2(agreeOnRandomRows(problem, attemptAt(problem, text, 0)), qPrintable(text));
                else if (finding)
                    QVERIFY2(++refuted > 0 && finding->expected != finding->got, qPrintable(text));
            }
        }
        QVERIFY(refuted > 0);
    }

    void withoutAProblemNothingIsGuessed()
    {
        VERIFY_REFUSED("If it is the row, write a",
                       Recurrence::read("f[i][i] = v[i]\nf[i][j] = max(v[i] - f[i+1][j], v[j] - f[i][j-1])"));
    }

    void aQuantityFollowsFromTheAnswer()
    {
        const SharedProblem coins = problemWithId("coins");
        QCOMPARE(coins->valueOf(coins->quantities.at(0), {5, 10, 100, 25}, 70), 105);
        VERIFY_REFUSED("needs a “name” and a “value”",
                       readProblem("recurrence = 'dp[i][j] = 1'\n[[quantities]]\nname = 'twice'"));
    }

    void cellsAreTakenAsTheyArePrinted_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("said");
        QTest::newRow("memo") << "{(0, 1): 5, (1, 2): 3, (0, 2): 3}" << "No difference in 3 cells";
        QTest::newRow("keys in quotes") << R"({"0,1": 5, "1,2": 4, "0,2": 3})" << "one cell, dp[1][2]";
        QTest::newRow("lines") << "dp[0][1] = 5\ndp[1][2] = max(3, 1) = 3\ndp[0][2] = 9"
                               << "one cell, dp[0][2]";
        QTest::newRow("lines from 1") << "m[1,2] = 5\rm[2,3] = 3\r\nm[1,3] = 9" << "one cell, dp[1][3]";
        QTest::newRow("header from 1") << "  1 2 3\n1 0 5 9\n2 0 0 3\n3 0 0 0" << "one cell, dp[1][3]";
        QTest::newRow("padded") << "0 0 0 0\n0 0 5 9\n0 0 0 3\n0 0 0 0" << "one cell, dp[1][3]";
        QTest::newRow("choices beside")
            << "0 5 3   - R R\n0 0 3   - - R\n0 0 0   - - -" << "No difference in 6";
        QTest::newRow("choices below")
            << "0 5 3\n0 0 3\n0 0 0\n\n0 1 2\n0 0 2\n0 0 0" << "No difference in 6";
        QTest::newRow("two lists") << "[[0,5,3],[0,0,3],[0,0,0]]\n[[0,1,2],[0,0,2],[0,0,0]]"
                                   << "No difference in 6";
        QTest::newRow("answer") << "3" << "taken for your answer";
        QTest::newRow("recurrence") << "dp[i][j] = 0" << "taken for a recurrence";
    }

    void cellsAreTakenAsTheyArePrinted()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, said);
        VERIFY_CONTAINS(plainText(checkPasted({.row = {5, 3, 1}}, text)), said);
    }
};

QTEST_GUILESS_MAIN(TestWritten)
#include "test_written.moc"
