#include "platform/desktop/pc_keyboard.h"

#include <array>
#include <string_view>
#include <utility>

namespace stonestep::platform {

std::optional<char> usKeyAtPcCode(std::uint32_t code)
{
    // Each row of keys, after the code of its first.
    constexpr std::array<std::pair<std::uint32_t, std::string_view>, 4> kRows{
        {{2, "1234567890-="}, {16, "QWERTYUIOP[]"}, {30, "ASDFGHJKL;'"}, {44, "ZXCVBNM,./"}}};
    for (const auto &[first, keys] : kRows) {
        if (code >= first && code - first < keys.size())
            return keys[code - first];
    }
    return std::nullopt;
}

} // namespace stonestep::platform
