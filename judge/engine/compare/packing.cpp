#include "engine/compare/packing.hpp"

#include <utility>

namespace judge {
namespace {

/// Lists each type's fields once, for both directions.
class Archive {
 public:
  Archive() = default;
  explicit Archive(std::string_view bytes) : unread_(bytes), is_reading_(true) {}

  template <class... Fields>
  void operator()(Fields&... fields) {
    (pass(fields), ...);
  }

  std::string written;

 private:
  void pass_bytes(void* bytes, std::size_t count) {
    if (is_reading_) {
      unread_.remove_prefix(unread_.copy(static_cast<char*>(bytes), count));
    } else {
      written.append(static_cast<const char*>(bytes), count);
    }
  }

  /// The packed count, which is the given one when writing.
  std::size_t count(std::size_t given) {
    pass(given);
    return given;
  }

  template <class Plain>
    requires std::is_arithmetic_v<Plain> || std::is_enum_v<Plain>
  void pass(Plain& it) {
    pass_bytes(&it, sizeof it);
  }
  void pass(std::string& it) {
    it.resize(count(it.size()));
    pass_bytes(it.data(), it.size());
  }
  void pass(Message& it) {
    auto english = it.english();
    auto korean = it.korean();
    (*this)(english, korean);
    it = {std::move(english), std::move(korean)};
  }
  template <class Item>
  void pass(std::vector<Item>& it) {
    it.resize(count(it.size()));
    for (auto& item : it) pass(item);
  }
  template <class Item>
  void pass(std::optional<Item>& it) {
    if (count(it ? 1 : 0) > 0) pass(it ? *it : it.emplace());
  }
  template <class Key, class Item>
  void pass(std::map<Key, Item>& it) {
    std::vector<std::pair<Key, Item>> pairs(it.begin(), it.end());
    pass(pairs);
    it.insert(pairs.begin(), pairs.end());
  }
  template <class First, class Second>
  void pass(std::pair<First, Second>& it) {
    (*this)(it.first, it.second);
  }
  template <class Tree>
  void pass(Canonical<Tree>& it) {
    auto tree = *it;
    pass(tree);
    it = std::move(tree);
  }
  void pass(Value& it) {
    const auto kind = count(it.data.index());
    if (is_reading_) {
      static const List kinds{{},       {false},   {std::int64_t{}}, {0.0}, {std::string()},
                              {List()}, {Object()}};
      it = kinds.at(kind);
    }
    std::visit([this](auto& held) { this->pass(held); }, it.data);
  }

  void pass(Foreign& it) { (*this)(it.text); }
  void pass(Member& it) { (*this)(it.key, it.value); }
  void pass(Type& it) { (*this)(it.scalar, it.depth); }
  void pass(Parameter& it) { (*this)(it.name, it.type); }
  void pass(Signature& it) { (*this)(it.result, it.parameters, it.is_guessed); }
  void pass(ProblemLabel& it) { (*this)(it.name, it.title, it.signature, it.is_only_a_page); }
  void pass(Evidence::Extent& it) { (*this)(it.inputs, it.example); }
  void pass(Evidence& it) { (*this)(it.gaps); }
  void pass(LargeInput& it) { (*this)(it.shape, it.size, it.seed, it.reached); }
  void pass(ShownBoard& it) { (*this)(it.rows, it.marked_column, it.notes); }
  void pass(Hazard& it) { (*this)(it.line, it.message, it.input); }
  void pass(Opinion& it) { (*this)(it.verdict, it.answer, it.files); }
  void pass(Vote& it) { (*this)(it.files, it.inputs, it.disagreements); }
  void pass(RunResult& it) { (*this)(it.file, it.compiled, it.compiler_text, it.cases); }
  void pass(Case& it) { (*this)(it.name, it.input, it.expected, it.tags, it.note, it.large); }
  void pass(Disagreement& it) {
    (*this)(it.asked, it.opinions, it.may_be_invalid, it.outvotes_reference);
  }
  void pass(CaseResult& it) {
    (*this)(it.stored, it.verdict, it.time_ms, it.memory_mb, it.actual, it.actual_truncated,
            it.diagnosis, it.message, it.output, it.board, it.evidence);
  }
  void pass(VerifyStatus& it) {
    (*this)(it.checked, it.total, it.failed, it.remaining, it.checked_now, it.seconds);
  }
  void pass(VerifyResult& it) {
    (*this)(it.file, it.compiled, it.compiler_text, it.status, it.evidence, it.failures_by_kind,
            it.confirmed, it.counterexample, it.smallest, it.suspect, it.largest, it.hazards,
            it.notes);
  }
  void pass(ComparedSolution& it) {
    (*this)(it.run, it.expected, it.sweep, it.skip, it.skipped_because);
  }

  std::string_view unread_;
  bool is_reading_ = false;
};

}  // namespace

void slim(ComparedSolution& solution) {
  const auto* shown = solution.run.first_failure();
  for (auto& result : solution.run.cases) {
    if (&result == shown) continue;
    result = {.stored = {result.stored.name},
              .verdict = result.verdict,
              .time_ms = result.time_ms,
              .memory_mb = result.memory_mb,
              .evidence = result.evidence};
  }
}

std::string packed(ComparedSolution solution) {
  Archive archive;
  archive(solution);
  return archive.written;
}

std::string packed(const Comparison& comparison) {
  Comparison copy{.problem = comparison.problem, .vote = comparison.vote};
  Archive archive;
  archive(copy.problem, copy.vote);
  return archive.written;
}

void unpack(std::string_view bytes, ComparedSolution& solution) { Archive{bytes}(solution); }

void unpack(std::string_view bytes, Comparison& comparison) {
  Archive{bytes}(comparison.problem, comparison.vote);
}

}  // namespace judge
