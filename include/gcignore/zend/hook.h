#pragma once

#include "gcignore/zend/php.h"

namespace gcignore {

// One link in a chain of function pointers that several extensions replace. Process-wide, and changed only
// as the module starts and ends.
template <typename Function>
class Hook {
public:
    void install(Function*& pointer, Function* replacement) {
        if (ours_ == nullptr) {
            next_ = pointer;
            pointer = ours_ = replacement;
        }
    }

    // If another link has come on top, ours stays in the chain, and must then only pass calls on.
    void remove(Function*& pointer) {
        if (pointer == ours_) {
            pointer = next_;
            ours_ = nullptr;
        }
    }

    // May be null.
    [[nodiscard]] Function* next() const { return next_; }

private:
    Function* ours_ = nullptr;
    Function* next_ = nullptr;
};

}  // namespace gcignore
