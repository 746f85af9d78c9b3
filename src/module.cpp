#include "gcignore/api/functions.h"
#include "gcignore/api/settings.h"
#include "gcignore/engine/collector.h"
#include "gcignore/engine/state.h"

#include "../php_gcignore.h"

extern "C" {
#include <ext/standard/info.h>
}

ZEND_DECLARE_MODULE_GLOBALS(gcignore)

static PHP_GINIT_FUNCTION(gcignore) {
#if defined(ZTS) && defined(COMPILE_DL_GCIGNORE)
    ZEND_TSRMLS_CACHE_UPDATE();
#endif
    new (&gcignore_globals->storage) gcignore::State();
}

static PHP_GSHUTDOWN_FUNCTION(gcignore) {
    std::launder(reinterpret_cast<gcignore::State*>(&gcignore_globals->storage))->~State();
}

static PHP_MINIT_FUNCTION(gcignore) {
    gcignore::register_settings(type, module_number);
    gcignore::hook_collector();
    return SUCCESS;
}

static PHP_MSHUTDOWN_FUNCTION(gcignore) {
    gcignore::unhook_collector();
    gcignore::unregister_settings(type, module_number);
    return SUCCESS;
}

static PHP_RINIT_FUNCTION(gcignore) {
    static_cast<gcignore::RequestState&>(gcignore::state()) = {};
    gcignore::begin_request_tables();
    gcignore::state().reporter.begin_request();
    return SUCCESS;
}

static PHP_RSHUTDOWN_FUNCTION(gcignore) {
    gcignore::state().reporter.end_request();
    gcignore::end_request_tables();
    return SUCCESS;
}

static PHP_MINFO_FUNCTION(gcignore) {
    php_info_print_table_start();
    php_info_print_table_row(2, "gcignore support", "enabled");
    php_info_print_table_row(2, "Version", PHP_GCIGNORE_VERSION);
    php_info_print_table_end();
    DISPLAY_INI_ENTRIES();
}

zend_module_entry gcignore_module_entry = {
    STANDARD_MODULE_HEADER,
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
