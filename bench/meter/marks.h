// Counts what the engine's collector marks, from the colours that it leaves. Shares no code with gcignore.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>

namespace meter {

// Forks, runs `prepare` and `collect` in the child, and gives the objects and array elements marked.
std::optional<size_t> count_marks(const std::function<void()>& prepare, int (*collect)());

}  // namespace meter
