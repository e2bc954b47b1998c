#include "widgets/dialogs/slides_dialog.h"

#include "export/slides.h"
#include "modes/mode_rules.h"
#include "widgets/parts/controls.h"

#include <QFileInfo>

namespace stonestep {

SlidesDialog::SlidesDialog(QWidget *parent, QString &folder, Run run, View view, const LessonDocument &lesson)
    : OutputDialog(parent, folder), m_run(std::move(run)), m_view(std::move(view)), m_lesson(lesson.scenes),
      m_lessonName(lesson.path.isEmpty() ? Tr::tr("lesson") : QFileInfo(lesson.path).completeBaseName())
{
    m_ui.setupUi(this);
    m_ui.sourceBox->addItem(Tr::tr("This run"));
    if (!m_lesson.isEmpty()) {
        m_ui.sourceBox->addItem(Tr::tr("The whole lesson"));
        m_ui.sourceBox->addItem(Tr::tr("A handout: one page for each scene"));
        m_ui.sourceBox->setCurrentIndex(1);
    }
    listChoices<StepSize>(m_ui.stepSizeBox);
    chooseIn(m_ui.stepSizeBox, m_view.stepSize);
    for (const Name<FigureKind> &figure : namesOf(FigureKind{})) {
        const std::optional<Pane> pane = paneOf(figure.value);
        if (!pane || offersPane(m_view, *pane))
            m_ui.figureBox->insertItem(pane ? m_ui.figureBox->count() : 0, figure.label, figure.id);
    }
    m_ui.figureBox->setCurrentIndex(0);
    for (const double speed : {0.5, 1.0, 2.0, 4.0})
        m_ui.speedBox->addItem(QString::number(speed) + u'×', speed);
    m_ui.speedBox->setCurrentIndex(1);
    listChoices<ThemeId>(m_ui.themeBox);
    for (const QString &each : slideEndings())
        m_ui.formatBox->addItem(each == u"pdf"   ? Tr::tr("One PDF")
                                : each == u"gif" ? Tr::tr("Animated GIF")
                                                 : say(Tr::tr("Numbered %1 files"), each.toUpper()),
                                each);
    start(m_ui.buttons, m_ui.message, m_ui.preview);
    if (m_lesson.isEmpty())
        return;
    const auto survey = [scenes = m_lesson, onScreen = m_run](const Progress &progress) {
        const StepNumber pages = pageCountOf(scenes, onScreen, progress);
        return LessonSurvey{pages, runOf(scenes.first(), onScreen, progress)};
    };
    const auto showSurvey = [this](LessonSurvey found) {
        m_survey = std::move(found);
        refresh();
    };
    m_surveying.start(survey, {showSurvey, [this](const QString &reason) { refuse(reason); }});
}

const Theme &SlidesDialog::theme() const
{
    return Theme::of(chosenIn<ThemeId>(m_ui.themeBox));
}

Lesson SlidesDialog::scenes() const
{
    if (isOfLesson())
        return isHandout() ? asHandout(m_lesson) : m_lesson;
    const auto cellIn = [&](const QLineEdit *field) {
        return field->text().trimmed().isEmpty()
                   ? std::nullopt
                   : std::optional(cellFromId(field->text(), field->accessibleName(), m_run.instance()));
    };
    View view = m_view;
    view.stepSize = chosenIn<StepSize>(m_ui.stepSizeBox);
    Scene scene = plainScene(view, m_run, cellIn(m_ui.fromField), cellIn(m_ui.toField));
    if (const std::optional<Pane> pane = paneOf(chosenIn<FigureKind>(m_ui.figureBox)))
        scene.view.panes = {*pane};
    return {scene};
}

QString SlidesDialog::showPreview()
{
    for (QWidget *setting : QList<QWidget *>{m_ui.stepSizeBox, m_ui.fromField, m_ui.toField, m_ui.figureBox})
        setting->setEnabled(!isOfLesson());
    m_ui.speedBox->setEnabled(ending() == u"gif");
    m_ui.motionBox->setEnabled(ending() == u"gif");
    if (isOfLesson() && !m_survey)
        throw InputError(Tr::tr("Counting the pages…"));
    const Run &run = isOfLesson() && m_survey ? m_survey->firstRun : m_run;
    m_ui.preview->setPicture(firstSlideOf(scenes().first(), theme(), run));
    checkPageCount(pageCount(), ending());
    return say(Tr::tr("Pages: %1"), grouped(pageCount()));
}

StepNumber SlidesDialog::pageCount() const
{
    if (isHandout())
        return m_lesson.size();
    return isOfLesson() && m_survey ? m_survey->pages : pageCountOf(scenes(), m_run);
}

void SlidesDialog::save()
{
    askForPath(isOfLesson() ? m_lessonName : m_view.setup.problem->id(), ending(),
               [this](const QString &path) { saveAs(path); });
}

void SlidesDialog::saveAs(const QString &path)
{
    const Lesson lesson = scenes();
    const QStringList paths = slidePaths(pageCount(), path);
    const QStringList leftovers = leftoverSlides(pageCount(), path);
    const auto write = [lesson, path, leftovers, look = &theme(), width = defaultSlideWidth(ending()),
                        run = m_run,
                        pacing = Pacing{m_ui.speedBox->currentData().toDouble(),
                                        m_ui.motionBox->isChecked()}](const Progress &progress) {
        return writeSlides(lesson, path, *look, width, progress, run, leftovers, pacing);
    };
    const auto proceed = [this, paths, write] { writeInBackground(paths, write); };
    if (!leftovers.isEmpty())
        ask(this,
            describeLeftovers(leftovers) + "\n\n" +
                Tr::tr("Remove the older slides, and save the new ones in their place?"),
            {{Tr::tr("&Remove and Save"), proceed, QMessageBox::DestructiveRole}});
    else if (paths.first() == path) // The file dialog has asked about this one.
        proceed();
    else
        askToReplace(this, paths, proceed);
}

} // namespace stonestep
