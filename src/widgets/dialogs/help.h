#pragma once

#include "model/view.h"

class QWidget;

namespace stonestep {

void showRules(QWidget *parent, const View &view);
void showKeys(QWidget *parent);
void showAbout(QWidget *parent);

} // namespace stonestep
