#include "io/files.h"
#include "support/checks.h"
#include "support/driver.h"
#include "support/engine/programs.h"
#include "widgets/parts/figure_view.h"

#include <QCheckBox>
#include <QPlainTextEdit>
#include <QTreeWidget>

using namespace stonestep;

namespace {

template <typename Widget>
Widget *inDialog(const char *name)
{
    return Driver::dialog()->findChild<Widget *>(name);
}

bool fitsASmallScreen()
{
    const QSize least = Driver::dialog()->minimumSizeHint();
    return least.width() <= 790 && least.height() <= 550;
}

} // namespace

class TestHomeworkDialogs : public QObject
{
    Q_OBJECT

private slots:
    void aClassListGivesNamedSheetsAndTwoKeys()
    {
        const Driver app;
        const QByteArray list = "Nr,Who\n17,Student 1\n18,Student 2\n";
        writeFile(app.path("class-key.csv"), list);
        app.ui().exportWorksheet->trigger();
        QVERIFY(fitsASmallScreen());
        const auto *message = inDialog<QLabel>("message");
        inDialog<QLineEdit>("namesField")->setText(app.path("class-key.csv"));
        QTRY_VERIFY(message->text().contains("Name column"));
        inDialog<QLineEdit>("columnField")->setText("Who");
        inDialog<QCheckBox>("mistake")->setChecked(true);
        QTRY_VERIFY(message->text().contains("Sheets: 2"));

        Driver::reply("Save…");
        Driver::giveFile(app.path("class.pdf"));
        VERIFY_CONTAINS(message->text(), "holds the class list");
        QCOMPARE(textOfFile(app.path("class-key.csv")), list);

        Driver::reply("Save…");
        Driver::giveFile(app.path("week.pdf"));
        Driver::waitForSaving();
        VERIFY_CONTAINS(textOfFile(app.path("week-key.csv")), "2,Student 2,\"5, 3, 1, 4, 2\",6,");
        VERIFY_CONTAINS(shell("pdftotext week-key.pdf -", app.path("")).output, "The first wrong cell");
    }

    void aClickOnAMarkedFileShowsItsCounterexample()
    {
        const Driver app;
        QVERIFY(QDir(app.path("")).mkdir("work"));
        const QByteArray right =
            "dp[i][i] = 0\ndp[i][j] = max(sum(i+1, j) - dp[i+1][j], sum(i, j-1) - dp[i][j-1])";
        writeFile(app.path("work/1.txt"), right);
        writeFile(app.path("work/2.txt"), QByteArray(right).replace("max", "min"));
        writeFile(app.path("work/3.docx"), right);
        app.ui().markHomework->trigger();
        QVERIFY(fitsASmallScreen());
        Driver::reply("Choose Folder…");
        Driver::giveFile(app.path("work"));
        auto *files = inDialog<QTreeWidget>("files");
        QTRY_COMPARE_WITH_TIMEOUT(files->topLevelItemCount(), 3, 60'000);
        QCOMPARE(files->topLevelItem(2)->text(1), "Not a .txt file");
        VERIFY_CONTAINS(inDialog<QPlainTextEdit>("tally")->toPlainText(), "1  Taking the minimum");
        QTest::mouseClick(files->viewport(), Qt::LeftButton, {},
                          files->visualItemRect(files->topLevelItem(1)).center());
        VERIFY_CONTAINS(inDialog<FigureView>("result")->accessibleDescription(),
                        "Known mistake: Taking the minimum");
        Driver::reply("Save Marks…");
        Driver::giveFile(app.path("marks.csv"));
        VERIFY_CONTAINS(textOfFile(app.path("marks.csv")), "2.txt,differs");
    }
};

QTEST_MAIN(TestHomeworkDialogs)
#include "test_homework_dialogs.moc"
