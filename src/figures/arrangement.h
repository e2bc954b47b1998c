#pragma once

#include "painting/canvas.h"
#include "view/view.h"

#include <QMap>

#include <map>

namespace stonestep {

/// Where the panes go, in the window, on the projector and on a slide.
struct Arrangement {
    /// The user's own share of the room for what lies before a divider, by the divider's name.
    using Splits = QMap<QString, double>;

    /// A gap between panes.
    struct Divider {
        QString name;
        Qt::Orientation orientation = Qt::Horizontal; ///< The way that it moves.
        QRectF gap;
        QRectF room; ///< What it divides.

        double shareAt(QPointF point) const;
    };

    struct Request {
        Panes panes;
        double rowHeight = 0; ///< In units of Style::text.
        int size = 1;
        bool isProjected = false;  ///< The row runs across the top, and panes have no headings.
        double controlsHeight = 0; ///< Of the buttons of Play or Practice, which go under the explanation.
        bool rowLeads = false;     ///< It gets the most room, as in Play.
        Splits splits{};
    };

    Arrangement(const Request &request, const QRectF &area, const Style &style);

    std::map<Pane, QRectF> panes;
    QRectF controls;
    QList<Divider> dividers;

private:
    using Shares = std::vector<std::pair<Pane, double>>;

    /// Cuts a piece and a gap off the top or the left of `rest`.
    QRectF cut(QRectF &rest, Qt::Orientation orientation, double length, const QString &name);
    void share(const Shares &shares, QRectF area, Qt::Orientation orientation);
    void shareWithControls(const Shares &shares, QRectF area, bool areBeside, double height);

    Splits m_splits;
    QString m_prefix;
    double m_gap;
};

/// Draws the card behind a pane.
void paintCard(const Canvas &canvas, const Style &style, const QRectF &rect);
/// The part of a card that its figure may use.
QRectF cardContent(const Style &style, const QRectF &rect);

} // namespace stonestep
