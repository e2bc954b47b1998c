#pragma once

#include "base/names.h"
#include "base/tone.h"

#include <QColor>
#include <QPen>

#include <array>

namespace stonestep {

enum class ThemeId { Light, Dark, HighContrast, Print };

QList<Name<ThemeId>> namesOf(ThemeId);

/// Colours, named by what they mean.
struct Theme {
    QColor window;
    QColor card;
    QColor border;
    QColor text;
    QColor mutedText;
    QColor faint; ///< Fills what is out of play.
    QColor item;  ///< Fills a stone that is in play.
    QColor first;
    QColor second;
    QColor good;
    QColor bad;
    QColor highlight; ///< Behind the line being run, and the calls on the stack.
    QColor keyword;
    QColor heatZero;
    std::array<QColor, 2> heatPositive; ///< Halfway and at the end.
    std::array<QColor, 2> heatNegative;
    /// Between these shares of the ramp, neither light nor dark digits are easy to read.
    std::array<double, 2> murkyHeat{1, 1};
    bool isMonochrome = false; ///< Cannot show a sign by hue, so its ramp never diverges.

    static const Theme &of(ThemeId id);

    QColor colour(Tone tone) const;
    /// The second option is dashed, so that nothing is told by colour alone.
    QPen pen(Tone tone, double width) const;
    /// `share` runs from -1 to 1.
    QColor heat(double share) const;
    /// The same for a cell that shows its number, which leaves the murky shades out.
    QColor heatBehindText(double share) const;
    /// Contrasts with `background` at 4.5:1 or better.
    QColor textOn(const QColor &background) const;
};

QColor mix(const QColor &from, const QColor &to, double share);
/// As WCAG defines it: from 1 to 21.
double contrast(const QColor &one, const QColor &other);

} // namespace stonestep
