// Many paths lead into one heap, so hiding one class at a time often shows no gain at all. The search runs
// the other way: it starts with every class hidden, and shows each again if that adds few visits. What
// cannot be shown is the plan.
#include "gcignore/analysis/plan.h"

#include <algorithm>
#include <cmath>

#include "gcignore/analysis/scan.h"

namespace gcignore {
namespace {

// As fractions of the scan: what the plan may give up in order to hide fewer objects, what any class may
// add without a second thought, and the least that is worth a step.
constexpr size_t kPriceOfFewerObjects = 32;
constexpr size_t kNegligible = 1000;
constexpr size_t kLeastSaving = 200;
// Past this many times the graph's size in work, the search settles for the order that it has.
constexpr size_t kMostWork = 8;

struct Population {
    size_t count = 0;
    size_t dead = 0;
    bool in_cycles = false;
};

struct Candidate {
    ClassId type = kNone;
    // The classes that freezing it hides.
    std::vector<ClassId> group;
    Population population;
    ScanTree::ClassShare share;
    size_t saves = 0;
};

std::vector<Population> take_census(const HeapGraph& graph, const Bitset& alive, const Bitset& on_cycles) {
    std::vector<Population> populations(graph.classes.size());
    for (NodeId id = 0; id < graph.size(); ++id) {
        if (graph.nodes[id].type != kNone) {
            Population& population = populations[graph.nodes[id].type];
            ++population.count;
            population.dead += alive.contains(id) ? 0 : 1;
            population.in_cycles = population.in_cycles || on_cycles.contains(id);
        }
    }
    return populations;
}

void add_member(Candidate& candidate, ClassId type, const Population& population,
                const ScanTree::ClassShare& share) {
    candidate.group.push_back(type);
    candidate.population.count += population.count;
    candidate.population.dead += population.dead;
    candidate.population.in_cycles = candidate.population.in_cycles || population.in_cycles;
    candidate.share.carried += share.carried;
    if (share.most > candidate.share.most) {
        candidate.share.most = share.most;
        candidate.share.heaviest = share.heaviest;
    }
}

// The visited classes, or their families, with those first that carry the least for each instance.
std::vector<Candidate> list_candidates(const HeapGraph& graph, const std::vector<Population>& populations,
                                       const ScanTree& tree, bool families) {
    std::vector<Candidate> candidates(graph.classes.size());
    for (ClassId type = 0; type < graph.classes.size(); ++type) {
        if (!graph.classes[type].can_hide) {
            continue;
        }
        for (ClassId base = type; base != kNone; base = graph.classes[base].parent) {
            add_member(candidates[base], type, populations[type], tree.share_of(type));
        }
        if (tree.share_of(type).carried > 0) {
            const ClassId named = families ? graph.classes[type].family : type;
            candidates[named].type = named;
        }
    }
    // To hide what is mostly garbage is to leak it.
    const auto is_unfit = [](const Candidate& candidate) {
        return candidate.type == kNone || candidate.population.dead * 2 > candidate.population.count;
    };
    candidates.erase(std::remove_if(candidates.begin(), candidates.end(), is_unfit), candidates.end());
    const auto merit = [](const Candidate& candidate) {
        return static_cast<double>(candidate.share.carried) / static_cast<double>(candidate.population.count);
    };
    std::stable_sort(candidates.begin(), candidates.end(),
                     [&](const Candidate& one, const Candidate& other) { return merit(one) < merit(other); });
    return candidates;
}

std::vector<uint32_t> count_covers(const HeapGraph& graph, const std::vector<Candidate>& candidates) {
    std::vector<uint32_t> covers(graph.classes.size());
    for (const Candidate& candidate : candidates) {
        for (const ClassId type : candidate.group) {
            ++covers[type];
        }
    }
    return covers;
}

class Search {
public:
    Search(const HeapGraph& graph, std::vector<Candidate> candidates, size_t scan)
        : hidden_(std::move(candidates)),
          trial_(graph, count_covers(graph, hidden_)),
          scan_(scan),
          most_work_(kMostWork * (graph.nodes.size() + graph.edges.size()) + kFreeWork) {}

    // The steps, in the order in which to take them.
    std::vector<Candidate> run(size_t most_steps) && {
        show_numerous();
        show_until_few(most_steps);
        // Showing the rest one by one, and reading that backwards, gives each step's exact saving.
        shown_.clear();
        for (size_t unit = scan_ / kNegligible + 1; !hidden_.empty(); unit *= 2) {
            show_each(0, [unit](const Candidate& candidate) {
                return unit * static_cast<size_t>(std::sqrt(static_cast<double>(candidate.population.count)));
            });
        }
        std::reverse(shown_.begin(), shown_.end());
        while (!shown_.empty() && shown_.back().saves <= scan_ / kLeastSaving) {
            shown_.pop_back();
        }
        return std::move(shown_);
    }

private:
    static constexpr size_t kFreeWork = 100'000;

    // One pass, which ends early if only `fewest` candidates are left.
    template <typename Allowance>
    void show_each(size_t fewest, Allowance allowance) {
        std::vector<Candidate> kept;
        size_t left = hidden_.size();
        for (Candidate& candidate : hidden_) {
            const size_t most = trial_.work() > most_work_ ? SIZE_MAX : allowance(candidate);
            const std::optional<size_t> added =
                left > fewest ? trial_.uncover(candidate.group, most) : std::nullopt;
            candidate.saves = added.value_or(0);
            left -= added ? 1 : 0;
            (added ? shown_ : kept).push_back(std::move(candidate));
        }
        hidden_ = std::move(kept);
    }

    // A class with many instances is not worth hiding for less than a visit each.
    void show_numerous() {
        const size_t most_visits = trial_.visits() + scan_ / kPriceOfFewerObjects;
        show_each(0, [&](const Candidate& candidate) {
            const size_t left = most_visits - std::min(most_visits, trial_.visits());
            return std::min(candidate.population.count, left) + scan_ / kNegligible;
        });
    }

    void show_until_few(size_t most_steps) {
        size_t allowance = scan_ / kLeastSaving;
        const auto flat = [&allowance](const Candidate& /*candidate*/) { return allowance; };
        show_each(0, flat);
        while (hidden_.size() > most_steps) {
            allowance = allowance * 2 + 1;
            show_each(most_steps, flat);
        }
    }

    std::vector<Candidate> hidden_;
    std::vector<Candidate> shown_;
    TrialScan trial_;
    size_t scan_;
    size_t most_work_;
};

size_t visits_left(size_t scan, const std::vector<Candidate>& steps) {
    for (const Candidate& step : steps) {
        scan -= step.saves;
    }
    return scan;
}

}  // namespace

Plan make_plan(const HeapGraph& graph, const Bitset& alive, const Bitset& on_cycles, size_t most_steps) {
    const ScanTree tree(graph);
    const size_t scan = tree.visits();
    const std::vector<Population> populations = take_census(graph, alive, on_cycles);
    const auto search = [&](bool families) {
        return Search(graph, list_candidates(graph, populations, tree, families), scan).run(most_steps);
    };

    std::vector<Candidate> steps = search(false);
    // One base class can stand for more classes than a plan has steps, but it hides more objects.
    const auto has_parent = [](const HeapGraph::Class& type) { return type.parent != kNone; };
    if (std::any_of(graph.classes.begin(), graph.classes.end(), has_parent)) {
        std::vector<Candidate> broader = search(true);
        if (visits_left(scan, broader) * 3 < visits_left(scan, steps) * 2) {
            steps = std::move(broader);
        }
    }

    Plan plan{scan, {}};
    for (const Candidate& step : steps) {
        plan.steps.push_back({step.type, step.population.count, step.saves, step.population.in_cycles,
                              tree.path_to(step.share.heaviest)});
    }
    return plan;
}

}  // namespace gcignore
