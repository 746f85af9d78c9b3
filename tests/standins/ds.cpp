// A test-only module that calls itself "ds", of the version in the environment variable DS_VERSION. Its one
// class, Ds\Seq, has handlers of its own and holds nothing.
#include <cstdlib>

#include <php.h>

namespace {

zend_object_handlers handlers;

zend_object* create(zend_class_entry* ce) {
    zend_object* object = zend_objects_new(ce);
    object->handlers = &handlers;
    return object;
}

zend_result start(int /*type*/, int /*module_number*/) {
    handlers = std_object_handlers;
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
