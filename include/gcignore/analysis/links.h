// Lists what one value holds, with the step to each, and weighs the value itself. Valid until PHP code runs.
#pragma once

#include "gcignore/analysis/heap_map.h"
#include "gcignore/analysis/names.h"
#include "gcignore/zend/sizes.h"

namespace gcignore {

struct Contents {
    // Of the value, its tables, and the strings, keys and references in it that are not nodes.
    size_t bytes = 0;
    size_t elements = 0;
    // The elements whose keys cannot be literals.
    size_t nameless = 0;
};

// Finds the variable that holds a value in the frames of a suspended generator or fiber.
class SuspendedVariables {
public:
    explicit SuspendedVariables(zend_object* object);

    // Falls back on `otherwise`.
    [[nodiscard]] Step step_to(const zval* value, const Step& otherwise) const;

private:
    const zend_execute_data* innermost_ = nullptr;
    bool has_callers_ = false;
};

// For a map with Grain::fine(). `visit` takes a Step and a zend_refcounted*, which may or may not be a node:
// an object, array, shared reference, string or resource. It must not read another object.
template <typename Visit>
class Links {
public:
    // `session` is session_reference().
    Links(const HeapMap& heap, const Literals& literals, Visit visit, const zend_refcounted* session)
        : heap_(heap), literals_(literals), visit_(std::move(visit)), session_(session) {}

    Contents of(zend_refcounted* value) {
        contents_ = {};
        switch (GC_TYPE(value)) {
            case IS_OBJECT:
                read_object(as_object(value));
                break;
            case IS_ARRAY:
                read_table(as_array(value), [&](uint32_t position) {
                    return step_to_element(literals_, key_at(as_array(value), position));
                });
                contents_.elements = as_array(value)->nNumOfElements;
                break;
            case IS_REFERENCE:
                contents_.bytes = rounded(sizeof(zend_reference));
                if (value != session_) {
                    follow(referent_of(value), [] { return Step(); });
                }
                break;
            default:
                contents_.bytes = heap_.size_of_leaf(value);
        }
        return contents_;
    }

private:
    template <typename MakeStep>
    void follow(const zval* slot, const MakeStep& make_step) {
        if (Z_ISREF_P(slot) && is_readable(slot) && Z_REFCOUNT_P(slot) == 1) {
            contents_.bytes += rounded(sizeof(zend_reference));
            slot = Z_REFVAL_P(slot);
        }
        if (is_readable(slot)) {
            visit_(make_step(), Z_COUNTED_P(slot));
        }
    }

    // A shared key is a node if it is long, and otherwise each holder is given its part.
    void read_key(zend_string* key) {
        if (key != nullptr && ZSTR_IS_INTERNED(key)) {
            return;
        }
        ++contents_.nameless;
        if (key != nullptr && GC_REFCOUNT(key) > 0) {
            if (heap_.is_node(as_counted(key))) {
                visit_(Step{Step::Kind::Element}, as_counted(key));
            } else {
                contents_.bytes += heap_.size_of_leaf(as_counted(key));
            }
        }
    }

    template <typename StepAt>
    void read_table(const HashTable* table, const StepAt& step_at) {
        contents_.bytes += size_of(table);
        for_each_element(table, 0, table->nNumUsed, [&](uint32_t position, const zval* slot) {
            if (!Z_ISUNDEF_P(slot)) {
                read_key(key_at(table, position));
                follow(slot, [&] { return step_at(position); });
            }
        });
    }

    void read_insides(zend_object* object, Slots slots) {
        const Storage storage = storage_of(object, slots);
        contents_.bytes += storage.bytes;
        contents_.nameless += storage.elements;
        if (slots.count > 0) {
            const Step inside = step_to_inside(object);
            const SuspendedVariables variables(object);
            for (const zval& slot : slots) {
                follow(&slot, [&] { return variables.step_to(&slot, inside); });
            }
        }
        if (kWeakMapValuesNeedTheirKey && is_weak_map(object->ce)) {
            for_each_weak_entry(object, [&](const zend_object* /*key*/, const zval* slot) {
                follow(slot, [] { return Step{Step::Kind::Element}; });
            });
        }
    }

    void read_object(zend_object* object) {
        contents_.bytes = heap_.size_of_object(object);
        Children children = heap_.children_of(object);
        if (children.internal.first == object->properties_table) {
            std::swap(children.declared, children.internal);
        }
        for (int slot = 0; slot < children.declared.count; ++slot) {
            follow(children.declared.first + slot,
                   [&] { return step_to_declared(object, static_cast<uint32_t>(slot)); });
        }
        if (object->ce->create_object != nullptr ? heap_.is_open(object) : children.internal.count > 0) {
            read_insides(object, children.internal);
        }
        if (HashTable* table = children.table; table != nullptr && (GC_FLAGS(table) & GC_IMMUTABLE) == 0) {
            if (GC_REFCOUNT(table) > 1) {
                visit_(Step(), as_counted(table));
            } else {
                read_table(table, [&](uint32_t position) {
                    return step_into_table(literals_, object, table, position);
                });
            }
        }
        contents_.elements = contents_.nameless;
    }

    const HeapMap& heap_;
    const Literals& literals_;
    Visit visit_;
    const zend_refcounted* session_;
    Contents contents_;
};

}  // namespace gcignore
