#pragma once

#include "engine/sweep/input_source.hpp"

namespace judge {

/// The stored cases, smallest first.
class StoredInputs : public InputSource {
 public:
  explicit StoredInputs(const std::vector<Case>& cases);

  [[nodiscard]] std::string id() const override;
  std::vector<std::uint32_t> begin(const Progress& earlier) override;
  Reader reader() override;
  [[nodiscard]] bool is_judged_as_cases() const override { return true; }
  [[nodiscard]] Case case_of(const Trial& trial) const override { return *cases_[trial.position]; }

  [[nodiscard]] const Case* stored_case(std::size_t position) const { return cases_[position]; }
  [[nodiscard]] const Words& inputs() const { return inputs_; }
  [[nodiscard]] const Words& answers() const { return answers_; }

 private:
  std::vector<const Case*> cases_;
  Words inputs_;
  Words answers_;
};

}  // namespace judge
