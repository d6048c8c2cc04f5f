#include "model/constraint_text.hpp"
#include "text/format.hpp"

namespace judge {
namespace {

template <class Number>
Value ends_of(const std::optional<Range<Number>>& range) {
  return range ? Value{List{{range->least}, {range->most}}} : Value{};
}

Value length_value(const std::optional<Length>& length, const Signature& signature) {
  if (!length) return {};
  if (length->same_as) return {signature.parameters[*length->same_as].name};
  if (length->range.least == length->range.most) return {length->range.least};
  return ends_of(std::optional(length->range));
}

template <class Items, class Convert>
Value list_from(const Items& items, Convert convert) {
  List list;
  for (const auto& item : items) list.push_back({convert(item)});
  return {list};
}

}  // namespace

std::string constraint_text(const Problem& problem, std::size_t parameter) {
  const auto& signature = problem.signature;
  const auto type = signature.parameters[parameter].type;
  const auto& it = problem.constraints[parameter];
  Words members;
  const auto add = [&](bool wanted, const char* key, const Value& value) {
    if (wanted) members.push_back(fmt::format("{}: {}", quote(key), to_text(value, ", ")));
  };
  const bool is_free = it.choices.empty();
  add(type.depth > 0 || (type.levels() > 0 && (is_free || it.lengths[0])), "lengths",
      list_from(it.lengths, [&](const auto& length) { return length_value(length, signature); }));
  add(type.is_number() && (it.integers || (is_free && it.columns.empty())), "range",
      type.is_integer() ? ends_of(it.integers) : ends_of(it.reals));
  add(type.scalar == Scalar::string && (is_free || !it.alphabet.empty()), "alphabet",
      it.alphabet.empty() ? Value{} : Value{join(it.alphabet, "")});
  add(!is_free, "choices", {it.choices});
  add(!it.columns.empty(), "columns", list_from(it.columns, ends_of<std::int64_t>));
  add(it.distinct, "distinct", {true});
  add(it.order != Order::any, "sorted",
      {std::string(it.order == Order::ascending ? "ascending" : "descending")});
  add(it.rectangular, "rectangular", {true});
  add(it.leading_zero != LeadingZero::any, "leading_zero",
      {std::string(it.leading_zero == LeadingZero::alone ? "alone" : "never")});
  add(!it.relations.empty(), "relations",
      list_from(it.relations, [&](const Relation& each) { return spell(each, signature); }));
  add(!it.assumed.empty(), "assumed", list_from(it.assumed, [](const auto& key) { return key; }));
  return fmt::format("{{{}}}", join(members, ", "));
}

std::string constraints_text(const Problem& problem) {
  Words members;
  for (std::size_t i = 0; i < problem.constraints.size(); ++i)
    members.push_back(quote(problem.signature.parameters[i].name) + ": " +
                      constraint_text(problem, i));
  return fmt::format("{{{}}}", join(members, ", "));
}

}  // namespace judge
