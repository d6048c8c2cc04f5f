#include "store/integer_lists.hpp"

#include <algorithm>

namespace judge {
namespace {

/// Checks the grammar, and copies all but the blanks.
class IntegerListReader {
 public:
  explicit IntegerListReader(std::string_view json) : json_(json) {}

  std::optional<IntegerList> read() {
    // Such a list ends before the next key or brace.
    json_ = json_.substr(0, json_.find('"'));
    json_ = json_.substr(0, json_.find('}'));
    json_ = json_.substr(0, json_.rfind(']') + 1);
    if (json_.empty()) return std::nullopt;
    list_.text.resize(json_.size());
    at_ = json_.data();
    end_ = at_ + json_.size();
    out_ = list_.text.data();
    if (!read_list(1) || deepest_ != list_.type.depth) return std::nullopt;
    list_.text.resize(out_ - list_.text.data());
    list_.bytes = at_ - json_.data();
    return std::move(list_);
  }

 private:
  static constexpr int most_list_depth = 3;
  static constexpr std::ptrdiff_t most_digits = 18;

  /// The text ends in a bracket, which stops every loop here.
  char next() {
    for (; *at_ == ' ' || *at_ == '\n' || *at_ == '\r' || *at_ == '\t'; ++at_)
      list_.line_ends += *at_ == '\n' ? 1 : 0;
    return *at_;
  }

  bool read_list(int depth) {
    if (*at_ != '[' || depth > most_list_depth) return false;
    deepest_ = std::max(deepest_, depth);
    *out_++ = *at_++;
    ++list_.values;
    for (bool more = next() != ']'; more;) {
      const bool is_read = next() == '[' ? read_list(depth + 1) && at_ < end_ : read_integer(depth);
      if (!is_read) return false;
      more = next() == ',';
      if (more) *out_++ = *at_++;
    }
    if (*at_ != ']') return false;
    *out_++ = *at_++;
    return true;
  }

  bool read_integer(int depth) {
    const char* at = at_;
    char* out = out_;
    const bool is_negative = *at == '-';
    if (is_negative) *out++ = *at++;
    const char* const digits = at;
    std::uint64_t size = 0;
    for (char digit = *at; digit >= '0' && digit <= '9'; digit = *++at) {
      size = (size * 10) + (digit - '0');
      *out++ = digit;
    }
    if (at == digits || at - digits > most_digits || (*digits == '0' && at - at_ > 1)) return false;
    if (size > std::uint64_t{INT32_MAX} + (is_negative ? 1 : 0)) list_.type.scalar = Scalar::int64;
    if (list_.type.depth == 0) list_.type.depth = depth;
    ++list_.values;
    at_ = at;
    out_ = out;
    return list_.type.depth == depth;
  }

  std::string_view json_;
  const char* at_ = nullptr;
  const char* end_ = nullptr;
  char* out_ = nullptr;
  int deepest_ = 0;
  IntegerList list_;
};

}  // namespace

std::optional<IntegerList> read_integer_list(std::string_view json) {
  return IntegerListReader(json).read();
}

}  // namespace judge
