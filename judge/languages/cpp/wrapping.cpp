#include "languages/cpp/wrapping.hpp"

#include <set>

#include "languages/runtime_files.hpp"
#include "languages/starters.hpp"
#include "text/format.hpp"

namespace judge::cpp {
namespace {

constexpr Spelling qualified{"int",         "long long",    "double", "bool",
                             "std::string", "std::vector<", ">"};

/// A null pointer whose type carries the signature.
std::string signature_tag(const Signature& signature, const Spelling& spelling) {
  return fmt::format("static_cast<{} (*)({})>(nullptr)", spell(signature.result, spelling),
                     parameter_list(signature, "{1}", "", spelling));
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

/// clang 23 takes no numeric escapes here, so those are left to names that have no other spelling.
std::string line_directive(std::string_view path) {
  const bool is_utf8 = !first_non_utf8(path);
  std::string spelled;
  for (const unsigned char byte : path) {
    if (byte == '"' || byte == '\\' || byte == '?') spelled += '\\';
    if (byte == '\n' || byte == '\r') {
      spelled += byte == '\n' ? "\\n" : "\\r";
    } else {
      spelled += byte < 0x80 || is_utf8 ? std::string(1, static_cast<char>(byte))
                                        : fmt::format("\\{:03o}", byte);
    }
  }
  return fmt::format("#line 1 \"{}\"\n", spelled);
}

Wrapping wrap_with_call(const Path& file, std::string_view helpers, const std::string& call) {
  const auto code =
      fmt::format("{}{}{}extern \"C\" int __wrap_main() {{ judge_serve([] {{ {}; }}); }}\n",
                  runtime_file("native/calls.hpp"), runtime_file("cpp/wrapper.hpp"), helpers, call);
  return around(file, "typedef int judge_users_int;\n", code);
}

}  // namespace

Wrapping around(const Path& file, std::string_view under_macros, std::string_view code) {
  return {line_directive(file.string()),
          fmt::format("\n\n{}{}{}{}", line_directive(wrapper_file_name), under_macros,
                      undefine_words_of(code), code)};
}

Wrapping wrap_solution(const Signature& signature, const Path& file) {
  auto under_macro = qualified;
  under_macro.int32 = "judge_users_int";
  // A guessed answer is stated with 64 bits, but the site's may be a vector<int>.
  auto narrow = signature;
  if (signature.is_guessed && signature.result.is_integer()) narrow.result.scalar = Scalar::int32;
  return wrap_with_call(
      file, "",
      fmt::format("judge_wrapper::call([](auto&... input) -> decltype(::solution(input...)) "
                  "{{ return ::solution(input...); }}, {}, {}, 0)",
                  signature_tag(signature, qualified), signature_tag(narrow, under_macro)));
}

Wrapping wrap_rules(const Signature& signature, const Path& file) {
  auto wrapping = wrap_with_call(
      file, runtime_file("cpp/rules_wrapper.hpp"),
      fmt::format("judge_wrapper::serve_rules({})", signature_tag(signature, qualified)));
  wrapping.before = "#include <judge/rules.hpp>\n" + wrapping.before;
  return wrapping;
}

}  // namespace judge::cpp
