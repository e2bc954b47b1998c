#include "widgets/stage/mode_panels.h"

#include "modes/play/panel/play_panel.h"
#include "modes/practice/panel/practice_panel.h"
#include "modes/write/panel/write_panel.h"

namespace stonestep {

ModePanel *makePanel(Mode mode, Session &session, QWidget *parent)
{
    switch (mode) {
    case Mode::Practice: return new PracticePanel(session, parent);
    case Mode::Play: return new PlayPanel(session, parent);
    case Mode::Write: return new WritePanel(session, parent);
    case Mode::Learn: break;
    }
    return nullptr;
}

} // namespace stonestep
