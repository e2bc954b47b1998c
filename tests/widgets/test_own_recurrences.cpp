#include "io/files.h"
#include "support/checks.h"
#include "support/driver.h"
#include "support/engine/solving.h"

#include <QClipboard>
#include <QMimeData>

using namespace stonestep;

namespace {

void paste(const QString &text)
{
    QGuiApplication::clipboard()->setText(text);
    Driver::press("Ctrl+V");
}

} // namespace

class TestOwnRecurrences : public QObject
{
    Q_OBJECT

private slots:
    void aRecurrenceIsTakenAndKeepsTheRow_data()
    {
        QTest::addColumn<QString>("way");
        QTest::addColumn<QString>("text");
        const QString usual = exampleRecurrence("merge-stones");
        const QString renamed =
            "dp[l][l] = 0\ndp[l][r] = sum(l, r) + min(dp[l][m] + dp[m+1][r] for l <= m < r)\n";
        for (const char *way :
             {"pasted", "pasted into the field", "dropped", "opened", "opened as a problem"}) {
            QTest::newRow(way) << QString(way) << usual;
            QTest::addRow("%s, with l and r", way) << QString(way) << renamed;
        }
    }
    void aRecurrenceIsTakenAndKeepsTheRow()
    {
        QFETCH(const QString, way);
        const Driver app;
        Driver::enterRow("6 4 4 6");
        QFETCH(const QString, text);
        if (way == u"pasted") {
            paste(text);
        } else if (way == u"pasted into the field") {
            Driver::enterRow(text);
        } else if (way == u"dropped") {
            QMimeData data;
            data.setText(text);
            app.dropOnWindow(data);
        } else {
            const QString path = app.path(way == u"opened" ? "piles.txt" : "piles.toml");
            writeFile(path, (way == u"opened" ? text : say("recurrence = '''\n%1'''", text)).toUtf8());
            app.window().openFile(path);
        }
        QCOMPARE(app.notice(), "");
        QCOMPARE(app.board().run.solution().answer(), 40);
        QCOMPARE(app.ui().problemBox->currentText(), app.view().setup.problem->name);
        QCOMPARE(app.ui().rowField->text(), "6, 4, 4, 6");
        app.clickCell({0, 3});
        VERIFY_CONTAINS(app.explanation(), "= 40");
        Driver::press("Ctrl+Z");
        QVERIFY(app.view().setup == (Setup{.row = {6, 4, 4, 6}}));
    }

    void aFaultyRecurrenceSaysWhereAndChangesNothing()
    {
        const Driver app;
        paste("dp[i][i] = 0\ndp[i][j] = dp[i+1][j] + cost");
        VERIFY_CONTAINS(app.notice().toLower(), "line 2, column 25");
        QVERIFY(app.view() == View());
        QVERIFY(!app.ui().undo->isEnabled());
    }

    void aRowCanBeAWord()
    {
        const Driver app;
        paste(exampleRecurrence("longest-palindromic-subsequence"));
        Driver::press("Ctrl+L");
        Driver::type("character");
        Driver::press("Return");
        QCOMPARE(app.board().run.solution().answer(), 5);
        app.clickItem(8);
        Driver::type("c");
        Driver::press("Return");
        QCOMPARE(app.ui().rowField->text(), "charactec");
        Driver::press("Ins, Ctrl+Del, Ctrl+Del");
        QCOMPARE(app.ui().rowField->text(), "characte");
    }

    void aRowThatTheRecurrenceFailsOnLosesNothing_data()
    {
        QTest::addColumn<int>("size");
        QTest::newRow("solved at once") << 3;
        QTest::newRow("solved in the background") << 3000;
    }
    void aRowThatTheRecurrenceFailsOnLosesNothing()
    {
        QFETCH(const int, size);
        const Driver app;
        paste("dp[i][i] = 60 // a[i]\ndp[i][j] = max(dp[i+1][j], dp[i][j-1])");
        const Setup first = app.view().setup;
        Driver::enterRow("6 5 4");
        const Setup second = app.view().setup;
        app.clickCell({1, 2});

        const QString failing = QString("7, ").repeated(size - 1) + u'0';
        Driver::enterRow(failing);
        QCOMPARE(app.board().run.solution().answer(), 15);
        VERIFY_CONTAINS(app.notice(), say("dp[%1][%1]", size - 1));
        QVERIFY(app.view().setup == second);
        QVERIFY(app.board().cell == Cell(1, 2));
        QVERIFY2(app.ui().rowField->text() == failing, "What was typed stays, to be corrected.");

        Driver::press("Ctrl+L, Esc, Ctrl+Z");
        QVERIFY(app.view().setup == first);
        Driver::press("Ctrl+Shift+Z");
        QVERIFY(app.view().setup == second);
        QVERIFY(!app.ui().redo->isEnabled());
    }

    void aRecurrenceOutlastsQuitting()
    {
        Driver app;
        paste(exampleRecurrence("burst-balloons"));
        app.clickCell({1, 4});
        const Setup setup = app.view().setup;
        const QString explanation = app.explanation();
        QVERIFY(app.window().close());
        app.open();
        QVERIFY(app.view().setup == setup);
        QCOMPARE(app.explanation(), explanation);
    }
};

QTEST_MAIN(TestOwnRecurrences)
#include "test_own_recurrences.moc"
