#pragma once

#include "lessons/lecture.h"
#include "ui_slides_dialog.h"
#include "widgets/dialogs/output_dialog.h"

namespace stonestep {

/// Makes slides or an animation, of the run on screen or of the whole lesson.
class SlidesDialog final : public OutputDialog
{
public:
    SlidesDialog(QWidget *parent, QString &folder, Run run, View view, const LessonDocument &lesson);

private:
    /// What only solving the lesson's rows can tell.
    struct LessonSurvey {
        StepNumber pages = 0;
        Run firstRun;
    };

    bool isOfLesson() const { return m_ui.sourceBox->currentIndex() >= 1; }
    bool isHandout() const { return m_ui.sourceBox->currentIndex() == 2; }
    QString ending() const { return m_ui.formatBox->currentData().toString(); }
    const Theme &theme() const;
    Lesson scenes() const;
    StepNumber pageCount() const;
    QString showPreview() override;
    void save() override;
    void saveAs(const QString &path);

    Ui::SlidesDialog m_ui{};
    Run m_run;
    View m_view;
    Lesson m_lesson;
    QString m_lessonName;
    std::optional<LessonSurvey> m_survey;
    BackgroundJob<LessonSurvey> m_surveying;
};

} // namespace stonestep
