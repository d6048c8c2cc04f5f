#include "syntax/mutations.hpp"

#include <algorithm>
#include <charconv>
#include <map>

namespace judge {
namespace {

/// What each token may become, parted by spaces.
const std::map<std::string_view, std::string_view> swaps{
    {"<", "<= >"},        {"<=", "< >="},    {">", ">= <"},
    {">=", "> <="},       {"==", "!="},      {"!=", "=="},
    {"===", "!=="},       {"!==", "==="},    {"..<", "..."},
    {"...", "..<"},       {"+", "-"},        {"-", "+"},
    {"*", "+"},           {"/", "*"},        {"//", "*"},
    {"%", "/"},           {"+=", "-= ="},    {"-=", "+="},
    {"*=", "+="},         {"/=", "*="},      {"|=", "&="},
    {"++", "--"},         {"--", "++"},      {"<<", ">>"},
    {">>", "<<"},         {"&", "|"},        {"|", "&"},
    {"^", "|"},           {"&&", "||"},      {"||", "&&"},
    {"and", "or"},        {"or", "and"},     {"true", "false"},
    {"false", "true"},    {"True", "False"}, {"False", "True"},
    {"min", "max"},       {"max", "min"},    {"break", "continue"},
    {"continue", "break"}};

class Mutator {
 public:
  Mutator(std::string_view text, const Syntax& syntax)
      : text_(text), syntax_(syntax), tokens_(text, syntax) {}

  std::vector<Mutation> all() {
    for (std::size_t at = 0; at < tokens_.size(); ++at) {
      at = end_of_spared(at);
      if (begins_statement(at)) drop_statement(at);
      change_token(at);
      if (tokens_.is_one_of(at, "( [ {")) open_.push_back(at);
      if (!open_.empty() && tokens_.closer_of(open_.back()) == at) open_.pop_back();
    }
    return std::move(found_);
  }

 private:
  [[nodiscard]] bool begins_line(std::size_t at) const {
    if (at == 0 || at >= tokens_.size()) return true;
    const auto end = tokens_.end_offset(at - 1);
    return contains(text_.substr(end, tokens_.offset(at) - end), "\n");
  }

  [[nodiscard]] bool follows_operand(std::size_t at) const {
    return tokens_.kind(at - 1) == TokenKind::symbol ? tokens_.is_one_of(at - 1, ") ]")
                                                     : !tokens_.is_one_of(at - 1, "return in else");
  }

  /// The first token from `at` on that is not in an import, or among a type's arguments.
  [[nodiscard]] std::size_t end_of_spared(std::size_t at) const {
    if (begins_line(at) && (tokens_.is_one_of(at, "import package") ||
                            (tokens_[at] == "from" && tokens_.kind(at + 1) == TokenKind::word))) {
      for (++at; !begins_line(at) && tokens_[at - 1] != ";";) ++at;
      return end_of_spared(at);
    }
    if (!syntax_.has_generics || tokens_[at] != "<" || tokens_.kind(at - 1) != TokenKind::word)
      return at;
    std::ptrdiff_t depth = 0;
    for (auto i = at; i < tokens_.size(); ++i) {
      if (tokens_[i] == "<") ++depth;
      if (tokens_.is_one_of(i, "> >> >>>")) depth -= std::ssize(tokens_[i]);
      if (depth <= 0) return end_of_spared(i + 1);
      if (tokens_.kind(i) == TokenKind::symbol && !tokens_.is_one_of(i, "< > >> , :: . * & ? [ ]"))
        break;
    }
    return at;
  }

  [[nodiscard]] bool begins_statement(std::size_t at) const {
    if (!open_.empty() && tokens_[open_.back()] != "{") return false;
    if (tokens_.is_one_of(at - 1, "; { } else")) return true;
    const bool after_head = tokens_[at - 1] == ")" && tokens_.kind(at) == TokenKind::word;
    return after_head || (!syntax_.needs_semicolons &&
                          (begins_line(at) || (tokens_[at - 1] == ":" && open_.empty())));
  }

  /// Without its last return, a function does not compile, or is undefined.
  [[nodiscard]] bool ends_function(std::size_t start, std::size_t next) const {
    if (open_.empty()) return next >= tokens_.size();
    if (tokens_[next] != "}" || (tokens_[start - 1] == ")" && !begins_line(start))) return false;
    auto head = open_.back();
    while (!begins_line(head) && !tokens_.is_one_of(head, "if else for while guard")) --head;
    return !tokens_.is_one_of(head, "if else for while guard");
  }

  /// One that assigns, calls, or leaves early. A declaration would only fail to compile.
  void drop_statement(std::size_t at) {
    const bool leaves = tokens_.is_one_of(at, "break continue return");
    const bool acts = tokens_.is_one_of(at, "++ --") ||
                      (tokens_.kind(at) == TokenKind::word &&
                       !tokens_.is_one_of(at, "if elif for while switch catch case guard assert") &&
                       tokens_.is_one_of(at + 1, "= += -= *= /= //= %= |= &= ^= ++ -- ( [ . -> ,"));
    if (!leaves && !acts) return;
    auto end = tokens_.closer_of(at) + 1;
    while (end < tokens_.size() && !tokens_.is_one_of(end, "; }") &&
           (syntax_.needs_semicolons || !begins_line(end) || tokens_[end] == "." ||
            tokens_.is_one_of(end - 1, "= + - * , && || ? \\")))
      end = tokens_.closer_of(end) + 1;
    const bool defines = tokens_[end - 1] == "}" && tokens_[at + 1] == "(";
    const bool returns_value = tokens_[at] == "return" && end > at + 1;
    const bool is_last = returns_value && ends_function(at, tokens_[end] == ";" ? end + 1 : end);
    if (defines || is_last || (syntax_.needs_semicolons && (open_.empty() || tokens_[end] != ";")))
      return;
    add(at, tokens_[end] == ";" && syntax_.empty_statement == ";" ? end : end - 1, "");
  }

  void change_token(std::size_t at) {
    const auto token = tokens_[at];
    std::int64_t number = 0;
    if (tokens_.kind(at) == TokenKind::number &&
        std::from_chars(token.begin(), token.end(), number).ptr == token.end() &&
        number < INT64_MAX) {
      add(at, at, std::to_string(number + 1));
      add(at, at,
          number > 0 || !tokens_.is_one_of(at - 1, "- + ..< ...") ? std::to_string(number - 1)
                                                                  : "(-1)");
    }
    const bool negates = token == "!" && !follows_operand(at);
    if (negates || token == "not") add(at, at, " ");
    const auto swap = swaps.find(token);
    if (swap == swaps.end()) return;
    // A pointer, a reference or a spread is no operator.
    const bool declares = syntax_.has_directives &&
                          (tokens_.is_one_of(at - 1, "auto int long char bool double string") ||
                           tokens_.is_one_of(at + 1, "] , )"));
    if (tokens_.is_one_of(at, "* & ...") && (!follows_operand(at) || declares)) return;
    for (const auto after : split(swap->second, ' ')) add(at, at, std::string(after));
  }

  void add(std::size_t first, std::size_t last, std::string after) {
    const auto offset = tokens_.offset(first);
    line_ += static_cast<int>(std::ranges::count(text_.substr(counted_, offset - counted_), '\n'));
    counted_ = offset;
    found_.push_back({offset, line_,
                      std::string(text_.substr(offset, tokens_.end_offset(last) - offset)),
                      std::move(after)});
  }

  std::string_view text_;
  const Syntax& syntax_;
  Tokens tokens_;
  std::vector<std::size_t> open_;  ///< The brackets around the token at hand.
  std::vector<Mutation> found_;
  std::size_t counted_ = 0;
  int line_ = 1;
};

}  // namespace

std::vector<Mutation> mutations_of(std::string_view text, const Syntax& syntax) {
  return Mutator(text, syntax).all();
}

std::string mutated(std::string_view text, const Mutation& mutation, const Syntax& syntax) {
  const auto lost_lines = std::ranges::count(mutation.before, '\n');
  const auto after = mutation.after.empty()
                         ? std::string(syntax.empty_statement).append(lost_lines, '\n')
                         : mutation.after;
  return std::string(text).replace(mutation.offset, mutation.before.size(), after);
}

}  // namespace judge
