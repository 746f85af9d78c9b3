// Text from and for users: settings on the way in, names and numbers on the way out.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gcignore {

// Whether a list such as "DOM, simplexml" has `name` in it, in any letter case.
bool list_contains(std::string_view list, std::string_view name);

// The words that php.ini knows for on and off, in any letter case.
std::optional<bool> parse_switch(std::string_view text);

// A whole number from `least` to `most`, with or without a percent sign.
std::optional<int> parse_percent(std::string_view text, int least, int most);

// A number from 0 to `most`, with a point or a comma before any decimals, and with or without `unit`.
std::optional<double> parse_amount(std::string_view text, std::string_view unit, double most);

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

// `text` with control characters and malformed UTF-8 written as \xNN, so that it cannot drive a terminal
// or forge a line.
std::string printable(std::string_view text);

// The same for a class name. That of an anonymous class has a NUL byte, then its file and line.
std::string printable_class(std::string_view name);

}  // namespace gcignore
