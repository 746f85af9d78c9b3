// Text from users, read with PHP's own functions: settings on the way in, and names on their way to a report.
#pragma once

#include <optional>

#include "gcignore/support/destination.h"
#include "gcignore/support/text.h"
#include "gcignore/zend/php.h"

namespace gcignore {

// In either case.
inline bool same_letters(std::string_view left, std::string_view right) {
    return left.size() == right.size() &&
           zend_binary_strcasecmp(left.data(), left.size(), right.data(), right.size()) == 0;
}

// Whether a list such as "DOM, simplexml" has `name` in it, in any letter case.
bool list_contains(std::string_view list, std::string_view name);

// The words that php.ini knows for on and off, in any letter case.
std::optional<bool> parse_switch(std::string_view text);

// A whole number from `least` to `most`, with or without a percent sign.
std::optional<int> parse_percent(std::string_view text, int least, int most);

// A number from 0 to `most`, with a point or a comma before any decimals, and with or without `unit`.
std::optional<double> parse_amount(std::string_view text, std::string_view unit, double most);

// The rest throws std::bad_alloc.

// Any text that is not a known word is a path.
Destination parse_destination(std::string_view text);

// `text` with control characters and malformed UTF-8 written as \xNN, so that it cannot drive a terminal
// or forge a line.
std::string printable(std::string_view text);

// The same for a class name. That of an anonymous class has a NUL byte, then its file and line.
std::string printable_class(std::string_view name);

}  // namespace gcignore
