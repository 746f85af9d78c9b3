#include "standins.h"

#include <cstdlib>

#ifdef ZTS
ZEND_TSRMLS_CACHE_DEFINE()
#endif

namespace {

ZEND_BEGIN_ARG_INFO(no_arguments, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO(one_argument, 0)
ZEND_ARG_INFO(0, argument)
ZEND_END_ARG_INFO()

// clang-format off
const zend_function_entry functions[] = {
    ZEND_NS_FE("StandIn", spawn, one_argument)
    ZEND_NS_FE("StandIn", pause, no_arguments)
    ZEND_NS_FE("StandIn", resume, one_argument)
    ZEND_NS_FE("StandIn", profile, no_arguments)
    ZEND_NS_FE("StandIn", observed_calls, no_arguments)
    ZEND_NS_FE("StandIn", sleep_until_alarm, one_argument)
    ZEND_NS_FE("StandIn", interrupts, no_arguments)
    ZEND_NS_FE("StandIn", substr_is_wrapped, no_arguments)
    ZEND_FE_END
};
// clang-format on

zend_result start(int /*type*/, int /*module_number*/) {
#ifdef ZTS
    ZEND_TSRMLS_CACHE_UPDATE();
#endif
    hook_collector();
    hook_interrupts();
    note_handler();
    if (std::getenv("STANDINS_OBSERVE") != nullptr) {
        observe_calls();
    }
    return SUCCESS;
}

const char* module_name() {
    const char* name = std::getenv("STANDINS_NAME");
    return name != nullptr ? name : "standins";
}

zend_module_entry standins_module_entry = {
    STANDARD_MODULE_HEADER,
    module_name(),
    functions,
    start,
    nullptr,
    nullptr,
    nullptr,
    nullptr,
    NO_VERSION_YET,
    STANDARD_MODULE_PROPERTIES,
};

}  // namespace

ZEND_GET_MODULE(standins)
