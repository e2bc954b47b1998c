#pragma once

#include "export/gif.h"
#include "export/image_formats.h"
#include "io/files.h"
#include "platform/threads.h"

namespace stonestep {

/// Takes slides one after another, and makes one PDF, one GIF or numbered images of them. Images are painted
/// several at a time, on all cores. Everything throws Error.
class SlideFiles
{
public:
    /// There is a path for each file. Their ending chooses the format.
    SlideFiles(QStringList paths, const Theme &theme, int width);

    /// An animation shows it for that long.
    void add(Picture slide, int centiseconds);
    /// Lets go of the slides so far, and of the tables that they hold.
    void flush();
    /// Nothing is written before this.
    void commit();

private:
    struct Waiting {
        Picture slide;
        int centiseconds = 0;
        QImage image{};
        QByteArray bytes{};
        QString failure{};
    };

    /// Calls `work` with the index of each waiting slide.
    void inParallel(const std::function<void(std::size_t)> &work);

    QStringList m_paths;
    int m_width;
    qsizetype m_numbered = 0;
    FileBatch m_files;
    std::optional<PdfPages> m_pdf;
    std::optional<GifParts> m_gif;
    QByteArray m_animation;
    QImage m_lastFrame;
    std::vector<Waiting> m_waiting;
    platform::Workers m_workers{platform::Workers::Count::OnePerCore};
};

} // namespace stonestep
