// Passes an object's table pointer to a later thread, as pmmpthread and ext-parallel do.
//
//   Courier\send(string $name, object $object): void
//   Courier\receive(string $name, object $object, bool $withFlags): bool
//
// receive() gives the object the table that was sent under the name, and with it the flags that
// ext-parallel's copy would have. It is false if no thread of this lane has sent one yet.
#pragma once

#include <map>
#include <string>

#include <php.h>

namespace courier {

struct Parcel {
    const zend_object_handlers* handlers;
    uint32_t flags;
};

using Mailbox = std::map<std::string, Parcel>;

// What this thread sends goes to `outgoing`, and what it receives comes from `incoming`.
void connect(const Mailbox& incoming, Mailbox& outgoing);

extern const zend_function_entry functions[];

}  // namespace courier
