#include "store/problem_file.hpp"

#include <algorithm>
#include <utility>

#include "inputs/constraints.hpp"
#include "languages/language.hpp"
#include "model/constraint_text.hpp"
#include "os/files.hpp"
#include "store/json.hpp"
#include "syntax/fields.hpp"
#include "syntax/signature.hpp"

namespace judge {
namespace {

namespace fs = std::filesystem;

template <class Number>
void read_number(const Fields& fields, const char* key, Range<Number> range, Number& number) {
  if (fields.find(key) == nullptr) return;
  auto value = fields.require(key);
  if (conform(value, {std::is_integral_v<Number> ? Scalar::int32 : Scalar::real}, key) ||
      !range.holds(value.get<Number>())) {
    fields.refuse_value(key, say("a number from {least} to {most}", range.least, range.most));
  }
  number = value.get<Number>();
}

std::string read_setting(const Fields& fields, const BuildSetting& setting) {
  const auto* choice = fields.require(setting.key).as<std::string>();
  if (choice == nullptr || std::ranges::count(setting.choices, *choice) == 0)
    fields.refuse_value(setting.key,
                        say("one of {choices}", '"' + join(setting.choices, R"(", ")") + '"'));
  return *choice;
}

Signature read_signature(const Fields& fields) {
  const auto* text = fields.require("signature").as<std::string>();
  if (text == nullptr) fields.refuse_value("signature", say("a string"));
  try {
    return parse_signature(*text);
  } catch (const Error& error) {
    fields.refuse("signature", say("the signature: {cause}", message_of(error)));
  }
}

std::optional<EfficiencyLimits> read_efficiency(const Fields& outer) {
  if (outer.find("efficiency") == nullptr) return std::nullopt;
  const auto fields = outer.inner("efficiency", [] { return "efficiency"; });
  Words keys;
  for (const auto& language : languages()) keys.push_back(language.folder);
  fields.allow_only(keys);
  EfficiencyLimits limits;
  for (const auto& key : keys) {
    if (fields.find(key) != nullptr) read_number(fields, key.c_str(), {1, 1e6}, limits[key]);
  }
  return limits;
}

List read_words(const Fields& fields) {
  const auto* stated = fields.find("words");
  if (stated == nullptr) return {};
  const auto* words = stated->as<List>();
  if (words == nullptr || words->size() > 200 || std::ranges::any_of(*words, [](const Value& word) {
        return word.as<std::string>() == nullptr && word.as<std::int64_t>() == nullptr;
      }))
    fields.refuse_value("words", say("a list of up to 200 strings and integers"));
  return *words;
}

std::optional<Path> find_reference(const Path& folder) {
  std::optional<Path> found;
  for (const auto& entry : fs::directory_iterator(folder)) {
    const auto& path = entry.path();
    if (path.stem() != "reference" || path.extension() == ".json" || path.string().ends_with('~'))
      continue;
    if (found)
      fail("{first} and {second} are both references; keep one", os::shown(*found).string(),
           os::shown(path).string());
    found = path;
  }
  return found;
}

std::optional<Path> find_rules(const Path& folder) {
  std::optional<Path> found;
  std::optional<Path> unusable;
  for (const auto& language : languages()) {
    const auto path = folder / language.file_named("rules");
    if (!fs::exists(path)) continue;
    if (language.source.wrap_rules == nullptr) {
      unusable = path;
    } else if (const auto other = std::exchange(found, path)) {
      fail("{first} and {second} are both the problem's rules; keep one",
           os::shown(*other).string(), os::shown(path).string());
    }
  }
  if (unusable && !found)
    fail("{file}: rules cannot be in this language; write rules.py or rules.cpp",
         os::shown(*unusable).string());
  return found;
}

}  // namespace

Path problem_file_of(const Path& root) { return root / "cases" / "problem.json"; }

Problem load_problem(const Path& root, const Path& cases) {
  const auto path = cases.empty() ? problem_file_of(root) : cases / "problem.json";
  auto problem =
      parse_problem(os::read_file(path, 1), os::shown(path).string(), fs::canonical(root));
  if (!cases.empty()) problem.cases = cases;
  problem.reference = find_reference(problem.cases);
  problem.rules = find_rules(problem.cases);
  return problem;
}

Problem parse_problem(std::string_view text, const std::string& name, const Path& root) {
  const auto document = parse_json(text, name);
  const Fields fields(document.root, name, 1);
  fields.require_version(1);
  auto keys = words(
      "version title signature time_limit_seconds memory_limit_mb tolerance any_order "
      "guessed_types inputs words unread efficiency link level set kinder_site");
  for (const auto& language : languages()) {
    for (const auto& setting : language.toolchain.settings) keys.push_back(setting.key);
  }
  fields.allow_only(keys);

  Problem problem{.root = root,
                  .cases = root / "cases",
                  .text = std::string(text),
                  .signature = read_signature(fields)};
  problem.title = fields.get<std::string>("title", problem.root.filename());
  problem.signature.is_guessed = fields.get<bool>("guessed_types");

  if (problem.signature.is_guessed && problem.signature.result.is_integer())
    problem.signature.result.scalar = Scalar::int64;
  problem.link = fields.get<std::string>("link");
  problem.set = fields.get<std::string>("set");
  read_number(fields, "level", {0, 5}, problem.level);
  problem.has_kinder_site = fields.get<bool>("kinder_site");
  const auto* inputs = fields.find("inputs");
  problem.constraints = read_constraints(inputs != nullptr ? *inputs : Value{Object{}},
                                         problem.signature, name, fields.line_of("inputs"));
  problem.words = read_words(fields);
  for (const auto& line : fields.strings("unread")) problem.unread.emplace_back(line);
  problem.efficiency = read_efficiency(fields);
  problem.any_order = fields.get<bool>("any_order");
  problem.has_fixed_order = !problem.any_order && fields.find("any_order") != nullptr;
  if (problem.any_order && problem.signature.result.depth == 0)
    fields.refuse("any_order", say(R"("any_order" needs an answer that is a vector; remove it)"));
  std::int64_t memory_mb = problem.limits.memory_mb;
  read_number(fields, "memory_limit_mb", {Limits::least_memory_mb, Limits::most_memory_mb},
              memory_mb);
  problem.limits.memory_mb = static_cast<int>(memory_mb);
  read_number(fields, "time_limit_seconds", {Limits::least_seconds, Limits::most_seconds},
              problem.limits.seconds);
  read_number(fields, "tolerance", {0, 1}, problem.tolerance);
  for (const auto& language : languages()) {
    for (const auto& setting : language.toolchain.settings) {
      if (fields.find(setting.key) != nullptr)
        problem.build_settings[setting.key] = read_setting(fields, setting);
    }
  }
  return problem;
}

std::string problem_text(const Problem& problem) {
  Words inputs;
  for (const auto& [key, line, node] : problem.constraints.stated.get<Object>())
    inputs.push_back(fmt::format("    {}: {}", quote(key), json_text(node)));
  Words members{R"("version": 1)", R"("title": )" + quote(as_utf8(problem.title)),
                R"("signature": )" + quote(spell(problem.signature)),
                fmt::format(R"("time_limit_seconds": {})", problem.limits.seconds),
                fmt::format(R"("memory_limit_mb": {})", problem.limits.memory_mb)};
  if (problem.efficiency) {
    Words limits;
    for (const auto& [key, times] : *problem.efficiency)
      limits.push_back(fmt::format("{}: {}", quote(key), times));
    members.push_back(fmt::format(R"("efficiency": {{{}}})", join(limits, ", ")));
  }
  if (problem.signature.is_guessed) members.emplace_back(R"("guessed_types": true)");
  if (problem.any_order || problem.has_fixed_order)
    members.push_back(fmt::format(R"("any_order": {})", problem.any_order));
  members.push_back(fmt::format("\"inputs\": {{\n{}\n  }}", join(inputs, ",\n")));
  if (!problem.words.empty()) members.push_back(R"("words": )" + to_text(problem.words, ", "));
  // These lines are for the user to read and delete.
  Words unread;
  for (const auto& line : problem.unread) unread.push_back(quote(line.shown()));
  if (!unread.empty())
    members.push_back(fmt::format("\"unread\": [\n    {}\n  ]", join(unread, ",\n    ")));
  return fmt::format("{{\n  {}\n}}\n", join(members, ",\n  "));
}

}  // namespace judge
