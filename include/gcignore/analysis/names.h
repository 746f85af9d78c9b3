// The words for access paths, such as "main()::$server -> Listener::$links[*] -> Link::$listeners['close']".
// Every path that users see is written here, so that none shows their data: a key, or the name of a dynamic
// property, is shown only if it stands in the source. Only at a safe point. All of it throws std::bad_alloc.
#pragma once

#include <string>

#include "gcignore/heap/access_path.h"
#include "gcignore/zend/code.h"

namespace gcignore {

// From a value to one that it holds. Valid until PHP code runs.
struct Step {
    enum class Kind : uint8_t {
        // Adds nothing to a path: through a reference, or from an ArrayObject to its array.
        Through,
        // An element whose key may not be shown, or that has none.
        Element,
        Key,
        // A property, or a variable that a closure has captured or that a suspended function has.
        Member,
    };

    Kind kind = Kind::Through;
    const zend_string* name = nullptr;
    // A member has one of the two.
    const zend_class_entry* ce = nullptr;
    const zend_function* function = nullptr;
};

inline Step step_to_element(const Literals& literals, const zend_string* key) {
    return key != nullptr && literals.contains(key) ? Step{Step::Kind::Key, key} : Step{Step::Kind::Element};
}

Step step_to_declared(const zend_object* object, uint32_t slot);

// To any of the values that a built-in object holds besides its properties.
Step step_to_inside(zend_object* object);

// To the entry at `position` in a table that belongs to the object: its properties, or its variables.
Step step_into_table(const Literals& literals, zend_object* object, const HashTable* table,
                     uint32_t position);

// The function of a closure or a running generator, or null.
const zend_function* function_of(zend_object* object);

// Null unless the variable lies in a symbol table.
const zend_string* key_of(const Variable& variable);

// The rest gives printable text.

// Of a key or a member, bare.
std::string name_in(const Step& step);
// Its class, or for a closure its file and line.
std::string name_of_object(zend_object* object);
// The variable must be where it was found. All callbacks of one kind have the same name. It ends in "*" if it
// may be the user's data.
std::string name_of_variable(const Literals& literals, const Variable& variable);

void append_step(std::string& path, const Step& step);

// As far as the path still leads. It need not end at an array. `literals` should have learnt the code.
std::string describe_path(Reader& reader, const Literals& literals, const PathStarts& starts,
                          const AccessPath& path);

}  // namespace gcignore
