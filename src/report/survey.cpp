#include "gcignore/report/survey.h"

#include "gcignore/zend/frames.h"
#include "gcignore/zend/sizes.h"

namespace gcignore {
namespace {

// So few elements are all read. So are those of a table of services, of which any one may hold the leak.
constexpr uint32_t kFewElements = 8;
constexpr uint32_t kMostServices = 2048;
// What has no path is read in one step.
constexpr uint32_t kLooseWidth = 128;
constexpr uint32_t kDeepestLoose = 4;
// A shorter string counts for its holder.
constexpr size_t kLongString = 4096;
// Only the outermost frames of a deep recursion are read.
constexpr size_t kMostLocals = 1024;
// For an element of a container that has never been opened.
constexpr double kBytesPerUnseen = 64;

uint64_t key_of_path(const AccessPath& path) {
    return uint64_t{path.start} << 32U | path.step;
}

// A loop that is fetching its next element may be in the middle of changing the object, and does not count.
uint32_t loops_over(const zend_object* object) {
    uint32_t loops = 0;
    for_each_readable_frame([&](zend_execute_data* frame) {
        for_each_loop_value(frame, [&](const zval* value, uint32_t /*index*/) {
            const zend_object_iterator* iterator = Z_TYPE_P(value) == IS_OBJECT && is_whole(Z_OBJ_P(value))
                                                       ? as_iterator(Z_OBJ_P(value))
                                                       : nullptr;
            const bool is_over_it =
                iterator != nullptr && Z_TYPE(iterator->data) == IS_OBJECT && Z_OBJ(iterator->data) == object;
            const uint8_t opcode = frame->opline->opcode;
            loops += is_over_it && opcode != ZEND_FE_FETCH_R && opcode != ZEND_FE_FETCH_RW ? 1 : 0;
        });
        return true;
    });
    return loops;
}

}  // namespace

// It chooses the elements of an array itself, and so lets the walk enter none.
struct Survey::Visitor {
    static constexpr bool kMeetsOnce = false;

    Survey& survey;
    Deadline& deadline;

    [[nodiscard]] Share share_at(const AccessPath& path) const {
        const auto entry = survey.shares_.extract(key_of_path(path));
        return entry ? entry.mapped() : Share();
    }

    void meet(const zend_object* object, const AccessPath& path) const {
        survey.meet(object, &path, share_at(path));
    }

    static void finds_loose(const zend_object* /*object*/, uint32_t /*holder*/) {}

    bool enters(zend_refcounted* value, const AccessPath* path) const {
        if (path != nullptr && GC_TYPE(value) == IS_ARRAY) {
            survey.read_array(as_array(value), path, share_at(*path));
            deadline.passed_now();
        }
        return false;
    }
};

Survey::Survey(Reader& reader, Sites& sites, uint32_t width) : reader_(reader), sites_(sites), width_(width) {
    const VisitVariable add = [this](const zval* value, const Variable& variable) {
        roots_.push_back({variable, 1, variable.kind == Variable::Kind::Callee ? Z_OBJ_HANDLE_P(value) : 0});
    };
    for_each_local(add, Holding::AnyCounted);
    roots_.erase(roots_.begin(), roots_.end() - static_cast<ptrdiff_t>(std::min(roots_.size(), kMostLocals)));
    for (Root& root : roots_) {
        root.site = root.handle != 0 ? sites_.of_variable(root.variable) : Sites::kRoot;
    }
    add_callbacks();
    for_each_static(add, Holding::AnyCounted);
    for_each_global(add, Holding::AnyCounted);
}

void Survey::add_callbacks() {
    std::vector<Root> all;
    for_each_callback([&](const zval* value, const Variable& variable) {
        all.push_back({variable, 1, variable.index == Variable::kBoundObject ? Z_OBJ_HANDLE_P(value) : 0});
    });
    sample(static_cast<uint32_t>(all.size()), width_, {}, [&](uint32_t position, Share share) {
        Root& root = roots_.emplace_back(all[position]);
        root.weight = share.weight;
        root.site = sites_.below(sites_.of_variable(root.variable), {Step::Kind::Element});
    });
}

bool Survey::advance(Deadline& deadline) {
    marks_.make_room(object_slots());
    walk_.begin_slice(false);
    Visitor visitor{*this, deadline};
    while (walk_.advance(visitor, deadline)) {
        // Variables of one kind and frame start together.
        if (!roots_.empty() && (queue_.empty() || (roots_.back().variable.kind == last_root_.kind &&
                                                   roots_.back().variable.frame == last_root_.frame))) {
            last_root_ = roots_.back().variable;
            take_root(roots_.back());
            roots_.pop_back();
        } else if (queue_.empty()) {
            return true;
        } else {
            const auto entry = met_.extract(queue_.front());
            queue_.pop_front();
            if (zend_object* object = occupant_of(entry.key())) {
                read_object(object, entry.mapped());
            }
        }
        if (deadline.passed_now()) {
            break;
        }
    }
    return false;
}

void Survey::take_root(const Root& root) {
    if (root.handle != 0) {
        if (const zend_object* object = occupant_of(root.handle)) {
            meet(object, nullptr, {root.site, root.weight});
        }
    } else if (const zval* value = value_of(root.variable)) {
        const AccessPath path = starts_.of_variable(root.variable);
        take(value, &path, {root.site, root.weight},
             [&] { return root.site != Sites::kRoot ? root.site : sites_.of_variable(root.variable); });
    }
}

// One position at random from each of `wanted` equal stretches.
template <typename Visit>
void Survey::sample(uint32_t size, uint32_t wanted, Share share, const Visit& visit) {
    const uint64_t count = std::min(size, wanted);
    for (uint64_t index = 0; index < count; ++index) {
        const auto first = static_cast<uint32_t>(index * size / count);
        const auto length = static_cast<uint32_t>((index + 1) * size / count) - first;
        visit(first + static_cast<uint32_t>(random_() % length), Share{share.site, share.weight * length});
    }
}

// The more containers a site has, the less is read of each.
uint32_t Survey::width_at(SiteId site, bool has_paths) {
    return std::max((has_paths ? width_ : std::min(width_, kLooseWidth)) / ++sites_[site].arrays, 1U);
}

// The holders that the sample has left out have their parts in it too. 0 if it has been counted.
double Survey::weight_of_shared(const void* value, uint32_t holders, double weight) {
    if (holders <= 1) {
        return weight;
    }
    return seen_.insert(value).second ? std::max(weight / holders, 1.0) : 0;
}

void Survey::take_key(const zend_string* key, Share holder) {
    if (key != nullptr && !ZSTR_IS_INTERNED(key)) {
        sites_[holder.site].found.bytes +=
            holder.weight * static_cast<double>(size_of(key)) / GC_REFCOUNT(key);
    }
}

template <typename FindSite>
void Survey::take(const zval* slot, const AccessPath* path, Share holder, const FindSite& find_site) {
    if (Z_ISREF_P(slot) && walk_.navigator().value_in(slot) != nullptr) {
        holder.weight = weight_of_shared(Z_REF_P(slot), Z_REFCOUNT_P(slot), holder.weight);
        slot = Z_REFVAL_P(slot);
    }
    if (holder.weight == 0 || Z_ISREF_P(slot) || !is_readable(slot)) {
        return;
    }
    if (Z_TYPE_P(slot) == IS_STRING && Z_STRLEN_P(slot) < kLongString) {
        take_key(Z_STR_P(slot), holder);
    } else if (Z_TYPE_P(slot) == IS_STRING || Z_TYPE_P(slot) == IS_RESOURCE) {
        const double weight = weight_of_shared(Z_COUNTED_P(slot), Z_REFCOUNT_P(slot), holder.weight);
        const size_t size = Z_TYPE_P(slot) == IS_STRING ? size_of(Z_STR_P(slot)) : size_of(Z_RES_P(slot));
        Site::Level& found = sites_[find_site()].found;
        found.bytes += weight * static_cast<double>(size);
        found.count += weight;
    } else if (Z_TYPE_P(slot) == IS_OBJECT) {
        // Most references lead back to an object that has been read, and need no site.
        const bool is_new = !marks_.contains(Z_OBJ_HANDLE_P(slot));
        meet(Z_OBJ_P(slot), path, {is_new ? find_site() : Sites::kRoot, holder.weight});
    } else if (path != nullptr) {
        shares_[key_of_path(*path)] = {find_site(), holder.weight};
        walk_.add_at(Z_COUNTED_P(slot), path->at(AccessPath::kBehindReference));
    } else if (loose_depth_ < kDeepestLoose) {
        ++loose_depth_;
        read_array(Z_ARR_P(slot), nullptr, {find_site(), holder.weight});
        --loose_depth_;
    }
}

// An object that is met again before it is read has several holders in the sample. A later reference is taken
// for one from its own parts.
void Survey::meet(const zend_object* object, const AccessPath* path, Share share) {
    if (marks_.has_room_for(object->handle) && marks_.insert(object->handle)) {
        met_[object->handle] = {share, path != nullptr ? std::optional(*path) : std::nullopt};
        queue_.push_back(object->handle);
    } else if (const auto entry = met_.find(object->handle); entry != met_.end()) {
        entry->second.share.weight += share.weight;
        entry->second.is_shared = true;
    }
}

void Survey::read_array(HashTable* array, const AccessPath* path, Share share) {
    share.weight = weight_of_shared(array, GC_REFCOUNT(array), share.weight);
    sites_[share.site].found.count += share.weight;
    if (share.weight > 0) {
        read_table(array, path, share, nullptr);
    }
}

void Survey::read_table(const HashTable* table, const AccessPath* path, Share share, zend_object* owner) {
    if (table == nullptr || (GC_FLAGS(table) & GC_IMMUTABLE) != 0) {
        return;
    }
    sites_[share.site].found.bytes += share.weight * static_cast<double>(size_of(table));
    AccessPath element = path != nullptr ? *path : AccessPath();
    const bool has_paths = path != nullptr && starts_.make_start_of(element);
    const uint32_t size = table->nNumUsed;
    const bool has_names = size > 0 && !Z_ISUNDEF_P(element_at(table, 0)) && key_at(table, 0) != nullptr &&
                           ZSTR_IS_INTERNED(key_at(table, 0));
    const bool is_whole = size <= kFewElements ||
                          (has_names && has_paths && size <= kMostServices && sites_[share.site].arrays == 0);
    const uint32_t width = width_at(share.site, has_paths);
    sample(size, is_whole ? size : width, share, [&](uint32_t position, Share part) {
        if (Z_ISUNDEF_P(element_at(table, position))) {
            return;
        }
        const zend_string* key = key_at(table, position);
        take_key(key, part);
        element.step = position;
        take(value_at(table, position), has_paths ? &element : nullptr, part, [&] {
            const Step step = owner != nullptr ? step_into_table(Literals(), owner, table, position) : Step();
            const bool is_property = owner != nullptr && table == owner->properties;
            return step.kind == Step::Kind::Member
                       ? sites_.below(share.site, step)
                       : sites_.below_key(share.site, key, is_property ? owner->ce : nullptr);
        });
    });
}

void Survey::read_object(zend_object* object, const Met& met) {
    Share share = met.share;
    share.weight = met.is_shared ? std::max(share.weight / GC_REFCOUNT(object), 1.0) : share.weight;
    sites_[share.site].found.bytes += share.weight * static_cast<double>(size_of(object));
    sites_[share.site].found.count += share.weight;

    const Children children = reader_.children_of(object, ReadLevel::Quick);
    AccessPath path{object->handle, 0};
    for (const zval& slot : children.declared) {
        take(&slot, &path, share,
             [&] { return sites_.below(share.site, step_to_declared(object, path.step)); });
        ++path.step;
    }
    path.step = static_cast<uint32_t>(object->ce->default_properties_count);
    for (const zval& slot : children.internal) {
        take(&slot, &path, share, [&] { return sites_.below(share.site, step_to_inside(object)); });
        ++path.step;
    }
    path.step = kTableStep;
    read_table(children.table, &path, share, object);
    read_insides(object, met, share);
}

// A container that is in use, or too long for a slice, stays shut. Its elements count as much as they last
// did.
void Survey::read_insides(zend_object* object, const Met& met, Share share) {
    const Readability readability = reader_.readability_of(object);
    if (readability != Readability::Steady && readability != Readability::Fragile &&
        readability != Readability::Weak) {
        return;
    }
    const bool is_unused = readability == Readability::Fragile && met.path &&
                           walk_.value_at(met.path->at(AccessPath::kBehindReference)) == as_counted(object) &&
                           (GC_REFCOUNT(object) == 1 || GC_REFCOUNT(object) == 1 + loops_over(object));
    const ReadLevel level = is_unused ? ReadLevel::Unused : ReadLevel::Patient;
    const bool opens = Reader::opens(object, readability, level);
    const Step step = step_to_inside(object);
    const SiteId inside = sites_.below(share.site, step);
    // To count the elements of an ArrayObject is to read its array.
    const bool wraps = step.kind == Step::Kind::Through;
    if (!wraps && (!opens || !has_few_insides(object))) {
        Site& site = sites_[inside];
        const double count = share.weight * static_cast<double>(size_of_container(object));
        site.found.count += count;
        site.found.bytes +=
            count * (site.last.count > 0 ? site.last.bytes / site.last.count : kBytesPerUnseen);
    } else if (opens) {
        const Children insides = reader_.insides_of(object, level);
        const Storage storage = storage_of(object, insides.internal);
        sites_[inside].found.bytes += share.weight * static_cast<double>(storage.bytes);
        const auto size = static_cast<uint32_t>(insides.internal.count);
        const uint32_t width = std::max(width_at(inside, false), kFewElements);
        // Some list a key and its value in turn, and a sample must not favour either.
        sample((size + 1) / 2, width, {inside, share.weight}, [&](uint32_t pair, Share part) {
            for (uint32_t index = 2 * pair; index < std::min(2 * pair + 2, size); ++index) {
                take(insides.internal.first + index, nullptr, part, [&] { return inside; });
            }
        });
        read_table(insides.table, nullptr, share, object);
    }
}

}  // namespace gcignore
