// The result of analyze(). Class names are as PHP has them, and may hold any byte.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace gcignore {

struct Findings {
    struct Suggestion {
        std::string name;
        size_t count = 0;
        size_t saves = 0;
        // Printable.
        std::string path;
        bool in_cycles = false;
    };

    struct Leak {
        std::string name;
        size_t count = 0;
        size_t bytes = 0;
        std::string responsible;
    };

    struct Class {
        std::string name;
        size_t count = 0;
        size_t bytes = 0;
        size_t property_tables = 0;
    };

    size_t scan = 0;
    std::vector<Suggestion> suggestions;
    std::vector<Leak> leaks;
    std::vector<Class> classes;
};

}  // namespace gcignore
