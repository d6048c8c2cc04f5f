#include "engine/answer_table.hpp"

#include <charconv>
#include <mutex>

#include "builds/hash.hpp"
#include "engine/grading.hpp"
#include "exec/caller.hpp"
#include "os/parallel.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

constexpr std::size_t page_rows = 4096;
constexpr std::size_t most_rows = 2'000'000;
constexpr std::size_t most_bytes = 256 << 20;

class TableMaker {
 public:
  TableMaker(const BuiltProblem& built, const std::function<void(std::size_t)>& on_progress)
      : built_(built), on_progress_(on_progress) {}

  /// All but the hard positions.
  std::string make() {
    os::run_workers(built_.settings.jobs, [this](const auto& abandoned) {
      Rules rules(built_);
      Caller reference(built_.require_reference("checking every input"), built_.own_limits(),
                       Isolation::restore);
      while (!abandoned && add_page(next_page_++, rules, reference)) {
      }
    });
    if (rows_ == 0) fail("rules.cpp: `enumerate` gives no input; fix it");
    List sets(set_numbers_.size());
    for (const auto& [names, number] : set_numbers_) {
      List set;
      for (const auto& name : names) set.push_back({name});
      sets[number] = {std::move(set)};
    }
    return std::move(text_.append(to_text(sets)) += '\n');
  }

 private:
  /// False after the last.
  bool add_page(std::size_t page, Rules& rules, Caller& reference) {
    const auto texts = rules.enumerate(page * page_rows, page_rows).value_or(Words{});
    const std::vector<std::string_view> inputs(texts.begin(), texts.end());
    Words answers;
    reference.call_each(inputs, [&](std::size_t i, const Execution& execution) {
      const auto answer = reference_answer(built_, inputs[i], execution);
      if (!answer)
        fail("the reference runs out of time or memory on {}; make it quicker",
             clip(texts[i], 100));
      answers.push_back(to_text(*answer));
    });
    const auto classes = rules.classify(inputs);

    const std::scoped_lock lock(mutex_);
    auto& lines = waiting_[page];
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      const auto set = set_numbers_.try_emplace(classes[i], set_numbers_.size()).first->second;
      lines += fmt::format("{}\t{}\t{}\n", inputs[i], answers[i], set);
    }
    for (; waiting_.contains(joined_pages_); ++joined_pages_)
      text_ += waiting_.extract(joined_pages_).mapped();
    rows_ += inputs.size();
    if (rows_ > most_rows || text_.size() > most_bytes) {
      fail(
          "rules.cpp: `enumerate` gives more than the limit of {} inputs or {} MB; use `generate` "
          "instead",
          with_commas(most_rows), most_bytes >> 20);
    }
    if (on_progress_) on_progress_(rows_);
    return inputs.size() == page_rows;
  }

  const BuiltProblem& built_;
  const std::function<void(std::size_t)>& on_progress_;
  std::atomic<std::size_t> next_page_{0};
  std::mutex mutex_;
  std::map<std::size_t, std::string> waiting_;  ///< Pages that came before their turn.
  std::size_t joined_pages_ = 0;
  std::size_t rows_ = 0;
  std::map<Words, std::size_t> set_numbers_;
  std::string text_;
};

List spread_of(const std::vector<InputClass>& classes) {
  constexpr std::size_t samples = 12;
  List positions;
  for (const auto& [name, members] : classes) {
    const auto count = std::min(samples, members.size());
    for (std::size_t i = 0; i < count; ++i) {
      positions.push_back(
          {std::int64_t{members[i * (members.size() - 1) / std::max<std::size_t>(count - 1, 1)]}});
    }
  }
  return positions;
}

}  // namespace

std::optional<AnswerTable> AnswerTable::of(const BuiltProblem& built,
                                           const std::function<void(std::size_t)>& on_progress) {
  if (!built.rules) return std::nullopt;
  const auto key = hash_of_parts({"answers", built.id()});
  if (auto text = built.cache.recall(key)) return AnswerTable(std::move(*text));
  if (!Rules(built).enumerate(0, 0)) return std::nullopt;
  AnswerTable draft(TableMaker(built, on_progress).make());
  draft.text_ += to_text(spread_of(draft.classes()));
  built.cache.remember(key, draft.text_);
  return AnswerTable(std::move(draft.text_));
}

AnswerTable::AnswerTable(std::string text) : text_(std::move(text)), starts_{0} {
  for (auto end = text_.find('\n'); end != std::string::npos; end = text_.find('\n', end + 1))
    starts_.push_back(end + 1);
  const auto hard = parse_answer(std::string_view(text_).substr(starts_.back()));
  starts_.pop_back();
  if (const auto* positions = hard.as<List>()) {
    for (const auto& position : *positions) hard_.push_back(position.get<std::int64_t>());
  }
}

AnswerTable::Row AnswerTable::row(std::size_t position) const {
  const auto line =
      std::string_view(text_).substr(starts_[position], starts_[position + 1] - starts_[position]);
  const auto first_tab = line.find('\t');
  return {line.substr(0, first_tab), line.substr(first_tab + 1, line.rfind('\t') - first_tab - 1)};
}

Case AnswerTable::Row::parsed() const {
  return {.input = parse_answer(input).get<List>(), .expected = parse_answer(expected)};
}

std::vector<InputClass> AnswerTable::classes() const {
  const auto trailer = std::string_view(text_).substr(starts_.back());
  const auto sets = parse_answer(trailer.substr(0, trailer.find('\n')));
  MembersByClass members;
  for (std::uint32_t position = 0; position < size(); ++position) {
    std::size_t set = 0;
    std::from_chars(row(position).expected.end() + 1, trailer.begin(), set);
    for (const auto& name : sets.get<List>().at(set).get<List>())
      members[name.get<std::string>()].push_back(position);
  }
  return rarest_first(std::move(members));
}

}  // namespace judge
