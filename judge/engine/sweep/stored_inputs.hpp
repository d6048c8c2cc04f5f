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
  [[nodiscard]] const Case* stored_case(std::uint32_t position) const override {
    return cases_[position];
  }

  [[nodiscard]] const Words& inputs() const { return inputs_; }
  [[nodiscard]] const Words& answers() const { return answers_; }

 private:
  std::vector<const Case*> cases_;
  Words inputs_;
  Words answers_;
};

}  // namespace judge
