#include "engine/strength/set_cover.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <numeric>

namespace judge {
namespace {

class CoverSearch {
 public:
  explicit CoverSearch(const std::vector<std::set<std::size_t>>& sets) : sets_(sets) {
    std::vector<std::size_t> order(sets.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {},
                      [&](std::size_t i) { return std::pair(SIZE_MAX - sets[i].size(), i); });
    std::vector<std::size_t> useful;
    for (const auto i : order) {
      const auto holds_it = [&](std::size_t other) {
        return std::ranges::includes(sets[other], sets[i]);
      };
      if (std::ranges::any_of(useful, holds_it)) continue;
      useful.push_back(i);
      for (const auto member : sets[i]) holders_[member].push_back(i);
    }
  }

  std::vector<std::size_t> best() {
    std::set<std::size_t> all;
    for (const auto& [member, holders] : holders_) all.insert(member);
    search(all);
    std::ranges::sort(best_);
    return best_;
  }

 private:
  /// Some set must hold the member that the fewest hold.
  void search(const std::set<std::size_t>& open) {
    if (open.empty()) best_ = chosen_;
    if (open.empty() ||
        (!best_.empty() && (chosen_.size() + 1 >= best_.size() || ++steps_ > 20'000)))
      return;
    const auto rarest =
        std::ranges::min(open, {}, [&](std::size_t member) { return holders_[member].size(); });
    for (const auto holder : holders_[rarest]) {
      if (!best_.empty() && chosen_.size() + 1 >= best_.size()) return;
      auto rest = open;
      for (const auto member : sets_[holder]) rest.erase(member);
      chosen_.push_back(holder);
      search(rest);
      chosen_.pop_back();
    }
  }

  const std::vector<std::set<std::size_t>>& sets_;
  std::map<std::size_t, std::vector<std::size_t>> holders_;  ///< The largest first.
  std::vector<std::size_t> chosen_;
  std::vector<std::size_t> best_;
  std::size_t steps_ = 0;
};

}  // namespace

std::vector<std::size_t> smallest_cover(const std::vector<std::set<std::size_t>>& sets) {
  return CoverSearch(sets).best();
}

}  // namespace judge
