#include "widgets/window/row_controls.h"

#include "io/files.h"
#include "problems/catalogue.h"
#include "problems/random_rows.h"
#include "problems/row_text.h"
#include "recurrence/reading/written.h"
#include "steps/growth.h"
#include "widgets/dialogs/prompts.h"
#include "widgets/parts/controls.h"
#include "widgets/stage/row_pane.h"

#include <QClipboard>
#include <QFileInfo>
#include <QPushButton>
#include <QRegularExpression>

namespace stonestep {

RowControls::RowControls(const Ui::MainWindow &ui, Session &session, Lecture &lecture,
                         ProblemFiles &problemFiles, Notifier &notifier)
    : m_ui(ui), m_session(session), m_lecture(lecture), m_problemFiles(problemFiles), m_notifier(notifier)
{
    popUpMenuOnPress(m_ui.examplesButton, m_ui.examplesMenu);
    connect(m_ui.examplesMenu, &QMenu::aboutToShow, this, &RowControls::listExamples);

    m_ui.redo->setShortcuts({m_ui.redo->shortcut(), Qt::CTRL | Qt::Key_Y});
    QUndoStack &edits = m_session.edits();
    m_notifier.on(m_ui.undo, [&edits] { edits.undo(); });
    m_notifier.on(m_ui.redo, [&edits] { edits.redo(); });
    m_ui.undo->setEnabled(edits.canUndo());
    m_ui.redo->setEnabled(edits.canRedo());
    connect(&edits, &QUndoStack::canUndoChanged, m_ui.undo, &QAction::setEnabled);
    connect(&edits, &QUndoStack::canRedoChanged, m_ui.redo, &QAction::setEnabled);
    connectField();
    connectEdits();
    follow(m_session, &Session::rowChanged, this, [this] { showRow(); });
    follow(m_session, &Session::viewChanged, this, [this] {
        m_ui.editValue->setEnabled(m_session.view().panes.contains(Pane::Row));
        m_ui.noticeBar->clear();
    });
}

void RowControls::connectField()
{
    // The default limit would cut a long row short without a word. Past this one, the reader refuses it.
    m_ui.rowField->setMaxLength(kRowMegabytes * kMegabyte + 1);
    const auto submit = [this] {
        bool isTaken = !m_ui.rowField->isModified();
        m_refusal.reset();
        if (!isTaken)
            m_notifier.attempt([&] { isTaken = takeText(m_ui.rowField->text()); });
        if (!isTaken)
            m_refusal = m_ui.noticeBar->text();
        return isTaken;
    };
    connect(m_ui.rowField, &QLineEdit::returnPressed, this, [this, submit] {
        if (submit())
            m_ui.stage->setFocus();
    });
    connect(m_ui.rowField, &QLineEdit::editingFinished, this, [this, submit] {
        // Leaving the field submits it, unless the user has switched to another program or is about to click
        // a reading that is on offer.
        if (m_ui.rowField->isActiveWindow() && !isOfferingReadings())
            submit();
    });
    connect(m_ui.rowField, &QLineEdit::textEdited, this, [this] {
        m_refusal.reset();
        if (isOfferingReadings()) // The readings are those of the text as it was.
            m_ui.noticeBar->clear();
    });
    connect(&m_session, &Session::rowRefused, this, [this](const Row &row, const QString &reason) {
        m_refusal = reason;
        m_ui.rowField->setText(m_session.view().setup.problem->textOf(row));
        m_ui.rowField->setModified(true);
        m_ui.rowField->setFocus();
    });
    connect(m_ui.noticeBar, &NoticeBar::changed, this, [this] {
        if (m_refusal && m_refusal != m_ui.noticeBar->text())
            withdrawRefusedRow();
    });
    auto *giveUp = new QAction(m_ui.rowField);
    giveUp->setShortcut(Qt::Key_Escape);
    giveUp->setShortcutContext(Qt::WidgetShortcut);
    m_ui.rowField->addAction(giveUp);
    m_notifier.on(giveUp, [this] {
        m_ui.noticeBar->clear();
        showRow();
        m_ui.stage->setFocus();
    });
    connect(m_ui.typeRow, &QAction::triggered, this, [this] {
        m_ui.rowField->setFocus();
        m_ui.rowField->selectAll();
    });
    m_notifier.on(m_ui.pasteRow, [this] { takeText(QGuiApplication::clipboard()->text()); });
}

void RowControls::connectEdits()
{
    RowPane &row = m_ui.stage->row();
    m_ui.removeValue->setIconText(Tr::tr("Remove"));
    m_ui.addValue->setIconText(Tr::tr("Add"));
    row.addTool(m_ui.removeValue);
    row.addTool(m_ui.addValue);
    attach(m_ui.randomButton, m_ui.randomRow);

    const auto length = [this] { return static_cast<int>(m_session.view().setup.row.size()); };
    m_notifier.on(m_ui.addValue, [this, length] { splice(length(), 0, {newValue()}); });
    m_notifier.on(m_ui.removeValue, [this, length] { splice(length() - 1, 1, {}); });
    m_notifier.on(m_ui.editValue, [this, &row] {
        row.edit(m_session.steps().position().cell.i % m_session.view().setup.itemCount());
    });
    m_notifier.on(m_ui.randomRow,
                  [this] { m_session.setRow(randomValues(m_session.view().setup.itemCount())); });
    m_notifier.on(m_ui.randomRowOfLength, [this] { askForRandomRow(); });
    connect(&row, &RowPane::menuRequested, this, &RowControls::showItemMenu);
    connect(&row, &RowPane::itemDragged, this, &RowControls::dragItem);
    connect(&row, &RowPane::dragEnded, this, [this] { m_rowBeforeDrag.reset(); });
    connect(&row, &RowPane::itemEdited, this,
            [this](int item, const QString &text) { m_notifier.attempt([&] { changeItem(item, text); }); });
}

bool RowControls::takeText(const QString &text, const QString &path)
{
    if (looksLikeRecurrence(text)) {
        m_problemFiles.show(problemFrom({.recurrence = text,
                                         .name = QFileInfo(path).completeBaseName(),
                                         .firstIndex = m_session.view().setup.firstIndex}),
                            path);
        return true;
    }
    try {
        takeReading(readRowFor(*m_session.view().setup.problem, text));
        return true;
    } catch (const AmbiguousRow &ambiguous) {
        QList<Offer> offers;
        for (const Reading &reading : ambiguous.readings()) {
            offers << Offer{reading.description, [this, reading] {
                                if (m_notifier.attempt([&] { takeReading(reading); }))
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
    if (reading.row == m_session.view().setup.row) { // The session will report no change.
        m_ui.noticeBar->clear();
        showRow();
    }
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
    const Problem &problem = *m_session.view().setup.problem;
    splice(item, 1 + problem.extraValues(),
           problem.dialect.rowIsWord   ? readRowFor(problem, text).row
           : problem.extraValues() > 0 ? readDimensions(text)
                                       : Row{readValue(text)});
}

/// A whole drag is one edit. A value that the problem refuses leaves the last one that it took.
void RowControls::dragItem(int item, Value value)
{
    Row row = m_session.view().setup.row;
    if (item >= std::ssize(row) || std::abs(value) > kValueLimit)
        return;
    row[item] = value;
    if (!m_rowBeforeDrag)
        m_rowBeforeDrag = m_session.view().setup.row;
    const bool hasEdited = m_session.view().setup.row != *m_rowBeforeDrag;
    unlessRefused([&] { hasEdited ? m_session.amendRow(row) : m_session.setRow(row); });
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

/// Where the values have to differ, one that the row does not have yet.
Value RowControls::newValue() const
{
    const Setup &setup = m_session.view().setup;
    const Row values =
        randomValues(setup.problem->row.isDistinct ? static_cast<int>(setup.row.size()) + 1 : 1);
    const auto isNew = [&](Value value) { return std::ranges::find(setup.row, value) == setup.row.end(); };
    const auto found = std::ranges::find_if(values, isNew);
    return found == values.end() ? values.front() : *found;
}

void RowControls::showItemMenu(int item, QPoint position)
{
    const Row added{newValue()};
    auto *menu = new QMenu(m_ui.central);
    connect(menu, &QMenu::aboutToHide, menu, &QObject::deleteLater);
    connect(&m_session, &Session::rowChanged, menu, &QMenu::close); // Its item may no longer exist.
    m_notifier.on(menu->addAction(Tr::tr("&Change")), [this, item] { m_ui.stage->row().edit(item); });
    m_notifier.on(menu->addAction(Tr::tr("Insert &Before")), [this, item, added] { splice(item, 0, added); });
    m_notifier.on(menu->addAction(Tr::tr("Insert &After")),
                  [this, item, added] { splice(item + 1, 0, added); });
    m_notifier.on(menu->addAction(Tr::tr("&Remove")), [this, item] { splice(item, 1, {}); });
    menu->popup(position);
}

void RowControls::askForRandomRow()
{
    const Problem &problem = *m_session.view().setup.problem;
    const int most = sizeLimit(problem.recurrence(), Method::BottomUp);
    askForCount(m_ui.central, Tr::tr("Random Row"),
                say(Tr::tr("How many %1, from 1 to %2?"), problem.row.items, grouped(most)),
                m_session.view().setup.itemCount(), most,
                [this](int size) { m_notifier.attempt([&] { m_session.setRow(randomValues(size)); }); });
}

void RowControls::listExamples()
{
    m_ui.examplesMenu->clear();
    Lesson examples;
    m_notifier.attempt([&] { examples = examplesOf(m_session.view().setup.problem); });
    for (const Scene &example : examples) {
        m_notifier.on(m_ui.examplesMenu->addAction(plainMenuText(example.title)), [this, example] {
            m_lecture.leaveScene();
            View view = m_session.view();
            const int firstIndex = view.setup.firstIndex;
            view.setup = example.view.setup;
            view.setup.firstIndex = firstIndex;
            view.tableLook = example.view.tableLook;
            m_session.start(view, example.from);
            if (view.hasSteps()) // A note may give the answer away.
                m_ui.noticeBar->tell(example.note, Tone::Plain);
        });
    }
}

void RowControls::withdrawRefusedRow()
{
    m_refusal.reset();
    const Setup &setup = m_session.view().setup;
    // Unlike setText(), this lets Undo in the field bring back what was typed.
    const QSignalBlocker quiet(m_ui.rowField);
    m_ui.rowField->selectAll();
    m_ui.rowField->insert(spellingOf(*setup.problem, setup.row));
    m_ui.rowField->setModified(false);
    m_ui.rowField->setCursorPosition(0);
}

void RowControls::showRow()
{
    m_refusal.reset();
    const Setup &setup = m_session.view().setup;
    m_ui.examplesButton->setEnabled(!setup.problem->examples.isEmpty());
    m_ui.examplesMenu->setEnabled(!setup.problem->examples.isEmpty());
    m_ui.rowField->setText(spellingOf(*setup.problem, setup.row));
    m_ui.rowField->setCursorPosition(0);
}

} // namespace stonestep
