#include "widgets/window/export_commands.h"

#include "export/image_formats.h"
#include "export/text_table.h"
#include "widgets/dialogs/export_dialog.h"
#include "widgets/dialogs/slides_dialog.h"
#include "widgets/dialogs/worksheet_dialog.h"
#include "widgets/parts/clipboard.h"
#include "widgets/parts/controls.h"
#include "widgets/stage/code_pane.h"

namespace stonestep {

void copyAndConfirm(const QVariant &content, const QString &confirmation, Notifier &notifier)
{
    copyToClipboard(content, &notifier, [confirmation, &notifier](const QString &failure) {
        notifier.attempt([&] {
            if (!failure.isEmpty())
                throw Error(failure);
            notifier.confirm(confirmation);
        });
    });
}

void connectCopyCommands(const Ui::MainWindow &ui, Session &session, const Appearance &appearance,
                         Notifier &notifier)
{
    for (const Name<FigureKind> &figure : namesOf(FigureKind{})) {
        QAction *action = ui.copyImageMenu->addAction(figure.label);
        if (figure.value == FigureKind::Table)
            action->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        notifier.on(action, [&, kind = figure.value] {
            const Picture picture = pictureOf(kind, *session.board(), session.view(), appearance.theme(),
                                              kDefaultWidth, Title::Shown, ui.stage->code().shownLanguage());
            copyAndConfirm(toImage(picture, kDefaultWidth), Tr::tr("Image copied"), notifier);
        });
        const auto enable = [&session, action, kind = figure.value] {
            action->setEnabled(
                session.board() &&
                (!needsSteps(kind) || offersPane(session.view(), paneOf(kind).value_or(Pane::Row))));
        };
        QObject::connect(&session, &Session::viewChanged, action, enable);
        follow(session, &Session::runChanged, action, enable);
    }
    notifier.on(ui.copyTable, [&] {
        const bool isLearning = session.view().hasSteps();
        copyAndConfirm(tableAsText(isLearning ? finishedBoard(session.run()) : *session.board(), "tsv",
                                   session.view().tableLook.showsChoices),
                       Tr::tr("Table copied"), notifier);
    });
    follow(session, &Session::runChanged, ui.copyTable,
           [&] { ui.copyTable->setEnabled(session.board() != nullptr); });
    QObject::connect(&ui.stage->code(), &CodePane::copyAsked, &notifier,
                     [&](const QString &code) { copyAndConfirm(code, Tr::tr("Program copied"), notifier); });
}

void connectExportCommands(const Ui::MainWindow &ui, Session &session, const Lecture &lecture,
                           Notifier &notifier, QString &folder)
{
    const auto open = [&session, &notifier](OutputDialog *dialog) {
        session.steps().setPlaying(false);
        openDialog(dialog, [&notifier, dialog] { notifier.confirm(dialog->outcome()); });
    };
    attach(ui.exportButton, ui.exportFigure);
    notifier.on(ui.exportFigure, [&, open] {
        open(new ExportDialog(ui.central, folder, *session.board(), session.view(),
                              ui.stage->code().shownLanguage()));
    });
    notifier.on(ui.exportSlides, [&, open] {
        open(new SlidesDialog(ui.central, folder, session.run(), session.view(), lecture.document()));
    });
    notifier.on(ui.exportWorksheet,
                [&, open] { open(new WorksheetDialog(ui.central, folder, session.view().setup)); });
    follow(session, &Session::runChanged, &notifier, [&] {
        for (QAction *action : {ui.exportFigure, ui.exportSlides})
            action->setEnabled(session.board() != nullptr);
    });
}

} // namespace stonestep
