#pragma once

#include "boards/board.h"
#include "code/listing.h"
#include "painting/canvas.h"
#include "view/view.h"

// The figures that can stand alone, each at the size that suits it. All of them throw InputError.

namespace stonestep {

/// A figure, with the lines of text that go under its title.
struct Plate {
    Style style;
    QStringList notes;
    QSizeF size;
    std::function<void(const Canvas &, const QRectF &)> paint;
};

Plate tablePlate(const Board &board, TableLook look, const Theme &theme, int outputWidth, bool isTitled);
Plate stonesPlate(Board board, TableLook look, const Theme &theme);

// These take a board of Learn.
Plate callsPlate(const Board &board, const Theme &theme);
Plate costPlate(const Board &board, const Theme &theme);
Plate codePlate(const Board &board, const Theme &theme, Language language);
Plate greedyPlate(const Board &board, const Theme &theme);

} // namespace stonestep
