#include "gcignore/report/json.h"

#include "gcignore/support/text.h"

namespace gcignore {

std::string json_string(std::string_view text) {
    std::string json = "\"";
    for (const char letter : text) {
        constexpr std::string_view kDigits = "0123456789abcdef";
        if (const size_t byte = static_cast<unsigned char>(letter); byte < ' ') {
            json += {'\\', 'u', '0', '0', kDigits[byte / 16], kDigits[byte % 16]};
        } else {
            json += letter == '"' || letter == '\\' ? "\\" : "";
            json += letter;
        }
    }
    return json + "\"";
}

JsonLine& JsonLine::add(std::string_view key, const std::string& json) {
    members_ += (members_.empty() ? "" : ",") + json_string(key) + ":" + json;
    return *this;
}

JsonLine& JsonLine::text(std::string_view key, std::string_view value) {
    return add(key, json_string(value));
}

JsonLine& JsonLine::count(std::string_view key, uint64_t value) {
    return add(key, std::to_string(value));
}

JsonLine& JsonLine::seconds(std::string_view key, Seconds value) {
    return add(key, with_decimals(value, 6));
}

JsonLine& JsonLine::list(std::string_view key, const std::vector<JsonLine>& items) {
    std::string json;
    for (const JsonLine& item : items) {
        json += (json.empty() ? "{" : ",{") + item.members_ + "}";
    }
    return add(key, "[" + json + "]");
}

}  // namespace gcignore
