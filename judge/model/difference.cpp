#include "model/difference.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "model/order.hpp"
#include "text/format.hpp"
#include "text/text.hpp"

namespace judge {
namespace {

struct Difference {
  std::string index;  ///< "[2][0]"
  Message what;
};

struct Leeway {
  double tolerance = 0;
  bool to_shown_digits = false;
};

/// 1,000 for 0.333. Empty for a number that is taken to be exact: one of few digits, such as 0.2,
/// or one that a double holds, such as 0.125.
std::optional<double> scale_of_digits(double shown) {
  if (std::trunc(shown * 1024) == shown * 1024) return std::nullopt;
  for (int digits = 1; digits < 16; ++digits) {
    const auto scale = std::pow(10.0, digits);
    if (std::round(shown * scale) / scale != shown) continue;
    return digits >= 3 && std::abs(shown) * scale >= 100 ? std::optional(scale) : std::nullopt;
  }
  return std::nullopt;
}

/// Whether `shown` is `exact` rounded or cut off.
bool is_shown_as(double exact, double shown) {
  const auto scale = scale_of_digits(shown);
  if (!scale) return false;
  const auto units = std::round(shown * *scale);
  return std::round(exact * *scale) == units || std::trunc(exact * *scale) == units;
}

Message text_difference(const std::string& expected, const std::string& actual) {
  constexpr std::size_t short_bytes = 24;
  if (std::max(expected.size(), actual.size()) <= short_bytes)
    return say("expected {expected}, yours is {actual}", preview({expected}, 200),
               preview({actual}, 200));
  auto at =
      static_cast<std::size_t>(std::ranges::mismatch(expected, actual).in1 - expected.begin());
  while (at > 0 && at < expected.size() && (expected[at] & 0xC0) == 0x80) --at;
  if (at == expected.size()) {
    return say_n(
        characters(expected).size(), "expected {count} character, yours goes on with {rest}",
        "expected {count} characters, yours goes on with {rest}", preview({actual.substr(at)}, 24));
  }
  if (at == actual.size()) {
    return say_n(characters(actual).size(), "yours ends after {count} character, without {rest}",
                 "yours ends after {count} characters, without {rest}",
                 preview({expected.substr(at)}, 24));
  }
  const auto rest = [at](const std::string& text) { return preview({text.substr(at)}, 24); };
  return say("from character {index} on, expected {expected}, yours has {actual}",
             characters(expected.substr(0, at)).size(), rest(expected), rest(actual));
}

std::optional<Difference> differ(const Value& expected, const Value& actual, Leeway leeway);

std::optional<Difference> differ_lists(const List& expected, const List& actual, Leeway leeway) {
  const auto shared = std::min(expected.size(), actual.size());
  for (std::size_t i = 0; i < shared; ++i) {
    if (auto inner = differ(expected[i], actual[i], leeway)) {
      return Difference{fmt::format("[{}]{}", i, inner->index), inner->what};
    }
  }
  if (expected.size() == actual.size()) return std::nullopt;
  return Difference{
      fmt::format("[{}]", shared),
      say_n(expected.size(), "expected {count} item, yours has {actual}",
            "expected {count} items, yours has {actual}", with_commas(actual.size()))};
}

std::optional<Difference> differ(const Value& expected, const Value& actual, Leeway leeway) {
  if (const auto* list = expected.as<List>())
    return differ_lists(*list, actual.get<List>(), leeway);
  if (const auto* text = expected.as<std::string>()) {
    if (*text == actual.get<std::string>()) return std::nullopt;
    return Difference{"", text_difference(*text, actual.get<std::string>())};
  }
  if (const auto* real = expected.as<double>()) {
    const auto allowed_error = leeway.tolerance * std::max(1.0, std::abs(*real));
    if (std::abs(*real - actual.get<double>()) <= allowed_error) return std::nullopt;
    if (leeway.to_shown_digits && is_shown_as(actual.get<double>(), *real)) return std::nullopt;
    return Difference{
        "", say("expected {expected} (within {error}), yours is {actual}", to_text(expected),
                fmt::format("{:g}", allowed_error), to_text(actual))};
  }
  if (to_text(expected) == to_text(actual)) return std::nullopt;
  return Difference{
      "", say("expected {expected}, yours is {actual}", to_text(expected), to_text(actual))};
}

std::optional<Message> describe_difference(const Value& expected, const Value& actual,
                                           Leeway leeway) {
  const auto difference = differ(expected, actual, leeway);
  if (!difference) return std::nullopt;
  if (difference->index.empty()) return say("The answer differs: {difference}.", difference->what);
  return say("First difference at index {index}: {difference}.", difference->index,
             difference->what);
}

Value in_order(Value answer) {
  std::ranges::sort(std::get<List>(answer.data), precedes);
  return answer;
}

}  // namespace

std::optional<Message> first_difference(const Value& expected, const Value& actual,
                                        double tolerance) {
  return describe_difference(expected, actual, {tolerance});
}

std::optional<Message> first_difference(const Value& expected, const Value& actual,
                                        const Problem& problem, bool is_page_example) {
  const Leeway leeway{problem.tolerance, is_page_example};
  auto as_given = describe_difference(expected, actual, leeway);
  if (!as_given || expected.as<List>() == nullptr) return as_given;
  const auto sorted = describe_difference(in_order(expected), in_order(actual), leeway);
  if (problem.any_order)
    return sorted ? std::optional(say("With both answers sorted: {difference}", *sorted)) : sorted;
  if (sorted || problem.has_fixed_order) return as_given;
  return *as_given + " " +
         say("Only the order differs; if any order is right, set \"any_order\": true in "
             "problem.json.");
}

PassingRange passing_range(double expected, double tolerance, bool is_page_example) {
  const auto size = std::abs(expected);
  const auto error = tolerance * std::max(1.0, size);
  PassingRange range{size - error, std::min(size + error, DBL_MAX)};
  if (const auto scale = is_page_example ? scale_of_digits(size) : std::nullopt) {
    const auto units = std::round(size * *scale);
    range = {std::min(range.low, (units - 0.5) / *scale),
             std::max(range.high, std::nextafter((units + 1) / *scale, 0.0))};
  }
  return expected < 0 ? PassingRange{-range.high, -range.low} : range;
}

}  // namespace judge
