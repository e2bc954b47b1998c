#include "widgets/dialogs/slides_dialog.h"

#include "export/slides.h"
#include "widgets/parts/controls.h"

#include <QFileInfo>
#include <QMessageBox>

namespace stonestep {
namespace {

bool mayRemove(QWidget *parent, const QStringList &leftovers)
{
    QMessageBox question(QMessageBox::Question, Tr::tr("Save"),
                         describeLeftovers(leftovers) + "\n\n" +
                             Tr::tr("Remove the older slides, and save the new ones in their place?"),
                         QMessageBox::Yes | QMessageBox::No, parent);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::No);
    return question.exec() == QMessageBox::Yes;
}

} // namespace

SlidesDialog::SlidesDialog(QWidget *parent, QString &folder, Run run, View view, const LessonDocument &lesson)
    : OutputDialog(parent, folder), m_run(std::move(run)), m_view(std::move(view)), m_lesson(lesson.scenes),
      m_lessonName(lesson.path.isEmpty() ? Tr::tr("lesson") : QFileInfo(lesson.path).completeBaseName())
{
    m_ui.setupUi(this);
    m_ui.sourceBox->addItem(Tr::tr("This run"));
    if (!m_lesson.isEmpty()) {
        m_ui.sourceBox->addItem(Tr::tr("The whole lesson"));
        m_ui.sourceBox->setCurrentIndex(1);
    }
    listChoices<StepSize>(m_ui.stepSizeBox);
    m_ui.stepSizeBox->setCurrentIndex(static_cast<int>(m_view.stepSize));
    listChoices<ThemeId>(m_ui.themeBox);
    for (const QString &each : slideEndings())
        m_ui.formatBox->addItem(each == u"pdf"   ? Tr::tr("One PDF")
                                : each == u"gif" ? Tr::tr("Animated GIF")
                                                 : say(Tr::tr("Numbered %1 files"), each.toUpper()),
                                each);
    start(m_ui.buttons, m_ui.message, m_ui.preview);
}

const Theme &SlidesDialog::theme() const
{
    return Theme::of(chosenIn<ThemeId>(m_ui.themeBox));
}

Lesson SlidesDialog::scenes() const
{
    if (isOfLesson())
        return m_lesson;
    const auto cellIn = [&](const QLineEdit *field) {
        return field->text().trimmed().isEmpty()
                   ? std::nullopt
                   : std::optional(cellFromId(field->text(), field->accessibleName(), m_run.plan().size));
    };
    View view = m_view;
    view.stepSize = chosenIn<StepSize>(m_ui.stepSizeBox);
    return {plainScene(view, cellIn(m_ui.fromField), cellIn(m_ui.toField))};
}

QString SlidesDialog::showPreview()
{
    for (QWidget *setting : QList<QWidget *>{m_ui.stepSizeBox, m_ui.fromField, m_ui.toField})
        setting->setEnabled(!isOfLesson());
    const Lesson shown = scenes();
    m_ui.preview->setPicture(firstSlideOf(shown.first(), theme(), m_run));
    return say(Tr::tr("Pages: %1"), grouped(checkedPageCount(shown, ending())));
}

QString SlidesDialog::save()
{
    const QString path = askForPath(isOfLesson() ? m_lessonName : m_view.setup.problem->facts().id, ending());
    if (path.isEmpty())
        return {};
    const QStringList paths = slidePaths(scenes(), path);
    const QStringList leftovers = leftoverSlides(scenes(), path);
    const bool isAllowed =
        leftovers.isEmpty() ? paths.first() == path || mayReplace(this, paths) : mayRemove(this, leftovers);
    const auto write = [&](const Progress &progress) {
        return writeSlides(scenes(), path, theme(), defaultSlideWidth(ending()), progress, m_run, leftovers);
    };
    return isAllowed && withProgress(write) ? savedMessage(paths) : QString();
}

} // namespace stonestep
