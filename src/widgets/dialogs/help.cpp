#include "widgets/dialogs/help.h"

#include "base/text.h"
#include "modes/mode_rules.h"
#include "narration/typeset.h"
#include "platform/page.h"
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

} // namespace

void showRules(QWidget *parent, const View &view)
{
    const Setup &setup = view.setup;
    const Problem &problem = *setup.problem;
    const auto paragraph = [](const QString &text) {
        return "<p>" + text.toHtmlEscaped().replace(u'\n', "<br>") + "</p>";
    };
    QString html = say("<h2>%1</h2>", problem.name.toHtmlEscaped()) + paragraph(problem.rules);
    const bool isSecret = rulesOf(view.mode).hidesRecurrence;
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

void showKeys(QWidget *parent, const QList<KeyGroup> &groups)
{
    showPage(parent, Tr::tr("Keys"), keyListOf(groups), 122);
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
