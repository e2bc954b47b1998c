#include "modes/write/panel/write_panel.h"

#include "boards/step_board.h"
#include "checking/check.h"
#include "figures/arrangement.h"
#include "figures/finding_figure.h"
#include "figures/overview_figure.h"
#include "figures/words/recurrence_block.h"
#include "narration/typeset.h"
#include "recurrence/formula.h"
#include "recurrence/reading/written.h"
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
                                         {m_ui.outlineButton, m_ui.outline},
                                         {m_ui.rewriteButton, m_ui.rewrite},
                                         {m_ui.rowButton, m_ui.takeRow},
                                         {m_ui.playButton, m_ui.playRow}})
        attach(button, action);
    for (QLabel *label :
         {m_ui.problemHeading, m_ui.editorHeading, m_ui.readingHeading, m_ui.names, m_ui.notes})
        label->setForegroundRole(QPalette::PlaceholderText);
    m_ui.hintText->setForegroundRole(QPalette::Highlight);
    m_ui.check->setShortcuts({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});

    connect(m_ui.editor, &CodeEditor::textChanged, this, &WritePanel::takeText);
    connect(m_ui.check, &QAction::triggered, this, &WritePanel::check);
    connect(m_ui.hint, &QAction::triggered, this, &WritePanel::nextHint);
    connect(m_ui.stepThrough, &QAction::triggered, this, &WritePanel::stepThrough);
    connect(m_ui.outline, &QAction::triggered, this, [this] {
        m_ui.editor->replaceText(outlineOfRecurrence());
        m_ui.editor->find(kBlank.toString());
    });
    connect(m_ui.rewrite, &QAction::triggered, this, [this] { m_ui.editor->replaceText(rewrittenText()); });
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
    m_ui.editor->setNames(namesToComplete(*m_shown->problem));
    if (m_ui.editor->text() != kept().attempt.text) {
        const QSignalBlocker quiet(m_ui.editor);
        m_ui.editor->setPlainText(kept().attempt.text);
    }
    if (!isSameTask)
        m_lastRun = {};
    showAttempts();
    tryText();
    if (kept().attempt.isChecked)
        check();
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
    m_ui.outlineButton->setVisible(!m_ui.check->isEnabled());
    m_ui.rewriteButton->setVisible(!rewrittenText().isEmpty());
    if (!m_result.problem && m_ui.check->isEnabled() && !looksLikeRecurrence(kept().attempt.text))
        checkByHand();
    m_ui.stepThrough->setEnabled(!m_result.run.isEmpty());
    // A half-typed line is always wrong, so an error is spoken only once the typing has paused.
    QTimer::singleShot(std::chrono::seconds(1), this, [this, typed = m_ui.editor->text()] {
        if (typed == m_ui.editor->text())
            announce(*this, m_result.error);
    });
    showReading();
    showResult();
}

QString WritePanel::rewrittenText() const
{
    if (!m_result.problem)
        return {};
    const QString text = textOf(*(*m_result.problem)->numberings.at(setup().firstIndex));
    const auto packed = [](const QString &each) { return each.simplified().remove(u' '); };
    return packed(text) == packed(kept().attempt.text) ? QString() : text;
}

void WritePanel::checkByHand()
{
    const auto show = [this](Finding finding) {
        m_result = {};
        m_lastRun = {};
        m_ui.editor->markError({});
        showFinding(std::move(finding));
        showReading();
    };
    // A text with letters in it may as well be a recurrence that is half typed.
    const auto refuse = [this](const QString &failure) {
        if (std::ranges::any_of(kept().attempt.text, [](QChar each) { return each.isLetter(); }))
            return;
        m_result = {.error = failure};
        m_ui.editor->markError({});
        showReading();
    };
    m_checking.start(
        [text = kept().attempt.text, task = setup()](const Progress &) { return checkPasted(task, text); },
        {show, refuse});
}

void WritePanel::showReading()
{
    m_ui.notes->setText(m_result.problem ? (*m_result.problem)->recurrence().notes.join(u' ') : QString());
    m_ui.notes->setVisible(!m_ui.notes->text().isEmpty());
    if (!m_result.error.isEmpty() || !m_result.problem) {
        const QString text = !m_result.error.isEmpty() ? m_result.error
                             : m_finding
                                 ? m_finding->readAs.notes.join(u' ')
                                 : Tr::tr("Nothing yet. Type a line such as dp[i][j] = …, or paste LaTeX, a "
                                          "memoized function or your table.");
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
        Finding found = *m_finding;
        found.readAs = {}; // It stands under the editor.
        m_ui.result->setPainting(
            [this, agreed, found](const Canvas &canvas, const QRectF &area) {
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
    QStringList lines;
    for (qsizetype index = 0; index < shown; ++index)
        lines << (index + 1 == hints.size() ? Tr::tr("One right recurrence:") + u'\n' + hints.last()
                                            : say(Tr::tr("Hint %1 of %2: %3"), index + 1, hints.size() - 1,
                                                  QString(hints[index]).replace("][", "]\u2060[")));
    m_ui.hintText->setText(lines.join(u'\n'));
    m_ui.hint->setText(shown == hints.size()       ? Tr::tr("Hide the Formula")
                       : shown + 1 == hints.size() ? Tr::tr("Show the Formula")
                       : shown > 0                 ? Tr::tr("Next Hint")
                                                   : Tr::tr("Hint"));
}

void WritePanel::nextHint()
{
    Attempt attempt = kept().attempt;
    attempt.hint = attempt.hint < hintsFor(setup()).size() ? attempt.hint + 1 : 0;
    m_session.attempts().put(*setup().problem, attempt);
    showHint();
    if (m_ui.hintText->isVisible())
        announce(*this, m_ui.hintText->text());
}

void WritePanel::check()
{
    Attempt attempt = kept().attempt;
    if (!std::exchange(attempt.isChecked, true))
        m_session.attempts().put(*setup().problem, attempt);
    const auto work = [text = attempt.text, task = setup()](const Progress &progress) {
        const auto byHand =
            looksLikeRecurrence(text) ? std::nullopt : unlessRefused([&] { return checkPasted(task, text); });
        return byHand ? *byHand : checkRecurrence(task.problem, text, task.firstIndex, progress);
    };
    m_checking.start(work, {[this](Finding finding) { showFinding(std::move(finding)); },
                            [this](const QString &failure) {
                                showFinding({.verdict = Verdict::Fails,
                                             .headline = Tr::tr("Yours cannot be checked yet"),
                                             .detail = failure});
                            }});
}

void WritePanel::showFinding(Finding finding)
{
    m_finding = std::move(finding);
    announce(*this, plainText(*m_finding));
    if (m_finding->place)
        m_ui.editor->markError(m_finding->place);
    showResult();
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
