#include "boards/step_board.h"
#include "boards/transition.h"
#include "figures/row/row_figure.h"
#include "figures/table/heatmap_figure.h"
#include "figures/words/explanation_figure.h"
#include "problems/catalogue.h"
#include "support/checks.h"

using namespace stonestep;

namespace {

constexpr QRectF kArea(0, 0, 1200, 700);

QStringList textsInFlight(const Transition &transition)
{
    QStringList texts;
    for (int time = 0; time < transition.duration(); time += 20) {
        for (const Flight &flight : transition.at(time).marks.flights) {
            if (!texts.contains(flight.text))
                texts << flight.text;
        }
    }
    return texts;
}

Transition arrivingAt(const Run &run, const Position &position)
{
    const StepNumber step = run.timeline->find(position);
    return Transition({boardAt(run, run.timeline->previous(step, StepSize::Lookup)), boardAt(run, step)});
}

} // namespace

class TestMotion : public QObject
{
    Q_OBJECT

private slots:
    void eachNumberTravelsFromWhereItWasRead()
    {
        const Run run = Run::solve({});
        const Transition lookup = arrivingAt(run, {Action::Lookup, {0, 3}, 0});
        QCOMPARE(textsInFlight(lookup), QStringList({"13", "5"}));
        QVERIFY(lookup.at(100).marks.brackets.first().grown < 1);
        QCOMPARE(textsInFlight(arrivingAt(run, {Action::Read, {0, 3}, 1})), QStringList{"3"});
        QCOMPARE(textsInFlight(arrivingAt(run, {.action = Action::PrefixSum, .index = 2})),
                 QStringList({"5", "3", "8"}));

        const Transition choice = arrivingAt(run, {Action::Choose, {0, 3}});
        QCOMPARE(textsInFlight(choice), QStringList{"7"});
        QVERIFY(!choice.at(choice.duration() - 1).table.isFilled({0, 3}));
        QVERIFY(choice.at(choice.duration()).table.isFilled({0, 3}));

        const Transition move = arrivingAt(run, {Action::Move});
        QCOMPARE(textsInFlight(move), QStringList({"5", "3", "1", "4"}));
        QCOMPARE(move.at(0).marks.liftedItem, 4);
        QCOMPARE(move.at(0).explanation.scores.first().points, "0");
        QCOMPARE(move.at(move.duration()).explanation.scores.first().points, "13");
    }

    void everyFlightCarriesTheTrueValue_data() { addEverySetup(); }
    void everyFlightCarriesTheTrueValue()
    {
        QFETCH(const Setup, setup);
        const Run run = Run::solve(setup);
        int flights = 0;
        for (StepNumber step = 0; step < std::min<StepNumber>(run.timeline->all().last, 80);) {
            const Board from = boardAt(run, step);
            step = run.timeline->next(step, StepSize::Lookup);
            const Transition transition({from, boardAt(run, step)});
            const Board board = transition.duration() > 0 ? transition.at(transition.duration() / 3) : from;
            for (const Flight &flight : board.marks.flights) {
                ++flights;
                const NumberPlace &end =
                    flight.from.kind == NumberPlace::Kind::Table ? flight.from : flight.to;
                if (end.kind == NumberPlace::Kind::Table && !run.isMistake())
                    QCOMPARE(flight.text, number(expectedValue(run, end.cell)));
                const NumberPlace &span =
                    flight.from.kind == NumberPlace::Kind::Headline ? flight.from : flight.to;
                if (span.kind == NumberPlace::Kind::Headline) {
                    QCOMPARE(board.explanation.headline.at(span.index).text, flight.text);
                    QVERIFY(ExplanationFigure(board, {}, kArea).placeOf(span));
                }
            }
        }
        QVERIFY(flights > 0);
    }
};

QTEST_MAIN(TestMotion)
#include "test_motion.moc"
