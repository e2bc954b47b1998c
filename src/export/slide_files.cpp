#include "export/slide_files.h"

#include "base/error.h"

namespace stonestep {

SlideFiles::SlideFiles(QStringList paths, const Theme &theme, int width)
    : m_paths(std::move(paths)), m_width(width)
{
    Font().toQFont(); // Loads the fonts before several threads can ask for them at once.
    if (endingOf(m_paths.first()) == u"pdf")
        m_pdf.emplace(PdfPages::pageOf(kSlideSize));
    if (endingOf(m_paths.first()) == u"gif")
        m_animation = m_gif.emplace(theme).start(sizeAt({kSlideSize, {}}, width));
}

void SlideFiles::add(Picture slide, int centiseconds)
{
    constexpr std::size_t kMostWaitingColumns = 24'000;
    if (m_pdf) {
        m_pdf->add(slide);
        return;
    }
    m_waiting.push_back({std::move(slide), centiseconds});
    if (m_waiting.size() * m_width >= kMostWaitingColumns)
        flush();
}

void SlideFiles::inParallel(const std::function<void(std::size_t)> &work)
{
    for (std::size_t index = 0; index < m_waiting.size(); ++index)
        m_workers.start([&, index] { m_waiting[index].failure = failureOf([&] { work(index); }); });
    m_workers.waitForDone();
    for (const Waiting &each : m_waiting) {
        if (!each.failure.isEmpty())
            throw Error(each.failure);
    }
}

void SlideFiles::flush()
{
    if (m_gif) {
        inParallel(
            [this](std::size_t index) { m_waiting[index].image = toImage(m_waiting[index].slide, m_width); });
        inParallel([this](std::size_t index) {
            Waiting &each = m_waiting[index];
            each.bytes = m_gif->frame(index == 0 ? m_lastFrame : m_waiting[index - 1].image, each.image,
                                      each.centiseconds);
        });
    } else {
        inParallel([this, ending = endingOf(m_paths.first())](std::size_t index) {
            m_waiting[index].bytes = encode(m_waiting[index].slide, ending, m_width);
        });
    }
    for (const Waiting &each : std::exchange(m_waiting, {})) {
        m_lastFrame = each.image;
        if (m_gif)
            m_animation += each.bytes;
        else
            m_files.add(m_paths.at(m_numbered++), each.bytes);
    }
}

void SlideFiles::commit()
{
    flush();
    if (m_pdf)
        m_files.add(m_paths.first(), m_pdf->finish());
    if (m_gif)
        m_files.add(m_paths.first(), m_animation + GifParts::end());
    m_files.commit();
}

} // namespace stonestep
