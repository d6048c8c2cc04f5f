#pragma once

#include <map>
#include <unordered_map>

#include "model/problem.hpp"
#include "os/descriptor.hpp"

namespace judge {

/// Adds cases to one file, and edits stored ones. Other writers wait from its first look at the
/// stored cases to its end.
class CaseWriter {
 public:
  /// `file` takes the added cases. It, and any `others`, count as stored beside the problem's own.
  CaseWriter(const Problem& problem, const Path& file, const std::vector<Path>& others = {});

  /// The stored or added case with this input, as canonical text; null if there is none.
  [[nodiscard]] const Case* holder_of(const std::string& input) const;
  [[nodiscard]] bool holds(const LargeInput& large) const;
  /// Null if no stored case has the name.
  [[nodiscard]] const Case* named(const std::string& name) const;
  /// `wanted`, or that with a number if it is taken.
  [[nodiscard]] std::string free_name(const std::string& wanted) const;
  /// Its input must be new. Throws if its name is taken.
  void add(Case added);
  /// The case must be stored. `value` is JSON.
  void set_member(const std::string& name, const std::string& key, const std::string& value);
  /// After any other change.
  void remove(const Words& names);
  /// Replaces each changed file all at once. Throws before the first if one could not be read back.
  void commit();

  [[nodiscard]] const std::vector<Case>& added() const { return added_; }

 private:
  struct Stored {
    Case stored;
    Path file;
    std::size_t index;  ///< In that file.
  };

  void index(const Case& stored, const Path& file, std::size_t position);
  std::string& text_of(const Path& file);

  const Signature& signature_;
  Path file_;
  Path read_only_folder_;  ///< Empty if the problem's own files may change.
  std::vector<os::Descriptor> locks_;
  std::unordered_map<std::string, Stored> by_name_;
  std::unordered_map<std::string, std::string> name_by_input_;
  std::map<Path, std::string> changed_texts_;
  std::vector<Case> added_;
};

}  // namespace judge
