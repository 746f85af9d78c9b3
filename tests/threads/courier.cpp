#include "courier.h"

ZEND_TSRMLS_CACHE_DEFINE()

namespace courier {
namespace {

thread_local const Mailbox* inbox = nullptr;
thread_local Mailbox* outbox = nullptr;

ZEND_FUNCTION(send) {
    zend_string* name = nullptr;
    zval* object = nullptr;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "So", &name, &object) == FAILURE) {
        RETURN_THROWS();
    }
    (*outbox)[ZSTR_VAL(name)] = {Z_OBJ_HT_P(object), GC_FLAGS(Z_OBJ_P(object)) & GC_NOT_COLLECTABLE};
}

ZEND_FUNCTION(receive) {
    zend_string* name = nullptr;
    zval* object = nullptr;
    bool with_flags = false;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "Sob", &name, &object, &with_flags) == FAILURE) {
        RETURN_THROWS();
    }
    const auto parcel = inbox->find(ZSTR_VAL(name));
    if (parcel == inbox->end()) {
        RETURN_FALSE;
    }
    Z_OBJ_HT_P(object) = parcel->second.handlers;
    GC_ADD_FLAGS(Z_OBJ_P(object), with_flags ? parcel->second.flags : 0);
    RETURN_TRUE;
}

ZEND_BEGIN_ARG_INFO(arguments, 0)
ZEND_ARG_VARIADIC_INFO(0, arguments)
ZEND_END_ARG_INFO()

}  // namespace

void connect(const Mailbox& incoming, Mailbox& outgoing) {
    ZEND_TSRMLS_CACHE_UPDATE();
    inbox = &incoming;
    outbox = &outgoing;
}

const zend_function_entry functions[] = {ZEND_NS_FE("Courier", send, arguments)
                                             ZEND_NS_FE("Courier", receive, arguments) ZEND_FE_END};

}  // namespace courier
