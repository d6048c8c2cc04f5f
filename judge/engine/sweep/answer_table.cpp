#include "engine/sweep/answer_table.hpp"

#include <charconv>
#include <mutex>

#include "builds/hash.hpp"
#include "engine/core/cached_message.hpp"
#include "engine/core/oracle.hpp"
#include "os/parallel.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

constexpr std::size_t page_rows = 4096;
constexpr std::size_t most_rows = 2'000'000;
constexpr std::size_t most_bytes = 256 << 20;

class TableMaker {
 public:
  TableMaker(const BuiltProblem& built, const ShowActivity& show) : built_(built), show_(show) {}

  /// All but the hard positions.
  std::string make() {
    os::run_workers(built_.jobs(), [this](const auto& abandoned) {
      Rules rules(built_);
      Oracle oracle(built_);
      while (!abandoned && add_page(next_page_++, rules, oracle)) {
      }
    });
    if (rows_ == 0)
      fail("{file}: `enumerate` gives no valid input; fix it. {note}", built_.rules_name(), note());
    List sets(set_numbers_.size());
    for (const auto& [names, number] : set_numbers_) {
      List set;
      for (const auto& name : names) set.push_back({name});
      sets[number] = {std::move(set)};
    }
    return std::move(text_.append(to_text(sets)) += '\n');
  }

  [[nodiscard]] Message note() const {
    if (refusals_.empty()) return "";
    return say_n(refused_,
                 "{file}: `enumerate` lists {count} invalid input, which the judge leaves out. The "
                 "first is {input}.",
                 "{file}: `enumerate` lists {count} invalid inputs, which the judge leaves out. "
                 "The first is {input}.",
                 built_.rules_name(), refusals_.begin()->second);
  }

 private:
  /// False after the last.
  bool add_page(std::size_t page, Rules& rules, Oracle& oracle) {
    const auto listed = rules.enumerate(page * page_rows, page_rows).value_or(ListedPage{});
    const auto& texts = listed.valid;
    const std::vector<std::string_view> inputs(texts.begin(), texts.end());
    const auto answers = oracle.answer_all(inputs);
    const auto classes = rules.classify(inputs);

    const std::scoped_lock lock(mutex_);
    auto& lines = waiting_[page];
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      const auto set = set_numbers_.try_emplace(classes[i], set_numbers_.size()).first->second;
      lines += fmt::format("{}\t{}\t{}\n", inputs[i], answers[i].line(), set);
    }
    for (; waiting_.contains(joined_pages_); ++joined_pages_)
      text_ += waiting_.extract(joined_pages_).mapped();
    rows_ += inputs.size();
    refused_ += listed.refused;
    if (listed.refused > 0) refusals_[page] = listed.first_refusal;
    if (rows_ + refused_ > most_rows || text_.size() > most_bytes) {
      fail(
          "{file}: `enumerate` gives more than the limit of {inputs} inputs or {size} MB; use "
          "`generate` instead",
          built_.rules_name(), with_commas(most_rows), most_bytes >> 20);
    }
    if (show_) show_(say("Computing the answers, once: {count}", with_commas(rows_)));
    return inputs.size() + listed.refused == page_rows;
  }

  const BuiltProblem& built_;
  const ShowActivity& show_;
  std::atomic<std::size_t> next_page_{0};
  std::mutex mutex_;
  std::map<std::size_t, std::string> waiting_;  ///< Pages that came before their turn.
  std::size_t joined_pages_ = 0;
  std::size_t rows_ = 0;
  std::size_t refused_ = 0;
  std::map<std::size_t, Message> refusals_;  ///< The first of each page.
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

std::optional<AnswerTable> AnswerTable::of(const BuiltProblem& built, const ShowActivity& show) {
  if (!built.rules) return std::nullopt;
  const auto key = hash_of_parts({"table", built.id()});
  if (auto text = built.cache.recall(key)) return AnswerTable(std::move(*text));
  if (!Rules(built).enumerate(0, 0)) return std::nullopt;
  TableMaker maker(built, show);
  AnswerTable draft(maker.make());
  auto trailer = spread_of(draft.classes());
  if (!maker.note().empty()) trailer.push_back({cached_text(maker.note())});
  draft.text_ += to_text(trailer);
  if (show) show("");
  built.cache.remember(key, draft.text_);
  return AnswerTable(std::move(draft.text_));
}

AnswerTable::AnswerTable(std::string text) : text_(std::move(text)), starts_{0} {
  starts_.reserve(text_.size() / 32);
  for (auto end = text_.find('\n'); end != std::string::npos; end = text_.find('\n', end + 1))
    starts_.push_back(end + 1);
  const auto hard = parse_answer(std::string_view(text_).substr(starts_.back()));
  starts_.pop_back();
  if (hard.as<List>() == nullptr) return;
  for (const auto& item : hard.get<List>()) {
    if (const auto* position = item.as<std::int64_t>()) hard_.push_back(*position);
    if (const auto* note = item.as<std::string>()) notes_.push_back(cached_message(*note));
  }
}

AnswerTable::Row AnswerTable::row(std::size_t position) const {
  const auto line =
      std::string_view(text_).substr(starts_[position], starts_[position + 1] - starts_[position]);
  const auto first_tab = line.find('\t');
  return {line.substr(0, first_tab), line.substr(first_tab + 1, line.rfind('\t') - first_tab - 1)};
}

Case AnswerTable::Row::parsed() const {
  Case asked{.input = parse_answer(input).get<List>()};
  Answer::from_line(expected).fill_in(asked);
  return asked;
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
