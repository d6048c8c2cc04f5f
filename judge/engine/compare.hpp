// Judges many solutions, each on its problem and against the verdict that it is expected to get.
#pragma once

#include "engine/choices.hpp"
#include "model/comparison.hpp"

namespace judge {

struct CompareRequest {
  /// The budget where none is given and there are several problems.
  static constexpr double seconds_among_many = 2;

  std::string problem;
  Words paths;
  Settings settings;
  CaseChoice cases;
  bool keep_going = false;
  bool verify = false;
  Budget budget{.seconds = -1};  ///< For each file. Negative until it is given.
};

struct CompareListener {
  ShowActivity on_activity = [](const Message&) {};
  /// It also gets the file's label.
  std::function<void(const std::string&, const VerifyStatus&)> on_sweep =
      [](const std::string&, const VerifyStatus&) {};
  /// Ctrl-C came after this many of several problems, which the next call will not judge again.
  std::function<void(std::size_t done, std::size_t problems)> on_stop;
};

Survey compare(CompareRequest request, const CompareListener& listener);

}  // namespace judge
