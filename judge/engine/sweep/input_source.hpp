#pragma once

#include <memory>
#include <span>

#include "engine/sweep/answer_table.hpp"
#include "engine/sweep/progress.hpp"

namespace judge {

/// An input and its answer, at its place in a source.
struct Trial {
  std::uint32_t position;
  AnswerTable::Row row;
};

/// Numbered inputs for a sweep. Of two failures, that with the lower position is reported.
class InputSource {
 public:
  /// Leaves out positions that have no input. The trials are valid until the next call.
  using Reader = std::function<std::vector<Trial>(std::span<const std::uint32_t> positions)>;

  virtual ~InputSource() = default;

  /// Changes with anything that changes the input or the answer at some position.
  [[nodiscard]] virtual std::string id() const = 0;
  /// The positions to judge in this call, in the order to judge them.
  virtual std::vector<std::uint32_t> begin(const Progress& earlier) = 0;
  /// One for each thread.
  virtual Reader reader() = 0;
  /// What `begin` needs of this call, in the next.
  [[nodiscard]] virtual std::string memo() const { return ""; }
  /// Whether each input gets a process of its own and every variation, as in `run`.
  [[nodiscard]] virtual bool is_judged_as_cases() const { return false; }
  [[nodiscard]] virtual Case case_of(const Trial& trial) const { return trial.row.parsed(); }
};

}  // namespace judge
