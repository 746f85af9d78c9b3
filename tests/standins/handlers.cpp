// Remembers a built-in function's own handler, as an extension that overrides it would.
#include "standins.h"

namespace {

zif_handler own_handler = nullptr;

zif_handler handler_of_substr() {
    return static_cast<zend_internal_function*>(
               zend_hash_str_find_ptr(CG(function_table), ZEND_STRL("substr")))
        ->handler;
}

}  // namespace

void note_handler() {
    own_handler = handler_of_substr();
}

ZEND_FUNCTION(substr_is_wrapped) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_BOOL(handler_of_substr() != own_handler);
}
