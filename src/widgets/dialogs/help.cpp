#include "widgets/dialogs/help.h"

#include "base/text.h"
#include "platform/page.h"
#include "platform/platform.h"
#include "problems/typeset.h"
#include "ui_help_dialog.h"
#include "widgets/dialogs/prompts.h"

namespace stonestep {
namespace {

void showPage(QWidget *parent, const QString &title, const QString &html, int widthInLetters)
{
    auto *dialog = new QDialog(parent);
    Ui::HelpDialog ui{};
    ui.setupUi(dialog);
    dialog->setWindowTitle(title);
    ui.text->setText(html);
    QObject::connect(ui.buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    // The dialog asks for room for the whole page, which scrolls only if the screen has less.
    const int width = std::max(widthInLetters * dialog->fontMetrics().horizontalAdvance(u'n'),
                               ui.text->minimumSizeHint().width());
    const QSize around = dialog->sizeHint() - ui.page->sizeHint();
    dialog->resize(QSize(width, ui.text->heightForWidth(width)) + around);
    openDialog(dialog);
}

/// As this system has it.
QString key(const char *usual)
{
    return platform::keysInPlaceOf(QKeySequence(usual)).value(0).toString(QKeySequence::NativeText);
}

QString keys(const char *one, const char *other)
{
    return key(one) + "  " + key(other);
}

/// For keys that differ only in their last character, which is a digit.
QString keysUpTo(const char *first, int last)
{
    return say(Tr::tr("%1 to %2"), key(first), last);
}

QString keyTable(const QString &heading, const QList<std::pair<QString, QString>> &lines)
{
    QString html = say("<tr><td colspan=2 style='padding-top:8px'><big><b>%1</b></big></td></tr>", heading);
    for (const auto &[pressed, meaning] : lines)
        html += say("<tr><td style='padding-right:14px; white-space:pre'><b>%1</b></td><td "
                    "style='white-space:pre'>%2</td></tr>",
                    pressed, meaning);
    return html;
}

} // namespace

void showRules(QWidget *parent, const View &view)
{
    const Setup &setup = view.setup;
    const Problem &problem = *setup.problem;
    const auto paragraph = [](const QString &text) {
        return "<p>" + text.toHtmlEscaped().replace(u'\n', "<br>") + "</p>";
    };
    QString html = say("<h2>%1</h2>", problem.name.toHtmlEscaped()) + paragraph(problem.rules);
    const bool isSecret = view.mode == Mode::Write;
    if (!problem.cellMeaning.isEmpty() && !isSecret)
        html +=
            paragraph(say(Tr::tr("%1 is %2. Indices start at %3."), setup.recurrence().cellStyle.of("i", "j"),
                          problem.cellMeaning, setup.firstIndex));
    if (!isSecret)
        html += "<b>" + paragraph(typeset(setup.recurrence()).plainText()) + "</b>";
    if (setup.recurrence().usesPrefixSums())
        html += paragraph(say(Tr::tr("P[k] is the sum of the first k values, so values a to b add up to %1."),
                              setup.firstIndex == 0 ? "P[b+1] − P[a]" : "P[b] − P[a−1]"));
    showPage(parent, Tr::tr("Rules"), html, 66);
}

void showKeys(QWidget *parent)
{
    const QString left =
        keyTable(Tr::tr("Stepping"), {{Tr::tr("→  Page Down"), Tr::tr("Step on")},
                                      {Tr::tr("←  Page Up"), Tr::tr("Step back")},
                                      {Tr::tr("Space"), Tr::tr("Play or pause")},
                                      {Tr::tr("Home  End"), Tr::tr("First and last step")},
                                      {Tr::tr("Shift+arrows"), Tr::tr("Go to a neighbouring cell")},
                                      {key("Ctrl+G"), Tr::tr("Go to any cell")},
                                      {keysUpTo("Ctrl+4", 6), Tr::tr("Choose the method")}}) +
        keyTable(Tr::tr("Looking"),
                 {{Tr::tr("+  −  0"), Tr::tr("Zoom and fit the table")},
                  {Tr::tr("Ctrl+arrows"), Tr::tr("Pan the table")},
                  {Tr::tr("A  M  C  P"), Tr::tr("All cells, best moves, choices, best path")},
                  {Tr::tr("D"), Tr::tr("Colour each diagonal by itself")},
                  {Tr::tr("X"), Tr::tr("Fill the window with the next pane")},
                  {Tr::tr("Ctrl with +  −  0"), Tr::tr("Text size")},
                  {keysUpTo("Alt+1", 7), Tr::tr("Show or hide a pane")},
                  {key("Ctrl+1") + ", 2, 3, 7", Tr::tr("Learn, Practice, Play, Write")}});
    const QString right =
        keyTable(Tr::tr("Presenting"),
                 {{keys("F5", "Esc"), Tr::tr("Start, leave")},
                  {Tr::tr("↓  ↑"), Tr::tr("Step on, step back")},
                  {Tr::tr("B  ."), Tr::tr("Blank the screen")},
                  {say(Tr::tr("%1 or PgUp"), key("Ctrl+PgDown")), Tr::tr("Next or previous scene")}}) +
        keyTable(Tr::tr("Play"), {{Tr::tr("L  R"), Tr::tr("Left, right")},
                                  {Tr::tr("J"), Tr::tr("Join or cut at the mark")},
                                  {Tr::tr("Backspace  N"), Tr::tr("Take back, restart")},
                                  {Tr::tr("T  H"), Tr::tr("Show the table, hints")},
                                  {Tr::tr("G"), Tr::tr("A row where greedy fails")}}) +
        keyTable(Tr::tr("Practice"),
                 {{key("Ctrl+H"), Tr::tr("Hint")}, {key("Ctrl+Shift+H"), Tr::tr("Show the answer")}}) +
        keyTable(Tr::tr("Your work"), {{keys("Ctrl+Enter", "Ctrl+H"), Tr::tr("In Write: check, hint")},
                                       {key("Ctrl+K"), Tr::tr("Check your work")}}) +
        keyTable(Tr::tr("The row"), {{keys("Ctrl+L", "F2"), Tr::tr("Type a row, change a value")}});
    showPage(parent, Tr::tr("Keys"),
             say("<table><tr><td style='padding-right:30px'><table cellspacing=3>%1</table></td><td><table "
                 "cellspacing=3>%2</table></td></tr></table>",
                 left, right),
             82);
}

void showAbout(QWidget *parent)
{
    showPage(parent, Tr::tr("About Stonestep"),
             say(Tr::tr("<h2>Stonestep %1</h2><p>Interval dynamic programming, one step at a "
                        "time.</p><p>Free software under the "
                        "MIT licence. It runs on Qt %2, which is used under the GNU %3 version 3. Qt's "
                        "source is at download.qt.io/archive/qt.</p><p>In the web and Windows versions, "
                        "Stonestep's source is in source.zip and all licences are in licences.txt, beside "
                        "the page or the program.</p>"),
                 QCoreApplication::applicationVersion(), QString::fromLatin1(qVersion()),
                 platform::page() ? "GPL" : "LGPL"),
             50);
}

} // namespace stonestep
