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

struct Misfit {
  std::string index;  ///< "[2][0]"
  const Value* value;
  Type wanted;
};

std::optional<Misfit> find_misfit(Value& value, Type type) {
  if (auto* list = std::get_if<List>(&value.data); list != nullptr && type.depth > 0) {
    for (std::size_t i = 0; i < list->size(); ++i) {
      if (auto inner = find_misfit((*list)[i], type.element())) {
        inner->index.insert(0, fmt::format("[{}]", i));
        return inner;
      }
    }
    return std::nullopt;
  }
  if (type.depth == 0 && conform_scalar(value, type.scalar)) return std::nullopt;
  return Misfit{"", &value, type};
}

Message describe_misfit(const Message& name, const Value& value, Type wanted) {
  const auto shown = preview(value);
  if (wanted.depth > 0) return say("{name} is {value}, but must be a list", name, shown);
  switch (wanted.scalar) {
    case Scalar::int32:
      return is_fraction(value)
                 ? say("{name} is {value}, a fraction, but must be an integer that fits an int",
                       name, shown)
                 : say("{name} is {value}, but must be an integer that fits an int", name, shown);
    case Scalar::int64:
      return is_fraction(value)
                 ? say("{name} is {value}, a fraction, but must be an integer that fits a long "
                       "long",
                       name, shown)
                 : say("{name} is {value}, but must be an integer that fits a long long", name,
                       shown);
    case Scalar::real:
      return say("{name} is {value}, but must be a finite number", name, shown);
    case Scalar::boolean:
      return say("{name} is {value}, but must be true or false", name, shown);
    case Scalar::string:
      break;
  }
  return say("{name} is {value}, but must be a string", name, shown);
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
  const auto misfit = find_misfit(value, type);
  if (!misfit) return std::nullopt;
  const auto cause = describe_misfit(name + misfit->index, *misfit->value, misfit->wanted);
  const auto* foreign = misfit->value->as<Foreign>();
  const Message remedy = foreign != nullptr ? foreign->remedy() : "";
  return remedy.empty() ? cause : cause + ". " + remedy;
}

}  // namespace judge
