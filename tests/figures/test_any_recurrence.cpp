#include "boards/step_board.h"
#include "export/image_formats.h"
#include "modes/practice/practice.h"
#include "support/checks.h"
#include "support/engine/random_recurrence.h"
#include "support/engine/solving.h"

using namespace stonestep;

namespace {

/// The examples, and the seeded random recurrences that have a table on their row, in both numberings by
/// turns. RANDOM_RECURRENCES gives more seeds.
void addRecurrences()
{
    QTest::addColumn<Setup>("setup");
    for (int count = 0; const QString &name : exampleRecurrenceNames()) {
        const SharedProblem problem = problemFrom({.recurrence = exampleRecurrence(name)});
        QTest::newRow(qPrintable(name)) << Setup{
            .problem = problem, .row = rowToSuit(problem->recurrence(), 4), .firstIndex = count++ % 2};
    }
    for (int seed = 0; seed < qEnvironmentVariable("RANDOM_RECURRENCES", "40").toInt(); ++seed) {
        const RandomRecurrence random = randomRecurrence(seed, 1 + seed % 5);
        const Setup setup{.problem = problemFrom({.recurrence = random.text}, Slips::Tolerated),
                          .row = random.row,
                          .firstIndex = seed % 2};
        if (const auto solution = solvedIfPossible(setup.recurrence(), setup.row);
            solution && solution->size() > 0)
            QTest::addRow("seed %d", seed) << setup;
    }
}

/// Only the mistaken order may fail where the right one does not, since it computes with other numbers.
QList<Run> runsOf(Setup setup)
{
    QList<Run> runs;
    for (const Plan plan : kEveryPlan) {
        setup.method = plan.method;
        setup.order = plan.order;
        if (setup.filling() == Filling::Sound ||
            solvedIfPossible(setup.recurrence(), setup.row, Filling::FromTop))
            runs << Run::solve(setup);
    }
    return runs;
}

bool showsSomething(const Picture &picture)
{
    const QImage image = toImage(picture, kLeastWidth);
    QImage blank = image;
    blank.fill(image.pixelColor(0, 0));
    return image != blank;
}

/// Two slides that have every pane and every look of the table between them.
bool everyPaneShows(const Board &board, const Setup &setup)
{
    const View first{.setup = setup,
                     .panes = {Pane::Row, Pane::Table, Pane::Explanation},
                     .tableLook = {.showsChoices = true, .showsBestPath = true}};
    const View second{.setup = setup, .panes = {Pane::Calls, Pane::Code, Pane::Cost}};
    return std::ranges::all_of(QList{first, second}, [&](const View &view) {
        return showsSomething(slideOf(board, {.view = view}, Theme::of(ThemeId::Light)));
    });
}

} // namespace

class TestAnyRecurrence : public QObject
{
    Q_OBJECT

private slots:
    void everyStepHasABoard_data() { addRecurrences(); }
    void everyStepHasABoard()
    {
        QFETCH(const Setup, setup);
        const QString failure = failureOf([&] {
            for (const Run &run : runsOf(setup)) {
                // Plain recursion repeats its steps, sometimes by the thousand.
                const StepNumber last = run.timeline->all().last;
                for (StepNumber number = 0; number <= last; number += 1 + last / 300) {
                    const Board board = boardAt(run, number);
                    QVERIFY2(!board.explanation.headlineText().isEmpty() &&
                                 !board.explanation.sentence.isEmpty(),
                             qPrintable(board.explanation.plainText()));
                    const Cell cell =
                        board.cell && !board.cell->isEmpty() ? *board.cell : run.solution().whole();
                    VERIFY_CONTAINS(board.table.describe(cell), board.table.nameOf(cell));
                }
            }
        });
        QCOMPARE(failure, "");
    }

    void everyFigurePaints_data() { addRecurrences(); }
    void everyFigurePaints()
    {
        QFETCH(const Setup, setup);
        QRandomGenerator generator(qChecksum(QTest::currentDataTag()));
        const QString failure = failureOf([&] {
            for (const Run &run : runsOf(setup)) {
                const StepNumber last = run.timeline->all().last;
                const Board board = boardAt(run, generator.bounded(qint64{last + 1}));
                QVERIFY(everyPaneShows(board, run.setup));
                QVERIFY(everyPaneShows(boardAt(run, last), run.setup));
                const View view{.setup = run.setup,
                                .tableLook = {.showsBestMoves = true, .showsBestPath = true}};
                for (const FigureKind kind : {FigureKind::Table, FigureKind::Stones, FigureKind::Calls}) {
                    if (kind != FigureKind::Calls || run.timeline->recursion())
                        QVERIFY(showsSomething(
                            pictureOf(kind, generator.bounded(2) == 0 ? board : finishedBoard(run), view,
                                      Theme::of(ThemeId::Light), kLeastWidth)));
                }
            }
        });
        QCOMPARE(failure, "");
    }

    void rightAnswersFinishPractice_data() { addRecurrences(); }
    void rightAnswersFinishPractice()
    {
        QFETCH(const Setup, setup);
        const QString failure = failureOf([&] {
            const Run run = Run::solve(setup);
            Practice practice(run, {});
            std::optional<Cell> takenApart;
            for (int count = 0; !practice.isFinished(); ++count) {
                practice.hint();
                practice.hint();
                const Board board = practice.board();
                QVERIFY(!board.explanation.headlineText().isEmpty());
                if (count % 16 == 3)
                    QVERIFY(showsSomething(
                        slideOf(board, {.view = {setup, Mode::Practice}}, Theme::of(ThemeId::Light))));
                const Question question = practice.question();
                // A value that nothing explains has the cell taken apart, once.
                if (question.kind == QuestionKind::Value &&
                    std::exchange(takenApart, question.cell) != question.cell)
                    practice.answer(Answer{.value = 987'654'321});
                practice.answer(practice.question().rightAnswer(run));
                QCOMPARE(practice.feedback().tone, Tone::Good);
                QVERIFY(count < 1000);
            }
            const Board board = practice.board();
            QVERIFY(std::ranges::all_of(cellsOfTable(run.size()),
                                        [&](Cell cell) { return board.table.isFilled(cell); }));
        });
        QCOMPARE(failure, "");
    }
};

QTEST_MAIN(TestAnyRecurrence)
#include "test_any_recurrence.moc"
