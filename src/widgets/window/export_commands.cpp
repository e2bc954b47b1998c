#include "widgets/window/export_commands.h"

#include "export/image_formats.h"
#include "export/text_table.h"
#include "widgets/dialogs/export_dialog.h"
#include "widgets/dialogs/slides_dialog.h"
#include "widgets/dialogs/worksheet_dialog.h"
#include "widgets/parts/controls.h"
#include "widgets/stage/code_pane.h"

#include <QClipboard>

namespace stonestep {
namespace {

template <typename Dialog, typename... Arguments>
void runDialog(WindowContext &context, Arguments &&...arguments)
{
    context.session.steps().setPlaying(false);
    Dialog dialog(&context.window, context.folder, std::forward<Arguments>(arguments)...);
    if (dialog.exec() == QDialog::Accepted)
        context.confirm(dialog.outcome());
}

void connectCopying(WindowContext &context)
{
    const Session &session = context.session;
    for (const Name<FigureKind> &figure : namesOf(FigureKind{})) {
        QAction *action = context.ui.copyImageMenu->addAction(figure.label);
        if (figure.value == FigureKind::Table)
            action->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        context.on(action, [&context, &session, kind = figure.value] {
            const Picture picture =
                pictureOf(kind, *session.board(), session.view(), context.appearance.theme(), kDefaultWidth);
            QGuiApplication::clipboard()->setImage(toImage(picture, kDefaultWidth));
            context.confirm(Tr::tr("Image copied"));
        });
        follow(context.session, action, [&session, action, kind = figure.value] {
            action->setEnabled(session.board() &&
                               (kind != FigureKind::Calls || session.view().offers(Pane::Calls)));
        });
    }
    context.on(context.ui.copyTable, [&context, &session] {
        const bool isLearning = session.view().mode == Mode::Learn;
        QGuiApplication::clipboard()->setText(
            tableAsText(isLearning ? finishedBoard(session.run()) : *session.board(), "tsv"));
        context.confirm(Tr::tr("Table copied"));
    });
    QObject::connect(&context.ui.stage->code(), &CodePane::copied, &session, [&context] {
        const bool hasRow = context.session.view().setup.row.size() <= Listing::kLongestRow;
        context.confirm(hasRow ? Tr::tr("Program copied")
                               : Tr::tr("Program copied, with a short row in place of yours"));
    });
}

} // namespace

void connectExportCommands(WindowContext &context)
{
    const Ui::MainWindow &ui = context.ui;
    Session &session = context.session;
    attach(ui.exportButton, ui.exportFigure);
    context.on(ui.exportFigure, [&] { runDialog<ExportDialog>(context, *session.board(), session.view()); });
    context.on(ui.exportSlides, [&] {
        runDialog<SlidesDialog>(context, session.run(), session.view(), context.lecture.document());
    });
    context.on(ui.exportWorksheet, [&] { runDialog<WorksheetDialog>(context, session.view().setup); });
    connectCopying(context);
    follow(session, &session, [&] {
        for (QAction *action : {ui.exportFigure, ui.exportSlides, ui.copyTable})
            action->setEnabled(session.board() != nullptr);
    });
}

} // namespace stonestep
