#include "gcignore/report/sites.h"

#include <utility>

#include "gcignore/zend/text.h"

namespace gcignore {
namespace {

constexpr size_t kMostSites = 50'000;

// A rise must stand out from the error of a sample.
constexpr double kLeastRise = 512 << 10;
constexpr double kLeastRiseShare = 0.1;
// The first rise is that from nothing.
constexpr uint32_t kRisesOfLeak = 4;
constexpr double kLeastLeak = 4 << 20;
// What has gone up and down may do so again, and somewhat higher.
constexpr double kOverPeak = 1.25;

uint64_t mix(uint64_t hash, uint64_t value) {
    constexpr uint64_t kOdd = 0xD6E8FEB86659FD93;
    hash = (hash ^ hash >> 32U) * kOdd + value + 1;
    return (hash ^ hash >> 32U) * kOdd;
}

// A closure's function is freed with it, so its address would not do.
uint64_t hash_of_step(const Step& step) {
    uint64_t owner = reinterpret_cast<uintptr_t>(step.ce);
    if (step.function != nullptr) {
        owner = ZEND_USER_CODE(step.function->type)
                    ? mix(std::hash<std::string_view>()(view(step.function->op_array.filename)),
                          step.function->op_array.line_start)
                    : reinterpret_cast<uintptr_t>(step.function->common.scope);
    }
    return mix(owner, step.name != nullptr ? std::hash<std::string_view>()(view(step.name)) : 0);
}

// Returns whether the site has risen.
bool note_level(Site& site) {
    const double mark = site.marks[0].bytes;
    if (site.last.bytes >= mark + std::max(kLeastRise, kLeastRiseShare * mark)) {
        site.marks = {site.last, site.marks[0], site.marks[1]};
        ++site.rises;
        return true;
    }
    if (site.last.bytes < mark / 2) {
        site.peak = std::max(site.peak, mark);
        site.marks.fill(site.last);
        site.rises = 0;
    }
    return false;
}

double growth_of(const Site& site) {
    return site.last.bytes - site.marks[2].bytes;
}

// Whether it grows mostly by having more values, and not larger ones. Its parent then is where they pile up.
bool multiplies(const Site& site) {
    const Site::Level& before = site.marks[2];
    const double added = site.last.count - std::max(before.count, 1.0);
    // A worker may hold a copy or two of its container at some moments.
    const double least = site.label == "[*]" ? 2 : 8;
    return site.parent != Sites::kRoot && added >= least &&
           2 * added * before.bytes >= growth_of(site) * before.count;
}

}  // namespace

// With `folds`, a step that the path has already taken leads back to that site, so a linked list is one site.
template <typename Describe>
SiteId Sites::find_or_add(SiteId parent, uint64_t step_hash, bool folds, const Describe& describe) {
    const uint64_t key = mix(step_hash, parent);
    if (const auto known = ids_.find(key); known != ids_.end()) {
        return known->second;
    }
    SiteId id = folds ? parent : kRoot;
    while (id != kRoot && sites_[id].step_hash != step_hash) {
        id = sites_[id].parent;
    }
    if (id == kRoot) {
        if (sites_.size() >= kMostSites) {
            return parent;
        }
        id = static_cast<SiteId>(sites_.size());
        Site& site = sites_.emplace_back();
        site.parent = parent;
        site.step_hash = step_hash;
        describe(site);
    }
    return ids_[key] = id;
}

// A variable keeps its site when its file ends, and its name is no longer known to be spelt out.
SiteId Sites::of_variable(const Variable& variable) {
    const std::string name = name_of_variable(Literals(), variable);
    const zend_string* key = key_of(variable);
    const bool is_keyed = key != nullptr && ZSTR_IS_INTERNED(key);
    const std::string_view scope = std::string_view(name).substr(0, is_keyed ? name.rfind('$') : name.size());
    const uint64_t hash =
        mix(std::hash<std::string_view>()(scope), is_keyed ? reinterpret_cast<uintptr_t>(key) : 0);
    return find_or_add(kRoot, hash, false, [&](Site& site) {
        site.label = name;
        site.keyed.name = is_keyed && name.back() == '*' ? key : nullptr;
    });
}

SiteId Sites::below(SiteId parent, const Step& step) {
    if (step.kind == Step::Kind::Through) {
        return parent;
    }
    return find_or_add(parent, hash_of_step(step), step.kind == Step::Kind::Member, [&](Site& site) {
        site.label = step.kind == Step::Kind::Member ? " -> " : "";
        std::string text;
        append_step(text, step);
        site.label += text;
    });
}

SiteId Sites::below_key(SiteId parent, const zend_string* key, const zend_class_entry* ce) {
    if (key == nullptr || !ZSTR_IS_INTERNED(key) || ZSTR_VAL(key)[0] == '\0') {
        return below(parent, {Step::Kind::Element});
    }
    const Step step{ce != nullptr ? Step::Kind::Member : Step::Kind::Key, key, ce};
    const uint64_t hash = mix(reinterpret_cast<uintptr_t>(ce), reinterpret_cast<uintptr_t>(key));
    return find_or_add(parent, hash, ce != nullptr, [&](Site& site) { site.keyed = step; });
}

std::vector<SiteId> Sites::end_survey(Seconds time) {
    // For each site, the growth that its children have a better name for.
    std::vector<double> passed_on(sites_.size());
    std::vector<SiteId> piles;
    for (auto id = static_cast<SiteId>(sites_.size() - 1); id != kRoot; --id) {
        Site& site = sites_[id];
        Site& parent = sites_[site.parent];
        site.last = std::exchange(site.found, {});
        site.last.time = time;
        site.arrays = 0;
        parent.found.bytes += site.last.bytes;
        const bool has_risen = note_level(site);
        if (site.rises > 0 && site.marks[0].time > parent.marks[1].time && !multiplies(site)) {
            passed_on[site.parent] += growth_of(site);
        }
        if (has_risen && site.rises >= kRisesOfLeak && passed_on[id] < growth_of(site) / 2 &&
            site.last.bytes >= std::max(kLeastLeak, kOverPeak * site.peak)) {
            piles.push_back(id);
        }
    }
    const auto is_in_pile = [this](SiteId id) {
        while (id != kRoot && !multiplies(sites_[id])) {
            id = sites_[id].parent;
        }
        return id != kRoot;
    };
    piles.erase(std::remove_if(piles.begin(), piles.end(), is_in_pile), piles.end());
    return piles;
}

bool Sites::has_key_in_path(SiteId id) const {
    while (id != kRoot && sites_[id].keyed.name == nullptr) {
        id = sites_[id].parent;
    }
    return id != kRoot;
}

std::string Sites::path_of(SiteId id, const Literals& literals) const {
    std::vector<const Site*> steps;
    for (; id != kRoot; id = sites_[id].parent) {
        steps.push_back(&sites_[id]);
    }
    std::string path;
    for (; !steps.empty(); steps.pop_back()) {
        const Site& site = *steps.back();
        path += site.label;
        if (site.keyed.name != nullptr && site.parent == kRoot) {
            path.replace(path.size() - 1, 1,
                         literals.has_variable(site.keyed.name) ? printable(view(site.keyed.name)) : "*");
        } else if (site.keyed.name != nullptr) {
            append_step(path, literals.contains(site.keyed.name) ? site.keyed : Step{Step::Kind::Element});
        }
    }
    return path;
}

}  // namespace gcignore
