#pragma once

#include "boards/board.h"
#include "code/listing.h"
#include "painting/canvas.h"
#include "view/scene.h"

namespace stonestep {

/// Something to paint, at a size of its own. Every format scales the same picture.
struct Picture {
    QSizeF size;
    std::function<void(const Canvas &)> paint;
    QString title{}; ///< For the file's properties, which a viewer shows in its title bar.
};

enum class FigureKind { Table, Stones, Step, Calls, Cost, Code, Greedy };
QList<Name<FigureKind>> namesOf(FigureKind);

/// The pane that shows it; nothing for the whole step.
std::optional<Pane> paneOf(FigureKind kind);
/// Whether it shows the run itself, which only the board of a step carries. These do not show the table.
bool needsSteps(FigureKind kind);
bool changes(const TableOption &option, FigureKind kind);

/// A paper puts the words in a caption of its own.
enum class Title { Shown, None };

constexpr QSizeF kSlideSize{1280, 720};
constexpr int kDefaultWidth = 1600;
constexpr int kLeastWidth = 200;
constexpr int kMostWidth = 8000;

/// Throws InputError if the width is past its limits.
void checkWidth(int width);

/// The board that shows a figure of a finished run best.
Board finalBoardFor(FigureKind kind, const Run &run);

/// One page with the scene's banner and panes.
Picture slideOf(Board board, const Scene &scene, const Theme &theme, const QString &counter = {});

/// A figure that stands alone, with a title that says what it shows. A wider output gives a large table
/// more room for its numbers. Throws InputError.
Picture pictureOf(FigureKind kind, const Board &board, const View &view, const Theme &theme, int width,
                  Title title = Title::Shown, Language language = Language::Python);

} // namespace stonestep
