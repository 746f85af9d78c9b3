#include "gcignore/hiding/admission.h"

#include "gcignore/support/allocation.h"
#include "gcignore/zend/frames.h"
#include "gcignore/zend/text.h"

extern "C" {
#include <ext/spl/spl_array.h>

// Its header needs PCRE's, which may not be installed.
extern PHPAPI zend_class_entry* spl_ce_RecursiveIteratorIterator;
}

namespace gcignore {
namespace {

// tests/classes checks these. "Core" has Closure, Generator, Fiber and the exceptions.
constexpr std::string_view kTestedExtensions = "Core,SPL,date,ds";
// Their get_gc is right whenever PHP code runs, but for the classes of is_fragile().
constexpr std::string_view kSteadyExtensions = "Core,SPL,date,Reflection";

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

Refusal refusal_of(const zend_class_entry* ce, const zend_module_entry* module, std::string_view trusted) {
    // The engine's iterator wrappers end here too: zend_iterator_unwrap compares table pointers.
    if (module == nullptr) {
        return Refusal::ForeignHandlers;
    }
    if (is_weak_map(ce)) {
        return Refusal::WeakMap;
    }
    if (instanceof_function(ce, spl_ce_ArrayObject) || instanceof_function(ce, spl_ce_ArrayIterator)) {
        return Refusal::SplArray;
    }
    if (instanceof_function(ce, spl_ce_RecursiveIteratorIterator)) {
        return Refusal::RecursiveIterator;
    }
    if (module == module_with_shared_buffers()) {
        return Refusal::SharedBuffers;
    }
    const bool is_known =
        list_contains(kTestedExtensions, module->name) || list_contains(trusted, module->name);
    return is_known ? Refusal::None : Refusal::UntestedExtension;
}

Readability readability_of(const zend_class_entry* ce, const zend_object_handlers* handlers,
                           const Admission& admission) {
    if (handlers->get_gc == zend_std_get_gc) {
        return Readability::Plain;
    }
    if (ce == zend_ce_closure || admission.refusal == Refusal::SplArray) {
        return Readability::Closure;
    }
    if (kWeakMapValuesNeedTheirKey && admission.refusal == Refusal::WeakMap) {
        return Readability::Weak;
    }
    if (admission.extension != nullptr && list_contains(kSteadyExtensions, admission.extension)) {
        return is_fragile(ce) ? Readability::Fragile : Readability::Steady;
    }
    const bool is_iterator = view(ce->name) == "__iterator_wrapper";
    return admission.refusal == Refusal::None || is_iterator ? Readability::Fragile : Readability::Foreign;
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
        case Refusal::SharedBuffers:
            return "from version 2, ext-ds shares one buffer between copies, and the collector would free "
                   "live values";
        case Refusal::ForeignHandlers:
            return "another extension has replaced its handlers";
        default:
            return "out of memory";
    }
}

}  // namespace

void Admissions::judge(const zend_class_entry* ce, const zend_object_handlers* handlers, Entry& entry) const {
    entry = {ce, handlers, {}};
    Admission& admission = entry.admission;
    if (handlers == &std_object_handlers) {
        admission.family = ce->default_properties_count > 0 ? &Families::standard() : &Families::dynamic();
        return;
    }
    if ((ce->ce_flags & ZEND_ACC_ENUM) == 0) {
        const zend_class_entry* maker = maker_of(ce);
        const zend_module_entry* module = maker != nullptr ? maker->info.internal.module : nullptr;
        admission.extension = module != nullptr ? module->name : nullptr;
        admission.refusal = refusal_of(ce, module, settings_.trusted_extensions);
        admission.is_tested = module != nullptr && list_contains(kTestedExtensions, module->name);
    }
    admission.readability = readability_of(ce, handlers, admission);
    if (admission.refusal == Refusal::None &&
        !try_allocating([&] { admission.family = &Families::of(handlers); })) {
        admission.refusal = Refusal::OutOfMemory;
        entry.ce = nullptr;
    }
}

void Admissions::warn_refused(const zend_object* object) {
    const Admission& admission = of(object);
    php_error_docref(nullptr, E_WARNING, "Cannot ignore an object of class %s: %s%s",
                     ZSTR_VAL(object->ce->name), reason_for(admission.refusal),
                     admission.refusal == Refusal::UntestedExtension ? admission.extension : "");
}

}  // namespace gcignore
