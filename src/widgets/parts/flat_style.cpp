#include "widgets/parts/flat_style.h"

#include "painting/canvas.h"

#include <QWidget>

namespace stonestep {
namespace {

constexpr int kPadding = 8;
constexpr int kArrowRoom = 16;

bool isSolid(const QStyleOption &option)
{
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(&option);
    const bool isDefault = button && button->features.testFlag(QStyleOptionButton::DefaultButton);
    return option.state.testFlag(QStyle::State_Enabled) &&
           (isDefault || option.state.testFlag(QStyle::State_On));
}

void drawPanel(const QStyleOption &option, QPainter &painter, bool isFilled, bool reactsToMouse = true)
{
    const QPalette &palette = option.palette;
    const bool isHovered =
        reactsToMouse && option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
    const double shade = reactsToMouse && option.state.testFlag(QStyle::State_Sunken) ? 0.14
                         : isHovered                                                  ? 0.06
                                                                                      : 0;
    const QColor fill = isFilled ? mix(palette.text().color(), palette.base().color(), 2 * shade)
                                 : mix(palette.base().color(), palette.text().color(), shade);
    const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
    const QPen outline = hasFocus ? QPen(palette.highlight(), 2)
                         : isFilled || option.state.testFlag(QStyle::State_AutoRaise)
                             ? QPen(Qt::NoPen)
                             : QPen(palette.mid(), 1);
    painter.save();
    Canvas(painter).box(inset(option.rect, hasFocus ? 1 : 0.5), 6, fill, outline);
    if (hasFocus && isFilled)
        Canvas(painter).box(inset(option.rect, 3), 4, {}, QPen(palette.base(), 2));
    painter.restore();
}

/// `direction` is 1 for down and -1 for up.
void drawChevron(const QStyleOption &option, QPainter &painter, QPointF centre, int direction = 1)
{
    const QPointF tip = centre + QPointF(0, 2 * direction);
    painter.save();
    Canvas(painter).line({tip + QPointF(-4, -4 * direction), tip, tip + QPointF(4, -4 * direction)},
                         QPen(option.palette.buttonText(), 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

QPointF arrowPlace(const QStyleOption &option)
{
    return {option.rect.right() - kArrowRoom + 3.0, QRectF(option.rect).center().y()};
}

template <typename Option>
Option withLabelColour(Option option)
{
    if (isSolid(option))
        option.palette.setBrush(QPalette::ButtonText, option.palette.base());
    return option;
}

bool hasMenu(const QStyleOption *option)
{
    const auto *button = qstyleoption_cast<const QStyleOptionToolButton *>(option);
    return button && button->features.testFlag(QStyleOptionToolButton::HasMenu);
}

bool isFramedField(const QStyleOption *option)
{
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    return frame && frame->lineWidth > 0;
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                              const QWidget *widget) const
{
    if (element == PE_PanelButtonCommand) {
        drawPanel(*option, *painter, isSolid(*option));
    } else if (element == PE_PanelLineEdit && isFramedField(option)) {
        drawPanel(*option, *painter, false, false);
    } else if (element == PE_PanelMenu) {
        painter->fillRect(option->rect,
                          mix(option->palette.mid().color(), option->palette.text().color(), 0.2));
        painter->fillRect(option->rect.adjusted(1, 1, -1, -1), option->palette.base());
    } else if (element == PE_IndicatorCheckBox) {
        const bool isOn = isSolid(*option);
        const QRectF box = inset(option->rect, 0.5);
        const auto at = [&](double x, double y) { return box.topLeft() + QPointF(x, y) * box.width(); };
        painter->save();
        const Canvas canvas(*painter);
        canvas.box(box, 3, (isOn ? option->palette.text() : option->palette.base()).color(),
                   QPen(option->palette.text(), 1));
        if (option->state.testFlag(State_On))
            canvas.line({at(0.24, 0.52), at(0.43, 0.7), at(0.76, 0.3)},
                        QPen(isOn ? option->palette.base() : option->palette.text(), 1.8));
        painter->restore();
    } else if (element != PE_FrameFocusRect || !widget || !widget->inherits("QPushButton")) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                            const QWidget *widget) const
{
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    const auto *box = qstyleoption_cast<const QStyleOptionComboBox *>(option);
    const auto *item = qstyleoption_cast<const QStyleOptionMenuItem *>(option);
    if (element == CE_PushButtonLabel && button) {
        const QStyleOptionButton label = withLabelColour(*button);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_ComboBoxLabel && box && !box->frame) {
        // Without a frame, only nearness ties the text to its arrow.
        drawItemText(painter,
                     subControlRect(CC_ComboBox, box, SC_ComboBoxEditField, widget).adjusted(0, 0, -4, 0),
                     Qt::AlignRight | Qt::AlignVCenter, box->palette, true, box->currentText);
    } else if (element == CE_MenuItem && item && item->menuItemType == QStyleOptionMenuItem::Separator) {
        painter->fillRect(option->rect.left(), option->rect.center().y(), option->rect.width(), 1,
                          option->palette.mid());
    } else if (element == CE_MenuBarEmptyArea) {
        painter->fillRect(option->rect, option->palette.window());
    } else if (element == CE_MenuBarItem && item) {
        painter->fillRect(option->rect, mix(option->palette.window().color(), option->palette.text().color(),
                                            option->state.testFlag(State_Selected) ? 0.18 : 0));
        drawItemText(painter, option->rect, Qt::AlignCenter | Qt::TextHideMnemonic, option->palette, true,
                     item->text, QPalette::WindowText);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawToolButton(const QStyleOptionToolButton &button, QPainter *painter,
                               const QWidget *widget) const
{
    drawPanel(button, *painter, isSolid(button));
    QStyleOptionToolButton label = withLabelColour(button);
    if (hasMenu(&button)) {
        drawChevron(button, *painter, arrowPlace(button));
        label.rect.adjust(0, 0, -kArrowRoom, 0);
    }
    drawControl(CE_ToolButtonLabel, &label, painter, widget);
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                                   QPainter *painter, const QWidget *widget) const
{
    if (const auto *button = qstyleoption_cast<const QStyleOptionToolButton *>(option)) {
        drawToolButton(*button, painter, widget);
    } else if (const auto *box = qstyleoption_cast<const QStyleOptionComboBox *>(option)) {
        QStyleOption panel = *option;
        panel.state.setFlag(State_AutoRaise, !box->frame);
        drawPanel(panel, *painter, false);
        drawChevron(panel, *painter, arrowPlace(panel));
        painter->setPen(option->palette.buttonText().color()); // The label is drawn next, with this pen.
    } else if (const auto *bar = qstyleoption_cast<const QStyleOptionSlider *>(option);
               bar && control == CC_ScrollBar) {
        const Canvas canvas(*painter);
        const QRectF handle = inset(subControlRect(control, bar, SC_ScrollBarSlider, widget), 3.5);
        const bool isHeld = bar->state.testAnyFlags(State_Sunken | State_MouseOver);
        canvas.fill(bar->rect, bar->palette.base().color());
        if (bar->maximum > bar->minimum)
            canvas.box(handle, 3,
                       mix(bar->palette.base().color(), bar->palette.text().color(), isHeld ? 0.55 : 0.3));
    } else if (control == CC_SpinBox) {
        drawPanel(*option, *painter, false, false);
        drawChevron(*option, *painter, arrowPlace(*option) + QPointF(3, -5), -1);
        drawChevron(*option, *painter, arrowPlace(*option) + QPointF(3, 5));
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                                const QWidget *widget) const
{
    if (control == CC_ComboBox && part == SC_ComboBoxEditField)
        return option->rect.adjusted(kPadding, 0, -kArrowRoom - 4, 0);
    if (control == CC_SpinBox && part == SC_SpinBoxEditField)
        return option->rect.adjusted(kPadding - 2, 3, -kArrowRoom - 4, -3);
    return QProxyStyle::subControlRect(control, option, part, widget);
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption *option, const QWidget *widget) const
{
    if (element == SE_LineEditContents && isFramedField(option))
        return option->rect.adjusted(kPadding - 2, 2, 2 - kPadding, -2);
    return QProxyStyle::subElementRect(element, option, widget);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                                  const QWidget *widget) const
{
    const QSize natural = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const int line = option ? option->fontMetrics.height() : 0;
    const int height = line + 13;
    const auto *box = qstyleoption_cast<const QStyleOptionComboBox *>(option);
    switch (type) {
    case CT_ToolButton:
        if (option && option->state.testFlag(State_AutoRaise))
            return contents + QSize(kPadding + (hasMenu(option) ? kArrowRoom : 0), kPadding);
        return {contents.width() + 2 * kPadding + (hasMenu(option) ? kArrowRoom : 0), height};
    case CT_ComboBox:
        return {contents.width() + 2 * kPadding + kArrowRoom + 4,
                box && !box->frame ? line + kPadding : height};
    case CT_PushButton: return {natural.width() + kPadding, height};
    case CT_LineEdit:
    case CT_SpinBox: return {natural.width(), height};
    case CT_ItemViewItem: return natural + QSize(0, 6);
    default: return natural;
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                         QStyleHintReturn *result) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_UnderlineShortcut: return 0;
    case SH_ToolTip_WakeUpDelay: return 250;
    default: return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

} // namespace stonestep
