#pragma once

#include "steps/timeline.h"
#include "widgets/parts/sketched_widget.h"

namespace stonestep {

/// A slider over the steps of a run, marked with its phases. QSlider holds only an int.
class Scrubber : public SketchedWidget
{
    Q_OBJECT

public:
    explicit Scrubber(QWidget *parent);

    /// `scene` is the stretch to stress; the whole run where there is no scene. Without a timeline, the
    /// slider is blank.
    void setPlace(std::shared_ptr<const Timeline> timeline, StepNumber number, Stretch scene);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void moved(qint64 number);

protected:
    void sketch(const Canvas &canvas) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    double xOf(StepNumber number) const;
    StepNumber stepAt(double x) const;
    void paintPhases(const Canvas &canvas, double top) const;

    std::shared_ptr<const Timeline> m_timeline;
    StepNumber m_number = 0;
    Stretch m_scene;
};

} // namespace stonestep
