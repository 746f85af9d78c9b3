// A test-only module that calls itself "ds", of the version in the environment variable DS_VERSION. Its one
// class, Ds\Seq, holds one value, `$sequence[0]`, which its clones share. From version 2 each shows it to the
// collector.
#include <cstdlib>
#include <cstring>

#include <php.h>

#ifdef ZTS
ZEND_TSRMLS_CACHE_DEFINE()
#endif

namespace {

struct Sequence {
    // Only its count and its value are used.
    zend_reference* buffer;
    zend_object object;
};

zend_object_handlers handlers;

zend_reference*& buffer_of(zend_object* object) {
    return reinterpret_cast<Sequence*>(reinterpret_cast<char*>(object) - handlers.offset)->buffer;
}

zend_object* create_with(zend_class_entry* ce, zend_reference* buffer) {
    auto* sequence = static_cast<Sequence*>(zend_object_alloc(sizeof(Sequence), ce));
    zend_object_std_init(&sequence->object, ce);
    sequence->object.handlers = &handlers;
    sequence->buffer = buffer;
    return &sequence->object;
}

zend_object* create(zend_class_entry* ce) {
    zval buffer;
    ZVAL_NEW_REF(&buffer, &EG(uninitialized_zval));
    return create_with(ce, Z_REF(buffer));
}

zend_result start(int /*type*/, int /*module_number*/) {
#ifdef ZTS
    ZEND_TSRMLS_CACHE_UPDATE();
#endif
    handlers = std_object_handlers;
    handlers.offset = offsetof(Sequence, object);
    handlers.clone_obj = [](zend_object* object) {
        GC_ADDREF(buffer_of(object));
        return create_with(object->ce, buffer_of(object));
    };
    handlers.free_obj = [](zend_object* object) {
        zend_object_std_dtor(object);
        if (GC_DELREF(buffer_of(object)) == 0) {
            zval_ptr_dtor(&buffer_of(object)->val);
            efree(buffer_of(object));
        }
    };
    const auto show_item = [](zend_object* object, zval** slots, int* count) -> HashTable* {
        *slots = &buffer_of(object)->val;
        *count = 1;
        return nullptr;
    };
    const char* version = std::getenv("DS_VERSION");
    if (version == nullptr || std::strncmp(version, "1.", 2) != 0) {
        handlers.get_gc = show_item;
    }
    handlers.write_dimension = [](zend_object* object, zval* /*offset*/, zval* value) {
        zval_ptr_dtor(&buffer_of(object)->val);
        ZVAL_COPY(&buffer_of(object)->val, value);
    };
    zend_class_entry entry;
    INIT_CLASS_ENTRY(entry, "Ds\\Seq", nullptr);
    zend_register_internal_class(&entry)->create_object = create;
    return SUCCESS;
}

zend_module_entry ds_module_entry = {
    STANDARD_MODULE_HEADER,
    "ds",
    nullptr,
    start,
    nullptr,
    nullptr,
    nullptr,
    nullptr,
    std::getenv("DS_VERSION"),
    STANDARD_MODULE_PROPERTIES,
};

}  // namespace

ZEND_GET_MODULE(ds)
