#include "gcignore/heap/array_search.h"

#include <utility>

namespace gcignore {
namespace {

// A glance reads this many elements of an array, and this many values in all from one variable.
constexpr uint32_t kGlancedElements = 256;
constexpr size_t kGlancedValues = 4096;

}  // namespace

// Globals, statics and hidden objects outlast locals, and outer frames inner ones, so their paths go first.
ArraySearch::ArraySearch(Reader& reader, const Hider& hider, Scope scope, size_t big)
    : reader_(reader), hider_(hider), scope_(scope), big_(big), navigator_(reader) {
    const VisitVariable add = [this](const zval* /*value*/, const Variable& variable) {
        variables_.push_back(variable);
    };
    if (scope != Scope::Given) {
        for_each_loop(add);
        for_each_local(add);
        for_each_static(add);
        for_each_global(add);
    }
}

bool ArraySearch::advance(Deadline& deadline) {
    navigator_.emplace(reader_);
    resume();
    return descend(deadline) && search_variables(false, deadline) && search_holders(deadline) &&
           search_variables(true, deadline);
}

bool ArraySearch::search_variables(bool takes_locals, Deadline& deadline) {
    while (!variables_.empty() && (takes_locals || variables_.back().kind < Variable::Kind::Local)) {
        AccessPath path;
        path.variable = variables_.back();
        variables_.pop_back();
        zend_refcounted* start = path.start(*navigator_);
        if (start != nullptr && is_new(start, true)) {
            begin_path(path, start);
        }
        if (!descend(deadline) || deadline.passed()) {
            return false;
        }
    }
    return true;
}

bool ArraySearch::search_holders(Deadline& deadline) {
    const auto hidden = [this](size_t word) { return hider_.handles().word(word); };
    has_searched_holders_ = has_searched_holders_ || scope_ == Scope::Glance ||
                            holders_.advance(deadline, hidden, [&](zend_object* holder) {
                                begin_path({std::nullopt, holder->handle}, as_counted(holder));
                                return descend(deadline);
                            });
    return has_searched_holders_;
}

void ArraySearch::search_arrays_of(zend_object* holder) {
    Deadline never(kForever);
    begin_path({std::nullopt, holder->handle}, as_counted(holder));
    descend(never);
}

// Where objects are of no interest, an array of them is passed over without touching any.
void ArraySearch::skip_to_next_array(Level& level) const {
    if (scope_ == Scope::Given && GC_TYPE(level.value) == IS_ARRAY) {
        while (level.next_step < level.steps &&
               !may_lead_to_array(*value_at(as_array(level.value), level.next_step))) {
            ++level.next_step;
        }
    }
}

void ArraySearch::begin_path(const AccessPath& path, zend_refcounted* start) {
    path_ = path;
    allowance_ = scope_ == Scope::Glance ? kGlancedValues : SIZE_MAX;
    if (is_whole(start)) {
        enter(start);
    }
}

// The levels whose values are gone are dropped.
void ArraySearch::resume() {
    const uint32_t depth = std::exchange(depth_, 0);
    zend_refcounted* value = depth > 0 ? path_.start(*navigator_) : nullptr;
    while (depth_ < depth && value == levels_[depth_].value && value != nullptr) {
        if (++depth_ < depth) {
            value = navigator_->behind_reference(navigator_->step(value, path_.steps[depth_ - 1]));
        }
    }
}

// Hidden objects are searched as holders, whose paths are shorter and last longer. A glance has no holders.
bool ArraySearch::is_new(zend_refcounted* value, bool is_shared) {
    if (GC_TYPE(value) == IS_OBJECT &&
        (scope_ == Scope::Given ||
         (scope_ == Scope::Everything && hider_.hiding_of(as_object(value)) != Hiding::Visible))) {
        return false;
    }
    return (!is_shared && GC_REFCOUNT(value) == 1) || seen_.insert(value).second;
}

void ArraySearch::enter(zend_refcounted* value) {
    const uint32_t steps = navigator_->steps_in(value);
    const bool is_array = GC_TYPE(value) == IS_ARRAY;
    // An object's last step is the one to its property table.
    const uint32_t to_take = !is_array                 ? steps + 1
                             : scope_ == Scope::Glance ? std::min(steps, kGlancedElements)
                                                       : steps;
    levels_[depth_++] = {value, 0, to_take, steps};
    // Reading the rest may take many slices.
    if (is_array && steps >= big_) {
        report(depth_ - 1);
    }
}

void ArraySearch::report(uint32_t depth) {
    levels_[depth].reported_weight = levels_[depth].weight;
    if (depth == 0 || path_.steps[depth - 1] != kTableStep) {
        path_.length = depth;
        found_.push_back({path_, levels_[depth].weight});
    }
}

// What lies behind an object is not the array's weight: the object is hidden, or will be, or is garbage.
void ArraySearch::leave() {
    const Level& level = levels_[--depth_];
    if (GC_TYPE(level.value) != IS_ARRAY) {
        return;
    }
    if (level.weight >= big_ && level.weight > level.reported_weight) {
        report(depth_);
    }
    if (depth_ > 0) {
        levels_[depth_ - 1].weight += level.weight;
    }
}

// Returns whether the path that was begun has been searched.
bool ArraySearch::descend(Deadline& deadline) {
    while (depth_ > 0) {
        Level& level = levels_[depth_ - 1];
        skip_to_next_array(level);
        if (level.next_step >= level.steps || depth_ > AccessPath::kLongest || allowance_ == 0) {
            leave();
            continue;
        }
        --allowance_;
        const bool is_last_of_object = ++level.next_step == level.steps && GC_TYPE(level.value) == IS_OBJECT;
        const uint32_t step = is_last_of_object ? kTableStep : level.next_step - 1;
        zend_refcounted* child = navigator_->step(level.value, step);
        zend_refcounted* value = navigator_->behind_reference(child);
        if (value != nullptr && is_new(value, value != child)) {
            path_.steps[depth_ - 1] = step;
            enter(value);
        } else if (value != nullptr && GC_TYPE(value) == IS_ARRAY) {
            level.weight += as_array(value)->nNumUsed;
        }
        if (deadline.passed()) {
            return false;
        }
    }
    return true;
}

}  // namespace gcignore
