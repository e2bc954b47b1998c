#pragma once

#include "figures/canvas.h"
#include "model/view.h"

#include <map>

namespace stonestep {

/// Where the panes go, in the window, on the projector and on a slide.
struct Arrangement {
    struct Request {
        Panes panes;
        double rowHeight = 0; ///< In units of Style::text.
        int size = 1;
        bool isProjected = false;  ///< The row runs across the top, and panes have no headings.
        double controlsHeight = 0; ///< Of the buttons of Play or Practice, which go under the explanation.
    };

    Arrangement(const Request &request, const QRectF &area, const Style &style);

    std::map<Pane, QRectF> panes;
    QRectF controls;
};

/// Draws the card behind a pane.
void paintCard(const Canvas &canvas, const Style &style, const QRectF &rect);
/// The part of a card that its figure may use.
QRectF cardContent(const Style &style, const QRectF &rect);

} // namespace stonestep
