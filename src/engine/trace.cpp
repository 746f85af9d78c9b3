#include "gcignore/engine/trace.h"

#include "gcignore/core/allocation.h"
#include "gcignore/engine/admission.h"
#include "gcignore/engine/root_buffer.h"
#include "gcignore/engine/store.h"
#include "gcignore/engine/variables.h"

namespace gcignore {
namespace {

constexpr uint32_t kPiece = 256;

}  // namespace

// A WeakMap does not keep its values alive, and an untested get_gc may not bear being called at any moment.
inline Children Trace::strong_children_of(zend_object* object) const {
    if (original_handlers_of(object)->get_gc == zend_std_get_gc && !is_lazy(object)) {
        return properties_of(object);
    }
    const bool admitted = object->handlers == &std_object_handlers || hidden_table_of(object) != nullptr;
    const Refusal refusal = admitted ? Refusal::None : admit(object).refusal;
    const bool readable = (refusal == Refusal::None || refusal == Refusal::SplArray) &&
                          !frees_in_place(object->ce) && !changing_.contains(object);
    return readable ? children_from_get_gc(object) : properties_of(object);
}

inline void Trace::push(const zval* value) {
    if (Z_COLLECTABLE_P(value) || Z_ISREF_P(value)) {
        pending_.push_back(Z_COUNTED_P(value));
    }
}

inline void Trace::push_elements(const HashTable* array, uint32_t first) {
    uint32_t end = array->nNumUsed;
    if (end - first > kPiece) {
        end = first + kPiece;
        remainders_.push_back({array, end});
    }
    for_each_value(array, first, end, [this](const zval* value) { push(value); });
}

inline bool Trace::refill() {
    while (pending_.empty() && !remainders_.empty()) {
        const Remainder rest = remainders_.back();
        remainders_.pop_back();
        push_elements(rest.array, rest.position);
    }
    return !pending_.empty();
}

inline void Trace::enter_object(zend_object* object) {
    if (!is_whole(object) || !reached_.insert(object->handle)) {
        return;
    }
    if (unbuffers_) {
        unbuffer(object);
    }
    const Children children = strong_children_of(object);
    for_each_slot(children, [this](const zval* value) { push(value); });
    if (children.table != nullptr) {
        pending_.push_back(as_counted(children.table));
    }
}

inline bool Trace::enter_shared(zend_refcounted* value) {
    if (!is_whole(value) || (GC_REFCOUNT(value) > 1 && !shared_.insert(value).second)) {
        return false;
    }
    if (unbuffers_) {
        unbuffer(value);
    }
    return true;
}

// Nearly every step is a cache miss, so values wait in a short queue while they are fetched. An array goes
// through it twice: for its header, and then for its elements.
void Trace::drain() {
    constexpr size_t kQueue = 16;
    constexpr size_t kCacheLine = 64;
    struct Fetch {
        zend_refcounted* value;
        bool elements;
    };
    std::array<Fetch, kQueue> queue{};
    size_t head = 0;
    size_t tail = 0;
    for (;;) {
        while (tail - head < kQueue && refill()) {
            zend_refcounted* next = pending_.back();
            pending_.pop_back();
            prefetch(next);
            prefetch(reinterpret_cast<const char*>(next) + kCacheLine);
            queue[tail++ % kQueue] = {next, false};
        }
        if (head == tail) {
            return;
        }
        const auto [value, elements] = queue[head++ % kQueue];
        if (elements) {
            push_elements(as_array(value), 0);
        } else if (GC_TYPE(value) == IS_OBJECT) {
            enter_object(as_object(value));
        } else if (!enter_shared(value)) {
            continue;
        } else if (GC_TYPE(value) == IS_REFERENCE) {
            push(&reinterpret_cast<zend_reference*>(value)->val);
        } else {
            prefetch(as_array(value)->arData);
            prefetch(reinterpret_cast<const char*>(as_array(value)->arData) + kCacheLine);
            queue[tail++ % kQueue] = {value, true};
        }
    }
}

bool Trace::search_store() {
    return try_allocating([this] { changing_.search_store(); });
}

void Trace::run() {
    *this = {};
    unbuffers_ = can_unbuffer_many();
    // Out of memory, what has been reached so far is still alive.
    static_cast<void>(try_allocating([this] {
        changing_ = ChangingObjects::now();
        if (const zend_refcounted* session = session_reference()) {
            shared_.insert(session);
        }
        reached_.make_room(object_slots());
        for_each_variable([this](const zval* value) { push(value); });
        drain();
    }));
    shared_ = {};
    pending_ = std::vector<zend_refcounted*>();
    release_get_gc_buffer();
}

}  // namespace gcignore
