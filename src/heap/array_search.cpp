#include "gcignore/heap/array_search.h"

namespace gcignore {
namespace {

// A glance reads so many values from one variable.
constexpr size_t kGlancedValues = 4096;
// To read so many values takes as long as several steps of the walk.
constexpr size_t kLongStep = 64;

bool may_lead_to_array(const zval& slot) {
    return Z_TYPE_INFO(slot) == IS_ARRAY_EX || Z_ISREF(slot);
}

}  // namespace

struct ArraySearch::Visitor {
    static constexpr bool kMeetsOnce = true;

    ArraySearch& search;
    Deadline& deadline;

    [[nodiscard]] bool is_new(const zend_refcounted* value) const {
        return GC_REFCOUNT(value) == 1 || search.seen_.insert(value).second;
    }

    [[nodiscard]] bool may_read(size_t values) const {
        const bool may = values <= search.allowance_;
        search.allowance_ -= may ? values : 0;
        return may;
    }

    // Only the whole way from a variable or a hidden object shows that a visible object is alive. Hidden
    // objects are searched as holders, whose paths are shorter and last longer.
    void meet(zend_object* object, AccessPath path) const {
        const bool is_followed =
            search.scope_ == Scope::Glance ||
            (search.scope_ == Scope::Everything && search.hider_.hiding_of(object) == Hiding::Visible);
        if (is_followed && may_read(static_cast<size_t>(object->ce->default_properties_count) + 1) &&
            is_new(as_counted(object)) && search.starts_.make_start_of(path)) {
            search.walk_.add_children(object, search.reader_.children_of(object, ReadLevel::Quick),
                                      path.start);
        }
    }

    static void finds_loose(const zend_object* /*object*/, uint32_t /*holder*/) {}

    bool enters(zend_refcounted* value, const AccessPath* path) const {
        if (path == nullptr || !is_new(value)) {
            return false;
        }
        if (GC_TYPE(value) == IS_REFERENCE) {
            return true;
        }
        const auto [weight, leads_further] = search.weigh(as_array(value));
        const bool is_property_table = path->step == kTableStep && path->substep == AccessPath::kNoStep;
        if (weight >= search.big_ && !is_property_table) {
            search.found_.push_back({*path, weight});
        }
        if (weight > kLongStep) {
            deadline.passed_now();
        }
        const uint32_t size = as_array(value)->nNumUsed;
        return search.scope_ == Scope::Given ? leads_further || (weight >= search.big_ && weight > size)
                                             : may_read(size);
    }
};

ArraySearch::ArraySearch(Reader& reader, const Hider& hider, Scope scope, size_t big)
    : reader_(reader), hider_(hider), scope_(scope), big_(big), has_added_holders_(scope == Scope::Glance) {
    const VisitVariable add = [this](const zval* /*value*/, const Variable& variable) {
        variables_.push_back(variable);
    };
    if (scope != Scope::Given) {
        for_each_loop(add);
        for_each_local(add);
        for_each_static(add);
        for_each_global(add);
    }
    walk_.begin_slice(false);
}

// Globals, statics and hidden objects outlast locals, and outer frames inner ones, so their paths go first.
bool ArraySearch::advance(Deadline& deadline) {
    walk_.begin_slice(false);
    for (Visitor visitor{*this, deadline}; walk_.advance(visitor, deadline);) {
        if (!has_added_holders_ && (variables_.empty() || variables_.back().kind >= Variable::Kind::Local)) {
            has_added_holders_ = add_holders(deadline);
        } else if (variables_.empty()) {
            return true;
        } else {
            const AccessPath path = starts_.of_variable(variables_.back());
            variables_.pop_back();
            allowance_ = scope_ == Scope::Glance ? kGlancedValues : SIZE_MAX;
            if (zend_refcounted* value = walk_.value_at(path)) {
                walk_.add_at(value, path);
            }
        }
        if (deadline.passed()) {
            break;
        }
    }
    return false;
}

// Returns whether those were the last.
bool ArraySearch::add_holders(Deadline& deadline) {
    size_t count = 0;
    const auto hidden = [this](size_t word) { return hider_.handles().word(word); };
    return holders_.advance(deadline, hidden, [&](zend_object* holder) {
        if (is_whole(holder)) {
            walk_.add_children(holder, reader_.children_of(holder, ReadLevel::Quick));
        }
        return ++count < Walk::kObjectsAtOnce;
    });
}

// Most objects hold no big array, and freeze() brings millions.
void ArraySearch::search_holder(zend_object* holder) {
    const Children properties = properties_of(holder);
    const auto may_be_big = [this](const zval& slot) {
        if (!may_lead_to_array(slot) || !is_whole(Z_COUNTED(slot))) {
            return false;
        }
        if (Z_ISREF(slot) || Z_REFCOUNT(slot) > 1) {
            return !seen_.contains(Z_COUNTED(slot));
        }
        const Weight weight = weigh(Z_ARR(slot));
        return weight.elements >= big_ || weight.leads_further;
    };
    if (is_whole(holder) &&
        (properties.table != nullptr ||
         std::any_of(properties.declared.begin(), properties.declared.end(), may_be_big))) {
        Deadline never(kForever);
        Visitor visitor{*this, never};
        walk_.add_children(holder, reader_.children_of(holder, ReadLevel::Quick));
        walk_.advance(visitor, never);
    }
}

// Breadth first, and it reads no more elements than make an array big. So a table outweighs its rows. What
// lies behind an object does not count: the object is hidden, or will be, or is garbage. Nor does what
// lies behind a shared array, which would be read for each of its holders, or round a cycle.
ArraySearch::Weight ArraySearch::weigh(const HashTable* array) {
    Weight weight{array->nNumUsed};
    size_t unread = big_;
    to_weigh_.assign(1, array);
    for (size_t next = 0; next < to_weigh_.size() && unread > 0; ++next) {
        const auto end = static_cast<uint32_t>(std::min<size_t>(to_weigh_[next]->nNumUsed, unread));
        unread -= end;
        for_each_element(to_weigh_[next], 0, end, [&](uint32_t /*position*/, const zval* slot) {
            const Navigator& navigator = walk_.navigator();
            zend_refcounted* child =
                may_lead_to_array(*slot) ? navigator.behind_reference(navigator.value_in(slot)) : nullptr;
            if (child == nullptr || GC_TYPE(child) != IS_ARRAY) {
                return;
            }
            weight.elements += as_array(child)->nNumUsed;
            if (GC_REFCOUNT(child) == 1 && Z_REFCOUNT_P(slot) == 1) {
                to_weigh_.push_back(as_array(child));
            } else if (!weight.leads_further) {
                weight.leads_further = !seen_.contains(Z_COUNTED_P(slot));
            }
        });
    }
    return weight;
}

}  // namespace gcignore
