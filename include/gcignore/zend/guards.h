// Keeps PHP's collector out of generators and heaps while they are in the middle of a change.
//
// Both can show it a value that they have freed. In stock PHP that takes a collection at just that moment,
// which is rare; ours come more often. The object's own state tells, whatever stack is changing it. It is in
// use and so alive, and nothing is lost if it shows nothing.
#pragma once

namespace gcignore {

// Process-wide, before any object of theirs is hidden.
void guard_changing_objects();

}  // namespace gcignore
