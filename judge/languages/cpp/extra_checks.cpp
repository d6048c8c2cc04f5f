#include "languages/cpp/extra_checks.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "languages/cpp/headers.hpp"
#include "text/format.hpp"

namespace judge::cpp {
namespace {

constexpr std::string_view plain_types =
    "int long short char bool float double signed unsigned size_t __int128";
/// Their variables always have a value.
constexpr std::string_view classes =
    "vector string map set multimap multiset unordered_map unordered_set queue deque stack "
    "priority_queue list pair tuple bitset stringstream istringstream ostringstream";

/// Past the template arguments that begin at `at`; `at` itself if there are none.
std::size_t skip_template_arguments(const Tokens& tokens, std::size_t at) {
  if (tokens[at] != "<") return at;
  std::ptrdiff_t depth = 0;
  for (auto i = at; i < tokens.size() && !tokens.is_one_of(i, "; { }");
       i = tokens.closer_of(i) + 1) {
    if (tokens[i] == "<") ++depth;
    if (tokens.is_one_of(i, "> >>")) depth -= std::ssize(tokens[i]);
    if (depth <= 0) return i + 1;
  }
  return at;
}

/// Past the type with which a statement declares locals; `at` itself if it has none.
std::size_t skip_type(const Tokens& tokens, std::size_t at) {
  if (tokens.is_one_of(at, plain_types)) {
    while (tokens.is_one_of(at, plain_types)) ++at;
    return at;
  }
  if (tokens[at] == "struct" && tokens.kind(at + 1) == TokenKind::word) return at + 2;
  constexpr std::string_view other_statements =
      "return delete throw goto else do case new using typedef static extern thread_local const "
      "constexpr struct class enum union sizeof not compl";
  if (tokens.kind(at) != TokenKind::word || tokens.is_one_of(at, other_statements)) return at;
  auto end = skip_template_arguments(tokens, at + 1);
  while (tokens[end] == "::") end = skip_template_arguments(tokens, end + 2);
  return end;
}

struct UnsetLocals {
  std::size_t type;
  std::size_t type_end;
  std::size_t semicolon;
  Words names;
};

/// The variables that the statement at `at` declares without a value.
UnsetLocals unset_locals_at(const Tokens& tokens, std::size_t at) {
  while (tokens.is_one_of(at, "volatile register")) ++at;
  UnsetLocals found{at, skip_type(tokens, at)};
  if (found.type_end == at || tokens.is_one_of(tokens[at] == "std" ? at + 2 : at, classes))
    return {};
  for (auto i = found.type_end;; ++i) {
    while (tokens[i] == "*") ++i;
    if (tokens.kind(i) != TokenKind::word) return {};
    const auto name = tokens[i++];
    while (tokens[i] == "[") i = tokens.closer_of(i) + 1;
    if (!tokens.is_one_of(i, ", ; = ( {")) return {};
    if (tokens.is_one_of(i, ", ;")) found.names.emplace_back(name);
    while (i < tokens.size() && !tokens.is_one_of(i, ", ; ) }"))
      i = std::max(tokens.closer_of(i) + 1, skip_template_arguments(tokens, i));
    found.semicolon = i;
    if (tokens[i] != ",") return tokens[i] == ";" ? found : UnsetLocals{};
  }
}

/// Whether the brace opens statements, and not the members of a type or namespace.
bool opens_statements(const Tokens& tokens, std::size_t brace) {
  for (auto i = brace - 1; i < tokens.size() && !tokens.is_one_of(i, "; { } )"); --i) {
    if (tokens.is_one_of(i, "struct class union enum namespace extern")) return false;
  }
  return true;
}

/// The typedef makes sure that the statement was a declaration: if not, this does not compile.
std::string fill_statement(const Tokens& tokens, const UnsetLocals& locals) {
  std::string statement = " { typedef";
  for (auto i = locals.type; i < locals.type_end; ++i) statement.append(" ").append(tokens[i]);
  statement +=
      " judge_declared; extern unsigned char judge_unset_byte __asm__(\"judge_unset_byte\");";
  for (const auto& name : locals.names) {
    statement += fmt::format(
        " if (__is_trivial(__typeof__({0}))) __builtin_memset((void*)&{0}, judge_unset_byte, "
        "sizeof {0});",
        name);
  }
  return statement + " }";
}

/// The text with each unset local filled by a byte that the runner chooses. Empty if it has none.
/// The compiler's own filling has one pattern, which a search for a maximum survives.
std::string with_unset_locals_filled(std::string_view text, const Tokens& tokens,
                                     std::vector<UnsetLocals>& found) {
  std::map<std::size_t, std::string> insertions;
  std::vector<bool> in_statements{false};
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i] == "{") in_statements.push_back(opens_statements(tokens, i));
    if (tokens[i] == "}" && in_statements.size() > 1) in_statements.pop_back();
    const bool in_loop_head = tokens[i - 1] == "(" && tokens[i - 2] == "for";
    const bool begins_statement =
        tokens.is_one_of(i - 1, "; { }") || tokens.kind(i - 1) == TokenKind::directive;
    if (in_statements.size() == 1 || !(begins_statement || in_loop_head)) continue;
    const auto locals = unset_locals_at(tokens, i);
    if (locals.names.empty()) continue;
    found.push_back(locals);
    // Where no statement can follow, the compiler's filling has to do.
    insertions[tokens.end_offset(locals.semicolon)] =
        in_statements.back() && !in_loop_head ? fill_statement(tokens, locals) : "";
  }
  if (insertions.empty()) return "";
  std::string filled;
  std::size_t done = 0;
  for (const auto& [offset, statement] : insertions) {
    filled.append(text.substr(done, offset - done)).append(statement);
    done = offset;
  }
  return filled.append(text.substr(done));
}

/// Names the locals that may be the cause. Those whose next use is no assignment come first.
Message luck_of(std::string_view text, const Tokens& tokens, std::span<const UnsetLocals> all) {
  constexpr std::size_t most_searched = 100;
  constexpr std::size_t most_named = 5;
  std::vector<Message> names;
  std::ptrdiff_t likely = 0;
  for (const auto& locals : all.first(std::min(all.size(), most_searched))) {
    const auto line = line_at(text, tokens.offset(locals.type));
    for (const auto& name : locals.names) {
      auto use = locals.semicolon;
      while (use < tokens.size() && tokens[use] != name) ++use;
      if (use == tokens.size()) continue;
      names.insert(tokens[use + 1] == "=" ? names.end() : names.begin() + likely++,
                   say("`{name}` (line {line})", name, line));
    }
  }
  if (names.size() > most_named) {
    names.resize(most_named);
    names.emplace_back("…");
  }
  return say(
      "The answer depends on an uninitialised local variable, which holds whatever was there "
      "before: look at {variables}. Give it a value, as in `int sum = 0;` or `bool seen[9] = "
      "{{}};`.",
      joined(names, ", "));
}

/// Whether it may reach memory in a way that neither the library nor the compiler checks.
bool may_use_pointers(const Tokens& tokens) {
  std::set<std::string_view> arrays;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens.is_one_of(i, "new malloc calloc realloc alloca data c_str")) return true;
    const bool after_word =
        tokens.kind(i - 1) == TokenKind::word && !tokens.is_one_of(i - 1, "return else");
    const bool after_operand =
        after_word || tokens.kind(i - 1) == TokenKind::number || tokens.is_one_of(i - 1, ") ]");
    if (tokens[i] == "*" && (!after_operand || tokens.is_one_of(i - 1, plain_types))) return true;
    if (tokens[i] == "&" && tokens.is_one_of(i - 1, "= ( ,")) return true;
    if (after_word && tokens.kind(i) == TokenKind::word && tokens[i + 1] == "[") {
      if (tokens.is_one_of(tokens.closer_of(i + 1) + 1, ", )") || tokens[i + 2] == "]") return true;
      arrays.insert(tokens[i]);
    }
    if (tokens[i + 1] != "[" && arrays.contains(tokens[i])) return true;
  }
  return false;
}

}  // namespace

ExtraChecks extra_checks(std::string_view text, const Signature& /*signature*/) {
  const Tokens tokens(text, syntax);
  std::vector<UnsetLocals> unset;
  const auto filled = with_unset_locals_filled(text, tokens, unset);
  // 123 makes numbers large, 254 makes them negative, and both make a bool true. With 0 last,
  // a call that runs out of time or memory shows whether the value or the filling is the cause.
  const Variant varied{
      filled,
      {"-ftrivial-auto-var-init=pattern"},
      {{"JUDGE_UNSET_BYTE=123"}, {"JUDGE_UNSET_BYTE=254"}, {"JUDGE_UNSET_BYTE=0"}}};
  const bool sees_every_access = !may_use_pointers(tokens) && local_headers(text).empty();
  const Variant checked{
      .flags = words("-D_GLIBCXX_ASSERTIONS -fsanitize=bounds,return,unreachable "
                     "-fsanitize-undefined-trap-on-error"),
      .environments = {{sees_every_access ? "JUDGE_FILL_HEAP=0" : "JUDGE_FILL_HEAP=1"}}};
  const Variant trapping{
      .flags = words("-fsanitize=signed-integer-overflow -fsanitize-undefined-trap-on-error"),
      .environments = {Words{}}};
  return {.varied = filled.empty() ? std::nullopt : std::optional(varied),
          .luck = luck_of(text, tokens, unset),
          .runs_in_sweeps = 1,
          .checked = checked,
          .sees_every_access = sees_every_access,
          .trapping = trapping};
}

}  // namespace judge::cpp
