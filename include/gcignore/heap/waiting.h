// The values that a Walk has found and not yet read.
#pragma once

#include <cstdlib>
#include <new>

#include "gcignore/heap/access_path.h"

namespace gcignore {

struct Waiting {
    AccessPath path;
    zend_refcounted* value = nullptr;
};

// Not a std::vector, which would copy millions of entries in one slice to grow. realloc remaps them.
class WaitingStack {
public:
    WaitingStack() = default;
    WaitingStack(const WaitingStack&) = delete;
    WaitingStack& operator=(const WaitingStack&) = delete;
    ~WaitingStack() { std::free(entries_); }

    [[nodiscard]] size_t size() const { return size_; }

    // Throws std::bad_alloc.
    zend_always_inline void push(zend_refcounted* value, AccessPath path) {
        if (UNEXPECTED(size_ == room_)) {
            grow();
        }
        Waiting& entry = entries_[size_++];
        entry.path = path;
        entry.value = value;
    }

    void pop_into(Waiting& entry) { entry = entries_[--size_]; }

private:
    zend_never_inline void grow() {
        constexpr size_t kFirstRoom = 1024;
        const size_t room = room_ == 0 ? kFirstRoom : 2 * room_;
        void* entries = std::realloc(static_cast<void*>(entries_), room * sizeof(Waiting));
        if (entries == nullptr) {
            throw std::bad_alloc();
        }
        entries_ = static_cast<Waiting*>(entries);
        room_ = room;
    }

    Waiting* entries_ = nullptr;
    size_t size_ = 0;
    size_t room_ = 0;
};

}  // namespace gcignore
