#pragma once

#include <unordered_map>
#include <unordered_set>

#include "model/problem.hpp"
#include "os/descriptor.hpp"

namespace judge {

/// Adds cases to one file. Other writers wait from its first look at the stored cases to its end.
class CaseWriter {
 public:
  CaseWriter(const Problem& problem, const Path& file);

  /// The stored or added case with this input, as canonical text; null if there is none.
  [[nodiscard]] const Case* holder_of(const std::string& input) const;
  /// `wanted`, or that with a number if it is taken.
  [[nodiscard]] std::string free_name(const std::string& wanted) const;
  /// Its input must be new. Throws if its name is taken.
  void add(Case added);
  /// Stores all that were added, or throws and changes nothing.
  void commit() const;

  [[nodiscard]] const std::vector<Case>& added() const { return added_; }

 private:
  void index(const Case& stored);

  const Signature& signature_;
  Path file_;
  std::vector<os::Descriptor> locks_;
  std::unordered_map<std::string, Case> by_input_;
  std::unordered_set<std::string> names_;
  std::vector<Case> added_;
};

}  // namespace judge
