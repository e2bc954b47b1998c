#pragma once

#include "lessons/lecture.h"
#include "lessons/link.h"
#include "widgets/parts/notice_bar.h"

namespace stonestep {

/// What is on screen, at this step.
Link linkToScreen(Session &session, const Lecture &lecture);

/// Shows what the link holds. The lesson stays open, Undo brings the row back, and an attempt of the user's
/// own stays until they choose the link's. Throws InputError.
void followLink(const Link &link, Session &session, Lecture &lecture, NoticeBar &noticeBar);

} // namespace stonestep
