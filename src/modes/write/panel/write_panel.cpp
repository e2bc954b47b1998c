#include "modes/write/panel/write_panel.h"

#include "boards/step_board.h"
#include "checking/check.h"
#include "figures/arrangement.h"
#include "figures/finding_figure.h"
#include "figures/overview_figure.h"
#include "figures/words/recurrence_block.h"
#include "narration/typeset.h"
#include "widgets/parts/announce.h"
#include "widgets/parts/controls.h"

#include <QTimer>

namespace stonestep {
namespace {

void paintWords(const Canvas &canvas, const QRectF &area, const QString &text, Font type,
                const QColor &colour)
{
    while (type.pixels > 9 &&
           static_cast<double>(type.wrapped(text, area.width()).size()) * type.pixels * Canvas::kLineSpacing >
               area.height())
        --type.pixels;
    canvas.paragraph(area.topLeft(), type.wrapped(text, area.width()), type, colour);
}

} // namespace

WritePanel::WritePanel(Session &session, QWidget *parent)
    : ModePanel(session, parent), m_others(new OtherAttempts(session, this))
{
    m_ui.setupUi(this);
    m_ui.rightLayout->insertWidget(0, m_others);
    setFocusProxy(m_ui.editor);
    for (const auto &[button, action] : {std::pair{m_ui.checkButton, m_ui.check},
                                         {m_ui.hintButton, m_ui.hint},
                                         {m_ui.stepButton, m_ui.stepThrough},
                                         {m_ui.rowButton, m_ui.takeRow},
                                         {m_ui.playButton, m_ui.playRow}})
        attach(button, action);
    for (QLabel *label : {m_ui.problemHeading, m_ui.editorHeading, m_ui.readingHeading, m_ui.names})
        label->setForegroundRole(QPalette::PlaceholderText);
    m_ui.hintText->setForegroundRole(QPalette::Highlight);
    m_ui.check->setShortcuts({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});

    connect(m_ui.editor, &CodeEditor::textChanged, this, &WritePanel::takeText);
    connect(m_ui.check, &QAction::triggered, this, &WritePanel::check);
    connect(m_ui.hint, &QAction::triggered, this, &WritePanel::nextHint);
    connect(m_ui.stepThrough, &QAction::triggered, this, &WritePanel::stepThrough);
    connect(m_ui.takeRow, &QAction::triggered, this, [this] { takeFoundRow(Mode::Write); });
    connect(m_ui.playRow, &QAction::triggered, this, [this] { takeFoundRow(Mode::Play); });
    connect(&session.attempts(), &Attempts::changed, this, [this] {
        if (m_session.view().mode == Mode::Write && m_ui.editor->text() == kept().attempt.text) {
            showAttempts();
            return;
        }
        m_shown.reset(); // The text has come from elsewhere, as from a link.
        refresh();
    });
    follow(session, &Session::viewChanged, this, [this] { refresh(); });
}

void WritePanel::setLook(const Style &style, bool isProjected)
{
    const Style body = isProjected ? style.shrunkTo(style.least) : style;
    m_ui.editor->setLook(body);
    m_others->setLook(body);
    for (QLabel *heading : {m_ui.problemHeading, m_ui.editorHeading, m_ui.readingHeading})
        heading->setFont(body.font(0.9).bold().toQFont());
    ModePanel::setLook(body, isProjected);
}

void WritePanel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const Canvas canvas(painter);
    for (const QWidget *card : {m_ui.problemCard, m_ui.editorCard, m_ui.resultCard})
        paintCard(canvas, look(), card->geometry());
}

Setup WritePanel::setup() const
{
    const Setup &shown = m_session.view().setup;
    return {.problem = shown.problem, .row = shown.row, .firstIndex = shown.firstIndex};
}

void WritePanel::refresh()
{
    if (m_session.view().mode != Mode::Write || m_shown == setup())
        return;
    const bool isSameTask =
        m_shown && m_shown->problem == setup().problem && m_shown->firstIndex == setup().firstIndex;
    m_shown = setup();
    m_ui.rules->setText(m_shown->problem->rules);
    m_ui.names->setText(say(Tr::tr("You can use:  %1"), namesToUse(*m_shown)));
    if (m_ui.editor->text() != kept().attempt.text) {
        const QSignalBlocker quiet(m_ui.editor);
        m_ui.editor->setPlainText(kept().attempt.text);
    }
    if (!isSameTask)
        m_lastRun = {};
    showAttempts();
    tryText();
}

void WritePanel::showAttempts()
{
    showOrigin();
    showHint();
    m_others->refresh();
    update();
}

void WritePanel::showOrigin()
{
    m_ui.editorHeading->setText(kept().origin == Attempts::Origin::Link ? Tr::tr("From the link")
                                                                        : Tr::tr("Your recurrence"));
}

void WritePanel::takeText()
{
    if (m_session.view().mode != Mode::Write || m_ui.editor->text() == kept().attempt.text)
        return;
    m_session.attempts().put(*setup().problem, {m_ui.editor->text(), kept().attempt.hint});
    showOrigin();
    tryText();
}

void WritePanel::tryText()
{
    m_checking.cancel();
    m_finding.reset();
    const QString text = kept().attempt.text;
    if (text.trimmed().isEmpty()) {
        m_trying.cancel();
        m_lastRun = {};
        showDraftResult({});
        return;
    }
    m_trying.startInSlices(DraftResult::of([text, task = setup()] { return withAttempt(task, text); }),
                           {[this](DraftResult result) { showDraftResult(std::move(result)); },
                            [this](const QString &failure) { showDraftResult({.error = failure}); }});
}

void WritePanel::showDraftResult(DraftResult result)
{
    m_result = std::move(result);
    if (!m_result.run.isEmpty())
        m_lastRun = m_result.run;
    m_ui.editor->markError(m_result.place);
    m_ui.check->setEnabled(!kept().attempt.text.trimmed().isEmpty());
    m_ui.stepThrough->setEnabled(!m_result.run.isEmpty());
    // A half-typed line is always wrong, so an error is spoken only once the typing has paused.
    QTimer::singleShot(std::chrono::seconds(1), this, [this, typed = m_ui.editor->text()] {
        if (typed == m_ui.editor->text())
            announce(*this, m_result.error);
    });
    showReading();
    showResult();
}

void WritePanel::showReading()
{
    if (!m_result.error.isEmpty() || !m_result.problem) {
        const QString text = m_result.error.isEmpty()
                                 ? Tr::tr("Nothing yet. A line looks like this:  dp[i][j] = …")
                                 : m_result.error;
        m_ui.reading->setPainting(
            [this, text, isError = !m_result.error.isEmpty()](const Canvas &canvas, const QRectF &area) {
                paintWords(canvas, area, text, look().font(),
                           isError ? look().theme->bad : look().theme->mutedText);
            },
            text);
        return;
    }
    const Typeset read = typeset((*m_result.problem)->recurrence());
    m_ui.reading->setPainting(
        [this, read](const Canvas &canvas, const QRectF &area) {
            Style style = look();
            while (style.text > 9 && RecurrenceBlock(read, style, area.width()).height() > area.height())
                style = style.shrunkTo(style.text - 1);
            RecurrenceBlock(read, style, area.width()).paint(canvas, area.topLeft());
        },
        read.plainText());
}

void WritePanel::showResult()
{
    const bool hasRow = m_finding && m_finding->verdict != Verdict::Agrees && !m_finding->right.isEmpty();
    m_ui.rowButton->setVisible(hasRow);
    m_ui.playButton->setVisible(hasRow && offersMode(setup().problem, Mode::Play));
    if (m_finding) {
        const Run agreed = m_finding->verdict == Verdict::Agrees ? m_result.run : Run();
        m_ui.result->setPainting(
            [this, agreed, found = *m_finding](const Canvas &canvas, const QRectF &area) {
                FindingFigure(found, look(), area).paint(canvas);
                if (agreed.isEmpty())
                    return;
                // There is no difference to show, so the student's own table stays in view.
                const Board board = boardAt(agreed, agreed.timeline->answerStep());
                OverviewFigure(board, look(), area.adjusted(0, 5 * look().text, 0, 0), false).paint(canvas);
            },
            plainText(*m_finding));
    } else if (m_lastRun.isEmpty()) {
        const QString text = Tr::tr("Your table fills in here as you type, for the row at the top of the "
                                    "window. Check then tries your recurrence on many rows.");
        m_ui.result->setPainting(
            [this, text](const Canvas &canvas, const QRectF &area) {
                paintWords(canvas, area, text, look().font(), look().theme->mutedText);
            },
            text);
    } else {
        const Board board = boardAt(m_lastRun, m_lastRun.timeline->answerStep());
        m_ui.result->setPainting(
            [this, board, isStale = m_result.run.isEmpty()](const Canvas &canvas, const QRectF &area) {
                canvas.withOpacity(isStale ? 0.3 : 1,
                                   [&] { OverviewFigure(board, look(), area, false).paint(canvas); });
            },
            board.explanation.headlineText());
    }
}

void WritePanel::showHint()
{
    const QStringList hints = hintsFor(setup());
    const qsizetype shown = std::clamp<qsizetype>(kept().attempt.hint, 0, hints.size());
    m_ui.hintText->setVisible(shown > 0);
    m_ui.hintText->setText(shown == hints.size() ? Tr::tr("One right recurrence:") + u'\n' + hints.last()
                                                 : say(Tr::tr("Hint %1 of %2: %3"), shown, hints.size() - 1,
                                                       hints.value(shown - 1).replace("][", "]\u2060[")));
    m_ui.hint->setText(shown == hints.size()       ? Tr::tr("Hide the Formula")
                       : shown + 1 == hints.size() ? Tr::tr("Show the Formula")
                       : shown > 0                 ? Tr::tr("Next Hint")
                                                   : Tr::tr("Hint"));
}

void WritePanel::nextHint()
{
    const Attempt attempt = kept().attempt;
    m_session.attempts().put(*setup().problem,
                             {attempt.text, attempt.hint < hintsFor(setup()).size() ? attempt.hint + 1 : 0});
    showHint();
    if (m_ui.hintText->isVisible())
        announce(*this, m_ui.hintText->text());
}

void WritePanel::check()
{
    const auto work = [text = kept().attempt.text, task = setup()](const Progress &progress) {
        return checkRecurrence(task.problem, text, task.firstIndex, progress);
    };
    const auto show = [this](Finding finding) {
        m_finding = std::move(finding);
        announce(*this, plainText(*m_finding));
        if (m_finding->place)
            m_ui.editor->markError(m_finding->place);
        showResult();
    };
    m_checking.start(work, {show, [show](const QString &failure) {
                                show({.verdict = Verdict::Fails,
                                      .headline = Tr::tr("Yours cannot be checked yet"),
                                      .detail = failure});
                            }});
}

void WritePanel::stepThrough()
{
    View view = m_session.view();
    view.mode = Mode::Learn;
    view.setup = m_finding && !m_finding->theirs.isEmpty() ? m_finding->theirs.setup : m_result.run.setup;
    if (const QString failure = failureOf([&] { m_session.start(view, {}); }); !failure.isEmpty())
        emit m_session.notice(failure);
}

void WritePanel::takeFoundRow(Mode mode)
{
    if (!m_finding || m_finding->right.isEmpty())
        return;
    m_session.change([mode, row = m_finding->right.setup.row](View &view) {
        view.setup.row = row;
        view.mode = mode;
    });
}

} // namespace stonestep
