#include "store/case_writer.hpp"

#include <algorithm>
#include <set>

#include "os/files.hpp"
#include "store/case_file.hpp"
#include "store/json.hpp"
#include "text/error.hpp"

namespace judge {

namespace fs = std::filesystem;

CaseWriter::CaseWriter(const Problem& problem, const Path& file)
    : signature_(problem.signature), file_(file) {
  const auto name = file.filename().string();
  if (!name.ends_with(".json") || name.starts_with('.') || name == "problem.json") {
    fail("{} would not be read as a case file; choose a name such as custom.json", file.string());
  }
  const auto target = fs::weakly_canonical(fs::absolute(file));
  fs::create_directories(target.parent_path());
  // A set gives every writer the same order, so that no two wait for each other.
  for (const auto& folder : std::set{fs::canonical(problem.cases_folder()), target.parent_path()}) {
    locks_.push_back(os::lock_folder(folder));
  }
  const auto own_files = case_files_at(problem.cases_folder());
  for (const auto& stored : load_cases(own_files, signature_)) index(stored);
  const auto is_target = [&](const Path& own) { return fs::weakly_canonical(own) == target; };
  if (fs::exists(target) && !fs::is_empty(target) && std::ranges::none_of(own_files, is_target)) {
    for (const auto& stored : load_cases({file}, signature_)) index(stored);
  }
}

void CaseWriter::index(const Case& stored) {
  by_input_.emplace(to_text(stored.input), stored);
  names_.insert(stored.name);
}

const Case* CaseWriter::holder_of(const std::string& input) const {
  const auto found = by_input_.find(input);
  return found != by_input_.end() ? &found->second : nullptr;
}

std::string CaseWriter::free_name(const std::string& wanted) const {
  auto name = wanted;
  for (int number = 2; names_.contains(name); ++number) name = fmt::format("{}-{}", wanted, number);
  return name;
}

void CaseWriter::add(Case added) {
  if (names_.contains(added.name))
    fail("a case is already named {}; choose another --name", quote(added.name));
  index(added);
  added_.push_back(std::move(added));
}

void CaseWriter::commit() const {
  if (added_.empty()) return;
  const auto text =
      with_cases(fs::exists(file_) ? os::read_file(file_, most_file_mb) : "", added_, signature_);
  try {
    if (text.size() > most_file_mb << 20)
      fail("it would pass the limit of {} MB; use another --file", most_file_mb);
    parse_cases(text, file_, signature_);
  } catch (const Error& error) {
    fail("nothing was stored, since the file could not be read back: {}", error.what());
  }
  os::replace_file(fs::absolute(file_), text);
}

}  // namespace judge
