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

struct Position {
  std::size_t offset = 0;
  int line = 1;
};

/// The library tells its handler no positions, so its input keeps count.
struct CountingIterator {
  // NOLINTBEGIN(readability-identifier-naming)
  using difference_type = std::ptrdiff_t;
  using value_type = char;
  using pointer = const char*;
  using reference = const char&;
  using iterator_category = std::input_iterator_tag;
  // NOLINTEND(readability-identifier-naming)

  const char* at;
  Position* position;

  reference operator*() const { return *at; }
  bool operator==(const CountingIterator&) const = default;
  CountingIterator& operator++() {
    ++position->offset;
    if (*at++ == '\n') ++position->line;
    return *this;
  }
};

class DocumentReader {
 public:
  DocumentReader(std::string_view text, const std::string& name) : text_(text), name_(name) {}

  Document read() {
    nlohmann::json::sax_parse(
        CountingIterator{text_.begin(), &position_}, CountingIterator{text_.end(), &position_},
        this, nlohmann::json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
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
  bool start_array(std::size_t /*size*/) { return open({List{}}); }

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
    const auto read = text_.substr(0, offset - 1);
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
  Position position_;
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

Document parse_json(std::string_view text, const std::string& name) {
  require_utf8(text, name);
  return DocumentReader(text, name).read();
}

}  // namespace judge
