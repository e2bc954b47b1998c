#pragma once

#include <QtGlobal>
#include <array>

namespace stonestep {

/// What the heatmap draws besides the board. Each member has an entry in kTableOptions.
struct TableLook {
    bool showsBestMoves = false; ///< In place of the heat.
    bool showsChoices = false;   ///< The best moves, as a second table beside the values.
    bool showsBestPath = false;
    bool showsAllCells = false;     ///< The finished table at every step.
    bool showsRelativeHeat = false; ///< Each diagonal has the whole ramp to itself.

    friend bool operator==(TableLook, TableLook) = default;
};

/// Declares one member of TableLook. Lessons, links, flags, menus, dialogs and the list of keys follow.
struct TableOption {
    bool TableLook::*field;
    const char *id;    ///< In a lesson, and the name of its action.
    int formatVersion; ///< Of the first lessons that could hold it.
    const char *label;
    const char *key = "";
    /// Null for an option that is about stepping, and so has no part in an export.
    const char *flag = nullptr;
    const char *help = nullptr;
    bool changesRow = false;             ///< As well as the table.
    bool changesText = false;            ///< A table that is exported as text.
    bool TableLook::*hiddenBy = nullptr; ///< While that is on, it has no effect.

    bool isAboutStepping() const { return flag == nullptr; }
};

inline constexpr std::array kTableOptions{
    TableOption{.field = &TableLook::showsAllCells,
                .id = "allCells",
                .formatVersion = 1,
                .label = QT_TRANSLATE_NOOP("Stonestep", "All C&ells"),
                .key = "A"},
    TableOption{.field = &TableLook::showsBestMoves,
                .id = "bestMoves",
                .formatVersion = 1,
                .label = QT_TRANSLATE_NOOP("Stonestep", "Best Mo&ves"),
                .key = "M",
                .flag = "best-moves",
                .help = QT_TRANSLATE_NOOP("Stonestep", "Show each cell's best move in place of its value.")},
    TableOption{
        .field = &TableLook::showsChoices,
        .id = "choices",
        .formatVersion = 2,
        .label = QT_TRANSLATE_NOOP("Stonestep", "&Choices Beside the Values"),
        .key = "C",
        .flag = "choices",
        .help = QT_TRANSLATE_NOOP("Stonestep", "Show the table of best moves beside the table of values."),
        .changesText = true,
        .hiddenBy = &TableLook::showsBestMoves},
    TableOption{.field = &TableLook::showsBestPath,
                .id = "bestPath",
                .formatVersion = 1,
                .label = QT_TRANSLATE_NOOP("Stonestep", "&Best Path"),
                .key = "P",
                .flag = "best-path",
                .help = QT_TRANSLATE_NOOP("Stonestep", "Mark the cells of the best solution."),
                .changesRow = true},
    TableOption{.field = &TableLook::showsRelativeHeat,
                .id = "relativeHeat",
                .formatVersion = 2,
                .label = QT_TRANSLATE_NOOP("Stonestep", "Colour Each &Diagonal by Itself"),
                .key = "D",
                .flag = "relative-heat",
                .help = QT_TRANSLATE_NOOP("Stonestep", "Colour each cell beside the others of its length.")}};

} // namespace stonestep
