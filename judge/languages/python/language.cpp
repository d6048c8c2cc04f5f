#include <algorithm>
#include <cstdlib>

#include "languages/language.hpp"
#include "languages/python/declaration.hpp"
#include "languages/starters.hpp"
#include "text/format.hpp"

namespace judge::python {
namespace {

constexpr Syntax syntax{.line_comment = "#",
                        .has_block_comments = false,
                        .has_triple_quotes = true,
                        .empty_statement = "pass"};

std::string declare(const Signature& signature) {
  constexpr auto keywords =
      " as assert async await def del elif except finally from global import in is lambda nonlocal "
      "pass raise with yield ";
  return fmt::format("def solution({})", parameter_list(signature, "{0}", keywords));
}

Message starter(const Signature& signature) {
  return fmt::format("{0}:\n    {1} = {2}\n    return {1}\n", declare(signature),
                     variable_name(signature), empty_value(signature.result, "[]", "False"));
}

Wrapping wrap_rules(const Signature& signature, const Path& /*file*/) {
  return {.after =
              fmt::format("\n\nsolution = __import__('rules_server').RulesServer(globals(), {})\n",
                          signature.parameters.size())};
}

bool may_make_a_set(const Tokens& tokens) {
  bool has_views = false;
  bool has_set_operator = false;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens.is_one_of(i, "set frozenset hash __hash__")) return true;
    has_views = has_views || tokens.is_one_of(i, "keys items");
    has_set_operator = has_set_operator || tokens.is_one_of(i, "& | ^ -");
    if (tokens[i] != "{" || tokens[i + 1] == "}") continue;
    auto inside = i + 1;
    while (inside < tokens.size() && !tokens.is_one_of(inside, ": }"))
      inside = tokens.closer_of(inside) + 1;
    if (tokens[inside] != ":") return true;
  }
  return has_views && has_set_operator;
}

/// Numbers, and tuples of them, hash alike in every process.
bool may_hash_text(const Tokens& tokens, const Signature& signature) {
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens.kind(i) == TokenKind::quoted ||
        tokens.is_one_of(i, "str chr repr ascii format bin oct hex bytes to_bytes string json"))
      return true;
  }
  return std::ranges::any_of(signature.parameters, [](const Parameter& parameter) {
    return parameter.type.scalar == Scalar::string;
  });
}

ExtraChecks extra_checks(std::string_view text, const Signature& signature) {
  const Tokens tokens(text, syntax);
  if (!may_make_a_set(tokens) || !may_hash_text(tokens, signature)) return {};
  return {
      .varied = with_other_seeds("PYTHONHASHSEED"),
      .luck = say("The answer depends on hash order: a set of strings has another order each time "
                  "that Python starts. Sort it, or keep the order with dict.fromkeys().")};
}

/// Where `pip install --user` puts packages. A solution's own HOME is its scratch folder.
std::string user_base() {
  if (const char* stated = std::getenv("PYTHONUSERBASE")) return stated;
  const char* home = std::getenv("HOME");
  return home != nullptr ? std::string(home) + "/.local" : "";
}

Message stack_advice(const std::string& limit) {
  return say("Python stops at {limit} calls unless sys.setrecursionlimit allows more.", limit);
}

}  // namespace

Language language() {
  return {
      .name = "Python",
      .extensions = words(".py"),
      .source = {.syntax = syntax,
                 .declare = declare,
                 .starter = starter,
                 .find_declaration = find_declaration,
                 .wrap_rules = wrap_rules,
                 .extra_checks = extra_checks},
      .toolchain = {.tools = words("python3"),
                    .package = "python3",
                    .locate = {"{tool}", "-S", "-c", "import sys; print(sys.executable)"},
                    .runner_files = words("python/ guard.so"),
                    .source_name = "judge-source.py",
                    .compile = words("{tool} -I -S -X utf8 -X int_max_str_digits=0 "
                                     "{runner}/python/check.py judge-source.py {file} {wanted}")},
      .runtime = {.run = words("{tool} -B -X utf8 -X int_max_str_digits=0 "
                               "{runner}/python/runner.py {build}/judge-source.py"),
                  .environment = {"PYTHONHASHSEED=0", "PYTHONUSERBASE=" + user_base(),
                                  // numpy would start a thread, with its buffers, for each core.
                                  "OPENBLAS_NUM_THREADS=1"},
                  .for_cases = Isolation::reload,
                  .reloads_by_fork = true,
                  .stack_advice = stack_advice},
  };
}

}  // namespace judge::python
