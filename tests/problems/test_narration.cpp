#include "lessons/lesson.h"
#include "problems/narration.h"
#include "support/checks.h"

#include <QRegularExpression>

using namespace stonestep;

namespace {

/// Works out arithmetic as the explanations write it. Nothing if the text is not all arithmetic.
std::optional<Value> evaluate(QString text)
{
    static const QRegularExpression call(R"((max|min)\(([^()]*)\))");
    static const QRegularExpression shape(R"(^-?\d+( [-+·] -?\d+)*$)");
    text.replace(u'−', u'-');
    if (const auto match = call.match(text); match.hasMatch()) {
        Row values;
        for (const QString &part : match.captured(2).split(", "))
            values.push_back(part.toLongLong());
        if (text.contains(u'…'))
            return std::nullopt;
        return match.captured(1) == u"max" ? std::ranges::max(values) : std::ranges::min(values);
    }
    if (!shape.match(text.remove(u'(').remove(u')')).hasMatch())
        return std::nullopt;
    const QStringList words = text.split(u' ');
    Value total = words[0].toLongLong();
    for (int index = 1; index < words.size(); index += 2) {
        const Value operand = words[index + 1].toLongLong();
        total = words[index] == u"+"   ? total + operand
                : words[index] == u"-" ? total - operand
                                       : total * operand;
    }
    return total;
}

/// Puts brute-force values in place of the names of cells, prefix sums and items.
QString substituted(QString text, const Setup &setup)
{
    static const QRegularExpression name(R"((dp|P|a)\[(\d+)\](?:\[(\d+)\])?)");
    for (auto match = name.match(text); match.hasMatch(); match = name.match(text)) {
        const int index = match.captured(2).toInt();
        const Value value = match.captured(1) == u"dp"
                                ? bruteForce(*setup.problem, setup.row, {index, match.captured(3).toInt()})
                            : match.captured(1) == u"P"
                                ? std::reduce(setup.row.begin(), setup.row.begin() + index)
                                : setup.row[index];
        text.replace(match.capturedStart(), match.capturedLength(), QString::number(value));
    }
    return text;
}

QStringList equationsIn(const Explanation &explanation)
{
    QStringList equations{explanation.headlineText()};
    for (const Card &card : explanation.cards) {
        equations << card.working + " = " + card.result;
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
        for (int size = 1; size <= 6; ++size) {
            setup.row = awkwardRow(*setup.problem, size, generator);
            const Run run = Run::solve(setup);
            for (StepNumber number = 0; number <= run.timeline->all().last; ++number) {
                const Explanation explanation = boardAt(run, number).explanation;
                QVERIFY(!explanation.sentence.isEmpty() && !explanation.plainText().contains(u'%'));
                QCOMPARE(explanation.caption.contains("Mistake"), run.isMistake());
                for (const QString &equation : equationsIn(explanation)) {
                    Row sides;
                    // The mistaken order has wrong cells on purpose, but its sums must still add up.
                    for (const QString &side :
                         (run.isMistake() ? equation : substituted(equation, setup)).split(" = ")) {
                        if (const std::optional<Value> value = evaluate(side))
                            sides.push_back(*value);
                    }
                    QVERIFY2(std::ranges::adjacent_find(sides, std::not_equal_to()) == sides.end(),
                             qPrintable(equation));
                    checked += sides.size() > 1 ? 1 : 0;
                }
            }
        }
        QVERIFY(checked > 200);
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
        const Run run = Run::solve({&problemWithId("merge-stones"), Row(301, 7)});
        QVERIFY(boardAt(run, run.timeline->tableSteps().last).explanation.plainText().size() < 600);
    }

    void everyProblemHasAnExampleWhereGreedFails_data() { addEveryProblem(); }
    void everyProblemHasAnExampleWhereGreedFails()
    {
        QFETCH(const Setup, setup);
        const Lesson examples = examplesOf(*setup.problem);
        const auto example = std::ranges::find(examples, "Greedy fails", &Scene::title);
        QVERIFY(example != examples.end());
        const Run run = Run::solve(example->view.setup);
        const QString sentence = boardAt(run, run.timeline->find(example->from)).explanation.sentence;
        VERIFY_CONTAINS(sentence, setup.problem->isGame() ? "leaves the opponent a better row"
                                                          : "Always making the cheapest");
    }
};

QTEST_GUILESS_MAIN(TestNarration)
#include "test_narration.moc"
