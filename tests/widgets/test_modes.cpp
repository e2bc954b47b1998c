#include "modes/play/playing.h"
#include "modes/practice/practice.h"
#include "support/checks.h"
#include "support/driver.h"
#include "view/names.h"

#include <QClipboard>

using namespace stonestep;

namespace {

void answer(const QString &text)
{
    Driver::type(text);
    Driver::press("Return");
}

/// The item that each problem's own instructions say to click.
int itemToClick(const Run &run, Cell cell, int index)
{
    const Option option = Working(run.solution(), cell).option(index);
    if (!option.argument->loop)
        return cell.j;
    return static_cast<int>(option.k) - (run.problem().id() == u"cut-stick" ? 1 : 0);
}

} // namespace

class TestModes : public QObject
{
    Q_OBJECT

private slots:
    void aWholeGameIsPlayedAndReviewed()
    {
        const Driver app;
        Driver::enterRow("8 9 1 7");
        Driver::press("Ctrl+3");
        QVERIFY(!app.board().table.isFilled({0, 3}) && app.board().marks.reads.isEmpty() &&
                app.board().marks.brackets.isEmpty());
        app.clickItem(1);
        QVERIFY(app.session().activity<Playing>()->moves().empty());
        Driver::press("L, Backspace");
        app.clickItem(3);
        Driver::press("Ctrl+1, Ctrl+3, L");
        VERIFY_CONTAINS(app.explanation(), "Alice wins by 10");

        auto *moves = app.find<QListView>("moveList");
        const QModelIndex first = moves->model()->index(0, 0);
        VERIFY_CONTAINS(first.data().toString(), "took 7 and scored 18: that cost you 6");
        QTest::mouseClick(moves->viewport(), Qt::LeftButton, {}, moves->visualRect(first).center());
        VERIFY_CONTAINS(app.explanation(), "dp[0][3] = max(16, 10)");
    }

    void gameKeysAreOffInOtherModes()
    {
        const Driver app;
        Driver::press("Ctrl+3, Ctrl+1, G, T");
        QVERIFY(app.view() == View());
    }

    void aWholeExerciseIsDoneByKeyboard()
    {
        const Driver app;
        Driver::press("Ctrl+2");
        const Row stones = app.view().setup.row;
        while (!app.session().activity<Practice>()->isFinished()) {
            const Question question = app.session().activity<Practice>()->question();
            const auto [i, j] = question.cell;
            const auto value = [&](Cell cell) { return bruteForce(*SharedProblem(), stones, cell); };
            if (question.kind == QuestionKind::Value && question.cell == Cell{0, 2}) {
                answer("13");
                VERIFY_CONTAINS(app.explanation(), "You added the opponent's lead");
                Driver::press("Ctrl+1, Ctrl+2");
            }
            const Value left =
                std::reduce(stones.begin() + i + 1, stones.begin() + j + 1) - value({i + 1, j});
            const QStringList answers{say("%1,%2", i, j), say("%1,%2 %3,%4", i, j - 1, i + 1, j),
                                      question.option == 0 ? say("%1 %2", j + 1, i + 1) : say("%1 %2", i, j),
                                      left == value(question.cell) ? "L" : "right",
                                      QString::number(value(question.cell))};
            answer(answers[static_cast<int>(question.kind)]);
            QCOMPARE(app.session().activity<Practice>()->feedback().tone, Tone::Good);
        }
        VERIFY_CONTAINS(app.explanation(), "49 of 50 right first time");
    }

    void clicksAnswerToo()
    {
        const Driver app;
        Driver::press("Ctrl+2");
        app.clickCell({1, 2});
        app.clickCell({1, 1});
        app.clickCell({2, 2});
        const int option = app.session().activity<Practice>()->question().option;
        app.clickPost(2 - option);
        app.clickPost(3 - option);
        app.clickItem(2);
        VERIFY_CONTAINS(app.explanation(), "What is dp[1][2]?");
        QCOMPARE(app.session().activity<Practice>()->scores().size(), 4);
        for (const Practice::Score score : app.session().activity<Practice>()->scores())
            QCOMPARE(score.rightFirstTime, 1);
    }

    void clicksAnswerWhereCellsHaveALoop_data()
    {
        QTest::addColumn<QString>("id");
        for (const SharedProblem &problem : problems()) {
            if (problem->recurrence().hasLoop())
                QTest::newRow(qPrintable(problem->id())) << problem->id();
        }
    }
    void clicksAnswerWhereCellsHaveALoop()
    {
        QFETCH(const QString, id);
        const Driver app;
        Driver::choose(app.ui().problemBox, problemName(id));
        Driver::press("Ctrl+2");
        while (!app.session().activity<Practice>()->isFinished()) {
            const Question question = app.session().activity<Practice>()->question();
            const Answer right = question.rightAnswer(app.session().run());
            for (const Cell cell : right.cells)
                app.clickCell(cell);
            for (const int post : right.posts)
                app.clickPost(post);
            if (right.option)
                app.clickItem(itemToClick(app.session().run(), question.cell, *right.option));
            if (right.value)
                answer(QString::number(*right.value));
            QCOMPARE(app.session().activity<Practice>()->feedback().tone, Tone::Good);
            QVERIFY(app.session().activity<Practice>()->isFinished() ||
                    app.session().activity<Practice>()->question() != question);
        }
        QVERIFY(app.session().activity<Practice>()->scores()[QuestionKind::BestMove].rightFirstTime > 0);
        VERIFY_CONTAINS(app.explanation(), "The table is full");
    }

    void practiceHidesWhatIsNotFilled()
    {
        const Driver app;
        Driver::press("End, Ctrl+2");
        app.ui().copyTable->trigger();
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("0\t\t\t\t\n"));
        QVERIFY(!app.find<QAction>("bestMoves")->isEnabled() && !app.ui().goToCell->isEnabled());
    }

    void aSeedGivesEveryoneTheSameExercise()
    {
        QList<View> views;
        for (const char *before : {"1 2", "3 4 5 6 7 8"}) {
            const Driver app;
            Driver::enterRow(before);
            Driver::press("Ctrl+2");
            app.find<QLineEdit>("seedField")->setFocus();
            answer("31");
            QCOMPARE(app.view().exercise.seed, 31);
            views << app.view();
        }
        QVERIFY(views[0] == views[1]);
    }
};

QTEST_MAIN(TestModes)
#include "test_modes.moc"
