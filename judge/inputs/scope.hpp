#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/value.hpp"
#include "text/error.hpp"
#include "text/text.hpp"

namespace judge {

/// Why a value is invalid: the text that follows its name, as in ` is 4, but must be 5`.
using Cause = std::optional<std::string>;

/// Sets a variable for as long as it lives.
template <class T>
class Setting {
 public:
  Setting(T& variable, std::type_identity_t<T> value) : variable_(variable), before_(variable) {
    variable = value;
  }
  ~Setting() { variable_ = before_; }
  Setting(const Setting&) = delete;
  Setting& operator=(const Setting&) = delete;

 private:
  T& variable_;
  T before_;
};

/// What names stand for while one input is checked or drawn.
class Scope {
 public:
  static constexpr std::size_t most_depth = 16;
  static constexpr std::int64_t most_steps = 100'000'000;

  explicit Scope(const List& arguments) : input(arguments) {}

  const List& input;
  const Value* answer = nullptr;
  std::array<std::int64_t, 3> positions{};         ///< `i`, `j` and `k`.
  std::int64_t column = 0;                         ///< In the innermost vector.
  std::array<const List*, most_depth + 1> rows{};  ///< The fields of each open row or format.
  bool heeds_assumptions = true;
  /// Leaves out what depends on other values. That serves to find a string's fields.
  bool is_loose = false;
  bool is_quiet = false;  ///< A cause may be empty, since nobody will read it.

  /// In a draw: each parameter's length, from when it is chosen until its value is finished.
  std::vector<std::optional<std::int64_t>> planned_lengths;
  std::optional<std::size_t> unfinished;  ///< The parameter that is being drawn.

  /// ` is 4, but must be ` and what is wanted.
  template <class... Args>
  Cause misfit(const Value& value, fmt::format_string<Args...> wanted, Args&&... args) const {
    if (is_quiet) return "";
    return fmt::format(" is {}, but must be {}", preview(value),
                       fmt::format(wanted, std::forward<Args>(args)...));
  }

  void spend(std::int64_t steps) {
    steps_ += steps;
    if (steps_ > most_steps)
      fail(R"(checking one input against "inputs" in problem.json takes more than {} steps; state )"
           "the costly condition or format in the problem's rules instead",
           with_commas(most_steps));
  }

  /// What `make` gives, which is asked once for each `key`.
  template <class Make>
  const auto& remembered(const void* key, Make make) {
    using Result = decltype(make());
    for (const auto& [known, result] : memory_) {
      if (known == key) return *static_cast<const Result*>(result.get());
    }
    const auto result = std::make_shared<const Result>(make());
    memory_.emplace_back(key, result);
    return *result;
  }

 private:
  std::int64_t steps_ = 0;
  std::vector<std::pair<const void*, std::shared_ptr<const void>>> memory_;
};

}  // namespace judge
