#pragma once

#include <cstdint>
#include <optional>

namespace stonestep::platform {

/// usKeyAt() for the codes that a PC's keyboard itself sends.
std::optional<char> usKeyAtPcCode(std::uint32_t code);

} // namespace stonestep::platform
