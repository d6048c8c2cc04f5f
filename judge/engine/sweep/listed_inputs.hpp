#pragma once

#include "engine/sweep/input_source.hpp"

namespace judge {

/// Every valid input: the hard ones first, then all the rest in order of size.
class ListedInputs : public InputSource {
 public:
  explicit ListedInputs(const AnswerTable& table) : table_(table) {}

  [[nodiscard]] std::string id() const override { return "listed"; }
  std::vector<std::uint32_t> begin(const Progress& earlier) override;
  Reader reader() override;

  /// For each of the inputs, its position if it is listed.
  [[nodiscard]] std::vector<std::optional<std::uint32_t>> positions_of(const Words& inputs) const;

 private:
  const AnswerTable& table_;
};

}  // namespace judge
