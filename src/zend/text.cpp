#include "gcignore/zend/text.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "gcignore/zend/php.h"

extern "C" {
#include <ext/standard/html.h>
}

namespace gcignore {
namespace {

bool is_control(uint32_t code) {
    const bool line_or_direction = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || line_or_direction;
}

// The type of the status differs between versions.
template <typename Status>
std::optional<uint32_t> decode(unsigned (*next_character)(const unsigned char*, size_t, size_t*, Status*),
                               std::string_view text, size_t& length) {
    Status status = FAILURE;
    const uint32_t code =
        next_character(reinterpret_cast<const unsigned char*>(text.data()), text.size(), &length, &status);
    return status == SUCCESS ? std::optional(code) : std::nullopt;
}

// The length of the printable UTF-8 character that starts `text`, or 0.
size_t printable_length(std::string_view text) {
    size_t length = 0;
    const std::optional<uint32_t> code = decode(php_next_utf8_char, text, length);
    return code && !is_control(*code) ? length : 0;
}

// The ini parser turns "on" and "off" into "1" and "", and nobody means a file of that name. /dev/stderr
// cannot be opened where it is a socket, as under systemd.
Destination::Kind kind_named(std::string_view name) {
    using Kind = Destination::Kind;
    if (const std::optional<bool> on = parse_switch(name)) {
        return *on ? Kind::StandardError : Kind::None;
    }
    if (list_contains("stderr,php://stderr,/dev/stderr", name)) {
        return Kind::StandardError;
    }
    if (list_contains("stdout,php://stdout,/dev/stdout", name)) {
        return Kind::StandardOutput;
    }
    return list_contains("syslog", name) ? Kind::Syslog : Kind::File;
}

}  // namespace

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

// Unlike strtod, zend_strtod does not follow the script's setlocale().
std::optional<double> parse_amount(std::string_view text, std::string_view unit, double most) {
    text = trim(text);
    if (text.size() > unit.size() && same_letters(text.substr(text.size() - unit.size()), unit)) {
        text = trim(text.substr(0, text.size() - unit.size()));
    }
    std::array<char, 128> number{};
    // "1,000" could mean one or a thousand.
    const bool is_ambiguous = text.size() >= 4 && text[text.size() - 4] == ',';
    if (text.empty() || text.size() >= number.size() || text[0] == '-' || text[0] == '+' || is_ambiguous) {
        return std::nullopt;
    }
    std::replace_copy(text.begin(), text.end(), number.begin(), ',', '.');
    const char* end = nullptr;
    const double value = zend_strtod(number.data(), &end);
    return end == number.data() + text.size() && value <= most ? std::optional(value) : std::nullopt;
}

Destination parse_destination(std::string_view text) {
    text = trim(text);
    return {kind_named(text), std::string(text)};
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
