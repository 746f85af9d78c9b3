// Numbers as people read them.
#pragma once

#include <string>
#include <string_view>

namespace gcignore {

std::string_view trim(std::string_view text);

// A number that is not negative, with a point: printf would follow the script's setlocale().
std::string with_decimals(double value, int decimals);

// Such as "1,234", "12.5 ms", "1.5 MiB" and, for 0.25, "25.0%".
std::string grouped(size_t value);
std::string duration(double seconds);
std::string memory_size(size_t bytes);
std::string percentage(double share);
// "25%", or "under 1%".
std::string whole_percent(double share);

}  // namespace gcignore
