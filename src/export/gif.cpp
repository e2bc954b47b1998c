#include "export/gif.h"

#include "base/error.h"
#include "base/text.h"

#ifdef STONESTEP_HAS_CGIF
#include <cgif.h>
#endif

namespace stonestep {

#ifdef STONESTEP_HAS_CGIF

namespace {

/// The theme's own colours, exactly, with the ramps and the blends that smooth the edges of text.
/// Stays under 256, which leaves cgif an index for "unchanged".
QList<QRgb> paletteOf(const Theme &theme)
{
    QList<QRgb> palette{theme.window.rgb(), theme.card.rgb(), theme.border.rgb(), theme.faint.rgb(),
                        theme.highlight.rgb()};
    for (int step = -24; step <= 40; ++step)
        palette << theme.heat(step / (step < 0 ? 24.0 : 40.0)).rgb();
    for (const QColor &ink : {theme.text, theme.mutedText, theme.item, theme.first, theme.second, theme.good,
                              theme.bad, theme.keyword}) {
        for (const double share : {0.03, 0.08, 0.12, 0.16, 0.25, 0.35, 0.45, 0.55, 0.65, 0.75, 0.87, 1.0})
            palette << mix(theme.card, ink, share).rgb();
    }
    for (const QColor &ground : {theme.highlight, theme.heat(0.25), theme.heat(0.5), theme.heat(0.75),
                                 theme.heat(1), theme.heat(-0.5), theme.heat(-1)}) {
        for (int step = 1; step < 8; ++step)
            palette << mix(ground, theme.textOn(ground), step / 8.0).rgb();
    }
    return palette;
}

char nearestIn(const QList<QRgb> &palette, QRgb colour)
{
    const auto distance = [colour](QRgb other) {
        return std::abs(qRed(other) - qRed(colour)) + std::abs(qGreen(other) - qGreen(colour)) +
               std::abs(qBlue(other) - qBlue(colour));
    };
    return static_cast<char>(std::ranges::min_element(palette, {}, distance) - palette.begin());
}

void require(bool succeeded)
{
    if (!succeeded)
        throw Error(Tr::tr("The GIF could not be made."));
}

} // namespace

struct GifFrames::Encoder {
    QList<QRgb> palette;
    QByteArray bytes{};
    std::unique_ptr<CGIF, decltype(&cgif_close)> gif{nullptr, &cgif_close};

    void open(QSize size)
    {
        std::vector<std::uint8_t> channels;
        for (const QRgb colour : palette) {
            for (const int channel : {qRed(colour), qGreen(colour), qBlue(colour)})
                channels.push_back(static_cast<std::uint8_t>(channel));
        }
        CGIF_Config config{};
        config.attrFlags = CGIF_ATTR_IS_ANIMATED;
        config.width = static_cast<std::uint16_t>(size.width());
        config.height = static_cast<std::uint16_t>(size.height());
        config.pGlobalPalette = channels.data();
        config.numGlobalPaletteEntries = static_cast<std::uint16_t>(palette.size());
        config.pContext = &bytes;
        config.pWriteFn = [](void *context, const std::uint8_t *data, std::size_t count) {
            static_cast<QByteArray *>(context)->append(reinterpret_cast<const char *>(data),
                                                       static_cast<qsizetype>(count));
            return 0;
        };
        gif.reset(cgif_newgif(&config));
        require(gif != nullptr);
    }
};

bool GifFrames::isAvailable()
{
    return true;
}

GifFrames::GifFrames(const Theme &theme, QSize size) : m_encoder(std::make_unique<Encoder>())
{
    m_encoder->palette = paletteOf(theme);
    m_encoder->open(size);
}

QByteArray GifFrames::indexed(const QImage &frame) const
{
    // Qt's own conversion looks every pixel up, where a slide is mostly long runs of one colour.
    const QList<QRgb> &palette = m_encoder->palette;
    QHash<QRgb, char> known;
    const std::span pixels(reinterpret_cast<const QRgb *>(frame.constBits()),
                           frame.sizeInBytes() / sizeof(QRgb));
    QByteArray indexes(static_cast<qsizetype>(pixels.size()), Qt::Uninitialized);
    char *next = indexes.data();
    for (auto run = pixels.begin(); run != pixels.end();) {
        const QRgb colour = *run;
        const auto end = std::find_if(run, pixels.end(), [colour](QRgb other) { return other != colour; });
        auto index = known.constFind(colour);
        if (index == known.cend())
            index = known.insert(colour, nearestIn(palette, colour));
        next = std::fill_n(next, end - run, *index);
        run = end;
    }
    return indexes;
}

void GifFrames::add(QByteArray indexes, int centiseconds)
{
    CGIF_FrameConfig config{};
    config.pImageData = reinterpret_cast<std::uint8_t *>(indexes.data());
    config.delay = static_cast<std::uint16_t>(centiseconds);
    config.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    require(cgif_addframe(m_encoder->gif.get(), &config) == CGIF_OK);
}

QByteArray GifFrames::finish()
{
    require(m_encoder->gif && cgif_close(m_encoder->gif.release()) == CGIF_OK);
    return m_encoder->bytes;
}

#else

struct GifFrames::Encoder {
};

bool GifFrames::isAvailable()
{
    return false;
}

GifFrames::GifFrames(const Theme &, QSize)
{
    throw InputError(Tr::tr("This build of Stonestep cannot write GIF."));
}

QByteArray GifFrames::indexed(const QImage &) const
{
    return {};
}

void GifFrames::add(QByteArray, int) {}

QByteArray GifFrames::finish()
{
    return {};
}

#endif

GifFrames::~GifFrames() = default;

} // namespace stonestep
