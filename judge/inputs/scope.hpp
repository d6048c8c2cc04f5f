#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "model/constraint.hpp"
#include "model/value.hpp"
#include "text/error.hpp"
#include "text/text.hpp"

namespace judge {

/// Why a value is invalid, as in `a[2] is 4, but must be 5`.
using Cause = std::optional<Message>;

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

  /// For as long as it lives, the value at hand is a parameter, a field or an item of the one
  /// before.
  class Part {
   public:
    /// An item.
    explicit Part(Scope& scope, std::int64_t position = 0)
        : index(position), scope_(scope), outer_(std::exchange(scope.part_, this)) {}
    /// A parameter or a field. The name must outlive it.
    Part(Scope& scope, const std::string& name) : Part(scope) { name_ = &name; }
    ~Part() { scope_.part_ = outer_; }
    Part(const Part&) = delete;
    Part& operator=(const Part&) = delete;

    std::int64_t index;

   private:
    friend Scope;
    Scope& scope_;
    const Part* outer_;
    const std::string* name_ = nullptr;
  };

  explicit Scope(const List& arguments) : input(arguments) {}

  const List& input;
  const Value* answer = nullptr;
  std::array<std::int64_t, 3> positions{};         ///< `i`, `j` and `k`.
  std::int64_t column = 0;                         ///< In the innermost vector.
  std::array<const List*, most_depth + 1> rows{};  ///< The fields of each open row or format.
  bool heeds_assumptions = true;
  /// Leaves out what depends on other values. That serves to find a string's fields.
  bool is_loose = false;
  bool is_quiet = false;  ///< A cause is empty, since nobody will read it.

  /// In a draw: each parameter's length, from when it is chosen until its value is finished.
  std::vector<std::optional<std::int64_t>> planned_lengths;
  std::optional<std::size_t> unfinished;  ///< The parameter that is being drawn.

  /// Of the value at hand, as in `log[2].at`.
  [[nodiscard]] std::string name() const;
  /// What `explain` says. Draws meet many invalid values, so it is not asked if all is quiet.
  template <class Explain>
  [[nodiscard]] Cause cause(Explain explain) const {
    return is_quiet ? Message() : explain();
  }
  [[nodiscard]] Cause outside(const Value& value, Integers allowed) const;
  [[nodiscard]] Cause wrong_length(std::int64_t length, Integers allowed) const;
  [[nodiscard]] Cause wrong_length(std::int64_t length, std::int64_t wanted) const {
    return wrong_length(length, {wanted, wanted});
  }

  void spend(std::int64_t steps) {
    steps_ += steps;
    if (steps_ > most_steps)
      fail(
          "checking one input against \"inputs\" in problem.json takes more than {most} steps; "
          "state "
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
  const Part* part_ = nullptr;
  std::int64_t steps_ = 0;
  std::vector<std::pair<const void*, std::shared_ptr<const void>>> memory_;
};

}  // namespace judge
