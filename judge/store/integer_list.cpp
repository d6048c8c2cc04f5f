#include "store/integer_list.hpp"

#include <algorithm>
#include <utility>

namespace judge {
namespace {

/// Checks the grammar and copies all but the blanks, in one pass.
class IntegerListReader {
 public:
  /// `json` ends in a bracket, which stops every loop here.
  explicit IntegerListReader(std::string_view json)
      : json_(json), at_(json.data()), end_(json.data() + json.size()) {
    list_.text.resize(json.size());
    out_ = list_.text.data();
  }

  std::optional<IntegerList> read() {
    if (!read_list(1) || deepest_ != list_.type.depth) return std::nullopt;
    list_.text.resize(out_ - list_.text.data());
    list_.bytes = at_ - json_.data();
    return std::move(list_);
  }

 private:
  static constexpr int most_list_depth = 3;
  static constexpr std::ptrdiff_t most_digits = 18;
  /// Any number with this many fits an int.
  static constexpr std::ptrdiff_t narrow_digits = 9;

  char next() {
    for (; *at_ == ' ' || *at_ == '\n' || *at_ == '\r' || *at_ == '\t'; ++at_)
      list_.line_ends += *at_ == '\n' ? 1 : 0;
    return *at_;
  }

  bool read_list(int depth) {
    if (depth > most_list_depth) return false;
    deepest_ = std::max(deepest_, depth);
    *out_++ = *at_++;
    for (bool more = next() != ']'; more; ++list_.inner_values) {
      if (!(next() == '[' ? read_list(depth + 1) && at_ < end_ : read_integer(depth))) return false;
      more = next() == ',';
      if (more) *out_++ = *at_++;
    }
    if (*at_ != ']') return false;
    *out_++ = *at_++;
    return true;
  }

  bool read_integer(int depth) {
    // Copies, since a write through `out_` would make the compiler read each member again.
    const char* const start = at_;
    const char* at = start;
    char* out = out_;
    if (*at == '-') *out++ = *at++;
    const char* const digits = at;
    for (char digit = *at; digit >= '0' && digit <= '9'; digit = *++at) *out++ = digit;
    if (at == digits || at - digits > most_digits || (*digits == '0' && at - start > 1))
      return false;
    if (at - digits > narrow_digits && !fits_int(*start == '-', {digits, at}))
      list_.type.scalar = Scalar::int64;
    if (list_.type.depth == 0) list_.type.depth = depth;
    at_ = at;
    out_ = out;
    return list_.type.depth == depth;
  }

  /// For ten digits or more.
  static bool fits_int(bool is_negative, std::string_view digits) {
    const std::string_view limit = is_negative ? "2147483648" : "2147483647";
    return digits.size() == limit.size() && digits <= limit;
  }

  std::string_view json_;
  const char* at_;
  const char* end_;
  char* out_ = nullptr;
  int deepest_ = 0;
  IntegerList list_;
};

}  // namespace

std::optional<IntegerList> read_integer_list(std::string_view json) {
  // Such a list ends before the next key or brace.
  json = json.substr(0, json.find('"'));
  json = json.substr(0, json.find('}'));
  json = json.substr(0, json.rfind(']') + 1);
  if (!json.starts_with('[')) return std::nullopt;
  return IntegerListReader(json).read();
}

}  // namespace judge
