#include "engine/sweep/generation.hpp"

#include <numeric>
#include <unordered_set>

#include "builds/hash.hpp"
#include "engine/core/sized_input.hpp"
#include "engine/sweep/sampled_inputs.hpp"
#include "judge/random.hpp"
#include "text/error.hpp"
#include "text/format.hpp"

namespace judge {
namespace {

/// Offers a random member of each class in turn, until `take` has taken `count`.
void deal(std::vector<InputClass> classes, std::size_t pool_size, std::size_t count,
          std::uint64_t seed,
          const std::function<bool(const std::string& class_name, std::uint32_t member)>& take) {
  InputClass everything{"random", std::vector<std::uint32_t>(pool_size)};
  std::iota(everything.members.begin(), everything.members.end(), 0);
  classes.push_back(std::move(everything));
  Random random(seed);
  while (count > 0 && !classes.empty()) {
    for (auto& [name, members] : classes) {
      for (bool taken = false; !taken && count > 0 && !members.empty(); members.pop_back()) {
        std::swap(members[random.below(members.size())], members.back());
        taken = take(name, members.back());
        count -= taken ? 1 : 0;
      }
    }
    std::erase_if(classes, [](const InputClass& group) { return group.members.empty(); });
  }
}

class Generator {
 public:
  Generator(const BuiltProblem& built, std::uint64_t seed, CaseWriter& writer)
      : built_(built), seed_(seed), writer_(writer) {}

  void add_listed(const AnswerTable& table, std::size_t count) {
    deal(table.classes(), table.size(), count, seed_,
         [&](const std::string& class_name, std::uint32_t member) {
           return add_small(table.row(member).parsed(),
                            fmt::format("{}-{}", class_name, member + 1));
         });
  }

  /// The largest input in each shape. Before those come a small one of the largest values and one
  /// of the smallest, which even a slow reference answers.
  void add_extreme(std::size_t most) {
    constexpr std::int64_t small_size = 40;
    const auto shapes = rules_.shapes();
    const auto largest = shapes.empty() ? 0 : size_of_largest(built_.problem);
    const auto seed = static_cast<std::int64_t>(seed_);
    std::vector<LargeInput> wanted;
    for (const auto& shape : shapes) {
      if (shape.ends_with(" values"))
        wanted.push_back({shape, std::min(largest, small_size), seed});
    }
    for (const auto& shape : shapes) wanted.push_back({shape, largest, seed});
    std::unordered_set<std::string> seen;
    for (const auto& large : wanted) {
      if (writer_.added().size() >= most) return;
      auto made = writer_.holds(large) ? SizedInput{} : make_sized(built_.problem, rules_, large);
      if (!made.input) continue;
      Case added{.input = std::move(*made.input)};
      const auto& text = added.input.text();
      if (writer_.holder_of(text) != nullptr || !seen.insert(hash_of(text)).second) continue;
      if (text.size() > large_input_bytes) added.large = made.recipe;
      // An answer that took long is in the cache then, so only the cross-examination is brief.
      auto answer = (added.large ? patient_ : brief_).answer(text);
      if (!answer.gap) answer = brief_.vouch_for(text, rules_);
      answer.fill_in(added);
      if (!answer.gap || (added.large && answer.gap == Gap::slow_reference))
        add(std::move(added), replace_all(fmt::format("{}-{}", large.shape, large.size), " ", "-"));
    }
  }

  void add_sampled(std::size_t count) {
    Words pool;
    std::unordered_set<std::string> seen;
    for (std::size_t number = 0; number < 2000 + (4 * count); ++number) {
      const auto input = draw_sample(rules_, seed_, number);
      if (auto text = to_text(input); !rules_.objection(input) && seen.insert(text).second)
        pool.push_back(std::move(text));
    }
    MembersByClass members;
    const auto classes = rules_.classify(std::vector<std::string_view>(pool.begin(), pool.end()));
    for (std::uint32_t i = 0; i < pool.size(); ++i) {
      for (const auto& name : classes[i]) members[name].push_back(i);
    }
    add_extreme(count / 3);
    deal(rarest_first(members), pool.size(), count - writer_.added().size(), seed_,
         [&](const std::string& class_name, std::uint32_t member) {
           const std::string_view input = pool[member];
           const auto answer = brief_.answer_all({&input, 1}).front().line();
           return add_small(AnswerTable::Row{input, answer}.parsed(),
                            fmt::format("{}-{}-{}", class_name, seed_, member + 1));
         });
  }

 private:
  /// Only if it is new, and its answer can be trusted.
  bool add_small(Case added, const std::string& name) {
    if (writer_.holder_of(added.input.text()) != nullptr) return false;
    const auto doubt = added.has_answer() ? brief_.cross_examine(added, {}, rules_) : std::nullopt;
    if (!added.has_answer() || doubt) return false;
    add(std::move(added), name);
    return true;
  }

  void add(Case added, const std::string& name) {
    added.name = writer_.free_name(name);
    added.tags = {"hidden", "generated"};
    if (added.large) added.tags.emplace_back(Case::efficiency_tag);
    if (!added.has_answer()) added.tags.emplace_back(Case::unanswered_tag);
    mark_if_agreed(added, built_);
    writer_.add(std::move(added));
  }

  const BuiltProblem& built_;
  std::uint64_t seed_;
  CaseWriter& writer_;
  Rules rules_{built_};
  Oracle brief_{built_, Oracle::brief_seconds};
  Oracle patient_{built_};
};

}  // namespace

void mark_if_agreed(Case& added, const BuiltProblem& built) {
  if (built.peers.empty() || !added.has_answer()) return;
  // The answer to a large input is not stored, and there is no reference to give it again.
  added.tags.emplace_back(added.large ? Case::unanswered_tag : "agreed");
  if (added.large) return;
  const auto source = say("The answer is that of {count} solutions, and not of a reference.",
                          built.peers.size() + 1);
  added.note = trim(added.note + ' ' + source.shown());
}

void add_generated_cases(const BuiltProblem& built, const std::optional<AnswerTable>& table,
                         std::size_t count, std::uint64_t seed, CaseWriter& writer) {
  Generator generator(built, seed, writer);
  if (table) {
    generator.add_listed(*table, count);
  } else {
    generator.add_sampled(count);
  }
  if (const auto refusal = Oracle(built).reason_not_to_ask())
    fail("nothing was stored, since the reference cannot be trusted. {why}", refusal->why);
}

}  // namespace judge
