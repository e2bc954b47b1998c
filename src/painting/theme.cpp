#include "painting/theme.h"

#include <cmath>

namespace stonestep {
namespace {

double luminance(const QColor &colour)
{
    static const std::array<double, 256> linear = [] {
        std::array<double, 256> table{};
        for (std::size_t level = 0; level < table.size(); ++level) {
            const double value = static_cast<double>(level) / 255;
            table[level] = value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        }
        return table;
    }();
    return 0.2126 * linear[colour.red()] + 0.7152 * linear[colour.green()] + 0.0722 * linear[colour.blue()];
}

constexpr QColor rgb(QRgb value)
{
    return {qRed(value), qGreen(value), qBlue(value)};
}

// Blue against orange, and green against purple, stay apart under the common kinds of colour blindness.
constexpr Theme kLight{.window = rgb(0xf2f4f8),
                       .card = rgb(0xffffff),
                       .border = rgb(0xd9dee6),
                       .text = rgb(0x1c2330),
                       .mutedText = rgb(0x5a6475),
                       .faint = rgb(0xeaedf3),
                       .item = rgb(0x46515f),
                       .first = rgb(0x0065a9),
                       .second = rgb(0xb04700),
                       .good = rgb(0x14713d),
                       .bad = rgb(0xb3203b),
                       .highlight = rgb(0xfdf0bd),
                       .keyword = rgb(0x7338ad),
                       .heatZero = rgb(0xeef7f2),
                       .heatPositive = {rgb(0x7fc7a9), rgb(0x0a5348)},
                       .heatNegative = {rgb(0xc3a6dc), rgb(0x4f2479)},
                       .murkyHeat = {0.56, 0.88}};

constexpr Theme kDark{.window = rgb(0x12161d),
                      .card = rgb(0x1b212b),
                      .border = rgb(0x37404f),
                      .text = rgb(0xe9edf4),
                      .mutedText = rgb(0xa0abbd),
                      .faint = rgb(0x29313e),
                      .item = rgb(0xc3ccda),
                      .first = rgb(0x6cb9ff),
                      .second = rgb(0xffa55e),
                      .good = rgb(0x6fd79a),
                      .bad = rgb(0xff8b9c),
                      .highlight = rgb(0x453c19),
                      .keyword = rgb(0xd2adff),
                      .heatZero = rgb(0x222f35),
                      .heatPositive = {rgb(0x1f7564), rgb(0x8fe6c3)},
                      .heatNegative = {rgb(0x654596), rgb(0xdcc2fa)},
                      .murkyHeat = {0.38, 0.84}};

constexpr Theme kHighContrast{.window = rgb(0x000000),
                              .card = rgb(0x000000),
                              .border = rgb(0xb4b4b4),
                              .text = rgb(0xffffff),
                              .mutedText = rgb(0xe4e4e4),
                              .faint = rgb(0x2b2b2b),
                              .item = rgb(0xffffff),
                              .first = rgb(0x5fd4ff),
                              .second = rgb(0xffc400),
                              .good = rgb(0x6bff9e),
                              .bad = rgb(0xff9aa8),
                              .highlight = rgb(0x403800),
                              .keyword = rgb(0xe6c2ff),
                              .heatZero = rgb(0x1c2624),
                              .heatPositive = {rgb(0x00614f), rgb(0xa4ffdc)},
                              .heatNegative = {rgb(0x5b2f9e), rgb(0xecd6ff)},
                              .murkyHeat = {0.52, 0.8}};

constexpr Theme kPrint{.window = rgb(0xffffff),
                       .card = rgb(0xffffff),
                       .border = rgb(0x8c8c8c),
                       .text = rgb(0x000000),
                       .mutedText = rgb(0x404040),
                       .faint = rgb(0xf0f0f0),
                       .item = rgb(0xdcdcdc),
                       .first = rgb(0x000000),
                       .second = rgb(0x3c3c3c),
                       .good = rgb(0x000000),
                       .bad = rgb(0x000000),
                       .highlight = rgb(0xe4e4e4),
                       .keyword = rgb(0x000000),
                       .heatZero = rgb(0xf6f6f6),
                       .heatPositive = {rgb(0xc4c4c4), rgb(0x8a8a8a)},
                       .heatNegative = {rgb(0xc4c4c4), rgb(0x8a8a8a)},
                       .isMonochrome = true};

} // namespace

QList<Name<ThemeId>> namesOf(ThemeId)
{
    return {{ThemeId::Light, "light", Tr::tr("Light")},
            {ThemeId::Dark, "dark", Tr::tr("Dark")},
            {ThemeId::HighContrast, "high-contrast", Tr::tr("High contrast")},
            {ThemeId::Print, "print", Tr::tr("Black and white")}};
}

const Theme &Theme::of(ThemeId id)
{
    switch (id) {
    case ThemeId::Dark: return kDark;
    case ThemeId::HighContrast: return kHighContrast;
    case ThemeId::Print: return kPrint;
    case ThemeId::Light: break;
    }
    return kLight;
}

QColor Theme::colour(Tone tone) const
{
    switch (tone) {
    case Tone::First: return first;
    case Tone::Second: return second;
    case Tone::Quiet: return mutedText;
    case Tone::Changed:
    case Tone::Bob: return keyword;
    case Tone::Good:
    case Tone::Alice: return good;
    case Tone::Bad: return bad;
    case Tone::Plain: break;
    }
    return text;
}

QPen Theme::pen(Tone tone, double width) const
{
    QPen result(colour(tone), width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (tone == Tone::Second)
        result.setDashPattern({2.8, 1.6});
    return result;
}

QColor Theme::heat(double share) const
{
    const auto &[half, full] = share < 0 ? heatNegative : heatPositive;
    const double along = std::min(std::abs(share), 1.0) * 2;
    return along < 1 ? mix(heatZero, half, along) : mix(half, full, along - 1);
}

QColor Theme::heatBehindText(double share) const
{
    const auto [start, end] = murkyHeat;
    const double along = std::min(std::abs(share), 1.0) * (1 - (end - start));
    return heat(std::copysign(along <= start ? along : along + end - start, share));
}

QColor Theme::textOn(const QColor &background) const
{
    for (const QColor &candidate : {text, card, QColor(Qt::white)}) {
        if (contrast(candidate, background) >= 4.5)
            return candidate;
    }
    return Qt::black;
}

QColor mix(const QColor &from, const QColor &to, double share)
{
    const auto channel = [share](int start, int end) { return qRound(start + (end - start) * share); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()),
            channel(from.blue(), to.blue())};
}

double contrast(const QColor &one, const QColor &other)
{
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace stonestep
