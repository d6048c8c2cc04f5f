// Finds the mistakes that the stored cases miss, by making small ones on purpose.
#pragma once

#include "engine/choices.hpp"
#include "model/strength.hpp"

namespace judge {

struct StrengthRequest {
  Words paths;
  Settings settings;
  Budget budget;  ///< For the whole call.
  std::string cases;
  bool save = false;
  std::string case_file;
};

/// An interrupt ends it as the budget would. The next call goes on from there.
StrengthResult measure_strength(const Problem& problem, const StrengthRequest& request,
                                const ShowActivity& show);

}  // namespace judge
