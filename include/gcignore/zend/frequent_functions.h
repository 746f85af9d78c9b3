// The built-in functions that programs call most. None of them waits or opens anything itself.
#pragma once

#include <array>

namespace gcignore {

// clang-format off
constexpr std::array kFrequentFunctions = {
    "abs", "array_column", "array_combine", "array_diff", "array_diff_key", "array_fill", "array_fill_keys",
    "array_filter", "array_flip", "array_intersect", "array_intersect_key", "array_is_list",
    "array_key_exists", "array_key_first", "array_key_last", "array_keys", "array_map", "array_merge",
    "array_pop", "array_push", "array_reduce", "array_replace", "array_reverse", "array_search",
    "array_shift", "array_slice", "array_splice", "array_sum", "array_unique", "array_unshift",
    "array_values", "assert", "call_user_func", "call_user_func_array", "ceil", "chr", "class_exists",
    "count", "ctype_alnum", "ctype_alpha", "ctype_digit", "ctype_lower", "ctype_space", "ctype_upper",
    "current", "defined", "end", "explode", "floatval", "floor", "func_get_args", "func_num_args",
    "function_exists", "get_class", "get_debug_type", "gettype", "htmlspecialchars", "implode", "in_array",
    "intdiv", "intval", "is_a", "is_array", "is_bool", "is_callable", "is_float", "is_int", "is_iterable",
    "is_null", "is_numeric", "is_object", "is_resource", "is_scalar", "is_string", "is_subclass_of", "join",
    "key", "ksort", "lcfirst", "ltrim", "max", "mb_strlen", "mb_strtolower", "mb_strtoupper", "mb_substr",
    "method_exists", "min", "next", "ord", "preg_match", "preg_match_all", "preg_quote", "preg_replace",
    "preg_replace_callback", "preg_split", "property_exists", "rawurldecode", "rawurlencode", "reset",
    "restore_error_handler", "round", "rtrim", "set_error_handler", "sort", "spl_object_hash",
    "spl_object_id", "sprintf", "sqrt", "str_contains", "str_ends_with", "str_pad", "str_repeat",
    "str_replace", "str_split", "str_starts_with", "strcasecmp", "strcmp", "strcspn", "stripos", "strlen",
    "strncmp", "strpbrk", "strpos", "strrpos", "strspn", "strstr", "strtolower", "strtoupper", "strtr",
    "strval", "substr", "substr_count", "substr_replace", "trim", "ucfirst", "usort",
};
// clang-format on

}  // namespace gcignore
