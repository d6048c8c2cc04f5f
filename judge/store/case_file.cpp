#include "store/case_file.hpp"

#include <algorithm>
#include <unordered_map>

#include "os/files.hpp"
#include "store/case_edits.hpp"
#include "store/json.hpp"
#include "syntax/fields.hpp"
#include "syntax/literal.hpp"

namespace judge {
namespace {

namespace fs = std::filesystem;

Value tree_of(std::string_view text) { return parse_literal(text).value_or(Value{List{}}); }
List arguments_of(std::string_view text) { return std::get<List>(tree_of(text).data); }

/// As canonical text.
std::string read_typed(const Fields& fields, const std::string& key, Type type,
                       Document& document) {
  auto* list = document.list_behind(fields.require(key));
  if (list != nullptr && (type == list->type || type == Type{Scalar::int64, list->type.depth}))
    return std::move(list->text);
  auto value = list != nullptr ? tree_of(list->text) : fields.require(key);
  if (const auto cause = conform(value, type, key)) fields.refuse(key, *cause);
  return to_text(value);
}

std::string read_arguments(const Fields& input, const Signature& signature, Document& document) {
  input.allow_only(parameter_names(signature));
  Words arguments;
  std::size_t size = 2;
  for (const auto& [name, type] : signature.parameters)
    size += arguments.emplace_back(read_typed(input, name, type, document)).size() + 1;
  std::string text = "[";
  text.reserve(size);
  for (const auto& argument : arguments) text.append(text.size() > 1 ? "," : "").append(argument);
  return std::move(text += ']');
}

LargeInput read_large_input(const Fields& fields) {
  fields.allow_only({"shape", "size", "seed"});
  std::ignore = fields.require("shape");
  std::ignore = fields.require("size");
  LargeInput large{fields.get<std::string>("shape"), fields.get<std::int64_t>("size"),
                   fields.get<std::int64_t>("seed", 1)};
  if (large.size < 1) fields.refuse_value("size", say("at least 1"));
  return large;
}

Case read_case(Fields& fields, const std::string& default_name, const Signature& signature,
               Document& document) {
  Case read{.name = fields.get<std::string>("name", default_name)};
  if (read.name.empty()) fields.refuse_value("name", say("a word or two"));
  const LazyMessage subject = [name = read.name] {
    return say("case {name}", preview({name}, 60));
  };
  fields.set_subject(subject);
  fields.allow_only({"name", "input", "large", "expected", "tags", "note"});
  if (fields.find("large") != nullptr) {
    if (fields.find("input") != nullptr)
      fields.refuse("large", say(R"(it has both "input" and "large"; keep one)"));
    read.large = read_large_input(fields.inner("large", subject));
  } else {
    read.input = {read_arguments(fields.inner("input", subject), signature, document),
                  arguments_of};
  }
  if (fields.find("expected") != nullptr)
    read.expected = {read_typed(fields, "expected", signature.result, document), tree_of};
  read.tags = fields.strings("tags");
  read.note = fields.get<std::string>("note");
  return read;
}

std::string input_member(const Case& stored, const Signature& signature) {
  if (const auto& large = stored.large) {
    return fmt::format(R"("large": {{"shape": {}, "size": {}, "seed": {}}})", quote(large->shape),
                       large->size, large->seed);
  }
  Words arguments;
  for (const auto& name : parameter_names(signature)) {
    arguments.push_back(quote(name) + ": " + to_text(stored.input->at(arguments.size()), ", "));
  }
  return R"("input": {)" + join(arguments, ", ") + "}";
}

std::string case_text(const Case& stored, const Signature& signature) {
  Words members{R"("name": )" + quote(stored.name), input_member(stored, signature)};
  // A large input changes with the constraints, so its answer is left to the reference.
  if (stored.has_answer() && !stored.large)
    members.push_back(R"("expected": )" + to_text(stored.expected, ", "));
  if (!stored.tags.empty()) members.push_back(R"("tags": )" + tags_text(stored.tags));
  if (!stored.note.empty()) members.push_back(R"("note": )" + quote(stored.note));
  return "\n    {\n      " + join(members, ",\n      ") + "\n    }";
}

}  // namespace

std::string tags_text(const Words& tags) {
  List list;
  for (const auto& tag : tags) list.push_back({tag});
  return to_text(list, ", ");
}

std::vector<Path> case_files_at(const Path& path) {
  if (!fs::is_directory(path)) return {path};
  std::vector<Path> files;
  for (const auto& entry : fs::directory_iterator(path)) {
    const auto name = entry.path().filename().string();
    if (name.ends_with(".json") && !name.starts_with('.') && name != "problem.json")
      files.push_back(entry.path());
  }
  std::ranges::sort(files, {}, [](const Path& file) {
    return std::pair(file.filename() != "examples.json", file);
  });
  return files;
}

std::vector<Case> parse_cases(std::string_view text, const Path& file, const Signature& signature) {
  const auto name = os::shown(file).string();
  auto document = parse_case_json(text, name);
  const Fields top(document.root, name, 1);
  top.require_version(1);
  top.allow_only({"version", "cases"});
  std::ignore = top.require("version");
  const auto* items = top.require("cases").as<List>();
  if (items == nullptr) top.refuse_value("cases", say("a list"));
  std::vector<Case> cases;
  for (const auto& item : *items) {
    const auto number = cases.size() + 1;
    Fields fields(item, name, top.line_of("cases"),
                  [number] { return say("case {position}", number); });
    cases.push_back(
        read_case(fields, fmt::format("{}#{}", file.stem().string(), number), signature, document));
    cases.back().place = fmt::format("{}:{}", name, fields.line_of());
  }
  return cases;
}

std::vector<Case> load_cases(const std::vector<Path>& files, const Signature& signature) {
  std::vector<Case> cases;
  std::unordered_map<std::string, std::size_t> by_name;
  for (const auto& file : files) {
    for (auto& read : parse_cases(os::read_file(file, most_file_mb), file, signature)) {
      if (const auto [first, is_new] = by_name.emplace(read.name, cases.size()); !is_new) {
        fail("{place}: the name {name} is also used at {first}; rename one", read.place,
             preview({read.name}, 60), cases[first->second].place);
      }
      cases.push_back(std::move(read));
    }
  }
  return cases;
}

std::string with_cases(std::string_view text, const std::vector<Case>& cases,
                       const Signature& signature) {
  if (text.empty()) text = "{\n  \"version\": 1,\n  \"cases\": []\n}\n";
  Words texts;
  for (const auto& stored : cases) texts.push_back(case_text(stored, signature));
  return with_last_cases(text, join(texts, ","));
}

}  // namespace judge
