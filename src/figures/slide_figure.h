#pragma once

#include "code/listing.h"
#include "figures/arrangement.h"
#include "figures/figure.h"
#include "view/scene.h"

namespace stonestep {

/// A scene's title and note, across the top of a slide or of the projector.
class Banner
{
public:
    /// `counter` goes at the right: "3 / 15".
    Banner(const Scene &scene, const Style &style, double width, QString counter = {});

    /// 0 for a scene without words.
    double height() const;
    void paint(const Canvas &canvas, QPointF topLeft) const;

private:
    /// Lines that run from right to left are set against the right. Returns the y below them.
    double paintLines(const Canvas &canvas, QPointF top, const QStringList &lines, Font type,
                      const QColor &colour) const;

    Style m_style;
    double m_width;
    double m_room = 0; ///< The width that the counter leaves for the words.
    QString m_counter;
    Font m_titleType;
    Font m_noteType;
    QStringList m_title;
    QStringList m_note;
    double m_noteIndent = 0; ///< Past the title, where both fit on one line.
};

/// A whole step on one page: the scene's banner and its panes.
class SlideFigure final : public Figure
{
public:
    /// What the scene's mode makes of its panes.
    struct Staging {
        Panes panes;
        bool rowLeads = false;
    };

    /// The scene outlives it.
    SlideFigure(const Board &board, const Theme &theme, const QRectF &area, const Scene &scene,
                Staging staging, QString counter = {});

    void paint(const Canvas &canvas) const override;

private:
    Arrangement arrangedIn(const QRectF &area) const;
    std::unique_ptr<Figure> figureOf(Pane pane, const QRectF &content,
                                     const std::optional<Listing> &listing) const;

    const Scene &m_scene;
    Staging m_staging;
    QString m_counter;
};

} // namespace stonestep
