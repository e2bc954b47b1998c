#include "io/files.h"
#include "support/checks.h"
#include "support/engine/programs.h"

#include <QTemporaryDir>

using namespace stonestep;

namespace {

constexpr const char *kRight =
    "dp[i][i] = 0\ndp[i][j] = max(sum(i+1, j) - dp[i+1][j], sum(i, j-1) - dp[i][j-1])\n";
constexpr const char *kAwkwardNames =
    "Name\n=1+1\n\"Élève, \"\"2\"\"\"\n\\input{x} 50% $a_b$ #&~^<>\n学生 ą\n";

} // namespace

class TestHomework : public QObject
{
    Q_OBJECT

    Outcome run(const QString &command) const { return shell(command, m_folder->path()); }
    void save(const QString &name, const QByteArray &bytes) const
    {
        writeFile(m_folder->filePath(name), bytes);
    }
    QString textOfPdf(const QString &name) const
    {
        return run("pdftotext -layout " + name + " -").output.simplified();
    }

    /// As Python's reader has it, with | between the cells.
    QStringList linesOfCsv(const QString &name) const
    {
        save("read.py", "import csv, sys\nfor line in csv.reader(open(sys.argv[1], encoding='utf-8-sig')):\n"
                        "    print('|'.join(line))\n");
        return run("python3 read.py " + name).output.split(u'\n', Qt::SkipEmptyParts);
    }

    Outcome compile(const QByteArray &body) const
    {
        save("exam.tex", "\\documentclass{article}\\begin{document}" + body + "\\end{document}\n");
        return run("pdflatex -interaction=nonstopmode -halt-on-error exam.tex");
    }

    std::unique_ptr<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void eachNameGetsASheetAndALineInTheKey()
    {
        save("class.csv", kAwkwardNames);
        const QString command = "stonestep worksheet --random 5 --names class.csv -o s.pdf --key ";
        QCOMPARE(run(command + "k.csv && " + command + "k.pdf").errors, "");
        QVERIFY(readFile(m_folder->filePath("k.csv"), 1).startsWith("\xEF\xBB\xBF"));
        const QStringList lines = linesOfCsv("k.csv");
        QCOMPARE(lines.size(), 5);
        QCOMPARE(lines[0], "sheet|name|row|answer|solution");
        QCOMPARE(lines[1].section(u'|', 1, 1), "'=1+1");
        QCOMPARE(lines[2].section(u'|', 1, 1), "Élève, \"2\"");
        const QString list = textOfPdf("-l 1 k.pdf");
        for (const QString &line : lines.mid(1)) {
            const QStringList cells = line.split(u'|');
            Row row;
            for (const QString &value : cells[2].split(u','))
                row.push_back(value.toLongLong());
            QCOMPARE(cells[3].toLongLong(), bruteForce(*SharedProblem(), row));
            VERIFY_CONTAINS(list, cells[2]);
        }
        VERIFY_CONTAINS(textOfPdf("-f 3 -l 3 s.pdf"), "Name: \\input{x} 50% $a_b$ #&~^<>");
    }

    void anExamGivesNothingAway()
    {
        QCOMPARE(
            run("stonestep worksheet 8,9,1,7 --parts recurrence:4,table:5,solution:1,mistake --heading Exam "
                "--instructions 'No notes.' -o s.pdf --key k.pdf")
                .errors,
            "");
        const QString sheet = textOfPdf("s.pdf");
        for (const char *part :
             {"Exam", "No notes.", "(10 marks)", "1. Write the recurrence", "4. This table"})
            VERIFY_CONTAINS(sheet, part);
        for (const char *secret : {"max", "worked", "Adding the opponent", "left, left"})
            QVERIFY2(!sheet.contains(secret), secret);
        for (const char *answer : {"max", "Adding the opponent", "left, left, left"})
            VERIFY_CONTAINS(textOfPdf("k.pdf"), answer);
    }

    void theWorkedCellHasAChoiceInIt()
    {
        run("stonestep worksheet 4,4,1,7 -o a.pdf; stonestep worksheet 3,1,4,1 --problem merge-stones -o "
            "b.pdf;"
            "stonestep worksheet 4,4,1,7 --no-recurrence --no-worked-cell -o c.pdf");
        VERIFY_CONTAINS(textOfPdf("a.pdf"), "dp[1][2] is worked");
        VERIFY_CONTAINS(textOfPdf("b.pdf"), "dp[0][2] is worked");
        VERIFY_CONTAINS(textOfPdf("c.pdf"), "Fill in the table");
        QVERIFY(!textOfPdf("c.pdf").contains("max"));
    }

    void theLatexOfEveryProblemCompiles()
    {
        save("class.csv", kAwkwardNames);
        QCOMPARE(run("stonestep worksheet 5,3,1 --names class.csv --heading '[100%] & {more}' -o named.tex")
                     .status,
                 0);
        QByteArray body = "\\input{named}";
        for (const SharedProblem &problem : problems()) {
            const Outcome outcome = run(say(
                "stonestep worksheet --problem %1 --random %2 --parts table,choices,answer,solution,mistake "
                "-o %1.tex --key %1-key.tex",
                problem->id(), problem->dialect.rowIsWord ? 8 : 5));
            QCOMPARE(outcome.errors, "");
            body += say("\\clearpage\\input{%1}\\clearpage\\input{%1-key}", problem->id()).toUtf8();
        }
        const Outcome outcome = compile(body);
        QVERIFY2(outcome.status == 0, qPrintable(outcome.output.right(600) + outcome.errors));
        const QString printed = textOfPdf("exam.pdf").remove(u' ');
        VERIFY_CONTAINS(printed, "[100%]&{more}");
        VERIFY_CONTAINS(printed, "\\input{x}50%$a");
    }

    void aBareRecurrenceHasEveryPartToo()
    {
        save("own.txt", kRight);
        const Outcome outcome =
            run("stonestep worksheet --recurrence own.txt --random 5 -o s.pdf --key k.pdf "
                "--parts recurrence,prefix-sums,table,choices,answer,solution,mistake");
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(outcome.errors, "no greedy rule");
        VERIFY_CONTAINS(textOfPdf("k.pdf"), "Filling the rows from the top");
    }

    void oneBadFileNeverStopsTheMarking()
    {
        const QByteArray adding = QByteArray(kRight).replace("- dp", "+ dp");
        save("=é.txt", kRight);
        save("b.txt", adding);
        save("c.txt", "dp[i][j] = max(");
        save("d.txt", adding + "\n");
        save("e.py", "open('ran', 'w')");
        const Outcome outcome = run("stonestep mark d.txt c.txt absent.txt =é.txt e.py b.txt -o m.csv");
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(
            outcome.output,
            "2  Adding the opponent's lead\n2  Cannot be read\n1  No difference\n1  Not a .txt file\n");
        const QStringList lines = linesOfCsv("m.csv");
        QCOMPARE(lines.size(), 7);
        QCOMPARE(lines[0], "file|verdict|row|expected|got|mistake");
        QCOMPARE(lines.mid(2, 4), (QStringList{"c.txt|unreadable||||", "absent.txt|unreadable||||",
                                               "'=é.txt|agrees||||", "e.py|unreadable||||"}));
        const QStringList cells = lines[1].split(u'|');
        QCOMPARE(cells.mid(0, 2), (QStringList{"d.txt", "differs"}));
        QCOMPARE(run("stonestep solve " + cells[2]).output.trimmed(), cells[3]);
        QCOMPARE(run("stonestep solve --recurrence d.txt " + cells[2]).output.trimmed(), cells[4]);
        QVERIFY(!QFile::exists(m_folder->filePath("ran")));
    }

    void everyFileInAFolderGetsALine()
    {
        QVERIFY(QDir(m_folder->path()).mkpath("work/late"));
        VERIFY_CONTAINS(run("stonestep mark work -o m.csv").errors, "There is no file in work");
        for (const QString name : {".a.txt", "B.TXT", "c.docx", "late/d", "late/e.txt.pdf"})
            save("work/" + name, kRight);
        for (int again = 0; again < 2; ++again) {
            const Outcome outcome = run("stonestep mark work -o work/m.csv");
            VERIFY_CONTAINS(outcome.output, "3  Not a .txt file\n2  No difference\n");
            VERIFY_CONTAINS(outcome.output, "work/c.docx: Only a recurrence in a .txt file");
            QCOMPARE(
                linesOfCsv("work/m.csv").mid(1),
                (QStringList{"work/.a.txt|agrees||||", "work/B.TXT|agrees||||", "work/c.docx|unreadable||||",
                             "work/late/d|unreadable||||", "work/late/e.txt.pdf|unreadable||||"}));
        }
    }

    void aProblemOfBitsHasEveryRowOfBits()
    {
        save("bits.toml", R"(recurrence = "dp[i][i] = 0\ndp[i][j] = sum(i, j) + dp[i+1][j]")"
                          "\n[row]\nleast = 0\nmost = 1");
        const QString sheets =
            "stonestep worksheet --problem bits.toml --random 4 -o s.tex --key k.csv --copies ";
        QCOMPARE(run(sheets + "16").status, 0);
        QCOMPARE(linesOfCsv("k.csv").size(), 17);
        VERIFY_CONTAINS(run(sheets + "17").errors, "the values 0 to 1");
    }

    void badRequestsNameTheirCause()
    {
        save("class.csv", "A,B\n1,2\n");
        const QList<std::pair<QString, QString>> cases{
            {"worksheet 5,3,1 -o s.pdf --names class.csv", "--name-column"},
            {"worksheet 5,3,1 -o s.pdf --names class.csv --key class.csv", "would be overwritten"},
            {"worksheet --random 5 -o s.pdf --names class.csv --copies 2", "one sheet for each name"},
            {"worksheet 5,3,1 -o s.pdf --parts tabel", "Choose from"},
            {"worksheet 5,3,1 -o s.pdf --parts table:x", "whole number"},
            {"worksheet 5,3,1 -o s.pdf --parts table,table", "twice"},
            {"worksheet 5,3,1,4 -o s.pdf --problem matrix-chain --parts prefix-sums", "no prefix sums"},
            {"mark -o m.csv", "Name the files"},
            {"mark a.txt class.csv -o class.csv", "would be overwritten"}};
        for (const auto &[arguments, cause] : cases) {
            const Outcome outcome = run("stonestep " + arguments);
            QCOMPARE(outcome.status, 2);
            VERIFY_CONTAINS(outcome.errors, cause);
        }
        QCOMPARE(run("ls; cat class.csv").output, "class.csv\nA,B\n1,2\n");
    }
};

QTEST_GUILESS_MAIN(TestHomework)
#include "test_homework.moc"
