#pragma once

class QWidget;

namespace stonestep {

/// Makes Tab follow the layouts inside `root`, whatever the order in which its controls were made.
void orderTabsAsLaidOut(QWidget *root);

} // namespace stonestep
