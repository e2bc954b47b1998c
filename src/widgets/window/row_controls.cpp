#include "widgets/window/row_controls.h"

#include "exercises/random_rows.h"
#include "io/files.h"
#include "steps/work.h"
#include "widgets/parts/controls.h"
#include "widgets/parts/icons.h"
#include "widgets/stage/row_pane.h"

#include <QClipboard>
#include <QInputDialog>
#include <QPushButton>

namespace stonestep {

RowControls::RowControls(WindowContext &context)
    : m_context(context), m_ui(context.ui), m_session(context.session)
{
    for (const Problem *problem : problems())
        m_ui.problemBox->addItem(problem->wording().name);
    connect(m_ui.problemBox, &QComboBox::activated, this, [this](int index) {
        if (problems()[index] != m_session.view().setup.problem)
            m_session.setProblem(*problems()[index]);
    });
    m_ui.examplesButton->setMenu(m_ui.examplesMenu);
    connect(m_ui.examplesMenu, &QMenu::aboutToShow, this, &RowControls::listExamples);

    m_ui.redo->setShortcuts({m_ui.redo->shortcut(), Qt::CTRL | Qt::Key_Y});
    context.on(m_ui.undo, [this] {
        m_session.edits().undo();
        refresh();
    });
    context.on(m_ui.redo, [this] {
        m_session.edits().redo();
        refresh();
    });
    connectField();
    connectEdits();
    connect(&context.lecture, &Lecture::changed, this, &RowControls::refresh);
    follow(m_session, this, [this] { refresh(); });
}

void RowControls::connectField()
{
    // The default limit would cut a long row short without a word. Past this one, the reader refuses it.
    m_ui.rowField->setMaxLength(kRowMegabytes * kMegabyte + 1);
    const auto submit = [this] {
        bool isTaken = !m_ui.rowField->isModified();
        if (!isTaken)
            m_context.attempt([&] { isTaken = takeText(m_ui.rowField->text()); });
        return isTaken;
    };
    connect(m_ui.rowField, &QLineEdit::returnPressed, this, [this, submit] {
        if (submit())
            m_ui.stage->setFocus();
    });
    connect(m_ui.rowField, &QLineEdit::editingFinished, this, [this, submit] {
        // Not when the user only looks at another program, or is on the way to a reading that is on offer.
        if (m_ui.rowField->isActiveWindow() && !isOfferingReadings())
            submit();
    });
    connect(m_ui.rowField, &QLineEdit::textEdited, this, [this] {
        if (isOfferingReadings()) // The readings are those of the text as it was.
            m_ui.noticeBar->clear();
    });
    auto *giveUp = new QAction(m_ui.rowField);
    giveUp->setShortcut(Qt::Key_Escape);
    giveUp->setShortcutContext(Qt::WidgetShortcut);
    m_ui.rowField->addAction(giveUp);
    m_context.on(giveUp, [this] {
        m_shown.reset();
        refresh();
        m_ui.stage->setFocus();
    });
    m_context.on(m_ui.typeRow, [this] {
        m_ui.rowField->setFocus();
        m_ui.rowField->selectAll();
    });
    m_context.on(m_ui.pasteRow, [this] { takeText(QGuiApplication::clipboard()->text()); });
}

void RowControls::connectEdits()
{
    RowPane &row = m_ui.stage->row();
    m_ui.removeValue->setIcon(iconOf(Glyph::Minus));
    m_ui.addValue->setIcon(iconOf(Glyph::Plus));
    row.addTool(m_ui.removeValue);
    row.addTool(m_ui.addValue);
    attach(m_ui.randomButton, m_ui.randomRow);

    const auto length = [this] { return static_cast<int>(m_session.view().setup.row.size()); };
    m_context.on(m_ui.addValue, [this, length] { splice(length(), 0, {randomValues(1).front()}); });
    m_context.on(m_ui.removeValue, [this, length] { splice(length() - 1, 1, {}); });
    m_context.on(m_ui.editValue, [this, &row] { row.edit(m_session.steps().position().cell.i); });
    m_context.on(m_ui.randomRow, [this] { m_session.setRow(randomValues(m_session.run().plan().size)); });
    m_context.on(m_ui.randomRowOfLength, [this] { askForRandomRow(); });
    connect(&row, &RowPane::menuRequested, this, &RowControls::showItemMenu);
    connect(&row, &RowPane::itemEdited, this,
            [this](int item, const QString &text) { m_context.attempt([&] { changeItem(item, text); }); });
}

bool RowControls::takeText(const QString &text)
{
    try {
        takeReading(readRow(text));
        return true;
    } catch (const AmbiguousRow &ambiguous) {
        QList<Offer> offers;
        for (const Reading &reading : ambiguous.readings()) {
            offers << Offer{reading.description, [this, reading] {
                                if (m_context.attempt([&] { takeReading(reading); }))
                                    m_ui.stage->setFocus();
                            }};
        }
        const QString request = offers.size() > 1 ? Tr::tr("Choose the row that you mean.")
                                                  : Tr::tr("Take this row if it is the one that you mean.");
        m_ui.noticeBar->offer(ambiguous.message() + u' ' + request, offers);
        m_readingButton = m_ui.noticeBar->offerButtons().first();
        return false;
    }
}

bool RowControls::isOfferingReadings() const
{
    return m_ui.noticeBar->offerButtons().contains(m_readingButton);
}

void RowControls::takeReading(const Reading &reading)
{
    if (reading.row == m_session.view().setup.row)
        m_shown.reset(); // Tidies the field all the same.
    m_session.setRow(reading.row);
    if (reading.leftOut.isEmpty())
        return;
    // The session may have had something to say about the new row as well.
    const QString remark = m_ui.noticeBar->text();
    const QString leftOut = say(Tr::tr("Left out: %1"), reading.leftOut.join(", "));
    m_ui.noticeBar->tell(remark.isEmpty() ? leftOut : remark + u' ' + leftOut,
                         remark.isEmpty() ? Tone::Plain : Tone::Bad);
}

void RowControls::changeItem(int item, const QString &text)
{
    const bool isMatrix = m_session.view().setup.problem->facts().extraValues > 0;
    const Row values = isMatrix ? readDimensions(text) : Row{readValue(text)};
    splice(item, static_cast<int>(values.size()), values);
}

void RowControls::splice(int first, int count, const Row &values)
{
    Row row = m_session.view().setup.row;
    const auto place = row.erase(row.begin() + first, row.begin() + first + count);
    row.insert(place, values.begin(), values.end());
    m_session.setRow(std::move(row));
}

Row RowControls::randomValues(int size) const
{
    return randomRow(*m_session.view().setup.problem, size, *QRandomGenerator::global());
}

void RowControls::showItemMenu(int item, QPoint position)
{
    const Row added{randomValues(1).front()};
    QMenu menu(&m_context.window);
    m_context.on(menu.addAction(Tr::tr("&Change")), [&] { m_ui.stage->row().edit(item); });
    m_context.on(menu.addAction(Tr::tr("Insert &Before")), [&] { splice(item, 0, added); });
    m_context.on(menu.addAction(Tr::tr("Insert &After")), [&] { splice(item + 1, 0, added); });
    m_context.on(menu.addAction(Tr::tr("&Remove")), [&] { splice(item, 1, {}); });
    menu.exec(position);
}

void RowControls::askForRandomRow()
{
    const Problem &problem = *m_session.view().setup.problem;
    const int most = sizeLimit(problem.form().shape, Method::BottomUp);
    bool isAccepted = false;
    const int size = QInputDialog::getInt(
        &m_context.window, Tr::tr("Random Row"),
        say(Tr::tr("How many %1, from 1 to %2?"), problem.wording().items, grouped(most)),
        m_session.run().plan().size, 1, most, 1, &isAccepted);
    if (isAccepted)
        m_session.setRow(randomValues(size));
}

void RowControls::listExamples()
{
    m_ui.examplesMenu->clear();
    for (const Scene &example : examplesOf(*m_session.view().setup.problem)) {
        m_context.on(m_ui.examplesMenu->addAction(plainMenuText(example.title)), [this, example] {
            m_context.lecture.leaveScene();
            View view = m_session.view();
            view.setup = example.view.setup;
            view.tableLook = example.view.tableLook;
            m_session.start(view, example.from);
            if (view.mode == Mode::Learn) // A note may give the answer away.
                m_ui.noticeBar->tell(example.note, Tone::Plain);
        });
    }
}

void RowControls::refresh()
{
    const View &view = m_session.view();
    m_ui.undo->setEnabled(m_session.edits().canUndo());
    m_ui.redo->setEnabled(m_session.edits().canRedo());
    m_ui.editValue->setEnabled(view.panes.contains(Pane::Row));
    if (m_shown == view)
        return;
    m_ui.noticeBar->clear();
    if (!m_shown || !m_shown->setup.hasSameRow(view.setup)) {
        m_ui.problemBox->setCurrentIndex(static_cast<int>(problems().indexOf(view.setup.problem)));
        m_ui.rowField->setText(joinValues(view.setup.row, ", "));
        m_ui.rowField->setCursorPosition(0);
    }
    m_shown = view;
}

} // namespace stonestep
