#pragma once

#include "view/view.h"
#include "widgets/dialogs/key_list.h"

class QWidget;

namespace stonestep {

void showRules(QWidget *parent, const View &view);
void showKeys(QWidget *parent, const QList<KeyGroup> &groups);
void showAbout(QWidget *parent);

} // namespace stonestep
