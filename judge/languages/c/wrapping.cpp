#include "languages/c/wrapping.hpp"

#include <array>

#include "languages/c/declaration.hpp"
#include "languages/cpp/wrapping.hpp"
#include "languages/runtime_files.hpp"
#include "text/format.hpp"

namespace judge::c {
namespace {

/// The user's own code may bend these rules, but a `solution` that does would get garbage.
constexpr std::string_view strictness = R"(
#pragma GCC diagnostic error "-Wimplicit-function-declaration"
#pragma GCC diagnostic error "-Wincompatible-pointer-types"
#pragma GCC diagnostic error "-Wint-conversion"
)";

char kind_of(Scalar scalar) {
  return std::string_view("ildbs").at(static_cast<std::size_t>(scalar));
}

/// A list of strings has too many spellings with const to be checked.
std::string variable_type(Type type) {
  if (type.scalar == Scalar::string && type.depth > 0) return "void*";
  return replace_all(result_type(type), "bool", "_Bool");
}

/// By the type that `solution` has, so that 2.5 does not pass for 2.
std::string write_answer(Type result) {
  if (result.levels() == 0) {
    if (result.scalar == Scalar::boolean) return "judge_c_write_truth(judge_answer)";
    return "_Generic(judge_answer, float: judge_write_real, double: judge_write_real, long double: "
           "judge_write_real, default: judge_write_integer)(judge_answer)";
  }
  constexpr auto integers = "int: 'i', long: 'l', long long: 'l'";
  constexpr std::array kinds{integers, integers, "double: 'd'", "_Bool: 'b'", "char: 's'"};
  return fmt::format("judge_c_write(_Generic({}judge_answer, {}), {}, &judge_answer)",
                     std::string(result.levels(), '*'),
                     kinds.at(static_cast<std::size_t>(result.scalar)), result.depth);
}

}  // namespace

Wrapping wrap(const Signature& signature, const Path& file) {
  std::string reads;
  Words arguments;
  for (const auto& parameter : signature.parameters) {
    const auto type = parameter.type;
    const auto name = fmt::format("judge_{}", arguments.size());
    reads += fmt::format(
        "{0} {1}; unsigned long {1}_lengths[3] = {{0}}; judge_c_read('{2}', {3}, &{1}, "
        "{1}_lengths);\n",
        variable_type(type), name, kind_of(type.scalar), type.depth);
    arguments.push_back(name);
    for (int level = 0; level < type.depth; ++level)
      arguments.push_back(fmt::format("{}_lengths[{}]", name, level));
  }
  const auto code = fmt::format(
      "{}{}static void judge_call(void) {{\n{}judge_start_clock();\n"
      "__auto_type judge_answer = solution({});\njudge_stop_clock();\n{};\n}}\n"
      "int __wrap_main(void) {{ judge_serve(judge_call); return 0; }}\n",
      strictness, runtime_file("c/wrapper.h"), reads, join(arguments, ", "),
      write_answer(signature.result));
  return cpp::around(file, "", code);
}

}  // namespace judge::c
