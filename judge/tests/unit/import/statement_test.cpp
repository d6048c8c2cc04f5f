#include <gmock/gmock.h>

#include "tests/unit/import/pages.hpp"

namespace judge::tests {
namespace {

struct Statement {
  const char* table;
  const char* constraints;
  const char* inputs;
  const char* story = "";
};

constexpr auto a_vector = "gains|result\n[5, 2, 9]|1";

TEST(Statements, AreReadInEveryForm) {
  const std::vector<Statement> statements{
      {"a|b|result\n2|4|1", "-7 < a ≦ b <= 2 x 10^4",
       "{a: {range: [-6, 20000], relations: [a <= b]}, b: {range: [-6, 20000]}}"},
      {"a|b|result\n2|40|1", "a, b는 3만 미만인 자연수이며, 서로 다릅니다.\nb는 20의 배수입니다.",
       "{a: {range: [1, 29999], relations: [a != b]}, b: {range: [1, 29999], relations: [b % 20 == "
       "0]}}"},
      {a_vector,
       "gains는 길이가 3 이상 77 이하인 배열입니다.\n각 원소는 0보다 크고 10⁴를 넘지 않는 "
       "정수입니다.\n중복되는 값은 없습니다.\ngains의 길이는 홀수입니다.",
       "{gains: {lengths: [[3, 77]], range: [1, 10000], distinct: true, relations: [len(gains) % 2 "
       "== 1]}}"},
      {"n|seats|result\n3|[9, 5, 2]|1",
       "의자의 수 n : 70 이하의 자연수\nseats의 길이 = n\nseats의 원소는 2, 5, 9 중 하나이며, "
       "내림차순으로 정렬되어 있습니다.",
       "{n: {range: [1, 70]}, seats: {lengths: [n], range: [2, 9], choices: [2, 5, 9], sorted: "
       "descending}}"},
      {"n|pipes|result\n3|[[2, 1, 7], [1, 3, 8]]|1",
       "2 ≤ n ≤ 90\npipes의 길이는 n보다 1 작습니다.\npipes의 각 행은 [p, q, 굵기] 형태입니다. (1 "
       "≤ p, q ≤ n, p != q)\n5 ≤ 굵기 ≤ 8",
       "{n: {range: [2, 90]}, pipes: {lengths: [[1, 89], 3], columns: [[1, 90], [1, 90], [5, 8]], "
       "relations: [len(pipes) == n - 1, pipes[i][0] <= n, pipes[i][1] <= n, pipes[i][0] != "
       "pipes[i][1]]}}"},
      {"yard|result\n[\".#\", \"..\"]|1",
       "yard는 k x k 크기의 배열입니다.\nk는 2~30 사이의 정수입니다.\nyard[i][j]는 '.' 또는 "
       "'#'입니다.",
       "{yard: {lengths: [[2, 30], [1, 30]], alphabet: .#, rectangular: true, relations: "
       "[len(yard[i]) == len(yard)]}}"},
      {"pin|way|result\n\"70\"|\"up\"|1",
       "pin은 9자리 이하의 숫자로만 이루어진 문자열이고 0으로 시작하지 않습니다.\nway는 “up” 혹은 "
       "“down”입니다.",
       "{pin: {lengths: [[1, 9]], alphabet: 0123456789, leading_zero: never}, way: {choices: [up, "
       "down]}}"},
      {"word|at|result\n\"ab\"|1|1", "0 ≤ at < word의 길이 ≤ 60",
       "{word: {lengths: [[1, 60]], alphabet: a-z_}, at: {range: [0, 59], relations: [at < "
       "len(word)]}}",
       "소문자와 밑줄(\"_\")로 이루어진 문자열 word와 정수 at이 매개변수로 주어집니다."},
      {"word|cuts|result\n\"abc\"|[[0, 2]]|1",
       "word는 5자 이하의 소문자 문자열입니다.\ncuts의 최대 길이는 7입니다.\ncuts의 원소는 [s, e] "
       "형태로 0 ≤ s < e < word의 길이를 만족합니다.",
       "{word: {lengths: [[1, 5]], alphabet: a-z}, cuts: {lengths: [[1, 7], 2], columns: [[0, 3], "
       "[1, 4]], relations: [cuts[i][0] < cuts[i][1], cuts[i][1] < len(word)]}}"},
      {"farm|result\n[[0, 1, 1], [1, 0, 0]]|1",
       "밭(farm)의 크기는 최대 30 x 40입니다.\nfarm의 각 칸은 0 또는 1입니다.",
       "{farm: {lengths: [[1, 30], [1, 40]], range: [0, 1], rectangular: true}}"},
      {"a|b|result\n[4, 2]|[9, 7]|1",
       "a의 길이 = b의 길이 = 2\n1 ≤ a[0], a[1] ≤ 5\n6 ≤ b의 원소 ≤ 9\ni ≠ j이면 b[i] ≠ "
       "b[j]입니다.",
       "{a: {lengths: [2], columns: [[1, 5], [1, 5]]}, b: {lengths: [2], range: [6, 9], distinct: "
       "true, relations: [len(b) == len(a)]}}"},
      {"loads|limit|result\n[50, 20]|7|1",
       "수레는 1대 이상 40대 이하입니다.\n짐의 무게는 10kg 이상 99kg 이하입니다.\n다리의 한도는 "
       "300 이하의 자연수입니다.",
       "{loads: {lengths: [[1, 40]], range: [10, 99]}, limit: {range: [1, 300]}}",
       "짐의 무게가 담긴 배열 loads와 다리의 한도 limit이 주어집니다."}};
  for (const auto& [table, constraints, inputs, story] : statements)
    EXPECT_EQ(reading_of(pasted(table, constraints, story)), inputs);
}

std::string reading_with(const std::string& line, const std::string& story = "") {
  return reading_of(pasted(a_vector, "1 ≤ gains의 길이 ≤ 50\n0 ≤ gains[i] ≤ 99\n" + line, story));
}

constexpr auto plain_gains = "{gains: {lengths: [[1, 50]], range: [0, 99]}}";

TEST(Statements, PassOverWhatOnlyExplains) {
  for (const auto* line :
       {"gains[i]는 i + 1번째 날에 번 돈을 나타냅니다.", "gains[i]는 i번 상자의 무게입니다.",
        "번 돈이 같은 날이 여럿 있을 수 있습니다.", "gains는 정렬되어 있지 않을 수도 있습니다.",
        "고를 날이 없다면 -1을 return 해 주세요.", "예를 들어 [1, 2]의 답은 3입니다.",
        "돈을 잃은 날이 있으면 false를, 그런 경우가 없으면 true를 return 합니다.",
        "가게는 문을 닫았다가 번 돈이 1 이상이 되면 다시 연 상태가 됩니다.",
        "gains[i]는 i번째 날 가게에 든 손님이 낸 팁입니다.",
        "장사는 하루에 한 번만 할 수 있습니다.", "날은 1부터 차례로 번호가 붙어 있습니다.",
        "return 하는 값은 번 돈의 총액입니다."})
    EXPECT_EQ(reading_with(line), plain_gains);
}

TEST(Statements, LeaveUnreadWhatMayRestrict) {
  for (const std::string line :
       {"gains의 원소의 곱은 900 이하입니다.", "gains의 원소는 1 이상 99 이하인 소수입니다.",
        "gains의 원소는 서로 다르지 않습니다.", "gains는 회문입니다.",
        "gains에는 적어도 하나의 짝수가 있습니다.", "gains에는 0이 아닌 수가 하나 이상 있습니다.",
        "gains는 산 모양의 수열입니다.", "답이 있는 입력만 주어집니다.",
        "이웃한 날의 gains는 서로 다릅니다.", "가장자리는 항상 비어 있습니다.",
        "짝수 번째 날의 gains는 5 이상입니다.", "마지막 날에는 항상 쉴 수 있습니다.",
        "첫날에 번 돈은 50 이하입니다.", "gains[i]는 서로 다른 소수를 나타냅니다.",
        "gains의 길이는 3 또는 5 이상입니다.", "1 ≤ m ≤ 5"})
    EXPECT_EQ(reading_with(line), plain_gains + ("\n" + line));
}

TEST(Statements, YieldToTheExamples) {
  for (const std::string line :
       {"gains는 오름차순으로 정렬되어 있습니다.", "gains의 원소는 8 이하입니다."})
    EXPECT_EQ(reading_with(line), plain_gains + ("\n" + line));
}

TEST(Statements, HeedAPromiseInTheStory) {
  EXPECT_THAT(reading_with("", "돈을 셉니다. 하루도 못 버는 경우는 없습니다."),
              testing::EndsWith("}\n하루도 못 버는 경우는 없습니다."));
  EXPECT_EQ(reading_with("", "같은 날이 있으면 0을, 그런 경우가 없으면 1을 return 하세요."),
            plain_gains);
  EXPECT_THAT(reading_with("", "등차수열을 이루는 배열 gains가 주어집니다."),
              testing::EndsWith("}\n등차수열을 이루는 gains"));
  EXPECT_THAT(reading_with("", "서로 다른 정수가 담긴 배열 gains가 주어집니다."),
              testing::EndsWith("distinct: true}}"));
}

TEST(Statements, DoubtAPowerThatPastingFlattened) {
  EXPECT_EQ(reading_of(pasted("n|result\n5|1", "1 ≤ n ≤ 1012")),
            "{n: {range: [1, 1000000000000]}}\n1 ≤ n ≤ 1012");
}

TEST(Statements, AssumeFromTheExamplesWhatTheyLeaveOpen) {
  EXPECT_EQ(reading_of(pasted("s|result\n\"ab\"|1", "1 ≤ s의 길이 ≤ 9")),
            "{s: {lengths: [[1, 9]], alphabet: a-z, assumed: [alphabet]}}");
  EXPECT_THAT(reading_of(pasted("a|b|result\n[1,2,3]|[4,5,6]|1",
                                "a, b의 길이는 9 이하입니다.\n1 ≤ a, b의 원소 ≤ 7")),
              testing::EndsWith("relations: [len(b) == len(a)], assumed: [relations]}}"));
}

TEST(Statements, SayWhereAnAssumptionIsRisky) {
  EXPECT_THAT(reading_of(pasted("s|result\n\"12+30\"|1", "s의 길이는 5입니다.")),
              testing::EndsWith("which strings s holds."));
  EXPECT_THAT(
      reading_of(pasted("s|at|result\n\"abc\"|2|1", "s는 길이 9 이하의 소문자 문자열입니다.")),
      testing::EndsWith("no range for at."));
  EXPECT_THAT(reading_of(pasted("all|some|result\n[\"a\",\"bc\"]|[\"bc\"]|1",
                                "1 ≤ all, some의 길이 ≤ 9\n모든 문자열의 길이는 5 이하입니다.")),
              testing::HasSubstr("sample_of: all, assumed: [sample_of]"));
  EXPECT_THAT(reading_of(pasted("all|some|result\n[\"a\",\"bc\"]|[\"bc\"]|1",
                                "1 ≤ all, some의 길이 ≤ 9\n모든 문자열의 길이는 5 이하입니다.\n"
                                "all, some의 원소는 알파벳 소문자로 이루어져 있습니다.")),
              testing::HasSubstr("sample_of: all, assumed: [sample_of]"));
  EXPECT_THAT(reading_of(pasted("names|ages|result\n[\"a\",\"b\",\"c\"]|[1,1,2]|1",
                                "1 ≤ names의 길이 = ages의 길이 ≤ 9")),
              testing::ContainsRegex("names: [^}]*distinct: true"));
  EXPECT_THAT(reading_of(pasted("all|some|result\n\"abc\"|\"bc\"|1", "1 ≤ all, some의 길이 ≤ 9")),
              testing::EndsWith("some is taken from all, which may be a rule."));
}

TEST(Statements, AreNotWholeWithoutTheirSection) {
  EXPECT_THAT(reading_of("입출력 예\na\tresult\n[500]\t1\n"),
              testing::EndsWith("no section of constraints."));
}

TEST(Statements, MayFreeTheOrderOfTheAnswer) {
  const auto* table = "n|result\n2|[1, 2]";
  EXPECT_TRUE(import_page(pasted(table, "1 ≤ n ≤ 9\nreturn 하는 배열의 순서는 상관없습니다."), "")
                  .problem.any_order);
  EXPECT_FALSE(
      import_page(pasted(table, "1 ≤ n ≤ 9\n고르는 순서는 상관없습니다."), "").problem.any_order);
}

}  // namespace
}  // namespace judge::tests
