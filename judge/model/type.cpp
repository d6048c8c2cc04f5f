#include "model/type.hpp"

#include <array>
#include <cmath>
#include <utility>

#include "text/format.hpp"

namespace judge {
namespace {

bool is_fraction(const Value& value) {
  const auto* real = value.as<double>();
  return real != nullptr && *real != std::trunc(*real);
}

bool conform_integer(Value& value, Scalar scalar) {
  constexpr double exact_below = 9007199254740992.0;  // 2^53
  const auto* real = value.as<double>();
  if (real != nullptr && !is_fraction(value) && std::abs(*real) < exact_below) {
    value.data = static_cast<std::int64_t>(*real);
  }
  const auto* integer = value.as<std::int64_t>();
  return integer != nullptr && (scalar == Scalar::int64 || std::in_range<std::int32_t>(*integer));
}

bool conform_scalar(Value& value, Scalar scalar) {
  if (scalar == Scalar::boolean) return value.as<bool>() != nullptr;
  if (scalar == Scalar::string) return value.as<std::string>() != nullptr;
  if (scalar != Scalar::real) return conform_integer(value, scalar);
  if (const auto* integer = value.as<std::int64_t>()) value.data = static_cast<double>(*integer);
  return value.as<double>() != nullptr;
}

/// The misfit's text after the value's name.
std::optional<std::string> misfit(Value& value, Type type) {
  if (auto* list = std::get_if<List>(&value.data); list != nullptr && type.depth > 0) {
    for (std::size_t i = 0; i < list->size(); ++i) {
      if (auto inner = misfit((*list)[i], type.element())) return fmt::format("[{}]{}", i, *inner);
    }
    return std::nullopt;
  }
  if (type.depth == 0 && conform_scalar(value, type.scalar)) return std::nullopt;
  constexpr std::array wanted{"an integer that fits an int", "an integer that fits a long long",
                              "a finite number", "true or false", "a string"};
  const auto* foreign = value.as<Foreign>();
  const auto remedy = foreign != nullptr ? foreign->remedy() : "";
  return fmt::format(" is {}{}, but must be {}{}", preview(value),
                     is_fraction(value) ? ", a fraction" : "",
                     type.depth > 0 ? "a list" : wanted.at(static_cast<std::size_t>(type.scalar)),
                     remedy.empty() ? "" : ". " + remedy);
}

}  // namespace

std::string spell(Type type, const Spelling& spelling) {
  if (type.depth > 0) {
    return spelling.list_open + spell(type.element(), spelling) + spelling.list_close;
  }
  const std::array names{spelling.int32, spelling.int64, spelling.real, spelling.boolean,
                         spelling.string};
  return names.at(static_cast<std::size_t>(type.scalar));
}

std::optional<Message> conform(Value& value, Type type, const Message& name) {
  if (const auto cause = misfit(value, type)) return name + *cause;
  return std::nullopt;
}

}  // namespace judge
