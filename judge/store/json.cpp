#include "store/json.hpp"

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>
#include <optional>
#include <utility>

#include "text/error.hpp"
#include "text/text.hpp"

namespace judge {
namespace {

constexpr int most_depth = 16;
constexpr std::size_t most_json_values = 4'000'000;
constexpr std::size_t most_keys = 64;
constexpr std::size_t most_plain_digits = 18;
/// As a line, which no member of the file has.
constexpr int set_aside_mark = -1;
/// In a case file, the members of a case lie this deep.
constexpr int case_member_depth = 3;

/// Walks the structure, since the library tells no places. The library decodes what is not plain.
class JsonReader {
 public:
  JsonReader(std::string_view text, const std::string& name, bool is_case_file)
      : text_(text), name_(name), is_case_file_(is_case_file) {}

  Document read(JsonSpan* outline) {
    require_utf8(text_, name_);
    at_ = text_.size() - without_bom(text_).size();
    if (next() == '\0') refuse(say("it is empty"));
    document_.root = read_value(0, "", outline);
    if (next() != '\0') refuse(say("there is text after the value; remove it"));
    return std::move(document_);
  }

 private:
  [[noreturn]] void refuse_at(int line, const Message& cause) const {
    throw Error(Message(fmt::format("{}:{}: ", name_, line)) + cause);
  }

  [[noreturn]] void refuse(const Message& cause) const { refuse_at(line_, cause); }

  [[noreturn]] void refuse_next() {
    if (next() == '\0') refuse(say("it ends too early; add the missing value or bracket"));
    refuse(
        say("JSON cannot have `{character}` here; put text in straight double quotes, and part "
            "values with commas",
            printable(characters(text_.substr(at_, 4)).front())));
  }

  /// Steps over blanks and comments, to the byte that it gives. That is 0 at the end.
  char next() {
    for (; at_ < text_.size(); ++at_) {
      const char byte = text_[at_];
      if (byte == '\n') ++line_;
      if (byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t') continue;
      if (byte != '/' || !skip_comment()) return byte;
    }
    return '\0';
  }

  /// To its last byte. False if none begins here.
  bool skip_comment() {
    const auto rest = text_.substr(at_);
    if (rest.starts_with("//")) at_ += std::min(rest.find_first_of("\r\n"), rest.size()) - 1;
    if (!rest.starts_with("/*")) return rest.starts_with("//");
    const auto end = rest.find("*/", 2);
    if (end == std::string_view::npos) refuse(say("a comment is not closed; end it with */"));
    line_ += line_at(rest, end) - 1;
    at_ += end + 1;
    return true;
  }

  /// `key` is that of the member whose value this is.
  Value read_value(int depth, std::string_view key, JsonSpan* span, bool may_stay_text = false) {
    const char first = next();
    if (span != nullptr) span->start = at_;
    auto value = first == '[' && may_stay_text ? set_list_aside() : std::nullopt;
    if (!value) value = first == '[' || first == '{' ? read_parts(depth, key, span) : read_scalar();
    if (span != nullptr) span->end = at_;
    if (++values_ > most_json_values)
      refuse(say("more than the limit of {most} values; split the file",
                 with_commas(most_json_values)));
    return std::move(*value);
  }

  Value read_parts(int depth, std::string_view key, JsonSpan* span) {
    if (depth == most_depth)
      refuse(say("nested deeper than the limit of {most} levels", most_depth));
    const char closer = text_[at_++] == '[' ? ']' : '}';
    List items;
    Object members;
    for (bool more = next() != closer; more;) {
      const bool is_outlined = span != nullptr && depth < case_member_depth;
      auto* part = is_outlined ? &span->parts.emplace_back(JsonSpan{.key_start = at_}) : nullptr;
      if (closer == ']') {
        items.push_back(read_value(depth + 1, "", part));
      } else {
        auto& member = add_member(members);
        const bool is_case_value = (depth + 1 == case_member_depth && member.key == "expected") ||
                                   (depth == case_member_depth && key == "input");
        member.value = read_value(depth + 1, member.key, part, is_case_file_ && is_case_value);
        if (part != nullptr) part->key = member.key;
      }
      more = next() == ',';
      if (more && part != nullptr) part->comma = at_;
      if (more) skip_comma(closer);
    }
    if (next() != closer) refuse_next();
    ++at_;
    return closer == ']' ? Value{std::move(items)} : Value{std::move(members)};
  }

  void skip_comma(char closer) {
    const int line = line_;
    ++at_;
    if (next() == closer) refuse_at(line, say("a trailing comma; remove it"));
  }

  /// Reads its key and the colon.
  Member& add_member(Object& members) {
    if (next() != '"') refuse_next();
    Member member{std::get<std::string>(read_string().data), line_};
    if (std::ranges::count(members, member.key, &Member::key) > 0)
      refuse(say("the key {key} is repeated; keep one", preview({member.key})));
    if (members.size() == most_keys) refuse(say("an object has more than {most} keys", most_keys));
    if (next() != ':') refuse(say("the key {key} lacks its colon", preview({member.key})));
    ++at_;
    return members.emplace_back(std::move(member));
  }

  Value read_string() {
    const auto start = at_++;
    for (; at_ < text_.size() && text_[at_] != '"'; ++at_) {
      if (static_cast<unsigned char>(text_[at_]) < ' ') break;
      if (text_[at_] == '\\') ++at_;
    }
    if (at_ >= text_.size() || text_[at_] != '"')
      refuse(
          say("a string lacks its closing quote; inside one, write {line_end} for a line end and "
              "{tab} for a tab",
              R"(\n)", R"(\t)"));
    const auto token = text_.substr(start, ++at_ - start);
    if (!contains(token, "\\")) return {std::string(token.substr(1, token.size() - 2))};
    const auto decoded = nlohmann::json::parse(token, nullptr, /*allow_exceptions=*/false);
    if (!decoded.is_string())
      refuse(say("a string has a wrong escape; write \\\\ for a backslash"));
    return {decoded.get<std::string>()};
  }

  Value read_scalar() {
    if (next() == '"') return read_string();
    if (const auto integer = read_plain_integer()) return {*integer};
    if (const auto decimal = read_plain_decimal()) return {*decimal};
    const auto token = text_.substr(at_, text_.find_first_of(",:]}[{\"/ \t\r\n", at_) - at_);
    const auto decoded = nlohmann::json::parse(token, nullptr, /*allow_exceptions=*/false);
    if (decoded.is_discarded() && token.find_first_of("+-.0123456789") == 0)
      refuse(
          say("JSON cannot have the number `{number}`", clip(printable(token.substr(0, 99)), 40)));
    if (decoded.is_discarded()) refuse_next();
    at_ += token.size();
    const bool is_too_large =
        decoded.is_number_unsigned() && decoded.get<std::uint64_t>() > INT64_MAX;
    if (decoded.is_number_integer() && !is_too_large) return {decoded.get<std::int64_t>()};
    if (decoded.is_number()) return {decoded.get<double>()};
    return decoded.is_null() ? Value{} : Value{decoded.get<bool>()};
  }

  /// 0 past the end.
  [[nodiscard]] char byte_at(std::size_t at) const { return at < text_.size() ? text_[at] : '\0'; }
  [[nodiscard]] bool is_digit(std::size_t at) const {
    return byte_at(at) >= '0' && byte_at(at) <= '9';
  }

  /// One of up to 18 digits, written as canonical text has it. Anything else stays unread.
  std::optional<std::int64_t> read_plain_integer() {
    const auto first = at_ + (byte_at(at_) == '-' ? 1 : 0);
    auto end = first;
    std::int64_t size = 0;
    for (; is_digit(end) && end - first < most_plain_digits; ++end)
      size = (size * 10) + (text_[end] - '0');
    const char after = byte_at(end);
    if (end == first || (text_[first] == '0' && end - at_ > 1) || is_digit(end) || after == '.' ||
        after == 'e' || after == 'E')
      return std::nullopt;
    return std::exchange(at_, end) == first ? size : -size;
  }

  /// One with digits on both sides of its point. The library would take three times as long.
  std::optional<double> read_plain_decimal() {
    const auto first = at_ + (byte_at(at_) == '-' ? 1 : 0);
    auto point = first + 1;
    while (is_digit(point) && text_[first] != '0') ++point;
    if (!is_digit(first) || byte_at(point) != '.' || !is_digit(point + 1)) return std::nullopt;
    double real = 0;
    const auto [end, error] = std::from_chars(&text_[at_], text_.data() + text_.size(), real);
    if (error != std::errc{}) return std::nullopt;
    at_ = end - text_.data();
    return real;
  }

  /// Gives its stand-in, unless it is no `IntegerList`.
  std::optional<Value> set_list_aside() {
    auto list = read_integer_list(text_.substr(at_));
    if (!list) return std::nullopt;
    at_ += list->bytes;
    line_ += list->line_ends;
    values_ += list->inner_values;
    document_.set_aside.push_back(std::move(*list));
    return Value{Object{{"", set_aside_mark, {std::int64_t{std::ssize(document_.set_aside) - 1}}}}};
  }

  std::string_view text_;
  const std::string& name_;
  bool is_case_file_;
  std::size_t at_ = 0;
  int line_ = 1;
  std::size_t values_ = 0;
  Document document_;
};

}  // namespace

void require_utf8(std::string_view text, const Message& name) {
  const auto stray = first_non_utf8(text);
  if (!stray) return;
  const bool wide =
      text[*stray] == '\0' || text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF");
  const auto line = line_at(text, *stray);
  if (wide)
    fail("{file}:{line}: it is not UTF-8, but UTF-16 or binary; save it as UTF-8", name, line);
  fail("{file}:{line}: it is not UTF-8, but perhaps CP949; save it as UTF-8", name, line);
}

IntegerList* Document::list_behind(const Value& value) {
  const auto* members = value.as<Object>();
  if (members == nullptr || members->empty() || members->front().line != set_aside_mark)
    return nullptr;
  return &set_aside.at(members->front().value.get<std::int64_t>());
}

Document parse_json(std::string_view text, const std::string& name) {
  return JsonReader(text, name, false).read(nullptr);
}

Document parse_case_json(std::string_view text, const std::string& name, JsonSpan* outline) {
  return JsonReader(text, name, true).read(outline);
}

}  // namespace judge
