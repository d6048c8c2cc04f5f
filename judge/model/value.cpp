#include "model/value.hpp"

#include <cmath>

#include "model/codes.hpp"
#include "text/format.hpp"
#include "text/text.hpp"

namespace judge {
namespace {

struct TextWriter {
  std::string_view comma = ",";
  std::size_t most = std::string::npos;  ///< Lists stop growing the text past this.
  std::string text;

  void operator()(const Foreign& foreign) { text += foreign.name(); }
  void operator()(bool truth) { text += truth ? "true" : "false"; }
  void operator()(std::int64_t integer) { text += std::to_string(integer); }
  void operator()(const std::string& string) { text += quote(string); }
  void operator()(const Object& /*object*/) { text += "{…}"; }
  void operator()(double real) {
    const auto digits = fmt::format("{}", real);
    // The point keeps it a float in languages that go by the text.
    text += digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;
  }
  void operator()(const List& list) {
    text += '[';
    for (const auto& item : list) {
      if (text.size() > most) break;
      if (&item != list.data()) text += comma;
      std::visit(*this, item.data);
    }
    text += ']';
  }
};

std::partial_ordering compare_item_size(const Value& left, const Value& right) {
  if (left.data.index() != right.data.index()) return left.data.index() <=> right.data.index();
  if (const auto* list = left.as<List>()) return compare_size(*list, right.get<List>());
  if (const auto* truth = left.as<bool>()) return *truth <=> right.get<bool>();
  if (const auto* real = left.as<double>())
    return std::abs(*real) <=> std::abs(right.get<double>());
  if (const auto* integer = left.as<std::int64_t>()) {
    const auto magnitude = [](std::int64_t number) {
      const auto bits = static_cast<std::uint64_t>(number);
      return number < 0 ? 0 - bits : bits;
    };
    return magnitude(*integer) <=> magnitude(right.get<std::int64_t>());
  }
  if (const auto* string = left.as<std::string>()) {
    const auto& other = right.get<std::string>();
    return string->size() != other.size() ? string->size() <=> other.size() : *string <=> other;
  }
  return std::partial_ordering::equivalent;
}

}  // namespace

std::string Foreign::name() const {
  return remedy().empty() ? text : text.substr(0, text.find('|')) + '>';
}

Message Foreign::remedy() const {
  const auto bar = text.find('|');
  if (bar == std::string::npos || !text.starts_with('<') || !text.ends_with('>')) return {};
  const auto said = words(text.substr(bar + 1, std::min<std::size_t>(text.size() - bar - 2, 200)));
  if (said.empty()) return {};
  return message_for(said.front(), {said.begin() + 1, said.end()}).value_or(Message());
}

std::string quote(std::string_view text) {
  std::string literal = "\"";
  for (const char byte : text) {
    if (const auto at = std::string_view("\"\\\n\r\t").find(byte); at != std::string_view::npos) {
      literal += {'\\', "\"\\nrt"[at]};
    } else if (static_cast<unsigned char>(byte) < ' ') {
      literal += fmt::format("\\u{:04x}", static_cast<int>(byte));
    } else {
      literal += byte;
    }
  }
  return literal + '"';
}

std::string to_text(const Value& value, std::string_view comma) {
  TextWriter writer{.comma = comma};
  std::visit(writer, value.data);
  return std::move(writer.text);
}

std::string to_text(const List& list, std::string_view comma) {
  TextWriter writer{.comma = comma};
  writer(list);
  return std::move(writer.text);
}

std::string preview(const Value& value, std::size_t width) {
  const auto enough_bytes = 4 * (width + 1);
  TextWriter writer{.most = enough_bytes};
  std::visit(writer, value.data);
  return clip(printable(std::string_view(writer.text).substr(0, enough_bytes)), width);
}

std::partial_ordering compare_size(const List& left, const List& right) {
  if (left.size() != right.size()) return left.size() <=> right.size();
  for (std::size_t i = 0; i < left.size(); ++i) {
    if (const auto order = compare_item_size(left[i], right[i]); std::is_neq(order)) return order;
  }
  return std::partial_ordering::equivalent;
}

}  // namespace judge
