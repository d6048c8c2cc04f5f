#include "engine/sweep/generation.hpp"

#include <numeric>
#include <unordered_set>

#include "builds/hash.hpp"
#include "engine/core/completion.hpp"
#include "engine/core/sized_input.hpp"
#include "engine/sweep/sampler.hpp"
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

void add_generated(CaseWriter& writer, const AnswerTable::Row& row, const std::string& name) {
  auto added = row.parsed();
  added.name = writer.free_name(name);
  added.tags = {"hidden", "generated"};
  writer.add(std::move(added));
}

bool add_if_answered(CaseWriter& writer, Sampler& sampler, const std::string& input,
                     const std::string& name, bool may_be_invalid = false) {
  if (writer.holder_of(input) != nullptr) return false;
  const auto answered = sampler.answer({input}, may_be_invalid);
  if (answered.empty() || answered.front().expected == AnswerTable::unanswered) return false;
  add_generated(writer, {input, answered.front().expected}, name);
  return true;
}

void add_unless_reference_fails(const BuiltProblem& built, const Case& large, CaseWriter& writer) {
  std::vector cases{large};
  try {
    complete_cases(built, cases);
  } catch (const Error&) {
    return;
  }
  writer.add(std::move(cases.front()));
}

/// A third of `count` at most: the largest input in each shape, and a small one of the largest
/// values, which even a slow reference answers.
void add_extreme_cases(const BuiltProblem& built, Sampler& sampler, std::size_t count,
                       std::int64_t seed, CaseWriter& writer) {
  constexpr std::int64_t small_size = 40;
  const auto shapes = sampler.rules().shapes();
  const auto largest = shapes.empty() ? 0 : size_of_largest(built.problem);
  std::vector<LargeInput> wanted;
  for (const auto& shape : shapes) {
    if (contains(shape, "largest") && largest > small_size)
      wanted.insert(wanted.begin(), {shape, small_size, seed});
    wanted.push_back({shape, largest, seed});
  }
  std::unordered_set<std::string> seen;
  for (const auto& large : wanted) {
    if (writer.added().size() >= count / 3) return;
    const auto input = writer.holds(large)
                           ? std::nullopt
                           : make_sized(built.problem, sampler.rules(), large).input;
    const auto text = input ? to_text(*input) : "";
    if (!input || writer.holder_of(text) != nullptr || !seen.insert(hash_of(text)).second) continue;
    const auto name = replace_all(fmt::format("{}-{}", large.shape, large.size), " ", "-");
    if (text.size() > large_input_bytes) {
      add_unless_reference_fails(built,
                                 {.name = writer.free_name(name),
                                  .tags = {"hidden", "generated", Case::efficiency_tag},
                                  .large = large},
                                 writer);
    } else {
      add_if_answered(writer, sampler, text, name, true);
    }
  }
}

void generate_by_sampling(const BuiltProblem& built, std::size_t count, std::uint64_t seed,
                          CaseWriter& writer) {
  Sampler sampler(built);
  Words pool;
  std::unordered_set<std::string> seen;
  for (std::size_t number = 0; number < 2000 + (4 * count); ++number) {
    const auto input = sampler.draw(seed, number);
    if (!input) continue;
    if (auto text = to_text(*input); writer.holder_of(text) == nullptr && seen.insert(text).second)
      pool.push_back(std::move(text));
  }
  MembersByClass members;
  const auto classes =
      sampler.rules().classify(std::vector<std::string_view>(pool.begin(), pool.end()));
  for (std::uint32_t i = 0; i < pool.size(); ++i) {
    for (const auto& name : classes[i]) members[name].push_back(i);
  }
  add_extreme_cases(built, sampler, count, static_cast<std::int64_t>(seed), writer);
  deal(rarest_first(members), pool.size(), count - writer.added().size(), seed,
       [&](const std::string& class_name, std::uint32_t member) {
         return add_if_answered(writer, sampler, pool[member],
                                fmt::format("{}-{}-{}", class_name, seed, member + 1));
       });
}

}  // namespace

void add_generated_cases(const BuiltProblem& built, const std::optional<AnswerTable>& table,
                         std::size_t count, std::uint64_t seed, CaseWriter& writer) {
  if (!table) {
    generate_by_sampling(built, count, seed, writer);
    return;
  }
  deal(table->classes(), table->size(), count, seed,
       [&](const std::string& class_name, std::uint32_t member) {
         const auto row = table->row(member);
         if (writer.holder_of(std::string(row.input)) != nullptr) return false;
         add_generated(writer, row, fmt::format("{}-{}", class_name, member + 1));
         return true;
       });
}

}  // namespace judge
