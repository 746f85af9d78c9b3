// Lets a hidden object with no declared properties share its property table, as a visible one does.
//
// The engine shares that table with a copy only if `handlers == &std_object_handlers`, and a real copy
// differs in memory, in references and in identity. These are all such comparisons in PHP's source:
//
//   ZEND_CAST, convert_to_array      after get_properties_for, in which the object steps aside
//   get_object_vars,
//   get_mangled_object_vars          wrapped: the object steps aside first
//   zend_objects_clone_members       inside clone_obj, which lends the object the standard table
//   the JIT's trace recorder         only skips a guess at a declared property's type
//
// In 8.4, spl_array_set_array refuses any object that has a get_properties_for. So the methods that
// call it are wrapped too, and see a table without one.
#pragma once

#include "gcignore/zend/php.h"

namespace gcignore {

// Turns the clone of the standard table into the one for such objects.
void add_sharing_handlers(zend_object_handlers& handlers);

void wrap_sharing_functions();

}  // namespace gcignore
