#include "export/slide_files.h"

#include "base/error.h"

namespace stonestep {

SlideFiles::SlideFiles(QStringList paths, const Theme &theme, int width)
    : m_paths(std::move(paths)), m_width(width)
{
    if (endingOf(m_paths.first()) == u"pdf")
        m_pdf.emplace(PdfPages::pageOf(kSlideSize));
    if (endingOf(m_paths.first()) == u"gif")
        m_gif.emplace(theme, sizeAt({kSlideSize, {}}, width));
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

void SlideFiles::flush()
{
    for (Waiting &each : m_waiting) {
        m_workers.start([this, &each] {
            each.failure = failureOf([&] {
                each.bytes = m_gif ? m_gif->indexed(toImage(each.slide, m_width))
                                   : encode(each.slide, endingOf(std::as_const(m_paths).first()), m_width);
            });
        });
    }
    m_workers.waitForDone();
    for (Waiting &each : std::exchange(m_waiting, {})) {
        if (!each.failure.isEmpty())
            throw Error(each.failure);
        if (m_gif)
            m_gif->add(std::move(each.bytes), each.centiseconds);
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
        m_files.add(m_paths.first(), m_gif->finish());
    m_files.commit();
}

} // namespace stonestep
