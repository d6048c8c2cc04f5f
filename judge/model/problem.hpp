#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/constraint.hpp"
#include "model/signature.hpp"
#include "text/text.hpp"

namespace judge {

/// What one call may use.
struct Limits {
  static constexpr double least_seconds = 0.0001;
  static constexpr double most_seconds = 3600;
  static constexpr int least_memory_mb = 8;
  static constexpr int most_memory_mb = 1 << 20;
  static constexpr std::size_t output_bytes = 8 << 20;
  static constexpr std::size_t answer_bytes = 32 << 20;
  static constexpr std::size_t scratch_bytes = 64 << 20;
  static constexpr int threads = 512;

  double seconds = 10;
  int memory_mb = 1024;
};

struct Problem {
  Path root;      ///< Holds cases/ and solution/.
  Path named_as;  ///< The value of --problem, if that is how it was found.
  std::string title;
  Signature signature;

  std::vector<Constraint> constraints;  ///< One a parameter.
  Words unread;  ///< Lines of the statement that the constraints do not express.
  Limits limits;
  double tolerance = 1e-6;  ///< For doubles: absolute up to 1, relative above.
  bool any_order = false;   ///< Of the items of the answer.
  std::map<std::string, std::string> build_settings;  ///< By their keys in problem.json.
  std::optional<Path> reference;
  std::optional<Path> rules;

  [[nodiscard]] Path cases_folder() const { return root / "cases"; }
};

struct Case {
  std::string name;
  List input;
  Value expected;
  std::vector<std::string> tags;
  std::string note;
  std::string place;  ///< "cases/edge.json:12", once stored.
};

}  // namespace judge
