#include "io/files.h"
#include "support/checks.h"
#include "support/driver.h"
#include "support/engine/programs.h"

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

/// Opens an export dialog, makes choices in its boxes, and saves.
void exportWith(QAction *command, const QMap<QString, QString> &choices, const QString &path)
{
    Driver::inNextDialog([=](QWidget *dialog) {
        for (const auto &[box, text] : choices.asKeyValueRange())
            Driver::choose(dialog->findChild<QComboBox *>(box), text);
        Driver::pickFile(path);
        saveButtonOf(dialog)->click();
        dialog->close();
    });
    command->trigger();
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
        for (const auto answer : {QMessageBox::No, QMessageBox::Yes}) {
            QString question;
            QTimer watch;
            watch.callOnTimeout([&] {
                if (const auto *box = qobject_cast<QMessageBox *>(QApplication::activeModalWidget())) {
                    question = box->text();
                    box->button(answer)->click();
                }
            });
            watch.start(1);
            exportWith(app.ui().exportSlides,
                       {{"stepSizeBox", "Every diagonal"}, {"formatBox", "Numbered SVG"}},
                       app.path("slide.svg"));
            VERIFY_CONTAINS(question, "slide-010.svg");
            QCOMPARE(QFile::exists(app.path("slide-010.svg")), answer == QMessageBox::No);
            QCOMPARE(textOfFile(app.path("slide-001.svg")) == "old", answer == QMessageBox::No);
            QVERIFY(QFile::exists(app.path("slide-2024.svg")));
        }
    }

    void anAbsurdRequestIsRefusedInTheDialog()
    {
        const Driver app;
        Driver::enterRow(QString("7 ").repeated(1000));
        QString message;
        bool canSave = true;
        Driver::inNextDialog([&](QWidget *dialog) {
            message = dialog->findChild<QLabel *>("message")->text();
            canSave = saveButtonOf(dialog)->isEnabled();
            dialog->close();
        });
        app.ui().exportSlides->trigger();
        VERIFY_CONTAINS(message, "2,500,503 pages");
        QVERIFY(!canSave);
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
