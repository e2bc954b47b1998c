#pragma once

#include "problems/setup.h"

class QWidget;

namespace stonestep {

void showRules(QWidget *parent, const Setup &setup);
void showKeys(QWidget *parent);
void showAbout(QWidget *parent);

} // namespace stonestep
