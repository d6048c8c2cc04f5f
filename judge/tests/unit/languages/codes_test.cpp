// Runners and compile helpers send codes, and the judge must have words for each.
#include "model/codes.hpp"

#include <gmock/gmock.h>

#include <regex>
#include <set>

#include "os/files.hpp"
#include "syntax/literal.hpp"

namespace judge::tests {
namespace {

/// The first group of each match.
void collect_matches(const Path& file, const std::regex& pattern, std::set<std::string>& found) {
  const auto text = os::read_file(file, 1);
  for (std::sregex_iterator match(text.begin(), text.end(), pattern), end; match != end; ++match)
    found.insert((*match)[1]);
}

std::set<std::string> matches_in_senders(const std::regex& pattern) {
  std::set<std::string> found;
  const auto root = Path(SOURCE_ROOT) / "judge";
  for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
    const auto name = entry.path().lexically_relative(root).string();
    if (entry.is_regular_file() && !contains_any(name, {"tests/", "__pycache__"}) &&
        contains_any(name, {"/runner/", "runtime/native/", "builds/"}))
      collect_matches(entry.path(), pattern, found);
  }
  return found;
}

constexpr const char* any_code = "(judge:[a-z][a-z-]*)";

TEST(Codes, ThoseSentAreExactlyThoseWithWords) {
  const std::regex pattern(any_code);
  std::set<std::string> worded;
  collect_matches(Path(SOURCE_ROOT) / "judge/model/codes.cpp", pattern, worded);
  const auto sent = matches_in_senders(pattern);
  ASSERT_THAT(sent, testing::Contains("judge:stack"));
  EXPECT_THAT(sent, testing::ContainerEq(worded));
  for (const auto& code : sent) EXPECT_TRUE(message_for(code)) << code;
}

TEST(Codes, NoFaultIsSentWithoutOne) {
  const auto firsts = matches_in_senders(std::regex(
      R"re((?:Fault|_fault|_with_frames|_on_restoring|CannotRestore)\(\s*(?:\w+, )?"([^"]*)")re"));
  ASSERT_THAT(firsts, testing::Contains("judge:state-imports"));
  for (const auto& code : firsts) EXPECT_TRUE(message_for(code)) << code;
}

TEST(Codes, ForgedOnesAreHarmless) {
  EXPECT_FALSE(message_for("judge:made-up"));
  EXPECT_EQ(message_for("judge:exit"), "It called exit() before returning an answer.");
  EXPECT_THAT(message_for("judge:exception", {"a\x1b[2J{exception}"}).value_or("").korean(),
              testing::AllOf(testing::Not(testing::HasSubstr("\x1b")),
                             testing::EndsWith("[2J{exception}")));
}

TEST(Codes, GiveAnAnswerItsRemedy) {
  const auto answer = parse_literal("<int|judge:digits 400>").value_or(Value{}).get<Foreign>();
  EXPECT_EQ(answer.name(), "<int>");
  EXPECT_EQ(answer.remedy().english(), "It has about 400 digits");
  EXPECT_EQ(answer.remedy().korean(), "약 400자리 수입니다");
  EXPECT_TRUE(Foreign{"<a|>"}.remedy().empty());
}

}  // namespace
}  // namespace judge::tests
