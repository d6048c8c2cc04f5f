#include "store/constraint_fields.hpp"

#include <algorithm>

#include "syntax/relation.hpp"

namespace judge {
namespace {

constexpr std::size_t most_columns = 64;
constexpr std::size_t most_relations = 64;

template <class Number>
std::optional<Range<Number>> as_range(Value value, Scalar scalar) {
  if (conform(value, {scalar, 1}, "")) return std::nullopt;
  const auto& ends = value.get<List>();
  if (ends.size() != 2 || ends[0].get<Number>() > ends[1].get<Number>()) return std::nullopt;
  return Range<Number>{ends[0].get<Number>(), ends[1].get<Number>()};
}

Words keys_for(Type type) {
  Words keys;
  if (type.is_number()) keys.emplace_back("range");
  if (type.levels() > 0) keys.emplace_back("lengths");
  if (type.scalar == Scalar::string) keys.emplace_back("alphabet");
  if (type.depth > 0) keys.insert(keys.end(), {"distinct", "sorted"});
  if (type.depth > 0 && type.is_integer()) keys.emplace_back("columns");
  if (type.levels() > 1) keys.emplace_back("rectangular");
  if (type.is_integer() || type.scalar == Scalar::string) keys.emplace_back("choices");
  if (type.scalar == Scalar::string) keys.emplace_back("leading_zero");
  if (type.is_integer() || type.levels() > 0) keys.emplace_back("relations");
  return keys;
}

class ConstraintReader {
 public:
  ConstraintReader(const Fields& fields, const Signature& signature, std::size_t parameter)
      : fields_(fields),
        signature_(signature),
        parameter_(parameter),
        type_(signature.parameters[parameter].type) {}

  Constraint read() {
    auto keys = keys_for(type_);
    keys.emplace_back("assumed");
    fields_.allow_only(keys);
    read_.alphabet =
        characters(fields_.get<std::string>("alphabet", "a string of the allowed characters"));
    read_.distinct = fields_.get<bool>("distinct", "true or false");
    read_.rectangular = fields_.get<bool>("rectangular", "true or false");
    read_.leading_zero = one_of_two<LeadingZero>("leading_zero", "alone", "never");
    read_range();
    read_lengths();
    read_columns();
    read_.order = one_of_two<Order>("sorted", "ascending", "descending");
    read_.choices = list_of("choices", type_.scalar, "a list of the allowed values");
    for (const auto& text : list_of("relations", Scalar::string, R"(a list such as ["k <= n"])"))
      add_relation("relations", text.get<std::string>());
    for (const auto& key : list_of("assumed", Scalar::string, "a list of keys")) {
      read_.assumed.push_back(key.get<std::string>());
      if (std::ranges::count(keys_for(type_), read_.assumed.back()) == 0)
        fields_.refuse_value("assumed", "a list of some of " + join(keys_for(type_), ", "));
    }
    return read_;
  }

 private:
  [[nodiscard]] List list_of(const char* key, Scalar scalar, const char* wanted) const {
    Value list{fields_.get<List>(key, wanted)};
    if (conform(list, {scalar, 1}, "")) fields_.refuse_value(key, wanted);
    return list.get<List>();
  }

  void add_relation(const char* key, const std::string& text) {
    if (read_.relations.size() == most_relations)
      fields_.refuse(key, fmt::format("it has more than {} relations", most_relations));
    try {
      read_.relations.push_back(parse_relation(text, signature_));
    } catch (const Error& error) {
      fields_.refuse(key, fmt::format("{} in {}: {}", preview({text}), quote(key), error.what()));
    }
  }

  /// An end that names something becomes a relation, and leaves the range open on that side.
  std::optional<Integers> read_ends(const char* key, Value stated, const Quantity& quantity,
                                    Integers widest) {
    auto* ends = std::get_if<List>(&stated.data);
    for (std::size_t i = 0; ends != nullptr && ends->size() == 2 && i < 2; ++i) {
      const auto* name = (*ends)[i].as<std::string>();
      if (name == nullptr) continue;
      add_relation(key, spell(quantity, signature_) + (i == 0 ? " >= " : " <= ") + *name);
      if (!read_.relations.back().right) return std::nullopt;
      (*ends)[i].data = i == 0 ? widest.least : widest.most;
    }
    const auto range = as_range<std::int64_t>(stated, Scalar::int64);
    return range && widest.holds(range->least) && widest.holds(range->most) ? range : std::nullopt;
  }

  void read_range() {
    const auto* range = fields_.find("range");
    if (range == nullptr) return;
    if (type_.is_integer()) {
      read_.integers = read_ends("range", *range, {parameter_}, integers_of(type_.scalar));
    } else {
      read_.reals = as_range<double>(*range, type_.scalar);
    }
    if (!read_.integers && !read_.reals)
      fields_.refuse_value("range", "[least, most], of the type " + spell(Type{type_.scalar}));
  }

  std::optional<Length> read_length(const Value& stated, std::size_t level) {
    if (stated.as<Foreign>() != nullptr) return std::nullopt;
    const auto* name = stated.as<std::string>();
    for (std::size_t i = 0; name != nullptr && i < parameter_; ++i) {
      const auto& [candidate, type] = signature_.parameters[i];
      if (candidate == *name && (type.levels() > 0 || type.is_integer()))
        return Length{.same_as = i};
    }
    const Integers any{0, Length::longest};
    if (name != nullptr && name->find_first_of("(+-") != std::string::npos) {
      add_relation("lengths", spell(Quantity{parameter_, level}, signature_) + " == " + *name);
      return Length{any};
    }
    if (name == nullptr) {
      const auto ends = stated.as<List>() != nullptr ? stated : Value{List{stated, stated}};
      if (const auto range = read_ends("lengths", ends, {parameter_, level}, any))
        return Length{*range};
    }
    fields_.refuse("lengths",
                   fmt::format("the length {} must be a number up to {}, [least, most], or "
                               "the name of an earlier parameter",
                               preview(stated), with_commas(Length::longest)));
  }

  void read_lengths() {
    const auto wanted = fmt::format("a list of {}, outermost first, as in [[1, 100]]",
                                    counted(type_.levels(), "length"));
    const auto lengths = fields_.get<List>("lengths", wanted, List(type_.levels()));
    if (std::ssize(lengths) != type_.levels()) fields_.refuse_value("lengths", wanted);
    for (const auto& length : lengths)
      read_.lengths.push_back(read_length(length, read_.lengths.size()));
  }

  void read_columns() {
    const auto wanted =
        fmt::format("a list of up to {} ranges, as in [[1, 9], null]", most_columns);
    for (const auto& stated : fields_.get<List>("columns", wanted)) {
      const Quantity column{parameter_, std::nullopt, read_.columns.size()};
      read_.columns.push_back(read_ends("columns", stated, column, integers_of(type_.scalar)));
      if ((!read_.columns.back() && stated.as<Foreign>() == nullptr) ||
          read_.columns.size() > most_columns)
        fields_.refuse_value("columns", wanted);
    }
  }

  /// The enumerators are the default, `first` and `second`.
  template <class Enum>
  [[nodiscard]] Enum one_of_two(const char* key, const char* first, const char* second) const {
    if (fields_.find(key) == nullptr) return Enum{};
    const auto wanted = fmt::format(R"("{}" or "{}")", first, second);
    const auto word = fields_.get<std::string>(key, wanted);
    if (word != first && word != second) fields_.refuse_value(key, wanted);
    return static_cast<Enum>(word == first ? 1 : 2);
  }

  const Fields& fields_;
  const Signature& signature_;
  std::size_t parameter_;
  Type type_;
  Constraint read_;
};

}  // namespace

std::vector<Constraint> read_constraints(const Fields& problem, const Signature& signature) {
  const Value nothing{Object{}};
  const Fields unstated(nothing, "", 0);
  const auto inputs =
      problem.find("inputs") != nullptr ? problem.inner("inputs", "inputs") : unstated;
  const auto names = parameter_names(signature);
  inputs.allow_only(names);
  std::vector<Constraint> constraints;
  for (const auto& name : names) {
    const auto fields = inputs.find(name) != nullptr ? inputs.inner(name, name) : unstated;
    constraints.push_back(ConstraintReader(fields, signature, constraints.size()).read());
  }
  for (std::size_t i = 0; i < names.size(); ++i) {
    for (const auto& relation : constraints[i].relations) {
      if (is_well_formed(relation, signature, constraints)) continue;
      inputs.refuse(names[i],
                    fmt::format("`{}` must compare two columns of one row, or something with "
                                "one other value; a divisor must be one positive value",
                                spell(relation, signature)));
    }
  }
  return constraints;
}

}  // namespace judge
