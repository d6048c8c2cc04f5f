#include "store/json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "text/error.hpp"
#include "text/text.hpp"

namespace judge {
namespace {

constexpr std::size_t most_depth = 16;
constexpr std::size_t most_json_values = 4'000'000;
constexpr std::size_t most_keys = 64;
/// As a line, which no member of the file has.
constexpr int set_aside_mark = -1;

struct Position {
  std::size_t offset = 0;
  int line = 1;
};

/// The library tells its handler no positions, so its input keeps count. The handler may skip
/// ahead.
struct CountingIterator {
  // NOLINTBEGIN(readability-identifier-naming)
  using difference_type = std::ptrdiff_t;
  using value_type = char;
  using pointer = const char*;
  using reference = const char&;
  using iterator_category = std::input_iterator_tag;
  // NOLINTEND(readability-identifier-naming)

  const char* text;
  Position* position;

  reference operator*() const { return text[position->offset]; }
  bool operator==(const CountingIterator& other) const {
    return position->offset == other.position->offset;
  }
  CountingIterator& operator++() {
    if (text[position->offset++] == '\n') ++position->line;
    return *this;
  }
};

class DocumentReader {
 public:
  DocumentReader(std::string_view text, const std::string& name, MayStayText may_stay_text)
      : text_(text), name_(name), may_stay_text_(may_stay_text) {}

  Document read() {
    Position end{text_.size()};
    const char* start = text_.data();
    nlohmann::json::sax_parse(CountingIterator{start, &position_}, CountingIterator{start, &end},
                              this, nlohmann::json::input_format_t::json, /*strict=*/true,
                              /*ignore_comments=*/true);
    return std::move(document_);
  }

  bool null() { return add({}); }
  bool boolean(bool truth) { return add({truth}); }
  bool number_integer(std::int64_t integer) { return add({integer}); }
  bool number_unsigned(std::uint64_t integer) {
    if (std::in_range<std::int64_t>(integer)) return add({static_cast<std::int64_t>(integer)});
    return add({static_cast<double>(integer)});
  }
  bool number_float(double real, const std::string& /*digits*/) { return add({real}); }
  bool string(std::string& text) { return add({text}); }
  static bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open({Object{}}); }
  bool start_array(std::size_t /*size*/) { return open(set_list_aside().value_or(Value{List{}})); }

  bool end_object() {
    if (open_.size() == 3) document_.last_item_end = position_.offset;
    return close();
  }

  bool end_array() {
    if (open_.size() == 2) document_.list_close = position_.offset - 1;
    return close();
  }

  bool key(std::string& key) {
    auto& members = std::get<Object>(open_.back().data);
    if (std::ranges::count(members, key, &Member::key) > 0)
      refuse(fmt::format("the key {} is repeated; keep one", preview({key})));
    if (members.size() == most_keys)
      refuse(fmt::format("an object has more than {} keys", most_keys));
    members.push_back({key, position_.line});
    return true;
  }

  bool parse_error(std::size_t offset, const std::string& /*token*/,
                   const nlohmann::json::exception& error) {
    const std::string_view said = error.what();
    const auto read = text_.substr(0, offset + skipped_bytes_ - 1);
    position_.line = line_at(text_, read.size());
    if (trim(without_bom(text_)).empty()) refuse("it is empty");
    if (contains(said, "expected end of input")) refuse("there is text after the value; remove it");
    const auto next = text_.substr(read.size(), 4);
    // A key with no value after it is the one other way to come to these.
    if (contains(said, "unexpected ']'; expected '['") ||
        contains(said, "unexpected '}'; expected string")) {
      if (const auto comma = read.rfind(',');
          comma != std::string_view::npos && !trim(read).ends_with(':')) {
        position_.line = line_at(text_, comma);
        refuse("a trailing comma; remove it");
      }
    }
    if (contains(said, "invalid literal") && !next.empty()) {
      refuse(
          fmt::format("JSON cannot have `{}` here; put text in straight double quotes, and part "
                      "values with commas",
                      printable(characters(next).front())));
    }
    const auto cause =
        said.substr(contains(said, " - ") ? said.find(" - ") + 3 : said.find("] ") + 2);
    refuse("not valid JSON: " + clip(printable(cause.substr(0, 600)), 150));
  }

 private:
  [[noreturn]] void refuse(const std::string& cause) const {
    fail("{}:{}: {}", name_, position_.line, cause);
  }

  /// The library has just read the list's opening bracket. It reads the closing one next.
  std::optional<Value> set_list_aside() {
    if (may_stay_text_ == nullptr || open_.empty() || open_.back().as<Object>() == nullptr)
      return std::nullopt;
    std::vector<std::string_view> keys;
    for (const auto& container : open_) {
      const auto* members = container.as<Object>();
      keys.push_back(members != nullptr ? std::string_view(members->back().key) : "");
    }
    auto list =
        may_stay_text_(keys) ? read_integer_list(text_.substr(position_.offset - 1)) : std::nullopt;
    if (!list) return std::nullopt;
    position_.offset += list->bytes - 2;
    skipped_bytes_ += list->bytes - 2;
    position_.line += list->line_ends;
    values_ += list->values - 1;
    document_.set_aside.push_back(std::move(*list));
    return Value{Object{{"", set_aside_mark, {std::int64_t{std::ssize(document_.set_aside) - 1}}}}};
  }

  bool add(Value value) {
    if (++values_ > most_json_values)
      refuse(fmt::format("more than the limit of {} values; split the file",
                         with_commas(most_json_values)));
    if (open_.empty()) {
      document_.root = std::move(value);
    } else if (auto* list = std::get_if<List>(&open_.back().data)) {
      list->push_back(std::move(value));
    } else {
      std::get<Object>(open_.back().data).back().value = std::move(value);
    }
    return true;
  }

  bool open(Value container) {
    if (open_.size() == most_depth)
      refuse(fmt::format("nested deeper than the limit of {} levels", most_depth));
    open_.push_back(std::move(container));
    return true;
  }

  bool close() {
    auto container = std::move(open_.back());
    open_.pop_back();
    return add(std::move(container));
  }

  std::string_view text_;
  const std::string& name_;
  MayStayText may_stay_text_;
  Position position_;
  std::size_t skipped_bytes_ = 0;
  List open_;
  std::size_t values_ = 0;
  Document document_;
};

}  // namespace

void require_utf8(std::string_view text, const std::string& name) {
  const auto stray = first_non_utf8(text);
  if (!stray) return;
  const bool wide =
      text[*stray] == '\0' || text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF");
  fail("{}:{}: it is not UTF-8, but {}; save it as UTF-8", name, line_at(text, *stray),
       wide ? "UTF-16 or binary" : "perhaps CP949");
}

IntegerList* Document::list_behind(const Value& value) {
  const auto* members = value.as<Object>();
  if (members == nullptr || members->empty() || members->front().line != set_aside_mark)
    return nullptr;
  return &set_aside.at(members->front().value.get<std::int64_t>());
}

Document parse_json(std::string_view text, const std::string& name, MayStayText may_stay_text) {
  require_utf8(text, name);
  return DocumentReader(text, name, may_stay_text).read();
}

}  // namespace judge
