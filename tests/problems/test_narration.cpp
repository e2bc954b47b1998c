#include "boards/step_board.h"
#include "lessons/lesson.h"
#include "narration/step_words.h"
#include "support/checks.h"

#include <QRegularExpression>

using namespace stonestep;

namespace {

/// A sum of products, such as "24 - -3 + 2·4·5". Nothing if the text is anything else.
std::optional<Value> sumOf(QString text)
{
    static const QRegularExpression shape(R"(^-?\d+(( [-+] |·)-?\d+)*$)");
    static const QRegularExpression negative(R"(\((-\d+)\))");
    if (!shape.match(text.replace(negative, "\\1")).hasMatch())
        return std::nullopt;
    const QStringList words = ("+ " + text).split(u' ');
    Value total = 0;
    for (int index = 0; index < words.size(); index += 2) {
        Value product = words[index] == u"+" ? 1 : -1;
        for (const QString &factor : words[index + 1].split(u'·'))
            product *= factor.toLongLong();
        total += product;
    }
    return total;
}

/// Works out arithmetic as the explanations write it. Nothing if the text is not all arithmetic.
std::optional<Value> evaluate(QString text)
{
    static const QRegularExpression call(R"((max|min)\(([^()]*)\))");
    text.replace(u'−', u'-');
    if (const auto match = call.match(text); match.hasMatch()) {
        Row values;
        for (const QString &part : match.captured(2).split(", ")) {
            const std::optional<Value> value = sumOf(part);
            if (!value)
                return std::nullopt;
            values.push_back(*value);
        }
        const Value best = match.captured(1) == u"max" ? std::ranges::max(values) : std::ranges::min(values);
        text.replace(match.capturedStart(), match.capturedLength(), QString::number(best));
    }
    return sumOf(text);
}

/// Puts brute-force values in place of the names of cells, prefix sums and items.
QString substituted(QString text, const Run &run)
{
    const Row &row = run.setup.row;
    static const QRegularExpression name(R"((dp|P|a|d)\[(\d+)\](?:\[(\d+)\])?)");
    for (auto match = name.match(text); match.hasMatch(); match = name.match(text)) {
        const int index = match.captured(2).toInt();
        const Value value = match.captured(1) == u"dp"
                                ? expectedValue(run, {index, match.captured(3).toInt()})
                            : match.captured(1) == u"P" ? std::reduce(row.begin(), row.begin() + index)
                                                        : row[index];
        text.replace(match.capturedStart(), match.capturedLength(), QString::number(value));
    }
    return text;
}

QStringList equationsIn(const Explanation &explanation)
{
    QStringList equations{explanation.headlineText()};
    for (const Card &card : explanation.cards) {
        equations << card.workedResult();
        for (const Card::Line &line : card.lines)
            equations << line.text;
    }
    return equations;
}

QString choiceText(const Row &row, Cell cell)
{
    const Run run = Run::solve({.row = row});
    return boardAt(run, run.timeline->stretchOf(cell).last).explanation.plainText();
}

} // namespace

class TestNarration : public QObject
{
    Q_OBJECT

private slots:
    void everyEquationIsTrue_data() { addEverySetup(); }
    void everyEquationIsTrue()
    {
        QFETCH(Setup, setup);
        QRandomGenerator generator(7);
        int checked = 0;
        // A word has to be longer before much of it pairs up.
        for (const int size :
             setup.problem->dialect.rowIsWord ? QList{1, 2, 3, 7, 10, 11} : QList{1, 2, 3, 4, 5, 6}) {
            setup.row = awkwardRow(*setup.problem, size, generator);
            const Run run = Run::solve(setup);
            for (StepNumber number = 0; number <= run.timeline->all().last;
                 number += 1 + run.timeline->all().last / 1000) {
                const Explanation explanation = explain(run, run.timeline->at(number));
                QVERIFY(!explanation.sentence.isEmpty() && !explanation.plainText().contains(u'%'));
                QCOMPARE(explanation.caption.contains("Mistake"), run.isMistake());
                for (const QString &equation : equationsIn(explanation)) {
                    Row sides;
                    // The mistaken order has wrong cells on purpose, but its sums must still add up.
                    for (const QString &side :
                         (run.isMistake() ? equation : substituted(equation, run)).split(" = ")) {
                        if (const std::optional<Value> value = evaluate(side))
                            sides.push_back(*value);
                    }
                    QVERIFY2(std::ranges::adjacent_find(sides, std::not_equal_to()) == sides.end(),
                             qPrintable(equation));
                    checked += sides.size() > 1 ? 1 : 0;
                }
            }
        }
        QVERIFY2(checked > 100, qPrintable(QString::number(checked)));
    }

    void bestOptionWaitsForItsStep()
    {
        const Run run = Run::solve({});
        for (StepNumber number = 0; number < run.timeline->answerStep(); ++number) {
            const Board board = boardAt(run, number);
            const bool namesBest = std::ranges::any_of(
                board.explanation.cards, [](const Card &card) { return !card.badge.isEmpty(); });
            QCOMPARE(namesBest, board.step.action == Action::Choose);
        }
    }

    void sentencesFitTheirCell()
    {
        VERIFY_CONTAINS(choiceText({5, 3, 1, 4, 2}, {1, 3}), "A tie");
        VERIFY_CONTAINS(choiceText({5, 3, 1, 4, 2}, {0, 3}), "The right stone scores more now, 9 against 8");
        VERIFY_CONTAINS(choiceText({8, 9, 1, 7}, {0, 3}), "max(16, 10)");
        const Run run = Run::solve({});
        VERIFY_CONTAINS(boardAt(run, run.timeline->all().last).explanation.plainText(), "Alice 18, Bob 12");
    }

    void formulasAreNotCapitalised()
    {
        const Run plain = Run::solve(
            {problemFrom({.recurrence = "dp[i][i] = 0\ndp[i][j] = min(dp[i][k] + 1 for i <= k < j)"})});
        QCOMPARE(boardAt(plain, plain.timeline->tableSteps().last).explanation.cards.first().title, "k = 0");
        QCOMPARE(boardAt(plain, plain.timeline->answerStep() + 1).explanation.cards.first().title,
                 "dp[0][4] takes k = 0");
        const Run run = Run::solve({problemWithId("rna-folding")});
        QCOMPARE(boardAt(run, run.timeline->find({Action::Read, {0, 8}, 4})).explanation.headlineText(),
                 "k = 3 is ruled out");
    }

    void theMistakeIsPointedOut()
    {
        const Run run = Run::solve({.order = Order::RowsDown});
        VERIFY_CONTAINS(boardAt(run, run.timeline->find({Action::Read, {0, 2}})).explanation.sentence,
                        "Here is the mistake: dp[1][2]");
        const QString end = boardAt(run, run.timeline->all().last).explanation.plainText();
        VERIFY_CONTAINS(end, "give: 10");
        VERIFY_CONTAINS(end, "right answer is: 6");
    }

    void hundredsOfOptionsStayShort()
    {
        const Run run = Run::solve({problemWithId("merge-stones"), Row(301, 7)});
        const Explanation explanation = boardAt(run, run.timeline->tableSteps().last).explanation;
        QVERIFY(explanation.cards.size() <= 8 && explanation.plainText().size() < 1600);
    }

    void everyProblemHasAnExampleWhereGreedFails_data() { addEveryProblem(); }
    void everyProblemHasAnExampleWhereGreedFails()
    {
        QFETCH(const Setup, setup);
        const Lesson examples = examplesOf(setup.problem);
        const auto example = std::ranges::find(examples, "Greedy fails", &Scene::title);
        QVERIFY(example != examples.end());
        const Run run = Run::solve(example->view.setup);
        const QString sentence = boardAt(run, run.timeline->find(example->from)).explanation.sentence;
        VERIFY_CONTAINS(sentence, setup.problem->isGame() ? "leaves the opponent better" : " Always ");
    }
};

QTEST_GUILESS_MAIN(TestNarration)
#include "test_narration.moc"
