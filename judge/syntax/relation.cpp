#include "syntax/relation.hpp"

#include <algorithm>
#include <charconv>

#include "syntax/tokens.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

class RelationReader {
 public:
  RelationReader(std::string_view text, const Signature& signature)
      : tokens_(text, {}), signature_(signature) {}

  Relation read() {
    Relation relation{quantity()};
    const auto sign = tokens_[at_];
    if (!tokens_.is_one_of(at_++, "< <= > >= == != %")) refuse();
    if (tokens_.kind(at_) == TokenKind::word) relation.right = quantity();
    if (accept("-")) {
      relation.offset = -number();
    } else if (!relation.right || accept("+")) {
      relation.offset = number();
    }
    if (sign[0] == '<') relation.op = Operator::at_most;
    if (sign[0] == '>') relation.op = Operator::at_least;
    if (sign == "!=") relation.op = Operator::unequal;
    if (sign == "%") relation.op = Operator::multiple_of;
    if (sign == "<") --relation.offset;
    if (sign == ">") ++relation.offset;
    if (sign == "%" && !accept("==")) refuse();
    if (sign == "%") relation.remainder = number();
    if (at_ != tokens_.size()) refuse();
    return relation;
  }

 private:
  [[noreturn]] static void refuse() {
    fail("write it as in `k <= len(a) - 1`, `a[i][0] != a[i][1]` or `n % 10 == 0`");
  }

  bool accept(std::string_view token) {
    if (tokens_[at_] != token) return false;
    ++at_;
    return true;
  }

  std::int64_t number() {
    constexpr std::int64_t greatest = 1'000'000'000'000'000'000;
    const auto digits = tokens_[at_++];
    const auto* end = std::to_address(digits.end());
    std::int64_t value = 0;
    const auto result = std::from_chars(std::to_address(digits.begin()), end, value);
    if (result.ec != std::errc{} || result.ptr != end || value > greatest) refuse();
    return value;
  }

  Quantity quantity() {
    const bool is_length = tokens_[at_ + 1] == "(" && accept("len") && accept("(");
    const auto name = tokens_[at_++];
    const auto& parameters = signature_.parameters;
    const auto found = std::ranges::find(parameters, name, &Parameter::name);
    if (found == parameters.end()) fail("`{}` is not a parameter", clip(printable(name), 40));
    Quantity read{static_cast<std::size_t>(found - parameters.begin())};
    int indexes = 0;
    for (; !read.column && accept("["); ++indexes) {
      if (!accept("i") && !accept("j") && !accept("k")) read.column = number();
      if (!accept("]") || read.column >= 64U) refuse();
    }
    if (is_length) {
      if (!accept(")") || read.column) refuse();
      if (indexes >= found->type.levels()) fail("`{}` has no length there", name);
      read.level = indexes;
    } else if (!found->type.is_integer() || indexes != found->type.depth) {
      fail("`{0}` is not an integer there; its length is len({0}), and an item {0}[i]", name);
    }
    return read;
  }

  Tokens tokens_;
  const Signature& signature_;
  std::size_t at_ = 0;
};

}  // namespace

Relation parse_relation(std::string_view text, const Signature& signature) {
  return RelationReader(text, signature).read();
}

}  // namespace judge
