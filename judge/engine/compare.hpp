// Judges many solutions, each against the verdict that it is expected to get.
#pragma once

#include "engine/choices.hpp"
#include "model/results.hpp"

namespace judge {

struct CompareRequest {
  Words paths;
  Settings settings;
  CaseChoice cases;
  bool keep_going = false;
  bool verify = false;
  Budget budget;  ///< For each file.
};

/// `on_progress` also gets the file's label.
Comparison compare(const Problem& problem, const CompareRequest& request, const ShowActivity& show,
                   const std::function<void(const std::string&, const VerifyStatus&)>& on_progress);

}  // namespace judge
