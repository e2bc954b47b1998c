#include "widgets/parts/appearance.h"

#include "painting/canvas.h"
#include "platform/dark_mode.h"
#include "widgets/parts/flat_style.h"

#include <QApplication>
#include <QToolTip>

namespace stonestep {
namespace {

QPalette paletteOf(const Theme &theme)
{
    QPalette palette(theme.text, theme.card, theme.card, theme.mutedText, theme.border, theme.text,
                     theme.card, theme.card, theme.card);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::Highlight, theme.first);
    palette.setColor(QPalette::HighlightedText, theme.textOn(theme.first));
    palette.setColor(QPalette::Link, theme.first);
    palette.setColor(QPalette::BrightText, theme.bad);
    palette.setColor(QPalette::PlaceholderText, theme.mutedText);
    palette.setColor(QPalette::ToolTipBase, theme.card);
    palette.setColor(QPalette::ToolTipText, theme.text);
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, mix(theme.card, theme.text, 0.38));
    return palette;
}

bool isDesktopDark()
{
    QApplication::setPalette(QPalette()); // An empty palette gives way to the desktop's.
    const QPalette desktop = QApplication::palette();
    return desktop.window().color().lightness() < desktop.windowText().color().lightness() ||
           platform::desktopAsksForDark();
}

} // namespace

Appearance::Appearance()
{
    QApplication::setStyle(new FlatStyle);
    apply();
}

void Appearance::setChoice(std::optional<ThemeId> choice)
{
    if (std::exchange(m_choice, choice) != choice)
        apply();
}

void Appearance::setTextPercent(int percent)
{
    percent = std::clamp(percent, 70, 200);
    if (std::exchange(m_textPercent, percent) != percent)
        apply();
}

void Appearance::setReducesMotion(bool isOn)
{
    if (std::exchange(m_reducesMotion, isOn) != isOn)
        emit changed();
}

void Appearance::apply()
{
    m_shown = m_choice ? *m_choice : isDesktopDark() ? ThemeId::Dark : ThemeId::Light;
    // Controls grow less than figures do, so that the bars still fit a small screen.
    const QFont font = Font{14 + (m_textPercent - 100) / 30}.toQFont();
    QApplication::setPalette(paletteOf(theme()));
    QApplication::setFont(font);
    QToolTip::setPalette(paletteOf(theme()));
    QToolTip::setFont(font);
    emit changed();
}

} // namespace stonestep
