#include "widgets/dialogs/check_dialog.h"

#include "figures/arrangement.h"
#include "figures/finding_figure.h"
#include "io/rows/row_reader.h"
#include "platform/page.h"
#include "problems/row_text.h"
#include "widgets/dialogs/prompts.h"

#include <QDir>

namespace stonestep {

CheckDialog::CheckDialog(QWidget *parent, Setup setup, const Style &style, QString &folder)
    : QDialog(parent), m_setup(std::move(setup)), m_style(style), m_folder(folder)
{
    m_ui.setupUi(this);
    m_ui.table->setLook(style);
    m_ui.table->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_ui.tableHelp->setText(say(Tr::tr("Paste your work on %1: a table or just the answer for this row, or a "
                                       "recurrence, in LaTeX or in code too."),
                                m_setup.problem->name));
    m_ui.row->setMaxLength(std::numeric_limits<int>::max());
    m_ui.row->setText(m_setup.problem->textOf(m_setup.row));
    m_ui.row->setCursorPosition(0);
    m_ui.table->setFocus();
    connect(m_ui.row, &QLineEdit::textChanged, this, &CheckDialog::checkText);
    connect(m_ui.table, &CodeEditor::textChanged, this, &CheckDialog::checkText);
    connect(m_ui.openButton, &QPushButton::clicked, this, &CheckDialog::openTable);
    connect(m_ui.chooseButton, &QPushButton::clicked, this, &CheckDialog::choosePython);
    const auto runFrom = [this](QLineEdit *field, QPushButton *button, Program::Kind kind) {
        connect(field, &QLineEdit::textChanged, button,
                [=] { button->setEnabled(!field->text().trimmed().isEmpty()); });
        connect(field, &QLineEdit::returnPressed, button, &QPushButton::click);
        connect(button, &QPushButton::clicked, this,
                [=, this] { runProgram({kind, field->text().trimmed()}); });
    };
    runFrom(m_ui.pythonField, m_ui.runPythonButton, Program::Kind::Python);
    runFrom(m_ui.commandField, m_ui.runCommandButton, Program::Kind::Command);
    connect(m_ui.closeButton, &QPushButton::clicked, this, &QDialog::reject);
    if (platform::page()) {
        m_ui.pythonHelp->setText(
            Tr::tr("A browser cannot run your program. Paste the table that it prints."));
        for (QWidget *control :
             QList<QWidget *>{m_ui.pythonField, m_ui.chooseButton, m_ui.runPythonButton, m_ui.commandHelp,
                              m_ui.commandField, m_ui.runCommandButton, m_ui.warning})
            control->hide();
    }
    checkText();
}

void CheckDialog::keepTextIn(Attempts &attempts)
{
    m_ui.table->setPlainText(attempts.pasted());
    m_ui.table->selectAll();
    connect(m_ui.table, &CodeEditor::textChanged, &attempts,
            [this, &attempts] { attempts.keepPasted(m_ui.table->text()); });
}

void CheckDialog::checkText()
{
    const QString text = m_ui.table->text();
    if (!text.trimmed().isEmpty()) {
        start([text, row = m_ui.row->text(), shown = m_setup](const Progress &progress) {
            Setup setup = shown;
            if (row != shown.problem->textOf(shown.row))
                setup.row = readRowFor(*shown.problem, row).row;
            setup.problem->checkRow(setup.row);
            return checkPasted(setup, text, progress);
        });
        return;
    }
    m_checking.cancel();
    showWords(Tr::tr("What the check finds will show here."), m_style.theme->mutedText);
}

void CheckDialog::openTable()
{
    askWhichFile(
        this, m_folder, Tr::tr("Tables and recurrences (*.txt *.csv *.tsv *.md *.tex);;All files (*)"),
        [this](const QString &path) {
            m_folder = QFileInfo(path).absolutePath();
            if (const QString failure = failureOf([&] { m_ui.table->setPlainText(rowFileText(path)); });
                !failure.isEmpty())
                showWords(failure, m_style.theme->bad);
        });
}

void CheckDialog::choosePython()
{
    askWhichFile(this, m_folder, Tr::tr("Python files (*.py);;All files (*)"), [this](const QString &path) {
        m_folder = QFileInfo(path).absolutePath();
        m_ui.pythonField->setText(QDir::toNativeSeparators(path));
    });
}

void CheckDialog::runProgram(const Program &program)
{
    showWords(Tr::tr("Running your program…"), m_style.theme->mutedText);
    start([program, problem = m_setup.problem, firstIndex = m_setup.firstIndex](const Progress &progress) {
        return checkProgram(problem, program, progress, firstIndex);
    });
}

void CheckDialog::start(const BackgroundJob<Finding>::Work &work)
{
    m_checking.start(work, {[this](Finding finding) { showFinding(std::move(finding)); },
                            [this](const QString &failure) { showWords(failure, m_style.theme->bad); }});
}

void CheckDialog::showFinding(Finding finding)
{
    const auto paint = [found = finding, style = m_style](const Canvas &canvas, const QRectF &area) {
        paintCard(canvas, style, area);
        FindingFigure(found, style, inset(area, style.text)).paint(canvas);
    };
    m_ui.result->setPainting(paint, plainText(finding));
    m_finding = std::move(finding);
}

void CheckDialog::showWords(const QString &text, const QColor &colour)
{
    m_finding.reset();
    const auto paint = [text, colour, style = m_style](const Canvas &canvas, const QRectF &area) {
        paintCard(canvas, style, area);
        const QRectF inner = inset(area, style.text);
        canvas.paragraph(inner.topLeft(), style.font().wrapped(text, inner.width()), style.font(), colour);
    };
    m_ui.result->setPainting(paint, text);
}

} // namespace stonestep
