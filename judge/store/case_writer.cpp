#include "store/case_writer.hpp"

#include <algorithm>
#include <set>

#include "os/files.hpp"
#include "store/case_edits.hpp"
#include "store/case_file.hpp"
#include "store/json.hpp"
#include "text/error.hpp"

namespace judge {

namespace fs = std::filesystem;

CaseWriter::CaseWriter(const Problem& problem, const Path& file, const std::vector<Path>& others)
    : signature_(problem.signature), file_(file) {
  const auto name = file.filename().string();
  if (!name.ends_with(".json") || name.starts_with('.') || name == "problem.json") {
    fail("{file} would not be read as a case file; choose a name such as custom.json",
         file.string());
  }
  if (problem.is_read_only) read_only_folder_ = fs::canonical(problem.cases);
  const auto target = fs::weakly_canonical(fs::absolute(file));
  fs::create_directories(target.parent_path());
  // A set gives every writer the same order, so that no two wait for each other.
  std::set folders{fs::canonical(problem.cases), target.parent_path()};
  for (const auto& files : {case_files_at(problem.cases), others}) {
    for (const auto& own : files)
      folders.insert(fs::weakly_canonical(fs::absolute(own)).parent_path());
  }
  for (const auto& folder : folders) locks_.push_back(os::lock_folder(folder));

  auto files = others;
  const auto own_files = case_files_at(problem.cases);
  files.insert(files.end(), own_files.begin(), own_files.end());
  if (fs::exists(target) && !fs::is_empty(target)) files.push_back(file);
  std::set<Path> seen;
  for (const auto& stored_in : files) {
    if (!seen.insert(fs::weakly_canonical(fs::absolute(stored_in))).second) continue;
    std::size_t position = 0;
    for (const auto& stored : load_cases({stored_in}, signature_))
      index(stored, stored_in, position++);
  }
}

void CaseWriter::index(const Case& stored, const Path& file, std::size_t position) {
  if (!stored.large) name_by_input_.emplace(stored.input.text(), stored.name);
  const auto [first, is_new] = by_name_.emplace(stored.name, Stored{stored, file, position});
  if (!is_new && first->second.file.parent_path() == file.parent_path()) {
    fail("{place}: the name {name} is also used at {first}; rename one", stored.place,
         preview({stored.name}, 60), first->second.stored.place);
  }
}

const Case* CaseWriter::named(const std::string& name) const {
  const auto found = by_name_.find(name);
  return found != by_name_.end() ? &found->second.stored : nullptr;
}

const Case* CaseWriter::holder_of(const std::string& input) const {
  const auto found = name_by_input_.find(input);
  return found != name_by_input_.end() ? named(found->second) : nullptr;
}

bool CaseWriter::holds(const LargeInput& large) const {
  return std::ranges::any_of(by_name_,
                             [&](const auto& entry) { return entry.second.stored.large == large; });
}

std::string CaseWriter::free_name(const std::string& wanted) const {
  auto name = wanted;
  for (int number = 2; by_name_.contains(name); ++number)
    name = fmt::format("{}-{}", wanted, number);
  return name;
}

void CaseWriter::add(Case added) {
  if (by_name_.contains(added.name))
    fail("a case is already named {name}; choose another --name", quote(added.name));
  added.place = file_;
  index(added, file_, 0);
  added_.push_back(std::move(added));
}

std::string& CaseWriter::text_of(const Path& file) {
  if (fs::weakly_canonical(fs::absolute(file)).parent_path() == read_only_folder_)
    fail(
        "{file} comes with the judge, and is read-only; `judge copy` makes a copy that you can "
        "change",
        os::shown(file).string());
  const auto [entry, is_new] = changed_texts_.try_emplace(fs::weakly_canonical(fs::absolute(file)));
  if (is_new && fs::exists(file)) entry->second = os::read_file(file, most_file_mb);
  return entry->second;
}

void CaseWriter::set_member(const std::string& name, const std::string& key,
                            const std::string& value) {
  const auto& found = by_name_.at(name);
  auto& text = text_of(found.file);
  text = with_member(text, key, {{found.index, value}});
}

void CaseWriter::remove(const Words& names) {
  std::map<Path, std::set<std::size_t>> doomed;
  for (const auto& name : names) doomed[by_name_.at(name).file].insert(by_name_.at(name).index);
  for (const auto& [file, indexes] : doomed) {
    // A case without a name is called by its place, which is about to change.
    std::map<std::size_t, std::string> kept_names;
    for (const auto& [name, found] : by_name_) {
      if (found.file == file && found.index > *indexes.begin() &&
          name == fmt::format("{}#{}", file.stem().string(), found.index + 1))
        kept_names[found.index] = quote(name);
    }
    auto& text = text_of(file);
    text = without_cases(with_member(text, "name", kept_names), indexes);
  }
}

void CaseWriter::commit() {
  if (!added_.empty()) text_of(file_) = with_cases(text_of(file_), added_, signature_);
  try {
    for (const auto& [file, text] : changed_texts_) {
      if (text.size() > most_file_mb << 20)
        fail("it would pass the limit of {most} MB; use another --file", most_file_mb);
      parse_cases(text, file, signature_);
    }
  } catch (const Error& error) {
    fail("nothing was stored, since the file could not be read back: {cause}", message_of(error));
  }
  for (const auto& [file, text] : changed_texts_) os::replace_file(file, text);
}

}  // namespace judge
