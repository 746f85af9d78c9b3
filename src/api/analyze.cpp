#include "gcignore/api/parts.h"
#include "gcignore/api/results.h"

namespace {

using gcignore::add_count;
using gcignore::Findings;

void add_text(zval* array, const char* key, const std::string& text) {
    add_assoc_stringl(array, key, text.data(), text.size());
}

void add_class(zval* row, const std::string& name, size_t count) {
    add_text(row, "class", name);
    add_count(row, "count", count);
}

void add_details(zval* row, const Findings::Suggestion& step) {
    add_class(row, step.name, step.count);
    add_count(row, "saves", step.saves);
    add_text(row, "path", step.path);
    add_assoc_bool(row, "in_cycles", step.in_cycles);
}

void add_details(zval* row, const Findings::Leak& leak) {
    add_class(row, leak.name, leak.count);
    add_count(row, "bytes", leak.bytes);
    add_text(row, "responsible", leak.responsible);
}

void add_details(zval* row, const Findings::Class& use) {
    add_class(row, use.name, use.count);
    add_count(row, "bytes", use.bytes);
    add_count(row, "property_tables", use.property_tables);
}

void add_details(zval* row, const Findings::Array& array) {
    add_text(row, "path", array.path);
    add_count(row, "elements", array.elements);
    add_assoc_bool(row, "skipped", array.is_skipped);
}

void add_details(zval* row, const Findings::Holder& holder) {
    add_text(row, "path", holder.path);
    add_count(row, "bytes", holder.bytes);
    add_count(row, "count", holder.count);
}

void add_memory(zval* result, const Findings::Memory& uses) {
    zval memory;
    array_init(&memory);
    add_count(&memory, "live", uses.live);
    add_count(&memory, "garbage", uses.garbage);
    add_count(&memory, "code", uses.code);
    add_count(&memory, "unused", uses.unused);
    add_count(&memory, "native", uses.native);
    add_count(&memory, "other", uses.other);
    add_assoc_zval(result, "memory", &memory);
}

template <typename Item>
void add_list(zval* result, const char* key, const std::vector<Item>& items) {
    zval list;
    array_init(&list);
    for (const Item& item : items) {
        zval row;
        array_init(&row);
        add_details(&row, item);
        add_next_index_zval(&list, &row);
    }
    add_assoc_zval(result, key, &list);
}

}  // namespace

ZEND_FUNCTION(GcIgnore_analyze) {
    zend_long limit = 10;
    ZEND_PARSE_PARAMETERS_START(0, 1)
    Z_PARAM_OPTIONAL
    Z_PARAM_LONG(limit)
    ZEND_PARSE_PARAMETERS_END();

    if (limit < 1) {
        zend_argument_value_error(1, "must be greater than 0");
        return;
    }
    gcignore::Parts& parts = gcignore::enter();
    if (parts.hider.collecting()) {
        zend_throw_error(nullptr, "Cannot analyze the heap during a collection");
        return;
    }
    // Not a local, since building the result may end in a fatal error.
    std::optional<Findings>& findings = parts.findings;
    const gcignore::Seconds start = gcignore::now();
    findings = parts.analyser.analyze({static_cast<size_t>(limit), true, false, true});
    parts.monitor.heap_was_read(gcignore::now() - start);
    if (!findings) {
        zend_throw_error(nullptr, "Cannot analyze the heap: out of memory");
        return;
    }
    array_init(return_value);
    add_count(return_value, "scan", findings->scan);
    add_list(return_value, "suggestions", findings->suggestions);
    add_list(return_value, "leaks", findings->leaks);
    add_list(return_value, "classes", findings->classes);
    add_list(return_value, "arrays", findings->arrays);
    add_list(return_value, "holders", findings->holders);
    add_memory(return_value, findings->uses);
    findings.reset();
}
