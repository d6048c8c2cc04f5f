#include "languages/cpp/cautions.hpp"

#include <set>

#include "languages/cpp/headers.hpp"
#include "text/message.hpp"

namespace judge::cpp {
namespace {

/// The variables met so far whose value is only known when the program runs. A name that a macro,
/// an enum or a header gives is never among them.
class RunTimeNames {
 public:
  explicit RunTimeNames(const Tokens& tokens) : tokens_(tokens) {}

  void learn(std::size_t at) {
    if (tokens_.is_one_of(at, "; { ( )")) qualifier_ = "";
    if (tokens_.is_one_of(at, "const constexpr")) qualifier_ = tokens_[at];
    if (tokens_.is_one_of(at, "; { ( )")) declares_ = false;
    if (tokens_.kind(at) != TokenKind::word || !tokens_.is_one_of(at + 1, "= , ; ) ( :")) return;
    const bool after_type =
        tokens_.is_one_of(at - 1, "> >> &") ||
        (tokens_.kind(at - 1) == TokenKind::word && !tokens_.is_one_of(at - 1, "return else case"));
    if (!after_type && !(declares_ && tokens_[at - 1] == ",")) return;
    if (tokens_.is_one_of(at - 1, "> >> &") && !tokens_.is_one_of(at + 1, ", )")) return;
    declares_ = true;
    auto end = at + 1;
    while (end < tokens_.size() && !tokens_.is_one_of(end, ", ; )"))
      end = tokens_.closer_of(end) + 1;
    if (qualifier_ == "constexpr" ||
        (qualifier_ == "const" && end > at + 1 && !any_in(at + 1, end))) {
      names_.erase(tokens_[at]);
    } else {
      names_.insert(tokens_[at]);
    }
  }

  [[nodiscard]] bool any_in(std::size_t begin, std::size_t end) const {
    for (auto at = begin; at < end; ++at) {
      if (tokens_[at] == "sizeof") at = tokens_.closer_of(at + 1);
      if (names_.contains(tokens_[at]) || (tokens_[at] == "." && tokens_[at + 2] == "("))
        return true;
    }
    return false;
  }

 private:
  const Tokens& tokens_;
  std::set<std::string_view> names_;
  std::string_view qualifier_;
  bool declares_ = false;
};

}  // namespace

std::vector<Caution> cautions(std::string_view text) {
  const Tokens tokens(text, syntax);
  RunTimeNames variables(tokens);
  std::vector<Caution> found;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    variables.learn(at);
    const bool after_type =
        tokens.is_one_of(at - 1, "> >> ,") ||
        (tokens.kind(at - 1) == TokenKind::word && !tokens.is_one_of(at - 1, "return else new do"));
    if (tokens.kind(at) != TokenKind::word || tokens[at + 1] != "[" || !after_type) continue;
    auto end = at + 1;
    while (tokens[end] == "[") end = tokens.closer_of(end) + 1;
    const auto brace = tokens[end] == "=" ? end + 1 : end;
    // After a comma, `edges[i] = {a, b}` is as likely an assignment.
    const bool only_clears = tokens.closer_of(brace) <= brace + 2 || tokens[brace + 3] == "}";
    if (tokens[brace] != "{" || (tokens[at - 1] == "," && !only_clears) ||
        !variables.any_in(at + 1, end))
      continue;
    found.push_back({tokens.offset(at),
                     say("the site's clang refuses an initial value for `{name}`, an array whose "
                         "length is a variable. Use a vector, or a constant length.",
                         tokens[at])});
  }
  return found;
}

}  // namespace judge::cpp
