#include "gcignore/engine/hiding.h"

namespace gcignore {

bool hide_any(zend_object* object, Hiding hiding) {
    const HiddenTable* table = hidden_table_of(object);
    const TableFamily* family = table != nullptr ? table->family : admit(object).family;
    if (family == nullptr) {
        return false;
    }
    if (table != nullptr) {
        restore(object);
    }
    swap_in(object, *family, hiding);
    return true;
}

}  // namespace gcignore
