#include "widgets/window/link_commands.h"

namespace stonestep {
namespace {

void offerAttempt(const QString &theirs, Session &session, NoticeBar &noticeBar)
{
    const auto show = [theirs, &session, &noticeBar] {
        const auto bringBack = [own = session.attempt(), &session] { session.setAttempt(own); };
        session.setAttempt({theirs});
        noticeBar.offer(Tr::tr("This is the recurrence from the link."),
                        {{Tr::tr("Bring Mine Back"), bringBack}});
    };
    noticeBar.offer(Tr::tr("The link holds a recurrence, but you have written one of your own here."),
                    {{Tr::tr("Replace Mine with the Link's"), show}});
}

} // namespace

Link linkToScreen(const Session &session, const Lecture &lecture)
{
    Link link{lecture.currentView()};
    View &view = link.scene.view;
    if (view.isText()) // Only a lesson can lead on from its lines.
        view = {.setup = view.setup};
    if (view.mode == Mode::Write)
        link.attempt = session.attempt().text;
    return link;
}

void followLink(const Link &link, Session &session, Lecture &lecture, NoticeBar &noticeBar)
{
    View view = link.scene.view;
    view.lines.clear();
    lecture.leaveScene();
    session.start(view, link.scene.from);
    noticeBar.clear();
    const QString own = session.attempt().text;
    if (link.attempt.isEmpty() || link.attempt == own)
        return;
    if (own.trimmed().isEmpty())
        session.setAttempt({link.attempt});
    else
        offerAttempt(link.attempt, session, noticeBar);
}

} // namespace stonestep
