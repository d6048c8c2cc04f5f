#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/canonical.hpp"
#include "model/constraint.hpp"
#include "model/evidence.hpp"
#include "model/shape_name.hpp"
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
  int memory_mb = 2048;
  /// For what a call's own time leaves out: the top level, and the runtime's compiler threads.
  double start_seconds = 1;
};

/// By a language's key: how many times the reference's time a case tagged `efficiency` may take.
using EfficiencyLimits = std::map<std::string, double>;

/// What reports tell of a problem.
struct ProblemLabel {
  std::string name;  ///< Its number on the site, or else its folder's name.
  std::string title;
  Signature signature;
  bool is_only_a_page = false;  ///< So only the page's examples have answers.
};

/// What follows /lessons/ in the text; empty if nothing does.
std::string lesson_number_in(std::string_view text);

struct Problem {
  [[nodiscard]] ProblemLabel label() const;

  Path root;               ///< Holds cases/ and solution/.
  Path cases;              ///< A library problem is this folder alone.
  Path named_as;           ///< The value of --problem that gives it, if one is needed.
  Path page_folder;        ///< The BaekjoonHub folder, if it was found by one.
  std::string page_cases;  ///< The text of its case file, if it has none but was read from there.
  std::string text;        ///< Of problem.json, as it was read.
  std::string title;
  std::string number;  ///< If it was taken from the library.
  std::string link;
  std::string set;
  std::int64_t level = 0;
  bool is_read_only = false;
  Signature signature;

  Constraints constraints;
  List words;       ///< Strings and integers of the statement, for draws to use.
  Messages unread;  ///< Lines of the statement that the constraints do not express.
  Limits limits;
  std::optional<EfficiencyLimits> efficiency;  ///< Set if the site has efficiency tests.
  bool has_kinder_site = false;                ///< The site's tests stay far below the constraints.
  double tolerance = 1e-6;                     ///< For doubles: absolute up to 1, relative above.
  bool any_order = false;                      ///< Of the items of the answer.
  bool has_fixed_order = false;                ///< problem.json says that no other order is right.
  std::map<std::string, std::string> build_settings;  ///< Those that problem.json states.
  std::optional<Path> reference;
  std::optional<Path> rules;
};

/// Below this, an input is shown and stored as it is.
constexpr std::size_t large_input_bytes = 2000;

/// Stands for a large input, which is made anew from it.
struct LargeInput {
  /// As a shape: the problem's own `generate` makes the input.
  static constexpr const char* generated = "generated";
  /// As a shape: it is one of the random draws, which are mostly small. No file stores this.
  static constexpr const char* sampled = "";

  std::string shape;
  std::int64_t size = 0;
  std::int64_t seed = 1;
  std::int64_t reached = 0;  ///< The input's greatest length, once it is made.

  bool operator==(const LargeInput& other) const {
    return shape == other.shape && size == other.size && seed == other.seed;
  }
  /// "size 100,000, sorted"
  [[nodiscard]] Message text() const {
    return say("size {size}, {shape}", with_commas(reached > 0 ? reached : size),
               shape_name(shape));
  }
};

struct Case {
  static constexpr const char* example_tag = "example";
  static constexpr const char* efficiency_tag = "efficiency";
  /// The case asks only for the limits, unless the reference answers it soon.
  static constexpr const char* unanswered_tag = "unanswered";

  std::string name;
  Canonical<List> input;
  Canonical<Value> expected;  ///< Null if it is not known. `evidence` says why.
  std::vector<std::string> tags;
  std::string note;
  std::string place;  ///< "cases/edge.json:12", once stored.
  std::optional<LargeInput> large;
  std::optional<LargeInput> drawn_as;  ///< How `verify` made the input, if it did.
  bool is_from_reference = false;      ///< Its answer is, and may be doubted.
  Evidence evidence;

  [[nodiscard]] bool has_answer() const {
    return expected.began_as_text() || expected->as<Foreign>() == nullptr;
  }
  [[nodiscard]] bool has_tag(std::string_view tag) const {
    return std::ranges::count(tags, tag) > 0;
  }
};

}  // namespace judge
