#include "gcignore/support/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>

namespace gcignore {
namespace {

char lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

bool same_letters(std::string_view left, std::string_view right) {
    return std::equal(left.begin(), left.end(), right.begin(), right.end(),
                      [](char one, char other) { return lower(one) == lower(other); });
}

bool is_control(uint32_t code) {
    const bool line_or_direction = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || line_or_direction;
}

// The length of the printable UTF-8 character that starts `text`, or 0.
size_t printable_length(std::string_view text) {
    const uint32_t lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80) {
        return is_control(lead) ? 0 : 1;
    }
    const size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC0 || lead > 0xF4 || text.size() < length) {
        return 0;
    }
    uint32_t code = lead & (0x7FU >> length);
    for (const char next : text.substr(1, length - 1)) {
        const uint32_t byte = static_cast<unsigned char>(next);
        if ((byte & 0xC0U) != 0x80) {
            return 0;
        }
        code = code << 6U | (byte & 0x3FU);
    }
    constexpr std::array<uint32_t, 5> kShortestForm = {0, 0, 0x80, 0x800, 0x10000};
    const bool valid = code >= kShortestForm[length] && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
    return valid && !is_control(code) ? length : 0;
}

}  // namespace

std::string_view trim(std::string_view text) {
    constexpr std::string_view kSpace = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size()));
    return text.substr(0, text.find_last_not_of(kSpace) + 1);
}

bool list_contains(std::string_view list, std::string_view name) {
    while (!list.empty()) {
        const size_t end = std::min(list.find_first_of(", \t\r\n"), list.size());
        if (end > 0 && same_letters(list.substr(0, end), name)) {
            return true;
        }
        list.remove_prefix(std::min(end + 1, list.size()));
    }
    return false;
}

std::optional<bool> parse_switch(std::string_view text) {
    text = trim(text);
    if (list_contains("1,on,yes,true", text)) {
        return true;
    }
    if (text.empty() || list_contains("0,off,no,false,none", text)) {
        return false;
    }
    return std::nullopt;
}

std::optional<int> parse_percent(std::string_view text, int least, int most) {
    text = trim(text);
    if (!text.empty() && text.back() == '%') {
        text = trim(text.substr(0, text.size() - 1));
    }
    int value = 0;
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    if (error != std::errc() || stop != end || value < least || value > most) {
        return std::nullopt;
    }
    return value;
}

// By hand, because strtod follows the script's setlocale() and libc++ has no from_chars for doubles.
std::optional<double> parse_amount(std::string_view text, std::string_view unit, double most) {
    text = trim(text);
    if (text.size() > unit.size() && same_letters(text.substr(text.size() - unit.size()), unit)) {
        text = trim(text.substr(0, text.size() - unit.size()));
    }
    // PHP writes small floats with an exponent, as in ini_set($name, 0.00001).
    int exponent = 0;
    if (const size_t mark = text.find_first_of("eE"); mark != std::string_view::npos) {
        const char* end = text.data() + text.size();
        const auto [stop, error] = std::from_chars(text.data() + mark + 1, end, exponent);
        if (error != std::errc() || stop != end) {
            return std::nullopt;
        }
        text = text.substr(0, mark);
    }
    const size_t point = std::min(text.find_first_of(".,"), text.size());
    const size_t decimals = text.size() - std::min(point + 1, text.size());
    // "1,000" could mean one or a thousand.
    if (point + decimals == 0 || (decimals == 3 && text[point] == ',')) {
        return std::nullopt;
    }
    double value = 0;
    for (size_t index = 0; index < text.size(); ++index) {
        if (index != point && (text[index] < '0' || text[index] > '9')) {
            return std::nullopt;
        }
        value = index == point ? value : value * 10 + (text[index] - '0');
    }
    // A negative power of ten is not exact.
    const double power = exponent - static_cast<double>(decimals);
    value = power < 0 ? value / std::pow(10.0, -power) : value * std::pow(10.0, power);
    return value <= most ? std::optional(value) : std::nullopt;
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

std::string printable(std::string_view text) {
    constexpr std::string_view kDigits = "0123456789ABCDEF";
    std::string result;
    while (!text.empty()) {
        const size_t length = printable_length(text);
        if (length > 0) {
            result += text.substr(0, length);
        } else {
            const size_t byte = static_cast<unsigned char>(text[0]);
            result += {'\\', 'x', kDigits[byte / 16], kDigits[byte % 16]};
        }
        text.remove_prefix(std::max<size_t>(length, 1));
    }
    return result;
}

std::string printable_class(std::string_view name) {
    const size_t end = name.find('\0');
    if (end == std::string_view::npos) {
        return printable(name);
    }
    const std::string_view place = name.substr(end + 1);
    return printable(name.substr(0, end)) + "(" + printable(place.substr(0, place.rfind('$'))) + ")";
}

}  // namespace gcignore
