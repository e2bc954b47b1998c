#pragma once

#include "problems/problem.h"

class QWidget;

namespace stonestep {

void showRules(QWidget *parent, const Problem &problem);
void showKeys(QWidget *parent);
void showAbout(QWidget *parent);

} // namespace stonestep
