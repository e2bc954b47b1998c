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

GifFrames::GifFrames(const Theme &theme) : m_encoder(std::make_unique<Encoder>())
{
    m_encoder->palette = paletteOf(theme);
}

void GifFrames::add(const QImage &frame, int centiseconds)
{
    if (!m_encoder->gif)
        m_encoder->open(frame.size());
    const QImage indexed = frame.convertToFormat(QImage::Format_Indexed8, m_encoder->palette);
    std::vector<std::uint8_t> pixels; // Without the padding of QImage's rows.
    for (int y = 0; y < indexed.height(); ++y)
        pixels.insert(pixels.end(), indexed.constScanLine(y), indexed.constScanLine(y) + indexed.width());
    CGIF_FrameConfig config{};
    config.pImageData = pixels.data();
    config.delay = static_cast<std::uint16_t>(centiseconds);
    config.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    require(!indexed.isNull() && cgif_addframe(m_encoder->gif.get(), &config) == CGIF_OK);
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

GifFrames::GifFrames(const Theme &)
{
    throw InputError(Tr::tr("This build of Stonestep cannot write GIF."));
}

void GifFrames::add(const QImage &, int) {}

QByteArray GifFrames::finish()
{
    return {};
}

#endif

GifFrames::~GifFrames() = default;

} // namespace stonestep
