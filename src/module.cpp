#include <array>
#include <new>

#include "gcignore/api/functions.h"
#include "gcignore/api/hooks.h"
#include "gcignore/api/parts.h"
#include "gcignore/api/settings.h"
#include "gcignore/hiding/shared_buffers.h"

#include "../php_gcignore.h"

extern "C" {
#include <ext/standard/info.h>
}

namespace gcignore {
namespace {

struct Globals {
    Globals() { begin_request(); }
    Globals(const Globals&) = delete;
    Globals& operator=(const Globals&) = delete;

    // The engine may destroy one thread's globals from another.
    ~Globals() {
        if (this_thread<Parts> == &*request) {
            publish(nullptr);
        }
    }

    void begin_request() { publish(&request.emplace(thread)); }

    static void publish(Parts* parts) {
        this_thread<Parts> = parts;
        this_thread<Hider> = parts != nullptr ? &parts->hider : nullptr;
        this_thread<Allocator> = parts != nullptr ? &parts->allocator : nullptr;
        this_thread<Clocks> = parts != nullptr ? &parts->clocks : nullptr;
    }

    ThreadParts thread;
    std::optional<Parts> request;
};

}  // namespace
}  // namespace gcignore

// Raw storage, because the engine decides when globals are constructed.
ZEND_BEGIN_MODULE_GLOBALS(gcignore)
// First, where a profiler can find it.
void (*serve_poll)();
alignas(gcignore::Globals) std::array<unsigned char, sizeof(gcignore::Globals)> storage;
ZEND_END_MODULE_GLOBALS(gcignore)

ZEND_DECLARE_MODULE_GLOBALS(gcignore)

static gcignore::Globals& globals_in(void* storage) {
    return *std::launder(static_cast<gcignore::Globals*>(storage));
}

static PHP_GINIT_FUNCTION(gcignore) {
#if defined(ZTS) && defined(COMPILE_DL_GCIGNORE)
    ZEND_TSRMLS_CACHE_UPDATE();
#endif
    gcignore_globals->serve_poll = gcignore::serve_poll;
    (new (&gcignore_globals->storage) gcignore::Globals())->thread.serve_poll = &gcignore_globals->serve_poll;
}

static PHP_GSHUTDOWN_FUNCTION(gcignore) {
    globals_in(&gcignore_globals->storage).~Globals();
}

static PHP_MINIT_FUNCTION(gcignore) {
    gcignore::register_settings(type, module_number);
    gcignore::install_hooks(type == MODULE_TEMPORARY);
    return SUCCESS;
}

static PHP_MSHUTDOWN_FUNCTION(gcignore) {
    gcignore::remove_hooks(type == MODULE_TEMPORARY);
    gcignore::unregister_settings(type, module_number);
    return SUCCESS;
}

static PHP_RINIT_FUNCTION(gcignore) {
    // The engine would unmap a module that dl() loaded after this request, with our wrappers still in place.
    if (type == MODULE_TEMPORARY) {
        static_cast<zend_module_entry*>(zend_hash_str_find_ptr(&module_registry, ZEND_STRL("gcignore")))
            ->handle = nullptr;
    }
    globals_in(&ZEND_MODULE_GLOBALS_ACCESSOR(gcignore, storage)).begin_request();
    gcignore::guard_shared_buffers();
    gcignore::enter().log_channel.open();
    gcignore::enter().reporter.begin_request();
    gcignore::enter().trigger.begin_request();
    gcignore::enter().scheduler.begin_request();
    return SUCCESS;
}

static PHP_RSHUTDOWN_FUNCTION(gcignore) {
    gcignore::enter().scheduler.end_request();
    gcignore::enter().reporter.end_request();
    gcignore::enter().log_channel.close();
    gcignore::enter().hider.end_request();
    return SUCCESS;
}

static PHP_MINFO_FUNCTION(gcignore) {
    php_info_print_table_start();
    php_info_print_table_row(2, "gcignore support", "enabled");
    php_info_print_table_row(2, "Version", PHP_GCIGNORE_VERSION);
    if (const char* obstacle = gcignore::obstacle_to_automatic_mode()) {
        php_info_print_table_row(2, "Automatic mode cannot run", obstacle);
    }
    php_info_print_table_end();
    DISPLAY_INI_ENTRIES();
}

// clang-format off
static const zend_module_dep dependencies[] = {
    ZEND_MOD_REQUIRED("standard")
    ZEND_MOD_REQUIRED("spl")
    ZEND_MOD_END
};
// clang-format on

zend_module_entry gcignore_module_entry = {
    STANDARD_MODULE_HEADER_EX,
    nullptr,
    dependencies,
    "gcignore",
    gcignore::functions,
    PHP_MINIT(gcignore),
    PHP_MSHUTDOWN(gcignore),
    PHP_RINIT(gcignore),
    PHP_RSHUTDOWN(gcignore),
    PHP_MINFO(gcignore),
    PHP_GCIGNORE_VERSION,
    PHP_MODULE_GLOBALS(gcignore),
    PHP_GINIT(gcignore),
    PHP_GSHUTDOWN(gcignore),
    nullptr,
    STANDARD_MODULE_PROPERTIES_EX,
};

#ifdef COMPILE_DL_GCIGNORE
#ifdef ZTS
ZEND_TSRMLS_CACHE_DEFINE()
#endif
ZEND_GET_MODULE(gcignore)
#endif
