#include "widgets/window/link_commands.h"

namespace stonestep {

Link linkToScreen(Session &session, const Lecture &lecture)
{
    Link link{lecture.currentView()};
    View &view = link.scene.view;
    if (view.isText()) // Only a lesson can lead on from its lines.
        view = {.setup = view.setup};
    if (view.mode == Mode::Write)
        link.attempt = session.attempts().inEditor(*view.setup.problem).attempt.text;
    return link;
}

void followLink(const Link &link, Session &session, Lecture &lecture, NoticeBar &noticeBar)
{
    View view = link.scene.view;
    view.lines.clear();
    noticeBar.clear();
    lecture.leaveScene();
    session.start(view, link.scene.from);
    if (view.mode == Mode::Write && !link.attempt.trimmed().isEmpty())
        session.attempts().addFromLink(*view.setup.problem, link.attempt);
}

} // namespace stonestep
