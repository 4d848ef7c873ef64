// What both the server and the terminal client say of `moderate`.
#pragma once

#include "naval/base/language.hpp"

namespace naval {

inline constexpr Msgid help_for_moderators = msgid(
    "For moderators. A measure with report=ID closes that report.\n"
    "moderate reports [state=closed]\n"
    "moderate report|dismiss ID\n"
    "moderate mute|ban NAME for=12h|3d|ever REASON\n"
    "moderate unmute|unban NAME\n"
    "moderate rename NAME NEW REASON\n"
    "moderate reset-standing NAME REASON\n"
    "moderate remove-score|cancel-tournament ID REASON\n"
    "moderate log [player=NAME] [in_force=yes]");

}  // namespace naval
