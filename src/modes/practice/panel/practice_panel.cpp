#include "modes/practice/panel/practice_panel.h"

#include "problems/random_rows.h"
#include "widgets/parts/controls.h"

#include <QKeyEvent>
#include <QRegularExpressionValidator>

namespace stonestep {

PracticePanel::PracticePanel(Session &session, QWidget *parent) : ModePanel(session, parent)
{
    m_ui.setupUi(this);
    setFocusProxy(m_ui.answerField);
    m_ui.answerField->installEventFilter(this);
    attach(m_ui.hintButton, m_ui.hint);
    attach(m_ui.revealButton, m_ui.reveal);
    attach(m_ui.finishButton, m_ui.finish);
    attach(m_ui.restartButton, m_ui.restart);
    attach(m_ui.newButton, m_ui.newExercise);
    addActions({m_ui.hint, m_ui.reveal});
    popUpMenuOnPress(m_ui.kindsButton, new QMenu(this));
    bindMembers(session, m_ui.kindsButton->menu(), [](auto &view) -> auto & { return view.exercise.kinds; });
    m_ui.seedField->setValidator(new QRegularExpressionValidator(QRegularExpression("\\d{1,9}"), this));

    connect(m_ui.answerField, &QLineEdit::returnPressed, this, &PracticePanel::check);
    connect(m_ui.answerField, &QLineEdit::textEdited, this, [this] { m_clicked = {}; });
    connect(m_ui.checkButton, &QToolButton::clicked, this, &PracticePanel::check);
    connect(m_ui.hint, &QAction::triggered, this, [this] { m_session.actOn<Practice>(&Practice::hint); });
    connect(m_ui.reveal, &QAction::triggered, this, [this] { m_session.actOn<Practice>(&Practice::reveal); });
    connect(m_ui.finish, &QAction::triggered, this, [this] { m_session.actOn<Practice>(&Practice::finish); });
    connect(m_ui.restart, &QAction::triggered, &session, &Session::restart);
    connect(m_ui.newExercise, &QAction::triggered, this,
            [this] { startExercise(QRandomGenerator::global()->bounded(1000, 10000)); });
    connect(m_ui.seedField, &QLineEdit::returnPressed, this,
            [this] { startExercise(m_ui.seedField->text().toInt()); });
    follow(session, &Session::boardChanged, this, [this] { refresh(); });
}

bool PracticePanel::eventFilter(QObject *, QEvent *event)
{
    // The field always has the focus. While it is empty, Undo and the arrows are the window's.
    if (event->type() != QEvent::ShortcutOverride || !m_ui.answerField->text().isEmpty())
        return false;
    const auto *key = static_cast<QKeyEvent *>(event);
    return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) ||
           key->key() == Qt::Key_Left || key->key() == Qt::Key_Right;
}

const Question *PracticePanel::question() const
{
    const auto *practice = m_session.activity<Practice>();
    return practice && !practice->isFinished() ? &practice->question() : nullptr;
}

void PracticePanel::offerItem(int item)
{
    const Question *asked = question();
    if (!asked || asked->kind != QuestionKind::BestMove)
        return;
    m_clicked.option = asked->optionAt(m_session.run(), item);
    if (m_clicked.option)
        takeClick({});
}

void PracticePanel::offerCell(Cell cell)
{
    if (const Question *asked = question(); asked && asksForCells(asked->kind)) {
        m_clicked.cells.push_back(cell);
        takeClick(m_session.run().shape().idOf(cell));
    }
}

void PracticePanel::offerPost(int post)
{
    if (const Question *asked = question(); asked && asked->kind == QuestionKind::PrefixSums) {
        m_clicked.posts.push_back(post);
        takeClick(say("P[%1]", post));
    }
}

void PracticePanel::takeClick(const QString &words)
{
    QLineEdit &field = *m_ui.answerField;
    field.setText(field.isModified() ? words : (field.text() + u' ' + words).trimmed());
    if (!question()->isComplete(m_session.run(), m_clicked))
        return;
    const Answer answer = m_clicked;
    clearAnswer();
    m_session.actOn<Practice>([&](Practice &practice) { practice.answer(answer); });
}

void PracticePanel::clearAnswer()
{
    m_clicked = {};
    m_ui.answerField->setText({});
}

void PracticePanel::check()
{
    const QString text = m_ui.answerField->text();
    if (!question() || text.trimmed().isEmpty())
        return;
    if (question()->parse(m_session.run(), text)) // Text that is not an answer stays, to be corrected.
        clearAnswer();
    m_session.actOn<Practice>([&](Practice &practice) { practice.answer(text); });
}

void PracticePanel::startExercise(int seed)
{
    m_session.change([seed](View &view) {
        view.exercise.seed = seed;
        view.setup.row = exerciseRow(*view.setup.problem, seed);
    });
    setFocus();
}

void PracticePanel::refresh()
{
    const View &view = m_session.view();
    if (view.mode != Mode::Practice)
        return;
    const bool isAsking = question() != nullptr;
    const auto asked = isAsking ? std::optional(std::pair{view.setup.row, *question()}) : std::nullopt;
    if (std::exchange(m_asked, asked) != asked)
        clearAnswer();
    m_ui.answerField->setReadOnly(!isAsking);
    m_ui.checkButton->setEnabled(isAsking);
    m_ui.hint->setEnabled(isAsking && m_session.activity<Practice>()->hasHint());
    m_ui.reveal->setEnabled(isAsking);
    m_ui.finish->setEnabled(isAsking);
    entryFor(m_ui.kindsButton->menu(), QuestionKind::PrefixSums)
        ->setVisible(view.setup.recurrence().usesPrefixSums());
    // The seed alone names the exercise only if the row came from it.
    if (m_seeded.seed != view.exercise.seed || m_seeded.problem != view.setup.problem)
        m_seeded = {view.setup.problem, view.exercise.seed,
                    exerciseRow(*view.setup.problem, view.exercise.seed)};
    const bool isSeedsRow = view.setup.row == m_seeded.row;
    m_ui.seedField->setText(isSeedsRow ? QString::number(view.exercise.seed) : QString());
}

} // namespace stonestep
