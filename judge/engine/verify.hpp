// Judges one solution on every input, or on a sample where the rules cannot list them.
#pragma once

#include "engine/choices.hpp"
#include "model/results.hpp"

namespace judge {

struct VerifyRequest {
  std::string file;
  Settings settings;
  Budget budget;
  bool count_all = false;
  bool all_hazards = false;  ///< The checked build gets every input.
  bool save = false;
  std::string case_file;  ///< For `save`.
};

struct VerifyListener {
  ShowActivity on_activity;
  std::function<void(const VerifyStatus&)> on_progress;
  /// Before the counterexample is saved, which may fail.
  std::function<void(const VerifyResult&)> on_verdict;
};

/// An interrupt ends it as the budget would, with its progress saved.
VerifyResult verify(const Problem& problem, const VerifyRequest& request,
                    const VerifyListener& listener);

}  // namespace judge
