#include "gcignore/zend/unfinished.h"

#include "gcignore/zend/sizes.h"

namespace gcignore {

UnfinishedEntries::~UnfinishedEntries() {
    for (HashTable* table : shortened_) {
        ++table->nNumUsed;
    }
}

void UnfinishedEntries::shorten(HashTable* table) {
    shortened_.push_back(table);
    --table->nNumUsed;
}

// _zend_hash_str_add_or_update_i counts a bucket, allocates its key, and last puts it at the head of its
// chain.
void UnfinishedEntries::leave_out(const HashTable* table) {
    if (table->nNumUsed == 0 || (HT_FLAGS(table) & HASH_FLAG_PACKED) != 0 ||
        (GC_FLAGS(table) & GC_IMMUTABLE) != 0) {
        return;
    }
    const uint32_t last = table->nNumUsed - 1;
    if (HT_HASH(table, table->arData[last].h | table->nTableMask) != HT_IDX_TO_HASH(last)) {
        shorten(const_cast<HashTable*>(table));
    }
}

// The write handler of an SplObjectStorage adds an entry, and then allocates what the entry points to.
void UnfinishedEntries::leave_out(zend_object* container) {
    HashTable* table = is_object_storage(container->ce) ? leading_table(container) : nullptr;
    if (table != nullptr && table->nNumUsed > 0) {
        const zval* last = element_at(table, table->nNumUsed - 1);
        if (Z_TYPE_P(last) != IS_PTR || Z_PTR_P(last) == nullptr) {
            shorten(table);
        }
    }
}

}  // namespace gcignore
