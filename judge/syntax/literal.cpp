#include "syntax/literal.hpp"

#include <charconv>
#include <cmath>

#include "text/text.hpp"

namespace judge {
namespace {

template <class Number, class... Base>
std::optional<Number> whole_number(std::string_view text, Base... base) {
  Number number{};
  const auto* end = text.data() + text.size();
  const auto result = std::from_chars(std::to_address(text.begin()), end, number, base...);
  if (result.ec != std::errc{} || result.ptr != end) return std::nullopt;
  return number;
}

class LiteralReader {
 public:
  explicit LiteralReader(std::string_view text) : rest_(text) {}

  std::optional<Value> whole() {
    auto read = value(0);
    skip_blanks();
    if (!rest_.empty()) return std::nullopt;
    return read;
  }

 private:
  static constexpr int max_depth = 32;

  void skip_blanks() {
    while (!rest_.empty() && (rest_[0] == ' ' || rest_[0] == '\n' || rest_[0] == '\t')) take(1);
  }

  std::string_view take(std::size_t count) {
    const auto taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  bool accept(char wanted) {
    skip_blanks();
    return rest_.starts_with(wanted) && !take(1).empty();
  }

  std::optional<Value> value(int depth) {
    if (accept('[')) return depth < max_depth ? list(depth + 1) : std::nullopt;
    if (accept('"')) return string('"');
    if (accept('\'')) return string('\'');
    if (!rest_.starts_with('<')) return word();
    const auto end = rest_.find('>');
    if (end == std::string_view::npos) return std::nullopt;
    return Value{Foreign{std::string(take(end + 1))}};
  }

  std::optional<Value> list(int depth) {
    List items;
    if (accept(']')) return Value{items};
    do {
      auto item = value(depth);
      if (!item) return std::nullopt;
      items.push_back(std::move(*item));
    } while (accept(','));
    if (!accept(']')) return std::nullopt;
    return Value{std::move(items)};
  }

  std::optional<Value> word() {
    std::size_t digits = 0;
    while (digits < rest_.size() && rest_[digits] >= '0' && rest_[digits] <= '9') ++digits;
    const auto text = take(rest_.find_first_of(",] \n\t[\"'", digits));
    if (text.empty()) return std::nullopt;
    if (const auto integer = whole_number<std::int64_t>(text)) return Value{*integer};
    if (const auto real = whole_number<double>(text); real && std::isfinite(*real)) {
      return Value{*real};
    }
    if (text == "true" || text == "false") return Value{text == "true"};
    return Value{Foreign{std::string(text)}};
  }

  std::optional<Value> string(char closing) {
    std::string text;
    while (!rest_.empty()) {
      const char byte = take(1)[0];
      if (byte == closing) return Value{std::move(text)};
      if (byte != '\\') {
        text += byte;
      } else if (const auto escaped = escape()) {
        text += *escaped;
      } else {
        break;
      }
    }
    return std::nullopt;
  }

  std::optional<std::string> escape() {
    const auto letter = take(1);
    if (letter.empty()) return std::nullopt;
    if (letter == "u") return code_point();
    const auto at = std::string_view("\"'\\/bfnrt").find(letter);
    if (at == std::string_view::npos) return std::nullopt;
    return std::string(1, "\"'\\/\b\f\n\r\t"[at]);
  }

  std::optional<std::string> code_point() {
    const auto unit = whole_number<std::uint16_t>(take(4), 16);
    if (!unit) return std::nullopt;
    if ((*unit & 0xFC00) == 0xD800 && rest_.starts_with("\\u")) {
      const auto low = whole_number<std::uint16_t>(rest_.substr(2, 4), 16);
      if (low && (*low & 0xFC00) == 0xDC00) {
        take(6);
        return encode_utf8(0x10000 + ((*unit & 0x3FF) << 10) + (*low & 0x3FF));
      }
    }
    return encode_utf8(*unit);
  }

  std::string_view rest_;
};

}  // namespace

std::optional<Value> parse_literal(std::string_view text) { return LiteralReader(text).whole(); }

}  // namespace judge
