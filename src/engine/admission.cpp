#include "gcignore/engine/admission.h"

#include "gcignore/core/allocation.h"
#include "gcignore/core/text.h"
#include "gcignore/engine/state.h"

extern "C" {
#include <ext/spl/spl_array.h>

// Its header needs PCRE's, which may not be installed.
extern PHPAPI zend_class_entry* spl_ce_RecursiveIteratorIterator;
}

namespace gcignore {
namespace {

// tests/classes checks these. "Core" has Closure, Generator, Fiber and the exceptions.
constexpr std::string_view kTestedExtensions = "Core,SPL,date,ds";

// The built-in class that chose the object's handlers: Exception for a subclass of PDOException.
const zend_class_entry* maker_of(const zend_class_entry* ce) {
    while (ce != nullptr && ce->type != ZEND_INTERNAL_CLASS) {
        ce = ce->parent;
    }
    while (ce != nullptr && ce->parent != nullptr && ce->create_object != nullptr &&
           ce->parent->create_object == ce->create_object) {
        ce = ce->parent;
    }
    return ce;
}

Admission judge(const zend_object* object) {
    const zend_class_entry* ce = object->ce;
    if ((ce->ce_flags & ZEND_ACC_ENUM) != 0) {
        return {};
    }
    const zend_class_entry* maker = maker_of(ce);
    // The engine's iterator wrappers end here too: zend_iterator_unwrap compares table pointers.
    if (maker == nullptr || maker->info.internal.module == nullptr) {
        return {nullptr, Refusal::ForeignHandlers};
    }
    if (is_weak_map(ce)) {
        return {nullptr, Refusal::WeakMap};
    }
    if (instanceof_function(ce, spl_ce_ArrayObject) || instanceof_function(ce, spl_ce_ArrayIterator)) {
        return {nullptr, Refusal::SplArray};
    }
    // spl_recursive_it_dtor frees a level's iterator before it leaves the level, and no frame shows that.
    if (instanceof_function(ce, spl_ce_RecursiveIteratorIterator)) {
        return {nullptr, Refusal::RecursiveIterator};
    }
    const char* extension = maker->info.internal.module->name;
    const bool tested = list_contains(kTestedExtensions, extension);
    const bool admitted = tested || list_contains(state().settings.trusted_extensions, extension);
    const bool foreign = !tested && std::string_view(extension) != "Reflection";
    return {nullptr, admitted ? Refusal::None : Refusal::UntestedExtension, extension, foreign};
}

const char* reason_for(Refusal refusal) {
    switch (refusal) {
        case Refusal::WeakMap:
            return "the collector knows a WeakMap by its handlers and would free live values";
        case Refusal::SplArray:
            return "SPL knows ArrayObject and ArrayIterator by their handlers";
        case Refusal::RecursiveIterator:
            return "a full collection could read levels that a RecursiveIteratorIterator has freed";
        case Refusal::UntestedExtension:
            return "gcignore.trusted_extensions does not list its untested extension, ";
        case Refusal::ForeignHandlers:
            return "another extension has replaced its handlers";
        default:
            return "out of memory";
    }
}

}  // namespace

const Admission& admit(const zend_object* object) {
    State& current = state();
    auto& entries = current.admissions.entries;
    AdmissionMemo::Entry& entry = entries[reinterpret_cast<uintptr_t>(object->ce) / 16 % entries.size()];
    if (entry.ce == object->ce && entry.handlers == object->handlers) {
        return entry.admission;
    }
    entry = {object->ce, object->handlers, judge(object)};
    Admission& admission = entry.admission;
    if (admission.refusal == Refusal::None &&
        !try_allocating([&] { admission.family = &current.other_tables.clones_of(object->handlers); })) {
        admission.refusal = Refusal::OutOfMemory;
        entry.ce = nullptr;
    }
    return admission;
}

void warn_refused(const zend_object* object) {
    const Admission& admission = admit(object);
    php_error_docref(nullptr, E_WARNING, "Cannot ignore an object of class %s: %s%s",
                     ZSTR_VAL(object->ce->name), reason_for(admission.refusal),
                     admission.refusal == Refusal::UntestedExtension ? admission.extension : "");
}

}  // namespace gcignore
