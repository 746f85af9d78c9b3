#include "gcignore/collect/sentinel.h"

#include "gcignore/zend/root_buffer.h"

namespace gcignore {

// gc_mark_grey takes nNumUsed for the array's length.
bool Sentinel::mask(HashTable* array) {
    if (array->nNumUsed == 0) {
        return false;
    }
    masks_.push_back({array, array->nNumUsed});
    array->nNumUsed = 0;
    return true;
}

void Sentinel::post(Census* census) {
    ZEND_ASSERT(!is_buffered(&root_.object));
    handlers_ = std_object_handlers;
    handlers_.get_gc = get_gc;
    root_ = {{}, this};
    GC_SET_REFCOUNT(&root_.object, 1);
    GC_TYPE_INFO(&root_.object) = GC_OBJECT;
    root_.object.ce = zend_standard_class_def;
    root_.object.handlers = &handlers_;
    census_ = census;
    scanning_ = 0;
    make_root(&root_.object);
}

// The roots are scanned in the order in which they were marked, so one whole pass lies between the calls.
HashTable* Sentinel::get_gc(zend_object* object, zval** slots, int* count) {
    Sentinel& sentinel = *reinterpret_cast<Root*>(object)->sentinel;
    if (colour_of(object) == Colour::Grey) {
        if (sentinel.census_ != nullptr) {
            sentinel.census_->marked();
        }
        sentinel.marked_at_ = now();
    } else {
        sentinel.scanning_ = 2 * (now() - sentinel.marked_at_);
        sentinel.unmask(true);
    }
    *slots = nullptr;
    *count = 0;
    return nullptr;
}

// The rest of the collection must not look into an array whose elements were not marked. It never looks into
// a black value, which is what gc_scan_black would have made of this one, with no count to put right.
void Sentinel::unmask(bool is_scanning) {
    for (const Mask& mask : masks_) {
        ZEND_ASSERT(mask.array->nNumUsed == 0);
        mask.array->nNumUsed = mask.used;
        if (is_scanning) {
            set_colour(mask.array, Colour::Black);
        }
    }
    masks_.clear();
}

void Sentinel::dismiss() {
    unmask(false);
    if (colour_of(&root_.object) == Colour::Purple) {
        unbuffer(&root_.object);
    }
}

}  // namespace gcignore
