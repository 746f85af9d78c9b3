#include "gcignore/api/settings.h"

#include "gcignore/core/allocation.h"
#include "gcignore/engine/state.h"

namespace gcignore {
namespace {

ZEND_INI_MH(set_trusted_extensions) {
    if (!try_allocating([&] { state().settings.trusted_extensions = view(new_value); })) {
        return FAILURE;
    }
    state().admissions = {};
    return SUCCESS;
}

// clang-format off
PHP_INI_BEGIN()
    PHP_INI_ENTRY("gcignore.trusted_extensions", "", PHP_INI_ALL, set_trusted_extensions)
PHP_INI_END()
// clang-format on

}  // namespace

void register_settings([[maybe_unused]] int type, int module_number) {
    REGISTER_INI_ENTRIES();
}

void unregister_settings([[maybe_unused]] int type, int module_number) {
    UNREGISTER_INI_ENTRIES();
}

}  // namespace gcignore
