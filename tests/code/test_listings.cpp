#include "code/listing.h"
#include "dp/solver.h"
#include "steps/timeline.h"
#include "support/engine/programs.h"
#include "support/engine/random_recurrence.h"
#include "support/engine/solving.h"
#include "support/engine/verify.h"

#include <QDir>
#include <QTemporaryDir>

using namespace stonestep;

namespace {

struct Sample {
    QString text;
    Row row{5, 3, 1, 4, 2, 9};
};

Row wordOf(const QString &word)
{
    const QList<uint> codes = word.toUcs4();
    return {codes.begin(), codes.end()};
}

QString example(const QString &name)
{
    return textOfFile(STONESTEP_SOURCE_DIR "/tests/recurrence/examples/" + name);
}

QList<Sample> samples()
{
    QList<Sample> all{
        // Rounding, operands of and and or, tests as numbers, and names that are taken.
        {"class = (a[i] - 7) // 2 + a[j] % -3\nsize = (i < j) + (a[i] and a[j]) + (a[i] - 5 or 7)\nmemo = "
         "not a[i] > 2\n"
         "dp[i][i] = -a[i] * 0\ndp[i][j] = max(class + dp[i+1][j], size - dp[i][j-1], memo, abs(i - j) if "
         "a[i] in [1, a[j]])"},
        // Names that fail where they are not used.
        {"next = a[j+1]\nbad = 1 // (n - n)\nrest = sum(a[k] for j < k < n)\ndp[i][i] = bad if n < 0 else 1\n"
         "dp[i][j] = dp[i][j-1] + (next + rest if j < n - 1 else 0) + (j < n - 1 and next > 2)"},
        // A name that one case works out, and the test of the next one uses.
        {"width = j - i + 1\ndp[i][i] = 0\ndp[i][j] = dp[i+1][j] + width if a[i] > 3\ndp[i][j] = dp[i][j-1] "
         "if width % 2\ndp[i][j] = 1"},
        // Past 53 bits, and products of indices past 32.
        {"dp[i][i] = a[i] * 100000000000000001 % 1000000000000000003 + i * 900000 * 900000\n"
         "dp[i][j] = min(dp[i+1][j] // 3 - j, abs(dp[i][j-1]) + 1, dp[i][k] for i <= k < j if k % 2 == 0)"},
        // Empty intervals that depend on i, and come after a case that reads.
        {"dp[i][j] = dp[i+2][j] + dp[i][j-3] + sum(i+2, j-1) if i <= j\ndp[i][j] = i - 2 * j + sum(i, j)"},
        {"cap = 20000000\ndp[i][i] = cap - a[i]\ndp[i][j] = min(cap, dp[i+1][j] + 1) if a[i] < cap\ndp[i][j] "
         "= 0"},
        {"dp[i][j] = 1 + (i if i > j else dp[i+1][j-1] * 2)"},
        {"m[i, i] = i\nm[i, j] = m[i+1, j] + m[i, j-1]\nanswer = m[-2, n] - m[1, 0 + 2]"},
        {"dp[i][j] = a[i] if j - i < 2\ndp[i][j] = 7 if dp[i+1][j] > 4\ndp[i][j] = 1 if sum(a[k] for i <= k "
         "<= j) > 20\n"
         "dp[i][j] = dp[i][j-1] + P[j+1] - P[i]\nanswer = sum(dp[1][k] for 1 <= k < n if k != 2)"},
        {"inner = max(a[k] for i <= k <= j)\ncost = dp[i][k] + dp[k+1][j] + inner\nall = sum(sorted(a)[k] * "
         "k for 0 <= k < n // 2)\n"
         "dp[i][i] = all\ndp[i][j] = min(cost for i <= k < j) > 60 or dp[i+1][j]"},
        {"t = sorted(s) + ['\\', '\"']\ndp[i][j] = 0 if i >= j\n"
         "dp[i][j] = dp[i+1][j-1] + (s[i] + t[j] < 'é$') + (s[j] in '\"?') + (t[i+2] == '\\') + (s[i] < "
         "s[j])",
         wordOf("\"?\?/\\é$1😀\n")},
    };
    for (const QString &name :
         QDir(STONESTEP_SOURCE_DIR "/tests/recurrence/examples").entryList(QDir::Files)) {
        const QString text =
            "gap = 1\npairs = ['AU', 'UA', 'CG', 'GC']\nq = [1, 4, 2, 3, 1, 5, 2]\n" + example(name);
        const QString word = name.startsWith("rna") ? "GCAUAGCU" : "([)(])[";
        all << Sample{text, Recurrence::read(text).takesWord ? wordOf(word) : Sample().row};
    }
    return all;
}

Instance instanceOf(const Sample &sample, int firstIndex = 0)
{
    return {std::make_shared<Recurrence>(Recurrence::read(sample.text).numberedFrom(firstIndex)), sample.row};
}

struct Run {
    std::shared_ptr<const Solution> solution;
    Plan plan;

    Listing listing(Language language) const
    {
        return {solution->instance(), plan, language, {"solve it", ""}};
    }
};

Run runOf(const Instance &instance, Plan plan)
{
    return {Solver(instance, plan.order == Order::RowsDown ? Filling::FromTop : Filling::Sound).finish(),
            plan};
}

QList<Run> allRuns()
{
    QList<Run> runs;
    for (const Sample &sample : samples()) {
        for (const int firstIndex : {0, 1}) {
            for (const Plan plan : kEveryPlan)
                runs << runOf(instanceOf(sample, firstIndex), plan);
        }
    }
    return runs;
}

void write(const QString &path, const QString &text)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(text.toUtf8());
}

/// Runs them all in one process, each in a scope of its own, as starting a compiler takes most of the time.
Outcome runAll(const QStringList &programs, Language language)
{
    const QTemporaryDir folder;
    QStringList includes;
    QString scopes;
    QString calls;
    for (int index = 0; index < programs.size(); ++index) {
        const QString name = "p" + QString::number(index);
        const QString &code = programs[index];
        if (language == Language::Cpp) {
            const qsizetype body = code.indexOf("\n\n");
            includes << code.left(body).split(u'\n');
            scopes += "namespace " + name + " {" + code.mid(body).replace("int main()", "void run()") + "}\n";
            calls += name + "::run();\n";
        } else if (language == Language::Java) {
            write(folder.filePath("Run" + name + ".java"),
                  "package " + name + ";" + code + "public class Run" + name +
                      " { public static void run() { Main.main(null); } }");
            calls += name + ".Run" + name + ".run();\n";
        } else {
            write(folder.filePath(name + u'.' + idOf(language)), code);
            calls +=
                language == Language::Python ? "import " + name + u'\n' : "require('./" + name + ".js');\n";
        }
    }
    includes.removeDuplicates();
    const QStringList drivers{calls, includes.join(u'\n') + u'\n' + scopes + "int main() {" + calls + "}",
                              "class all { public static void main(String[] args) {" + calls + "} }", calls};
    const QStringList commands{"python3 -B all.py",
                               "g++ -std=c++17 -Wall -Werror -D_GLIBCXX_ASSERTIONS all.cpp && ./a.out",
                               "javac -Xlint:all -Werror -d out *.java && java -cp out all", "node all.js"};
    write(folder.filePath("all." + idOf(language)), drivers[static_cast<int>(language)]);
    return shell(commands[static_cast<int>(language)], folder.path());
}

void compareAnswers(const QList<Run> &runs, Language language)
{
    QStringList programs;
    for (const Run &run : runs)
        programs << run.listing(language).code();
    const Outcome outcome = runAll(programs, language);
    QVERIFY2(outcome.status == 0, qPrintable(outcome.errors.left(2500)));
    const QStringList answers = outcome.output.trimmed().split(u'\n');
    QCOMPARE(answers.size(), runs.size());
    for (int index = 0; index < runs.size(); ++index) {
        const QString expected = QString::number(runs[index].solution->answer());
        QVERIFY2(answers[index] == expected,
                 qPrintable(answers[index] + " for " + expected + " in\n" + programs[index].left(2500)));
    }
}

} // namespace

class TestListings : public QObject
{
    Q_OBJECT

private slots:
    void programsPrintTheSolversAnswer_data()
    {
        QTest::addColumn<int>("language");
        for (const Name<Language> &name : namesOf(Language{}))
            QTest::newRow(qPrintable(name.id)) << static_cast<int>(name.value);
    }

    void programsPrintTheSolversAnswer()
    {
        QFETCH(const int, language);
        QList<Run> runs = allRuns();
        const QString oneEnd = "dp[i][i] = a[i]\ndp[i][j] = sum(i, j) - dp[i+1][j]";
        runs << runOf(instanceOf({oneEnd, Row(1000, 7)}), {Method::Memoized});
        runs << runOf(instanceOf({oneEnd + "\nanswer = dp[0][3] + sum(0, n-1)", Row(10'000, -999'999'999)}),
                      {});
        for (const Sample &sample : samples()) {
            // Some of them refuse a row of one.
            unlessRefused([&] { runs << runOf(instanceOf({sample.text, {sample.row[0]}}), {}); });
        }
        compareAnswers(runs, static_cast<Language>(language));
    }

    void pythonAgreesOnRandomRecurrences()
    {
        QList<Run> runs;
        for (int seed = 0; seed < 1000; ++seed) {
            const RandomRecurrence random = randomRecurrence(seed, 1 + seed % 7);
            const Plan plan = kEveryPlan[seed % kEveryPlan.size()];
            // Some of them fail on their row.
            unlessRefused([&] { runs << runOf(instanceOf({random.text, random.row}, seed % 2), plan); });
        }
        QVERIFY(runs.size() > 600);
        compareAnswers(runs, Language::Python);
    }

    void everyStepHasALineAndANote()
    {
        int count = 0;
        for (const Run &run : allRuns()) {
            const Listing listing = run.listing(static_cast<Language>(count++ % 4));
            const Timeline timeline(run.solution, run.plan, 1);
            QCOMPARE(listing.lineOf(timeline.at(0), *run.solution), -1);
            for (StepNumber number = 1; number <= std::min<StepNumber>(timeline.all().last, 300); ++number) {
                const Step step = timeline.at(number);
                const int line = listing.lineOf(step, *run.solution);
                QVERIFY2(!listing.noteAt(line, step, *run.solution).isEmpty(),
                         qPrintable(say("step %1, line %2 of\n%3", number, line, listing.code())));
            }
        }
    }

    void notesGiveTheValuesOnEachLine()
    {
        const Run run = runOf(instanceOf({example("stone-game-vii.txt"), {5, 3, 1, 4, 2}}), {});
        const Listing listing = run.listing(Language::Python);
        const Step step{{Action::Choose, {0, 4}}};
        QStringList notes;
        for (int line = 0; line < listing.lines().size(); ++line)
            notes << listing.noteAt(line, step, *run.solution);
        notes.removeAll("");
        QCOMPARE(notes, (QStringList{"i = 0, j = 4", "left_sum = 10", "left = 3", "right_sum = 13",
                                     "right = 6", "left = 3, right = 6"}));
        QCOMPARE(listing.lineOf(step, *run.solution), listing.lastLineOfCell());
    }

    void onlyTheWrongOrderIsCalledAMistake()
    {
        for (const Plan plan : kEveryPlan) {
            const Listing listing(instanceOf({example("merge-stones.txt")}), plan, Language::Cpp, {});
            QCOMPARE(listing.code().contains("MISTAKE"), plan.order == Order::RowsDown);
        }
    }

    void javaScriptKeepsPlainNumbersWhereTheyAreExact()
    {
        const auto codeFor = [](Value item) {
            return Listing(instanceOf({example("merge-stones.txt"), Row(2000, item)}), {},
                           Language::JavaScript, {})
                .code();
        };
        VERIFY_CONTAINS(codeFor(1000), "Math.min");
        VERIFY_CONTAINS(codeFor(1'000'000'000'000), "big.min");
    }
};

QTEST_GUILESS_MAIN(TestListings)
#include "test_listings.moc"
