#pragma once

#include "modes/activity.h"

namespace stonestep {

/// How a mode's activities are kept, so that leaving one and coming back loses no progress.
struct Keeping {
    /// The settings that tell it from another activity on the same problem and row.
    QStringList (*settingsOf)(const View &view);
    /// How far it has come, in a few words or none. Nothing if the user has not begun. Throws InputError.
    std::optional<QString> (*standingOf)(const QJsonObject &progress);
    /// A lesson that is opened has its own start afresh.
    bool restartsInLessons = false;
};

/// All that the rest of the program knows of a mode. Each mode's folder declares one.
struct ModeRules {
    const char *key;
    /// The run is of the view, and is not empty. Throws InputError if the progress is damaged.
    std::unique_ptr<Activity> (*begin)(const Run &run, const View &view, const QJsonObject &progress);
    /// Whether a pane has anything to show.
    bool (*offers)(const View &view, Pane pane);

    /// What it works on, when the user comes to it with this problem.
    SharedProblem (*problemFor)(const SharedProblem &problem) = [](const SharedProblem &same) {
        return same;
    };
    /// Why it cannot work on this problem; empty if it can.
    QString (*refusalOf)(const Problem &problem) = [](const Problem &) { return QString(); };

    std::optional<Pane> neededPane{}; ///< The user's answers or moves go there.
    bool rowLeads = false;            ///< It gets the most room.
    bool panelCoversPanes = false;    ///< They show only on slides.
    bool hidesRecurrence = false;
    std::optional<Keeping> keeping{};
};

const ModeRules &rulesOf(Mode mode);

bool offersMode(const SharedProblem &problem, Mode mode);
bool offersPane(const View &view, Pane pane);
Panes shownPanesOf(const View &view);

} // namespace stonestep
