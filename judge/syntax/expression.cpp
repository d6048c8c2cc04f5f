#include "syntax/expression.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "text/error.hpp"

namespace judge {
namespace {

class ExpressionReader {
 public:
  explicit ExpressionReader(std::string_view text) : text_(text) { advance(); }

  Expression whole() {
    auto read = binary(0);
    if (token_ == "=") fail("write == to compare");
    if (token_ == "&" || token_ == "|") fail("write `and` or `or` to join conditions");
    if (!token_.empty()) refuse(Wanted::operation);
    return read;
  }

 private:
  using Kind = Expression::Kind;
  enum class Wanted : std::uint8_t { operation, operand, field };
  /// The operators of each level, the loosest first. Comparisons have the empty one.
  static constexpr std::array<std::array<std::string_view, 3>, 5> levels{
      {{"or"}, {"and"}, {}, {"+", "-"}, {"*", "/", "%"}}};

  static bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
  static bool is_in_word(char byte) {
    return is_digit(byte) || byte == '_' || (byte & 0x80) != 0 ||
           ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
  }

  void advance() {
    end_ = start_ + token_.size();
    start_ = std::min(text_.find_first_not_of(" \t\r\n", end_), text_.size());
    const auto rest = text_.substr(start_);
    std::size_t size = std::ranges::find_if_not(rest, is_in_word) - rest.begin();
    if (rest.starts_with('\'') || rest.starts_with('"')) {
      size = rest.find(rest[0], 1) + 1;
      if (size == 0) fail("a string has no closing quote");
    } else if (size == 0) {
      constexpr std::array<std::string_view, 5> pairs{"<=", ">=", "==", "!=", "**"};
      size = std::ranges::count(pairs, rest.substr(0, 2)) > 0 ? 2 : 1;
    }
    token_ = rest.substr(0, size);
  }

  bool accept(std::string_view token) {
    if (token_ != token) return false;
    advance();
    return true;
  }

  [[nodiscard]] std::string shown_token() const { return clip(printable(token_), 40); }

  [[noreturn]] void refuse(Wanted wanted) const {
    // Only text that is left over lacks an operator.
    if (wanted == Wanted::operation)
      fail("`{token}` stands where an operator belongs", shown_token());
    if (wanted == Wanted::field) {
      if (token_.empty()) fail("it ends where a field's name belongs");
      fail("`{token}` stands where a field's name belongs", shown_token());
    }
    if (token_.empty()) fail("it ends where a number or a name belongs");
    fail("`{token}` stands where a number or a name belongs", shown_token());
  }

  void expect(std::string_view token) {
    if (accept(token)) return;
    if (token_.empty()) fail("it ends where `{wanted}` belongs", token);
    fail("`{token}` stands where `{wanted}` belongs", shown_token(), token);
  }

  template <class... Operands>
  [[nodiscard]] Expression made(std::size_t start, Kind kind, std::string_view word,
                                Operands... operands) const {
    Expression expression{.kind = kind, .word = std::string(word)};
    (expression.operands.push_back(std::move(operands)), ...);
    expression.source = text_.substr(start, end_ - start);
    return expression;
  }

  Expression binary(std::size_t level) {
    if (level == levels.size()) return power();
    const auto& signs = levels.at(level);
    if (signs[0].empty()) return comparison(level + 1);
    const auto start = start_;
    auto left = binary(level + 1);
    while (!token_.empty() && std::ranges::count(signs, token_) > 0) {
      const auto sign = token_;
      advance();
      auto right = binary(level + 1);
      left = made(start, Kind::operation, sign, std::move(left), std::move(right));
    }
    return left;
  }

  Expression comparison(std::size_t level) {
    const auto start = start_;
    if (accept("not")) {
      auto denied = comparison(level);
      return made(start, Kind::operation, "not", std::move(denied));
    }
    constexpr std::array<std::string_view, 8> signs{"<", "<=", ">", ">=", "==", "!=", "in", "not"};
    Expression chain{.kind = Kind::comparison};
    chain.operands.push_back(binary(level));
    while (std::ranges::count(signs, token_) > 0) {
      chain.signs.emplace_back(token_ == "not" ? "not in" : token_);
      advance();
      if (chain.signs.back() == "not in") expect("in");
      chain.operands.push_back(binary(level));
    }
    if (chain.signs.empty()) return std::move(chain.operands.front());
    chain.source = text_.substr(start, end_ - start);
    return chain;
  }

  Expression power() {
    const auto start = start_;
    if (accept("-")) {
      auto negated = power();
      return made(start, Kind::operation, "-", Expression{}, std::move(negated));
    }
    auto base = place();
    if (!accept("**")) return base;
    auto exponent = power();
    return made(start, Kind::operation, "**", std::move(base), std::move(exponent));
  }

  Expression place() {
    const auto start = start_;
    auto read = atom();
    while (token_ == "[" || token_ == ".") {
      if (accept("[")) {
        auto index = binary(0);
        expect("]");
        read = made(start, Kind::index, "", std::move(read), std::move(index));
      } else {
        advance();
        const auto field = name(Wanted::field);
        read = made(start, Kind::field, field, std::move(read));
      }
    }
    return read;
  }

  std::string_view name(Wanted wanted) {
    const auto word = token_;
    if (word.empty() || !is_in_word(word[0]) || is_digit(word[0])) refuse(wanted);
    advance();
    return word;
  }

  Expression number() {
    const auto digits = token_;
    const auto* end = std::to_address(digits.end());
    Expression read{.source = std::string(digits)};
    const auto result = std::from_chars(std::to_address(digits.begin()), end, read.number);
    advance();
    if (result.ec != std::errc{} || result.ptr != end || token_ == ".")
      fail("a number must be whole, in plain digits, and fit a long long; write 10**9 for 1e9");
    return read;
  }

  Expression atom() {
    const auto start = start_;
    const auto first = token_;
    if (!first.empty() && is_digit(first[0])) return number();
    if (first.starts_with('\'') || first.starts_with('"')) {
      advance();
      return made(start, Kind::text, first.substr(1, first.size() - 2));
    }
    if (accept("(")) {
      auto inner = binary(0);
      expect(")");
      inner.source = text_.substr(start, end_ - start);
      return inner;
    }
    const auto word = name(Wanted::operand);
    if (!accept("(")) return made(start, Kind::name, word);
    std::vector<Expression> arguments;
    arguments.push_back(binary(0));
    while (accept(",")) arguments.push_back(binary(0));
    expect(")");
    auto call = made(start, Kind::call, word);
    call.operands = std::move(arguments);
    return call;
  }

  std::string_view text_;
  std::string_view token_;
  std::size_t start_ = 0;  ///< Of the token.
  std::size_t end_ = 0;    ///< Of the token before it.
};

}  // namespace

Words Expression::names() const {
  if (kind == Kind::name) return {word};
  Words all;
  for (const auto& operand : operands) {
    for (auto& name : operand.names()) all.push_back(std::move(name));
  }
  return all;
}

std::vector<Expression> Expression::conjuncts() const {
  std::vector<Expression> all;
  if (kind == Kind::operation && word == "and") {
    all = operands[0].conjuncts();
    for (auto& part : operands[1].conjuncts()) all.push_back(std::move(part));
  } else if (signs.size() > 1) {
    for (std::size_t i = 0; i < signs.size(); ++i) {
      all.push_back({.kind = kind,
                     .operands = {operands[i], operands[i + 1]},
                     .signs = {signs[i]},
                     .source = join({operands[i].source, signs[i], operands[i + 1].source}, " ")});
    }
  } else {
    all.push_back(*this);
  }
  return all;
}

Expression parse_expression(std::string_view text) {
  if (text.size() > Expression::longest)
    fail("it is longer than the limit of {most} characters", Expression::longest);
  if (std::ranges::count(text, '(') + std::ranges::count(text, '[') > 64)
    fail("it has more than the limit of 64 pairs of brackets");
  return ExpressionReader(text).whole();
}

}  // namespace judge
