// PHP's headers, and the layouts and conventions of the engine that differ between versions or are private.
#pragma once

#ifdef HAVE_CONFIG_H
#include "config.h"
#endif

#include <cstdint>
#include <string_view>

#if defined(_WIN32) && defined(ZTS)
// PHP's headers give these no C linkage, and MSVC would import them by C++ names.
extern "C" __declspec(dllimport) int basic_globals_id;
extern "C" __declspec(dllimport) int output_globals_id;
#endif

#include <php.h>

#if PHP_VERSION_ID < 80100 || (PHP_VERSION_ID >= 80700 && !defined(GCIGNORE_UNTESTED_PHP))
#error "gcignore supports PHP 8.1 to 8.6: its safety rests on details of those versions' cycle collector."
#endif

#include <zend_closures.h>
#include <zend_exceptions.h>
#include <zend_fibers.h>
#include <zend_generators.h>
#include <zend_weakrefs.h>

#if defined(ZTS) && defined(COMPILE_DL_GCIGNORE)
ZEND_TSRMLS_CACHE_EXTERN()
#endif

namespace gcignore {

// How a hook or a handler, to which the engine passes no context, finds its part. Set by module.cpp.
template <typename Part>
inline TSRM_TLS Part* this_thread = nullptr;

// The colours of zend_gc.c, as they lie in GC_INFO. tests/hazards fails if they move.
enum class Colour : uint32_t { Black = 0, White = 0x100000, Grey = 0x200000, Purple = 0x300000 };

template <typename Counted>
Colour colour_of(const Counted* value) {
    return static_cast<Colour>(GC_INFO(value) & static_cast<uint32_t>(Colour::Purple));
}

template <typename Counted>
void set_colour(Counted* value, Colour colour) {
    GC_TYPE_INFO(value) &= ~(static_cast<uint32_t>(Colour::Purple) << GC_INFO_SHIFT);
    GC_TYPE_INFO(value) |= static_cast<uint32_t>(colour) << GC_INFO_SHIFT;
}

// Outside a collection's marking, GC_INFO is non-zero exactly for the values in the root buffer.
template <typename Counted>
bool is_buffered(const Counted* value) {
    return GC_INFO(value) != 0;
}

// From 8.3 a WeakMap's value is alive only while the map and the key both are.
constexpr bool kWeakMapValuesNeedTheirKey = PHP_VERSION_ID >= 80300;

inline std::string_view view(const zend_string* text) {
    return {ZSTR_VAL(text), ZSTR_LEN(text)};
}

// Null if there is no such setting.
inline zend_ini_entry* setting_named(std::string_view name) {
    return static_cast<zend_ini_entry*>(zend_hash_str_find_ptr(EG(ini_directives), name.data(), name.size()));
}

// The engine does not export WeakMap's class entry. The class is final.
inline bool is_weak_map(const zend_class_entry* ce) {
    return view(ce->name) == "WeakMap";
}

inline bool is_lazy([[maybe_unused]] zend_object* object) {
#if PHP_VERSION_ID >= 80400
    return zend_object_is_lazy(object);
#else
    return false;
#endif
}

// ext-ds from version 2, or null. See hiding/shared_buffers.h.
inline const zend_module_entry* module_with_shared_buffers() {
    const auto* module =
        static_cast<zend_module_entry*>(zend_hash_str_find_ptr(&module_registry, ZEND_STRL("ds")));
    const bool is_first_version = module != nullptr && module->version != nullptr &&
                                  std::string_view(module->version).substr(0, 2) == "1.";
    return is_first_version ? nullptr : module;
}

// Before 8.4.18, zend_lazy_object_clone runs __clone() before it has recorded the new proxy, whose get_gc
// then follows a null pointer.
inline bool is_unrecorded_proxy([[maybe_unused]] zend_object* object) {
#if PHP_VERSION_ID >= 80400
    return is_lazy(object) && !zend_hash_index_exists(&EG(lazy_objects_store).infos, object->handle);
#else
    return false;
#endif
}

// From 8.2 a packed array holds bare values.
inline size_t element_size([[maybe_unused]] const HashTable* table) {
#if PHP_VERSION_ID >= 80200
    return ZEND_HASH_ELEMENT_SIZE(table);
#else
    return sizeof(Bucket);
#endif
}

// The value at `position` (below nNumUsed) of a table.
inline zval* element_at(const HashTable* table, uint32_t position) {
    return reinterpret_cast<zval*>(reinterpret_cast<char*>(table->arData) + position * element_size(table));
}

inline zval* behind_indirect(zval* value) {
    return Z_TYPE_P(value) == IS_INDIRECT ? Z_INDIRECT_P(value) : value;
}

inline zval* value_at(const HashTable* table, uint32_t position) {
    return behind_indirect(element_at(table, position));
}

// An object's handlers may sit at the end of a larger structure.
inline char* start_of(zend_object* object) {
    return reinterpret_cast<char*>(object) - object->handlers->offset;
}

inline const char* start_of(const zend_object* object) {
    return reinterpret_cast<const char*>(object) - object->handlers->offset;
}

inline bool runs_php_code(const zend_execute_data* frame) {
    return frame != nullptr && frame->func != nullptr && ZEND_USER_CODE(frame->func->type);
}

// For a frame of PHP code. While it handles an exception, or before its first opcode, `opline` lies
// elsewhere.
inline bool is_at_opcode(const zend_execute_data* frame) {
    const zend_op_array& code = frame->func->op_array;
    return frame->opline >= code.opcodes && frame->opline < code.opcodes + code.last;
}

// A frame that has a symbol table keeps its variables there: an included file takes them over, and leaves
// stale copies in the frame's own slots.
inline bool has_symbol_table(const zend_execute_data* frame) {
    return (ZEND_CALL_INFO(frame) & ZEND_CALL_HAS_SYMBOL_TABLE) != 0;
}

// Null if no PHP code is running.
inline zend_execute_data* innermost_php_frame() {
    zend_execute_data* frame = EG(current_execute_data);
    while (frame != nullptr && !runs_php_code(frame)) {
        frame = frame->prev_execute_data;
    }
    return frame;
}

// The structures of WeakMap and SplObjectStorage begin with their tables.
inline HashTable* leading_table(zend_object* container) {
    return reinterpret_cast<HashTable*>(start_of(container));
}

// Visits each key and value where kWeakMapValuesNeedTheirKey.
template <typename Visit>
void for_each_weak_entry([[maybe_unused]] zend_object* map, [[maybe_unused]] Visit visit) {
#if PHP_VERSION_ID >= 80300
    const HashTable* table = leading_table(map);
    for (uint32_t position = 0; position < table->nNumUsed; ++position) {
        const zval* value = element_at(table, position);
        if (!Z_ISUNDEF_P(value)) {
            visit(zend_weakref_key_to_object(table->arData[position].h), value);
        }
    }
#endif
}

inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
    // GCC would take a function that only prefetches for one without effect, and drop the calls to it.
    __asm__ volatile("");
#endif
}

// Tells whether a collection has called destructors since the watch was made. If it cannot tell, it says yes.
class DestructorWatch {
public:
#if PHP_VERSION_ID >= 80300
    [[nodiscard]] bool saw_any() const {
        return time_in_destructors() != before_;
    }

private:
    static zend_hrtime_t time_in_destructors() {
        zend_gc_status status;
        zend_gc_get_status(&status);
        return status.dtor_time;
    }

    zend_hrtime_t before_ = time_in_destructors();
#else
    // No counter shows destructors before 8.3. Any call writes its frame at the top of the VM stack, if it
    // fits in the page, so the watch clears the function there and looks at it again.
    DestructorWatch() {
        constexpr ptrdiff_t kLargeFrame = 256;
        if (EG(vm_stack_end) - EG(vm_stack_top) >= kLargeFrame) {
            next_frame_ = reinterpret_cast<zend_execute_data*>(EG(vm_stack_top));
            next_frame_->func = nullptr;
        }
    }

    [[nodiscard]] bool saw_any() const {
        return next_frame_ == nullptr || next_frame_->func != nullptr;
    }

private:
    zend_execute_data* next_frame_ = nullptr;
#endif
};

// get_gc handlers share one buffer, which only zend_gc_collect_cycles frees.
inline void release_get_gc_buffer() {
    if (EG(get_gc_buffer).start != nullptr) {
        efree(EG(get_gc_buffer).start);
        EG(get_gc_buffer) = {};
    }
}

}  // namespace gcignore
