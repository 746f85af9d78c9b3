// One JSON object on one line. All of it throws std::bad_alloc.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "gcignore/support/time.h"

namespace gcignore {

// In quotes. The text must be UTF-8, as all that printable() gives is.
std::string json_string(std::string_view text);

class JsonLine {
public:
    JsonLine& text(std::string_view key, std::string_view value);
    JsonLine& count(std::string_view key, uint64_t value);
    // To the microsecond.
    JsonLine& seconds(std::string_view key, Seconds value);
    JsonLine& list(std::string_view key, const std::vector<JsonLine>& items);

    // With its newline.
    [[nodiscard]] std::string finish() const { return "{" + members_ + "}\n"; }

private:
    JsonLine& add(std::string_view key, const std::string& json);

    std::string members_;
};

}  // namespace gcignore
