#include "gcignore/support/text.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace gcignore {

std::string_view trim(std::string_view text) {
    constexpr std::string_view kSpace = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size()));
    return text.substr(0, text.find_last_not_of(kSpace) + 1);
}

std::string with_decimals(double value, int decimals) {
    const auto unit = static_cast<uint64_t>(std::llround(std::pow(10.0, decimals)));
    const auto units = static_cast<uint64_t>(std::llround(value * static_cast<double>(unit)));
    return std::to_string(units / unit) + "." + std::to_string(unit + units % unit).substr(1);
}

std::string grouped(size_t value) {
    std::string digits = std::to_string(value);
    for (size_t end = digits.size(); end > 3; end -= 3) {
        digits.insert(end - 3, ",");
    }
    return digits;
}

std::string duration(double seconds) {
    if (seconds < 1e-3) {
        return with_decimals(seconds * 1e6, 1) + " us";
    }
    return seconds < 1 ? with_decimals(seconds * 1e3, 1) + " ms" : with_decimals(seconds, 1) + " s";
}

std::string memory_size(size_t bytes) {
    constexpr double kUnit = 1024;
    const double kibibytes = static_cast<double>(bytes) / kUnit;
    return kibibytes < kUnit ? with_decimals(kibibytes, 1) + " KiB"
                             : with_decimals(kibibytes / kUnit, 1) + " MiB";
}

std::string percentage(double share) {
    return with_decimals(share * 100, 1) + "%";
}

std::string whole_percent(double share) {
    return share < 0.01 ? "under 1%" : std::to_string(std::lround(share * 100)) + "%";
}

}  // namespace gcignore
