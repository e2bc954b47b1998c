#include "widgets/parts/preview.h"

#include "export/image_formats.h"

namespace stonestep {

Preview::Preview(QWidget *parent) : QWidget(parent)
{
    setMinimumSize(320, 240);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Preview::setPicture(std::optional<Picture> picture)
{
    m_picture = std::move(picture);
    update();
}

void Preview::setText(const QString &text)
{
    constexpr QSizeF kPage(640, 440);
    QStringList lines;
    for (const QStringView line : text.tokenize(u'\n')) {
        if (lines.size() < 21)
            lines << line.left(100).toString();
    }
    setPicture(Picture{kPage, [lines, kPage, colours = palette()](const Canvas &canvas) {
                           canvas.fill({{}, kPage}, colours.base().color());
                           canvas.paragraph({14, 12}, lines, {.pixels = 15, .isCode = true},
                                            colours.text().color());
                       }});
}

void Preview::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const Canvas canvas(painter);
    canvas.box(rect(), 8, palette().alternateBase().color());
    if (!m_picture)
        return;
    const QRectF page = canvas.snapped(centredOn(
        QRectF(rect()).center(), m_picture->size.scaled(inset(rect(), 12).size(), Qt::KeepAspectRatio)));
    canvas.fill(inset(page, -1), palette().mid().color());
    painter.drawImage(page, toImage(*m_picture, qRound(page.width() * devicePixelRatioF())));
}

} // namespace stonestep
