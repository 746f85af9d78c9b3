// A static build includes this file from C and finds the module by its phpext_ macro.
#ifndef PHP_GCIGNORE_H
#define PHP_GCIGNORE_H

#define PHP_GCIGNORE_VERSION "1.0.0"

BEGIN_EXTERN_C()
extern zend_module_entry gcignore_module_entry;
END_EXTERN_C()

#define phpext_gcignore_ptr &gcignore_module_entry

#endif
