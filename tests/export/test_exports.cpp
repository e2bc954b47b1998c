#include "boards/step_board.h"
#include "export/gif.h"
#include "export/image_formats.h"
#include "export/sheets/worksheet.h"
#include "export/slides.h"
#include "export/text_table.h"
#include "io/files.h"
#include "lessons/lesson.h"
#include "support/checks.h"
#include "support/engine/programs.h"

#include <QImageReader>

#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace stonestep;

namespace {

const Theme &light()
{
    return Theme::of(ThemeId::Light);
}

/// The mean difference in grey, from 0 to 255, once both are too small to show how text was smoothed.
double difference(const QImage &one, const QImage &other)
{
    const auto small = [](const QImage &image) {
        return image.scaled(40, 40, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage first = small(one);
    const QImage second = small(other.copy(one.rect())); // Viewers round the size up.
    double total = 0;
    for (int pixel = 0; pixel < 40 * 40; ++pixel)
        total += std::abs(qGray(first.pixel(pixel % 40, pixel / 40)) -
                          qGray(second.pixel(pixel % 40, pixel / 40)));
    return total / (40 * 40);
}

QString textOfSvg(const QByteArray &svg)
{
    QXmlStreamReader reader(svg);
    reader.readNextStartElement();
    const QString text = reader.readElementText(QXmlStreamReader::IncludeChildElements);
    return reader.hasError() ? QString() : text;
}

StepNumber checkedPageCount(const Lesson &scenes, const QString &ending)
{
    const StepNumber count = pageCountOf(scenes);
    checkPageCount(count, ending);
    return count;
}

} // namespace

class TestExports : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    int m_turn = 0;

    QString textOfPdf(const QString &name) const
    {
        return shell("pdftotext -layout " + name + " -", m_folder.path()).output;
    }

private slots:
    void allFormatsShowTheSamePicture_data() { addEverySetup(); }
    void allFormatsShowTheSamePicture()
    {
        QFETCH(const Setup, setup);
        const Run run = Run::solve(setup);
        for (const Name<FigureKind> &kind : namesOf(FigureKind{})) {
            // Stone Game VII is drawn in every way, and each other setup in one or two.
            const bool hasTurn = setup.problem == SharedProblem() || m_turn++ % 6 == 0;
            if (!hasTurn || (kind.value == FigureKind::Calls && setup.method == Method::BottomUp) ||
                (kind.value == FigureKind::Greedy && run.isMistake()))
                continue;
            const Picture picture =
                pictureOf(kind.value, finalBoardFor(kind.value, run), {setup}, light(), 800);
            const int width = qRound(picture.size.width());
            const QImage png = QImage::fromData(encode(picture, "png", width));
            QCOMPARE(png.width(), width);

            const QByteArray svg = encode(picture, "svg", width);
            writeFile(m_folder.filePath("picture.svg"), svg);
            QCOMPARE(shell(say("rsvg-convert -w %1 picture.svg -o drawn.png", width), m_folder.path()).status,
                     0);
            QVERIFY(difference(png, QImage(m_folder.filePath("drawn.png"))) < 2);

            writeFile(m_folder.filePath("picture.pdf"), encode(picture, "pdf", width));
            QCOMPARE(shell("pdftoppm -r 96 -png -singlefile picture.pdf page", m_folder.path()).status, 0);
            QVERIFY(difference(png, QImage(m_folder.filePath("page.png"))) < 2);

            QVERIFY(difference(png, png.transformed(QTransform().rotate(180))) > 4);

            VERIFY_CONTAINS(textOfSvg(svg), setup.problem->name);
            QCOMPARE(textOfSvg(svg).contains("Mistake"), run.isMistake());
        }
    }

    void textTablesHoldEveryValue_data() { addEveryProblem(); }
    void textTablesHoldEveryValue()
    {
        QFETCH(const Setup, setup);
        const Run run = Run::solve(setup);
        const QStringList lines = tableAsText(finishedBoard(run), "csv").split(u'\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), run.size());
        for (int i = 0; i < lines.size(); ++i) {
            QStringList expected(lines.size());
            for (int j = i; j < lines.size(); ++j)
                expected[j] = QString::number(expectedValue(run, {i, j}));
            QCOMPARE(lines[i].split(u','), expected);
        }
    }

    void markdownAndLatex()
    {
        const Board board = finishedBoard(Run::solve({.row = {-5, -3}}));
        QCOMPARE(tableAsText(board, "md"),
                 "| i \\\\ j | 0 | 1 |\n| ---: | ---: | ---: |\n| **0** | 0 | -3 |\n| **1** |  | 0 |\n");
        VERIFY_CONTAINS(tableAsText(board, "tex"), "0 & $0$ & $-3$ \\\\\n1 &  & $0$ \\\\\n\\end{tabular}");
        for (const QString &ending : textEndings())
            VERIFY_CONTAINS(tableAsText(finishedBoard(Run::solve({.order = Order::RowsDown})), ending),
                            "Mistake");
    }

    void slidesHaveAPageForEachStep_data() { addEverySetup(); }
    void slidesHaveAPageForEachStep()
    {
        QFETCH(const Setup, setup);
        const Lesson scenes{plainScene({.setup = setup, .stepSize = StepSize::Diagonal})};
        QVERIFY(writeSlides(scenes, m_folder.filePath("slides.pdf"), light(), 800));
        QCOMPARE(textOfPdf("slides.pdf").count(u'\f'), pageCountOf(scenes));
        QVERIFY(GifParts::isAvailable());
        QVERIFY(
            writeSlides(scenes, m_folder.filePath("run.gif"), light(), 320, {}, {}, {}, {.moves = false}));
        QCOMPARE(QImageReader(m_folder.filePath("run.gif")).imageCount(), pageCountOf(scenes));
    }

    void slidesCarryNoKeyHints()
    {
        QVERIFY(writeSlides(asHandout(builtInLesson()), m_folder.filePath("handout.pdf"), light(), 800));
        const QString text = textOfPdf("handout.pdf").simplified();
        VERIFY_CONTAINS(text, "Which cell can be filled next?");
        QVERIFY(!text.contains("Click") && !text.contains("press"));
    }

    void aGifCanBeOfOneFigureAtAnotherSpeed()
    {
        const auto delayOf = [&](const QString &options) {
            shell("stonestep export 5,3,1 --step-size cell --width 300 -o one.gif " + options,
                  m_folder.path());
            QImageReader reader(m_folder.filePath("one.gif"));
            return reader.read().isNull() ? 0 : reader.nextImageDelay();
        };
        QCOMPARE(delayOf("--figure table"), 800);
        QCOMPARE(delayOf("--figure table --speed 4"), 200);
    }

    void aGifMovesUnlessAskedNotTo()
    {
        const auto framesOf = [&](const QString &options) {
            shell("stonestep export 5,3 --from 0,1 --to 0,1 --width 400 -o one.gif " + options,
                  m_folder.path());
            QImageReader reader(m_folder.filePath("one.gif"));
            QList<QImage> frames;
            while (reader.canRead())
                frames << reader.read();
            return frames;
        };
        const QList<QImage> still = framesOf("--no-motion");
        const QList<QImage> moving = framesOf({});
        QCOMPARE(still.size(), 5);
        QVERIFY(moving.size() > 30 && moving[3] != moving[4]);
        QVERIFY(std::ranges::all_of(still, [&](const QImage &frame) { return moving.contains(frame); }));
    }

    void usersTextStaysText()
    {
        const QString title = "<b>&\"é %1 \\x";
        const Lesson scenes{{.title = title + "\x01数", .note = "]]></text>", .to = {}}};
        writeSlides(scenes, m_folder.filePath("title.svg"), light(), 800);
        const QString text = textOfSvg(readFile(m_folder.filePath("title-001.svg"), 8));
        VERIFY_CONTAINS(text, title);
        VERIFY_CONTAINS(text, "]]></text>");
        writeSlides(scenes, m_folder.filePath("title.pdf"), light(), 800);
        VERIFY_CONTAINS(textOfPdf("title.pdf"), title);
    }

    void anSvgNeedsNoFont()
    {
        const Run run = Run::solve({});
        const Picture picture =
            slideOf(boardAt(run, run.timeline->stretchOf({0, 3}).last), plainScene({}), light());
        const QByteArray svg = encode(picture, "svg", 1280);
        QVERIFY(svg.size() < 200'000);
        writeFile(m_folder.filePath("step.svg"), svg);
        writeFile(m_folder.filePath("no-fonts.conf"), "<fontconfig/>");
        QCOMPARE(shell("rsvg-convert step.svg -o with.png && FONTCONFIG_FILE=$PWD/no-fonts.conf rsvg-convert "
                       "step.svg -o without.png",
                       m_folder.path())
                     .status,
                 0);
        QCOMPARE(QImage(m_folder.filePath("without.png")), QImage(m_folder.filePath("with.png")));
    }

    void aFormulaCopiesFromAPdfInAnyLanguage()
    {
        const QString formula = "max(A+B)×2<C:D";
        for (const QString &words : {QString("Why"), QString("لماذا")}) {
            writeSlides({{.title = words, .note = words + u' ' + formula, .to = {}}},
                        m_folder.filePath("note.pdf"), light(), 800);
            const QString text = textOfPdf("note.pdf").remove(u' ');
            VERIFY_CONTAINS(text, formula);
            VERIFY_CONTAINS(shell("pdfinfo note.pdf", m_folder.path()).output, words);
        }
    }

    void cancellingLeavesNothing()
    {
        const QTemporaryDir folder;
        const auto halfway = [](double done) { return done < 0.5; };
        for (const QString &ending : slideEndings())
            QVERIFY(
                !writeSlides({plainScene({})}, folder.filePath("slides." + ending), light(), 200, halfway));
        const Worksheets sheets{SharedProblem(), Worksheets::randomRows(*SharedProblem(), 4, 4, 1).rows};
        QVERIFY(!sheets.write(folder.filePath("sheets.pdf"), {folder.filePath("key.pdf")}, halfway));
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void pagesAreCountedAgainstTheLimit()
    {
        const Scene hundredSteps{.view = {{.row = Row(200, 1)}}, .to = {Action::PrefixSum, {}, 98}};
        QCOMPARE(checkedPageCount(Lesson(20, hundredSteps), "pdf"), 2000);
        VERIFY_REFUSED("2,001 pages", checkedPageCount(Lesson(20, hundredSteps) << Scene{.to = {}}, "pdf"));
        QCOMPARE(checkedPageCount(Lesson(5, hundredSteps), "png"), 500);
        VERIFY_REFUSED("501 pages", checkedPageCount(Lesson(5, hundredSteps) << Scene{.to = {}}, "gif"));
    }

    void eachKeyAnswersItsSheet_data() { addEveryProblem(); }
    void eachKeyAnswersItsSheet()
    {
        QFETCH(const Setup, setup);
        const Worksheets sheets{
            setup.problem,
            Worksheets::randomRows(*setup.problem, setup.problem->dialect.rowIsWord ? 8 : 5, 3, 42).rows,
            Paper::Letter};
        QVERIFY(sheets.write(m_folder.filePath("sheets.pdf"), {m_folder.filePath("key.pdf")}));
        const QStringList pages = textOfPdf("sheets.pdf").split(u'\f');
        const QStringList keys = textOfPdf("key.pdf").split(u'\f').mid(1); // After the list.
        for (int index = 0; index < 3; ++index) {
            const Instance instance = Setup{setup.problem, sheets.rows[index]}.instance();
            const QString corner = instance.nameOf(instance.whole());
            VERIFY_CONTAINS(pages[index], say("Sheet %1", index + 1));
            VERIFY_CONTAINS(pages[index].simplified(), corner + " = __");
            VERIFY_CONTAINS(keys[index], say("Key to sheet %1", index + 1));
            VERIFY_CONTAINS(keys[index].simplified(),
                            say("%1 = %2", corner, bruteForce(*setup.problem, sheets.rows[index])));
        }
    }

    void everyStudentGetsAnotherRow()
    {
        const std::vector<Row> rows =
            Worksheets::randomRows(*SharedProblem(), 3, Worksheets::kMostCopies, 1).rows;
        QCOMPARE(std::set(rows.begin(), rows.end()).size(), 500U);
        VERIFY_REFUSED("1 to 500", Worksheets::randomRows(*SharedProblem(), 3, 501, 1));
    }
};

QTEST_MAIN(TestExports)
#include "test_exports.moc"
