/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 00b0b387240789a38d073579f1e18fc5cc0655fe */

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_gc_ignore, 0, 1, _IS_BOOL, 0)
	ZEND_ARG_TYPE_INFO(0, object, IS_OBJECT, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_gc_unignore, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, object, IS_OBJECT, 0)
ZEND_END_ARG_INFO()

#define arginfo_gc_is_ignored arginfo_gc_ignore

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_GcIgnore_freeze, 0, 0, IS_LONG, 0)
	ZEND_ARG_VARIADIC_TYPE_INFO(0, classes, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_GcIgnore_unfreeze, 0, 0, IS_LONG, 0)
ZEND_END_ARG_INFO()

#define arginfo_GcIgnore_is_frozen arginfo_gc_ignore

#define arginfo_GcIgnore_collect_full arginfo_GcIgnore_unfreeze

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_GcIgnore_step, 0, 1, _IS_BOOL, 0)
	ZEND_ARG_TYPE_INFO(0, seconds, IS_DOUBLE, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_GcIgnore_status, 0, 0, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_GcIgnore_report, 0, 0, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_GcIgnore_analyze, 0, 0, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, limit, IS_LONG, 0, "10")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_GcIgnore_write_snapshot, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, path, IS_STRING, 0)
ZEND_END_ARG_INFO()


ZEND_FUNCTION(gc_ignore);
ZEND_FUNCTION(gc_unignore);
ZEND_FUNCTION(gc_is_ignored);
ZEND_FUNCTION(GcIgnore_freeze);
ZEND_FUNCTION(GcIgnore_unfreeze);
ZEND_FUNCTION(GcIgnore_is_frozen);
ZEND_FUNCTION(GcIgnore_collect_full);
ZEND_FUNCTION(GcIgnore_step);
ZEND_FUNCTION(GcIgnore_status);
ZEND_FUNCTION(GcIgnore_report);
ZEND_FUNCTION(GcIgnore_analyze);
ZEND_FUNCTION(GcIgnore_write_snapshot);


static const zend_function_entry ext_functions[] = {
	ZEND_FE(gc_ignore, arginfo_gc_ignore)
	ZEND_FE(gc_unignore, arginfo_gc_unignore)
	ZEND_FE(gc_is_ignored, arginfo_gc_is_ignored)
	ZEND_NS_FALIAS("GcIgnore", freeze, GcIgnore_freeze, arginfo_GcIgnore_freeze)
	ZEND_NS_FALIAS("GcIgnore", unfreeze, GcIgnore_unfreeze, arginfo_GcIgnore_unfreeze)
	ZEND_NS_FALIAS("GcIgnore", is_frozen, GcIgnore_is_frozen, arginfo_GcIgnore_is_frozen)
	ZEND_NS_FALIAS("GcIgnore", collect_full, GcIgnore_collect_full, arginfo_GcIgnore_collect_full)
	ZEND_NS_FALIAS("GcIgnore", step, GcIgnore_step, arginfo_GcIgnore_step)
	ZEND_NS_FALIAS("GcIgnore", status, GcIgnore_status, arginfo_GcIgnore_status)
	ZEND_NS_FALIAS("GcIgnore", report, GcIgnore_report, arginfo_GcIgnore_report)
	ZEND_NS_FALIAS("GcIgnore", analyze, GcIgnore_analyze, arginfo_GcIgnore_analyze)
	ZEND_NS_FALIAS("GcIgnore", write_snapshot, GcIgnore_write_snapshot, arginfo_GcIgnore_write_snapshot)
	ZEND_FE_END
};
