#pragma once

namespace stonestep {

/// What a piece of text or a mark stands for. The theme gives each tone a colour and a line style.
enum class Tone { Plain, First, Second, Quiet, Good, Bad, Changed, Alice, Bob };

/// The colour of an option that is written out, and not one of a loop's. It never changes.
constexpr Tone toneOfOption(int option)
{
    return option % 2 == 0 ? Tone::First : Tone::Second;
}

} // namespace stonestep
