#pragma once

#include "painting/theme.h"

#include <QObject>

#include <optional>

namespace stonestep {

/// The theme and the text size, which it applies to the whole application.
class Appearance : public QObject
{
    Q_OBJECT

public:
    Appearance();

    /// The theme that the user chose, or nothing while the desktop decides.
    std::optional<ThemeId> choice() const { return m_choice; }
    const Theme &theme() const { return Theme::of(m_shown); }
    void setChoice(std::optional<ThemeId> choice);
    /// Call when the desktop's colours change.
    void apply();

    int textPercent() const { return m_textPercent; }
    /// A size that is too small or too large is replaced by the nearest that is allowed.
    void setTextPercent(int percent);

    bool reducesMotion() const { return m_reducesMotion; }
    void setReducesMotion(bool isOn);

signals:
    void changed();

private:
    std::optional<ThemeId> m_choice;
    ThemeId m_shown = ThemeId::Light;
    int m_textPercent = 100;
    bool m_reducesMotion = false;
};

} // namespace stonestep
