#include "widgets/parts/scrubber.h"

#include "base/text.h"

#include <QMouseEvent>

namespace stonestep {
namespace {

constexpr double kMargin = 12;
constexpr double kTrackY = 15;

} // namespace

Scrubber::Scrubber(QWidget *parent) : SketchedWidget(parent)
{
    setCursor(Qt::PointingHandCursor);
}

void Scrubber::setPlace(std::shared_ptr<const Timeline> timeline, StepNumber number, Stretch scene)
{
    m_timeline = std::move(timeline);
    m_number = number;
    m_scene = scene;
    const QString place =
        !m_timeline ? QString()
                    : say(Tr::tr("Step %1 of %2"), grouped(number + 1), grouped(m_timeline->all().last + 1));
    setAccessibleDescription(place);
    setToolTip(place);
    updateChanges();
}

QSize Scrubber::sizeHint() const
{
    return {120, 28 + fontMetrics().height()};
}

double Scrubber::xOf(StepNumber number) const
{
    return kMargin + (width() - 2 * kMargin) * static_cast<double>(number) /
                         static_cast<double>(m_timeline->all().last);
}

StepNumber Scrubber::stepAt(double x) const
{
    return std::llround(std::clamp((x - kMargin) / (width() - 2 * kMargin), 0.0, 1.0) *
                        static_cast<double>(m_timeline->all().last));
}

void Scrubber::sketch(const Canvas &canvas)
{
    if (!m_timeline)
        return;
    const auto band = [&](Stretch stretch, double half, const QColor &colour) {
        canvas.box({QPointF(xOf(stretch.first) - half, kTrackY - half),
                    QPointF(xOf(stretch.last) + half, kTrackY + half)},
                   half, colour);
    };
    if (m_scene.first > 0 || m_scene.last < m_timeline->all().last)
        band(m_scene, 7, mix(palette().base().color(), palette().highlight().color(), 0.35));
    band(m_timeline->all(), 3, palette().mid().color());
    band({0, m_number}, 3, palette().text().color());
    paintPhases(canvas, kTrackY + 7);
    canvas.box(around({xOf(m_number), kTrackY}, 8), 8, palette().base().color(),
               hasFocus() ? QPen(palette().highlight(), 4) : QPen(palette().text(), 2.5));
}

void Scrubber::paintPhases(const Canvas &canvas, double top) const
{
    const Font type{font().pixelSize() - 2};
    const QColor ink = palette().placeholderText().color();
    const Plan &plan = m_timeline->plan();
    const Instance &instance = m_timeline->solution().instance();
    const QString answer = Tr::tr("answer");
    const double answerLeft = std::min(xOf(m_timeline->answerStep()) - 2, width() - type.widthOf(answer));
    const auto draw = [&](StepNumber number, double left, const QString &label) {
        canvas.line({{xOf(number), top}, {xOf(number), top + 4}}, QPen(ink, 1));
        canvas.text({left, top + 5 + type.pixels * 0.6}, Qt::AlignLeft, label, type, ink);
    };
    draw(m_timeline->answerStep(), answerLeft, answer);

    // A phase is marked only where its name has room.
    double taken = 0;
    const auto mark = [&](StepNumber number, const QString &label) {
        const double left = xOf(number) - 2;
        const double right = left + type.widthOf(label) + 0.5 * type.pixels;
        if (left < taken || right > answerLeft)
            return false;
        draw(number, left, label);
        taken = right;
        return true;
    };
    if (m_timeline->tableSteps().first > 1)
        mark(1, Tr::tr("prefix"));
    mark(m_timeline->tableSteps().first, plan.method == Method::BottomUp ? Tr::tr("base") : Tr::tr("calls"));
    if (plan.method != Method::BottomUp)
        return;

    const bool isByLength = plan.order == Order::Length;
    const int stride = roundStride(instance.size() / 12.0);
    QString pattern = isByLength ? Tr::tr("length %1") : Tr::tr("row %1");
    for (int count = 0; count <= instance.size() / stride; ++count) {
        const int label = (plan.order == Order::RowsUp ? instance.size() / stride - count : count) * stride;
        const Cell first = isByLength ? Cell{0, label - 1} : Cell{label, label + instance.baseLength()};
        if (first.isInTable(instance.size()) && first.length() > instance.baseLength() &&
            mark(m_timeline->stretchOf(first).first,
                 say(pattern, isByLength ? label : instance.shape().indexOf(label))))
            pattern = "%1";
    }
}

void Scrubber::mousePressEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
}

void Scrubber::mouseMoveEvent(QMouseEvent *event)
{
    if (m_timeline && event->buttons().testFlag(Qt::LeftButton))
        emit moved(stepAt(event->position().x()));
}

void Scrubber::keyPressEvent(QKeyEvent *event)
{
    if (!m_timeline || (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down)) {
        QWidget::keyPressEvent(event);
        return;
    }
    const StepNumber leap = m_timeline->all().last / 20 + 1;
    emit moved(m_number + (event->key() == Qt::Key_Up ? leap : -leap));
}

} // namespace stonestep
