#include "model/difference.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "text/text.hpp"

namespace judge {
namespace {

struct Difference {
  std::string index;  ///< "[2][0]"
  std::string what;
};

std::string text_difference(const std::string& expected, const std::string& actual) {
  auto at =
      static_cast<std::size_t>(std::ranges::mismatch(expected, actual).in1 - expected.begin());
  while (at > 0 && at < expected.size() && (expected[at] & 0xC0) == 0x80) --at;
  const auto rest = [at](const std::string& text) {
    return at < text.size() ? preview({text.substr(at)}, 24) : "the end of the string";
  };
  return fmt::format("from character {} on, expected {}, yours has {}",
                     characters(expected.substr(0, at)).size(), rest(expected), rest(actual));
}

std::optional<Difference> differ(const Value& expected, const Value& actual, double tolerance);

std::optional<Difference> differ_lists(const List& expected, const List& actual, double tolerance) {
  const auto shared = std::min(expected.size(), actual.size());
  for (std::size_t i = 0; i < shared; ++i) {
    if (auto inner = differ(expected[i], actual[i], tolerance)) {
      return Difference{fmt::format("[{}]{}", i, inner->index), inner->what};
    }
  }
  if (expected.size() == actual.size()) return std::nullopt;
  return Difference{fmt::format("[{}]", shared),
                    fmt::format("expected {}, yours has {}", counted(expected.size(), "item"),
                                with_commas(actual.size()))};
}

std::optional<Difference> differ(const Value& expected, const Value& actual, double tolerance) {
  if (const auto* list = expected.as<List>())
    return differ_lists(*list, actual.get<List>(), tolerance);
  if (const auto* text = expected.as<std::string>()) {
    if (*text == actual.get<std::string>()) return std::nullopt;
    return Difference{"", text_difference(*text, actual.get<std::string>())};
  }
  std::string allowance;
  if (const auto* real = expected.as<double>()) {
    const auto allowed_error = tolerance * std::max(1.0, std::abs(*real));
    if (std::abs(*real - actual.get<double>()) <= allowed_error) return std::nullopt;
    allowance = fmt::format(" (within {:g})", allowed_error);
  } else if (to_text(expected) == to_text(actual)) {
    return std::nullopt;
  }
  return Difference{
      "", fmt::format("expected {}{}, yours is {}", to_text(expected), allowance, to_text(actual))};
}

}  // namespace

std::optional<std::string> first_difference(const Value& expected, const Value& actual,
                                            double tolerance) {
  const auto difference = differ(expected, actual, tolerance);
  if (!difference) return std::nullopt;
  if (difference->index.empty()) return fmt::format("The answer differs: {}.", difference->what);
  return fmt::format("First difference at index {}: {}.", difference->index, difference->what);
}

}  // namespace judge
