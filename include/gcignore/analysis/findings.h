// What analyze() and the report learn of the heap. Class names are as PHP has them, and may hold any byte,
// until the reporter has made them printable.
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
        // Source code cannot name an anonymous class.
        bool is_nameable = true;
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

    struct Array {
        // Printable.
        std::string path;
        size_t elements = 0;
        // By the next young collection.
        bool is_skipped = false;
    };

    struct Holder {
        // Printable.
        std::string path;
        size_t bytes = 0;
        size_t count = 0;
    };

    // In bytes. The first four make up what is in use on PHP's heap.
    struct Memory {
        size_t live = 0;
        size_t garbage = 0;
        size_t code = 0;
        size_t other = 0;
        // Free space in the allocator's chunks.
        size_t unused = 0;
        // Resident outside PHP's heap.
        size_t native = 0;

        // What counts against memory_limit.
        [[nodiscard]] size_t reserved() const { return live + garbage + code + other + unused; }
    };

    // What a full collection would free.
    struct Garbage {
        // With the strings and arrays that go with it.
        size_t bytes = 0;
        size_t objects = 0;
        // Of those objects: how many hiding keeps, and the most that hang together.
        size_t leaked = 0;
        size_t largest_piece = 0;
        // Of the objects that lie on the cycles, and a printable cycle through one of the first class.
        std::vector<Class> classes;
        std::string cycle;
        // The commonest class whose objects belong to an extension that may hold memory of its own for them.
        Class native{};
    };

    [[nodiscard]] size_t largest_holding() const { return holders.empty() ? 0 : holders.front().bytes; }

    // In use on PHP's heap.
    size_t memory = 0;
    size_t scan = 0;
    std::vector<Suggestion> suggestions;
    std::vector<Leak> leaks;
    std::vector<Class> classes;
    std::vector<Array> arrays;
    Garbage garbage;
    std::vector<Holder> holders;
    Memory uses;
};

}  // namespace gcignore
