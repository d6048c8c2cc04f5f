#include "exec/wrappers.hpp"

#include <fmt/core.h>

#include <set>

#include "exec/runtime_files.hpp"
#include "exec/starters.hpp"

namespace judge {
namespace {

constexpr Spelling qualified{"int",         "long long",    "double", "bool",
                             "std::string", "std::vector<", ">"};

std::string parameter_types(const Signature& signature, const Spelling& spelling) {
  Words types;
  for (const auto& parameter : signature.parameters)
    types.push_back(spell(parameter.type, spelling));
  return join(types, ", ");
}

/// A null pointer whose type carries the signature.
std::string signature_tag(const Signature& signature, const Spelling& spelling) {
  return fmt::format("static_cast<{} (*)({})>(nullptr)", spell(signature.result, spelling),
                     parameter_types(signature, spelling));
}

/// So that none of the user's macros reaches `code`.
std::string undefine_words_of(std::string_view code) {
  constexpr std::string_view letters = "_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  std::set<std::string_view> names;
  for (auto line : split(code, '\n')) {
    line = line.substr(0, line.find("//"));
    for (auto start = line.find_first_of(letters); start < line.size();
         start = line.find_first_of(letters)) {
      const auto name = line.substr(start, line.find_first_not_of(letters, start) - start);
      if (name != "solution") names.insert(name);
      line.remove_prefix(start + name.size());
    }
  }
  std::string lines;
  for (const auto name : names) lines += fmt::format("#undef {}\n", name);
  return lines;
}

Wrapping wrap_with_call(const Path& file, std::string_view helpers, const std::string& call) {
  const auto code =
      fmt::format("{}{}{}extern \"C\" int __wrap_main() {{ judge_serve([] {{ {}; }}); }}\n",
                  runtime_file("native/calls.hpp"), runtime_file("cpp/wrapper.hpp"), helpers, call);
  std::string path;
  for (const unsigned char byte : file.string()) path += fmt::format("\\{:03o}", byte);
  return {fmt::format("#line 1 \"{}\"\n", path),
          fmt::format("\n\n#line 1 \"{}\"\ntypedef int judge_users_int;\n{}{}", wrapper_file_name,
                      undefine_words_of(code), code)};
}

std::string_view after(std::string_view text, std::string_view end) {
  const auto at = text.find(end);
  return at == std::string_view::npos ? "" : text.substr(at + end.size());
}

}  // namespace

Wrapping wrap_cpp(const Signature& signature, const Path& file) {
  auto under_macro = qualified;
  under_macro.int32 = "judge_users_int";
  return wrap_with_call(
      file, "",
      fmt::format("judge_wrapper::call([](auto&... input) -> decltype(::solution(input...)) "
                  "{{ return ::solution(input...); }}, {}, {}, 0)",
                  signature_tag(signature, qualified), signature_tag(signature, under_macro)));
}

Wrapping wrap_rules(const Signature& signature, const Path& file) {
  auto wrapping = wrap_with_call(
      file, runtime_file("cpp/rules_wrapper.hpp"),
      fmt::format("judge_wrapper::serve_rules({})", signature_tag(signature, qualified)));
  wrapping.before = "#include <judge/rules.hpp>\n" + wrapping.before;
  return wrapping;
}

Wrapping wrap_swift(const Signature& signature, const Path& /*file*/) {
  std::string reads;
  Words arguments;
  for (const auto& parameter : signature.parameters) {
    const auto& name = arguments.emplace_back(fmt::format("judgeArgument{}", arguments.size()));
    reads +=
        fmt::format("  let {} = {}.judgeRead()\n", name, spell(parameter.type, swift_spelling));
  }
  // Through a typed constant, any argument labels will do.
  return {"", fmt::format(
                  "\n#sourceLocation(file: \"{}\", line: 1)\n{}\njudgeWarmUp()\njudgeServe {{\n{}"
                  "  let judgeSolution: ({}) -> {} = solution\n  judgeStartClock()\n"
                  "  let judgeAnswer = judgeSolution({})\n  judgeStopClock()\n  "
                  "judgeAnswer.judgeWrite()\n}}\n",
                  wrapper_file_name, runtime_file("swift/wrapper.swift"), reads,
                  parameter_types(signature, swift_spelling),
                  spell(signature.result, swift_spelling), join(arguments, ", "))};
}

Words leading_includes(std::string_view text) {
  Words headers;
  for (text = trim(without_bom(text)); !text.empty(); text = trim(text)) {
    const auto line = trim(text.substr(0, text.find('\n')));
    if (text.starts_with("/*")) {
      text = after(text.substr(2), "*/");
    } else if (line.starts_with("//") && !line.ends_with('\\')) {
      text = after(text, "\n");
    } else if (line.starts_with("#include") && trim(line.substr(8)).starts_with('<') &&
               contains(line, ">")) {
      const auto name = after(line, "<");
      headers.emplace_back(name.substr(0, name.find('>')));
      text = after(text, ">");
    } else {
      break;
    }
  }
  return headers;
}

}  // namespace judge
