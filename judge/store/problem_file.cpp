#include "store/problem_file.hpp"

#include <algorithm>

#include "languages/language.hpp"
#include "os/files.hpp"
#include "store/fields.hpp"
#include "store/json.hpp"
#include "syntax/signature.hpp"

namespace judge {
namespace {

namespace fs = std::filesystem;

template <class Number>
std::optional<Range<Number>> as_range(Value value, Scalar scalar) {
  if (conform(value, {scalar, 1}, "")) return std::nullopt;
  const auto& ends = value.get<List>();
  if (ends.size() != 2 || ends[0].get<Number>() > ends[1].get<Number>()) return std::nullopt;
  return Range<Number>{ends[0].get<Number>(), ends[1].get<Number>()};
}

/// An earlier parameter that is an integer, a list or a string.
std::optional<std::size_t> length_source(const std::string& name, const Signature& signature,
                                         std::size_t before) {
  for (std::size_t i = 0; i < before; ++i) {
    const auto& [candidate, type] = signature.parameters[i];
    if (candidate == name && (type.levels() > 0 || type.is_integer())) return i;
  }
  return std::nullopt;
}

std::optional<Length> read_length(const Value& stated, const Fields& fields,
                                  const Signature& signature, std::size_t parameter) {
  constexpr std::int64_t longest = 10'000'000;
  if (stated.as<Foreign>() != nullptr) return std::nullopt;
  if (const auto* name = stated.as<std::string>()) {
    if (const auto source = length_source(*name, signature, parameter))
      return Length{.same_as = source};
  }
  const auto range = as_range<std::int64_t>(
      stated.as<List>() != nullptr ? stated : Value{List{stated, stated}}, Scalar::int32);
  if (range && range->least >= 0 && range->most <= longest) return Length{.range = *range};
  fields.refuse("lengths", fmt::format("the length {} must be a number up to {}, [least, most], or "
                                       "the name of an earlier parameter",
                                       preview(stated), with_commas(longest)));
}

Constraint read_constraint(const Fields& fields, const Signature& signature,
                           std::size_t parameter) {
  const auto type = signature.parameters[parameter].type;
  Words keys;
  if (type.is_number()) keys.emplace_back("range");
  if (type.levels() > 0) keys.emplace_back("lengths");
  if (type.scalar == Scalar::string) keys.emplace_back("alphabet");
  if (type.depth > 0) keys.emplace_back("distinct");
  fields.allow_only(keys);

  Constraint constraint{.alphabet = characters(fields.get<std::string>(
                            "alphabet", "a string of the allowed characters")),
                        .distinct = fields.get<bool>("distinct", "true or false")};
  if (const auto* range = fields.find("range")) {
    if (type.is_integer()) constraint.integers = as_range<std::int64_t>(*range, type.scalar);
    if (!type.is_integer()) constraint.reals = as_range<double>(*range, type.scalar);
    if (!constraint.integers && !constraint.reals)
      fields.refuse_value("range", "[least, most], of the type " + spell(Type{type.scalar}));
  }
  const auto wanted = fmt::format("a list of {}, outermost first, as in [[1, 100]]",
                                  counted(type.levels(), "length"));
  const auto lengths = fields.get<List>("lengths", wanted, List(type.levels()));
  if (std::ssize(lengths) != type.levels()) fields.refuse_value("lengths", wanted);
  for (const auto& length : lengths)
    constraint.lengths.push_back(read_length(length, fields, signature, parameter));
  return constraint;
}

std::vector<Constraint> read_constraints(const Fields& problem, const Signature& signature) {
  const Value nothing{Object{}};
  const Fields unstated(nothing, "", 0);
  const auto inputs =
      problem.find("inputs") != nullptr ? problem.inner("inputs", "inputs") : unstated;
  inputs.allow_only(parameter_names(signature));
  std::vector<Constraint> constraints;
  for (const auto& name : parameter_names(signature)) {
    const auto fields = inputs.find(name) != nullptr ? inputs.inner(name, name) : unstated;
    constraints.push_back(read_constraint(fields, signature, constraints.size()));
  }
  return constraints;
}

template <class Number>
void read_number(const Fields& fields, const char* key, Range<Number> range, Number& number) {
  if (fields.find(key) == nullptr) return;
  auto value = fields.require(key);
  if (conform(value, {std::is_integral_v<Number> ? Scalar::int32 : Scalar::real}, key) ||
      !range.holds(value.get<Number>())) {
    fields.refuse_value(key, fmt::format("a number from {} to {}", range.least, range.most));
  }
  number = value.get<Number>();
}

std::string read_setting(const Fields& fields, const BuildSetting& setting) {
  const auto wanted = "one of \"" + join(setting.choices, "\", \"") + "\"";
  auto choice = fields.get<std::string>(setting.key, wanted, setting.usual);
  if (std::ranges::count(setting.choices, choice) == 0) fields.refuse_value(setting.key, wanted);
  return choice;
}

Signature read_signature(const Fields& fields) {
  const auto* text = fields.require("signature").as<std::string>();
  if (text == nullptr) fields.refuse_value("signature", "a string");
  try {
    return parse_signature(*text);
  } catch (const Error& error) {
    fields.refuse("signature", fmt::format("the signature: {}", error.what()));
  }
}

std::optional<Path> find_reference(const Path& folder) {
  std::optional<Path> found;
  for (const auto& entry : fs::directory_iterator(folder)) {
    const auto& path = entry.path();
    if (path.stem() != "reference" || path.extension() == ".json" || path.string().ends_with('~'))
      continue;
    if (found)
      fail("{} and {} are both references; keep one", os::shown(*found).string(),
           os::shown(path).string());
    found = path;
  }
  return found;
}

}  // namespace

Path problem_file_of(const Path& root) { return root / "cases" / "problem.json"; }

std::optional<Path> find_problem_above(const Path& start) {
  std::error_code unreadable;
  for (auto folder = start;; folder = folder.parent_path()) {
    if (fs::exists(problem_file_of(folder), unreadable)) return folder;
    if (!folder.has_relative_path()) return std::nullopt;
  }
}

Problem load_problem(const Path& root) {
  const auto path = problem_file_of(root);
  const auto name = os::shown(path).string();
  const auto document = parse_json(os::read_file(path, 1), name);
  const Fields fields(document.root, name, 1);
  fields.require_version(1);
  auto keys = words("version title signature time_limit_seconds memory_limit_mb tolerance inputs");
  for (const auto& language : languages()) {
    for (const auto& setting : language.settings) keys.push_back(setting.key);
  }
  fields.allow_only(keys);

  Problem problem{.root = fs::canonical(root), .signature = read_signature(fields)};
  problem.title = fields.get<std::string>("title", "a string", problem.root.filename());
  problem.constraints = read_constraints(fields, problem.signature);
  std::int64_t memory_mb = problem.limits.memory_mb;
  read_number(fields, "memory_limit_mb", {Limits::least_memory_mb, Limits::most_memory_mb},
              memory_mb);
  problem.limits.memory_mb = static_cast<int>(memory_mb);
  read_number(fields, "time_limit_seconds", {Limits::least_seconds, Limits::most_seconds},
              problem.limits.seconds);
  read_number(fields, "tolerance", {0, 1}, problem.tolerance);
  for (const auto& language : languages()) {
    for (const auto& setting : language.settings)
      problem.build_settings[setting.key] = read_setting(fields, setting);
  }
  problem.reference = find_reference(problem.cases_folder());
  if (const auto rules = problem.cases_folder() / main_language().file_named("rules");
      fs::exists(rules))
    problem.rules = rules;
  return problem;
}

std::string new_problem_text(const std::string& title, const Signature& signature) {
  Words inputs;
  for (const auto& [name, type] : signature.parameters) {
    Words keys;
    if (type.levels() > 0) keys.push_back(R"("lengths": )" + to_text(List(type.levels()), ", "));
    if (type.is_number()) keys.emplace_back(R"("range": null)");
    if (type.scalar == Scalar::string) keys.emplace_back(R"("alphabet": null)");
    inputs.push_back(fmt::format("    {}: {{{}}}", quote(name), join(keys, ", ")));
  }
  const Limits limits;
  return fmt::format(
      "{{\n  \"version\": 1,\n  \"title\": {},\n  \"signature\": {},\n  \"time_limit_seconds\": "
      "{},\n"
      "  \"memory_limit_mb\": {},\n  \"inputs\": {{\n{}\n  }}\n}}\n",
      quote(as_utf8(title)), quote(spell(signature)), limits.seconds, limits.memory_mb,
      join(inputs, ",\n"));
}

}  // namespace judge
