// A test-only extension that runs other people's PHPTs under one of two conditions, which the environment
// variable GCIGNORE_HARNESS names:
//
//   ignore   gc_ignore() is called on every object before the next opcode runs.
//   blind    The collector finds nothing. This is the reference for what ignoring may change.
#include <array>
#include <cstdlib>
#include <string_view>
#include <unordered_set>

#include <php.h>

#include <zend_vm_opcodes.h>

#ifdef ZTS
ZEND_TSRMLS_CACHE_DEFINE()
#endif

namespace {

// A larger heap is scanned only after as many opcodes as pay for it, or a test would take quadratic time.
constexpr uint32_t kSlotsPerOpcode = 256;

uint32_t scan_credit = 0;
zend_function* gc_ignore_function = nullptr;
std::unordered_set<const zend_class_entry*> refused_classes;

// zend_call_function would take a reference and drop it, which makes the object a possible root.
bool call_gc_ignore(zend_object* object) {
    std::array<zval, ZEND_CALL_FRAME_SLOT + 1> frame{};
    auto* call = reinterpret_cast<zend_execute_data*>(frame.data());
    zend_vm_init_call_frame(call, ZEND_CALL_TOP_FUNCTION, gc_ignore_function, 1, nullptr);
    ZVAL_OBJ(ZEND_CALL_ARG(call, 1), object);
    zval result;
    ZVAL_NULL(&result);
    gc_ignore_function->internal_function.handler(call, &result);
    return Z_TYPE(result) == IS_TRUE;
}

// The warning about a refused object must reach neither the output nor the test's error handler.
bool ignore_silently(zend_object* object) {
    const auto report = zend_error_cb;
    const int handled = EG(user_error_handler_error_reporting);
    zend_error_cb = [](int, zend_string*, uint32_t, zend_string*) {};
    EG(user_error_handler_error_reporting) = 0;
    const bool ignored = call_gc_ignore(object);
    EG(user_error_handler_error_reporting) = handled;
    zend_error_cb = report;
    return ignored;
}

int ignore_new_objects(zend_execute_data* /*frame*/) {
    const zend_objects_store& store = EG(objects_store);
    scan_credit += kSlotsPerOpcode;
    if (scan_credit < store.top) {
        return ZEND_USER_OPCODE_DISPATCH;
    }
    scan_credit = 0;
    for (uint32_t handle = 1; handle < store.top; ++handle) {
        zend_object* object = store.object_buckets[handle];
        if (!IS_OBJ_VALID(object) || (GC_FLAGS(object) & (GC_NOT_COLLECTABLE | IS_OBJ_FREE_CALLED)) != 0 ||
            refused_classes.count(object->ce) != 0) {
            continue;
        }
        if (!ignore_silently(object)) {
            refused_classes.insert(object->ce);
        }
    }
    return ZEND_USER_OPCODE_DISPATCH;
}

zend_result hook_opcodes() {
    gc_ignore_function =
        static_cast<zend_function*>(zend_hash_str_find_ptr(CG(function_table), ZEND_STRL("gc_ignore")));
    if (gc_ignore_function == nullptr) {
        return FAILURE;
    }
    for (uint8_t opcode = 0; opcode <= ZEND_VM_LAST_OPCODE; ++opcode) {
        // The engine runs these two from oplines of its own, outside any function's code.
        if (opcode != ZEND_HANDLE_EXCEPTION && opcode != ZEND_CALL_TRAMPOLINE) {
            zend_set_user_opcode_handler(opcode, ignore_new_objects);
        }
    }
    return SUCCESS;
}

zend_result start(int /*type*/, int /*module_number*/) {
#ifdef ZTS
    ZEND_TSRMLS_CACHE_UPDATE();
#endif
    const char* variable = std::getenv("GCIGNORE_HARNESS");
    const std::string_view condition = variable != nullptr ? variable : "";
    if (condition == "blind") {
        gc_collect_cycles = [] { return 0; };
        return SUCCESS;
    }
    return condition == "ignore" ? hook_opcodes() : FAILURE;
}

zend_module_entry harness_module_entry = {
    STANDARD_MODULE_HEADER,     "harness", nullptr, start, nullptr, nullptr, nullptr, nullptr, NO_VERSION_YET,
    STANDARD_MODULE_PROPERTIES,
};

}  // namespace

ZEND_GET_MODULE(harness)
