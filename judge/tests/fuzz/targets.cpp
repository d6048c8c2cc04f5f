#include "tests/fuzz/targets.hpp"

#include "exec/reply.hpp"
#include "import/examples.hpp"
#include "store/case_file.hpp"
#include "syntax/literal.hpp"
#include "syntax/signature.hpp"
#include "text/error.hpp"
#include "text/text.hpp"

namespace judge::tests {
namespace {

void require(bool holds, const char* property) {
  if (!holds) throw std::logic_error(property);
}

const Signature& fuzzed_signature() {
  static const auto signature =
      parse_signature("vector<double> solution(int n, vector<string> words, string s)");
  return signature;
}

/// Adding cases to a file keeps it readable, and gives them back as they were.
void require_storable(std::string_view file_text, const std::vector<Case>& cases) {
  std::vector<Case> read;
  try {
    read = parse_cases(with_cases(file_text, cases, fuzzed_signature()), "fuzz.json",
                       fuzzed_signature());
  } catch (const Error& error) {
    require(false, error.what());
  }
  require(read.size() >= cases.size(), "no case is lost");
  if (cases.empty()) return;
  require(to_text(read.back().input) == to_text(cases.back().input), "an input survives");
  require(to_text(read.back().expected) == to_text(cases.back().expected), "an answer survives");
}

void exercise_replies(std::string_view text) {
  parse_fault(text);
  const auto reply = parse_reply(text);
  const auto value = parse_literal(reply ? reply->answer : text);
  if (!value) return;
  const auto again = parse_literal(to_text(*value));
  require(again && to_text(*again) == to_text(*value), "canonical text reads back as itself");
  const auto shown = preview(*value);
  require(!first_non_utf8(shown) && !contains(shown, "\x1b") && display_width(shown) <= 40,
          "a preview is harmless");
}

}  // namespace

void exercise_a_parser(std::string_view bytes) {
  if (bytes.empty()) return;
  const auto text = bytes.substr(1);
  try {
    if (bytes[0] == 'S') {
      const auto spelled = spell(parse_signature(text));
      require(spell(parse_signature(spelled)) == spelled, "a signature reads back as itself");
    } else if (bytes[0] == 'T') {
      require_storable("", parse_examples(text, "fuzz.md", fuzzed_signature()));
    } else if (bytes[0] == 'C') {
      require_storable(text, parse_cases(text, "fuzz.json", fuzzed_signature()));
    } else {
      exercise_replies(text);
    }
  } catch (const Error& refusal) {
    require(*refusal.what() != '\0', "a refusal says why");
  }
}

}  // namespace judge::tests
