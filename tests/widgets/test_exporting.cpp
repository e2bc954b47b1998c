#include "io/files.h"
#include "support/checks.h"
#include "support/driver.h"
#include "support/engine/programs.h"
#include "widgets/parts/preview.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QMessageBox>
#include <QPushButton>

using namespace stonestep;

namespace {

QPushButton *saveButtonOf(const QWidget *dialog)
{
    return dialog->findChild<QDialogButtonBox *>("buttons")->button(QDialogButtonBox::Save);
}

/// Opens an export dialog, makes choices in its boxes, and gives the file to save to.
void startExport(QAction *command, const QMap<QString, QString> &choices, const QString &path)
{
    command->trigger();
    for (const auto &[box, text] : choices.asKeyValueRange())
        Driver::choose(Driver::dialog()->findChild<QComboBox *>(box), text);
    Driver::reply("Save…");
    Driver::giveFile(path);
}

void exportWith(QAction *command, const QMap<QString, QString> &choices, const QString &path)
{
    startExport(command, choices, path);
    Driver::waitForSaving();
}

} // namespace

class TestExporting : public QObject
{
    Q_OBJECT

private slots:
    void theWindowAndTheCommandLineMakeTheSamePicture()
    {
        const Driver app;
        app.clickCell({0, 3});
        exportWith(app.ui().exportFigure, {{"figureBox", "Whole step"}, {"themeBox", "Dark"}},
                   app.path("window"));
        QCOMPARE(app.find<QLabel>("confirmation")->text(), "Saved window.png");
        QCOMPARE(shell("stonestep export 5,3,1,4,2 --figure step --cell 0,3 --theme dark -o line.png",
                       app.path(""))
                     .status,
                 0);
        QVERIFY(!QImage(app.path("line.png")).isNull());
        QCOMPARE(QImage(app.path("window.png")), QImage(app.path("line.png")));
    }

    void handoutsAreWritten()
    {
        const Driver app;
        exportWith(app.ui().exportFigure, {{"formatBox", "CSV"}}, app.path("table.csv"));
        QVERIFY(textOfFile(app.path("table.csv")).startsWith("0,5,3,7,6\n"));
        exportWith(app.ui().exportSlides, {{"stepSizeBox", "Every diagonal"}, {"formatBox", "Numbered SVG"}},
                   app.path("slide.svg"));
        QCOMPARE(QDir(app.path("")).entryList({"slide-*.svg"}).size(), 9);
        exportWith(app.ui().exportWorksheet, {{"sourceBox", "A different row"}}, app.path("sheet.pdf"));
        VERIFY_CONTAINS(shell("pdftotext sheet-key.pdf -", app.path("")).output, "Key to sheet 30");
    }

    void olderSlidesAreRemovedOnlyOnYes()
    {
        const Driver app;
        for (const char *name : {"slide-001.svg", "slide-010.svg", "slide-2024.svg"})
            writeFile(app.path(name), "old");
        startExport(app.ui().exportSlides, {{"stepSizeBox", "Every diagonal"}, {"formatBox", "Numbered SVG"}},
                    app.path("slide.svg"));
        VERIFY_CONTAINS(qobject_cast<QMessageBox *>(Driver::dialog())->text(), "slide-010.svg");
        Driver::press("Return");
        Driver::waitForSaving();
        QVERIFY(QFile::exists(app.path("slide-010.svg")));
        QCOMPARE(textOfFile(app.path("slide-001.svg")), "old");

        Driver::reply("Save…");
        Driver::giveFile(app.path("slide.svg"));
        Driver::reply("Remove and Save");
        Driver::waitForSaving();
        QVERIFY(!QFile::exists(app.path("slide-010.svg")));
        QVERIFY(textOfFile(app.path("slide-001.svg")) != "old");
        QVERIFY(QFile::exists(app.path("slide-2024.svg")));
    }

    void returnDoesNotReplaceAKey()
    {
        const Driver app;
        writeFile(app.path("sheet-key.pdf"), "old");
        startExport(app.ui().exportWorksheet, {}, app.path("sheet.pdf"));
        Driver::press("Return");
        Driver::waitForSaving();
        QCOMPARE(textOfFile(app.path("sheet-key.pdf")), "old");
    }

    void cancellingWritesNothing()
    {
        Driver app;
        Driver::enterRow(QString("7 ").repeated(25));
        startExport(app.ui().exportSlides, {}, app.path("slides.pdf"));
        QVERIFY(!saveButtonOf(Driver::dialog())->isEnabled());
        Driver::reply("Cancel");
        QVERIFY(saveButtonOf(Driver::dialog())->isEnabled());
        app.drop(); // This waits for the job's thread.
        QCOMPARE(QDir(app.path("")).entryList(QDir::Files | QDir::Hidden), QStringList());
    }

    void aFailureToWriteIsShownInTheDialog()
    {
        const Driver app;
        QVERIFY(QDir(app.path("")).mkdir("sheet-key.pdf"));
        startExport(app.ui().exportWorksheet, {}, app.path("sheet.pdf"));
        Driver::reply("Replace");
        Driver::waitForSaving();
        // The preview comes back after the failure, and must leave its message alone.
        QTRY_VERIFY_WITH_TIMEOUT(Driver::dialog()->findChild<Preview *>()->hasPicture(), 240'000);
        VERIFY_CONTAINS(Driver::dialog()->findChild<QLabel *>("message")->text(), "sheet-key.pdf");
        QVERIFY(saveButtonOf(Driver::dialog())->isEnabled());
    }

    void anAbsurdRequestIsRefusedInTheDialog()
    {
        const Driver app;
        Driver::enterRow(QString("7 ").repeated(1000));
        app.ui().exportSlides->trigger();
        VERIFY_CONTAINS(Driver::dialog()->findChild<QLabel *>("message")->text(), "2,500,503 pages");
        QVERIFY(!saveButtonOf(Driver::dialog())->isEnabled());
    }

    void copiedCodeHoldsALongRowOfTheUsersOwn()
    {
        const Driver app;
        QRandomGenerator generator(15);
        Driver::enterRow(joinValues(awkwardRow(*SharedProblem(), 300, generator), " "));
        const Value answer = app.board().run.solution().answer();
        app.find<QAction>("copyCode")->trigger();
        const QString code = QGuiApplication::clipboard()->text();
        VERIFY_CONTAINS(code.simplified(), joinValues(app.view().setup.row, ", "));
        writeFile(app.path("copied.py"), code.toUtf8());
        QCOMPARE(shell("python3 copied.py", app.path("")).output, QString::number(answer) + u'\n');
    }

    void copying()
    {
        const Driver app;
        Driver::press("Ctrl+Shift+C");
        QCOMPARE(QGuiApplication::clipboard()->image().width(), 1600);
        Driver::press("Ctrl+C");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("0\t5\t3\t7\t6\n\t0\t3"));
        Driver::choose(app.find<QComboBox>("languageBox"), "JavaScript");
        app.find<QAction>("copyCode")->trigger();
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "console.log");
    }
};

QTEST_MAIN(TestExporting)
#include "test_exporting.moc"
