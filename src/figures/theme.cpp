#include "figures/theme.h"

#include "model/names.h"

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

// Blue against orange, and green against purple, stay apart under the common kinds of colour blindness.
constexpr Theme kLight{.window = 0xf2f4f8, .card = 0xffffff, .border = 0xd9dee6, .text = 0x1c2330,
    .mutedText = 0x5a6475, .faint = 0xeaedf3, .item = 0x46515f, .first = 0x0065a9, .second = 0xb04700,
    .good = 0x14713d, .bad = 0xb3203b, .highlight = 0xfdf0bd, .keyword = 0x7338ad, .heatZero = 0xeef7f2,
    .heatPositive = {0x7fc7a9, 0x0a5348}, .heatNegative = {0xc3a6dc, 0x4f2479}};

constexpr Theme kDark{.window = 0x12161d, .card = 0x1b212b, .border = 0x37404f, .text = 0xe9edf4,
    .mutedText = 0xa0abbd, .faint = 0x29313e, .item = 0xc3ccda, .first = 0x6cb9ff, .second = 0xffa55e,
    .good = 0x6fd79a, .bad = 0xff8b9c, .highlight = 0x453c19, .keyword = 0xd2adff, .heatZero = 0x222f35,
    .heatPositive = {0x1f7564, 0x8fe6c3}, .heatNegative = {0x654596, 0xdcc2fa}};

constexpr Theme kHighContrast{.window = 0x000000, .card = 0x000000, .border = 0xb4b4b4, .text = 0xffffff,
    .mutedText = 0xe4e4e4, .faint = 0x2b2b2b, .item = 0xffffff, .first = 0x5fd4ff, .second = 0xffc400,
    .good = 0x6bff9e, .bad = 0xff9aa8, .highlight = 0x403800, .keyword = 0xe6c2ff, .heatZero = 0x1c2624,
    .heatPositive = {0x00614f, 0xa4ffdc}, .heatNegative = {0x5b2f9e, 0xecd6ff}};

constexpr Theme kPrint{.window = 0xffffff, .card = 0xffffff, .border = 0x8c8c8c, .text = 0x000000,
    .mutedText = 0x404040, .faint = 0xf0f0f0, .item = 0xdcdcdc, .first = 0x000000, .second = 0x3c3c3c,
    .good = 0x000000, .bad = 0x000000, .highlight = 0xe4e4e4, .keyword = 0x000000, .heatZero = 0xf6f6f6,
    .heatPositive = {0xc4c4c4, 0x8a8a8a}, .heatNegative = {0xc4c4c4, 0x8a8a8a}, .isMonochrome = true};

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
    constexpr std::array themes{&kLight, &kDark, &kHighContrast, &kPrint};
    return *themes.at(static_cast<std::size_t>(id));
}

QColor Theme::colour(Tone tone) const
{
    switch (tone) {
    case Tone::First: return first;
    case Tone::Second: return second;
    case Tone::Good: return good;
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
    return {channel(from.red(), to.red()), channel(from.green(), to.green()), channel(from.blue(), to.blue())};
}

double contrast(const QColor &one, const QColor &other)
{
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace stonestep
