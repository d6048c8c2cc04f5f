// Pages that state trees, graphs, grids, fields and conditions. All were written for these tests.
#include <gmock/gmock.h>

#include "model/difference.hpp"
#include "report/import_report.hpp"
#include "store/problem_file.hpp"
#include "tests/unit/import/pages.hpp"

namespace judge::tests {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

struct Sample {
  const char* table;
  const char* constraints;
  const char* inputs;
  const char* story = "";
};

void expect_readings(const std::vector<Sample>& samples) {
  for (const auto& [table, constraints, inputs, story] : samples)
    EXPECT_EQ(reading_of(pasted(table, constraints, story)), inputs) << constraints;
}

TEST(PageStructures, GiveEachColumnOfAnEdgeItsOwnBound) {
  expect_readings(
      {{"N|rails|result\n3|[[1, 2, 2], [3, 2, 1], [1, 2, 3]]|1",
        "역의 수 N은 2 이상 40 이하입니다.\nrails의 길이는 1 이상 900 이하입니다.\n"
        "rails는 길이가 3인 배열이며, 차례대로 (u, v, w)를 나타냅니다.\n"
        "u, v(1 ≤ u, v ≤ N, u != v)는 철로가 잇는 역의 번호이며, w(1 ≤ w ≤ 7,000)는 철로의 "
        "길이입니다.\n"
        "두 역을 잇는 철로는 여러 개가 있을 수 있습니다.\n어느 역에서든 다른 모든 역으로 이동할 수 "
        "있습니다.",
        "{N: {range: [2, 40]}, rails: {lengths: [[1, 900]], graph: {nodes: [1, N], weights: [[1, "
        "7000]], repeats: true, connected: true}}}",
        "역의 수 N과 역을 연결하는 철로 rails가 주어집니다."}});
}

TEST(PageStructures, FindATreeInTheStoryOrInTheConstraints) {
  constexpr auto table = "n|ropes|result\n4|[[1, 2], [2, 3], [2, 4]]|1";
  const std::string rows =
      "2 ≤ n ≤ 70\nropes의 길이 = n - 1\nropes[i]는 [x, y] 형태입니다.\n1 ≤ x, y ≤ n";
  const std::string given = " 섬의 수 n과 섬의 연결 정보 ropes가 주어집니다.";
  constexpr auto tree = "{n: {range: [2, 70]}, ropes: {tree: {nodes: [1, n]}}}";
  EXPECT_EQ(reading_of(pasted(table, rows, "섬들을 밧줄로 이어 트리 모양을 만들었습니다." + given)),
            tree);
  EXPECT_EQ(reading_of(pasted(table, rows + "\n모든 섬 사이에 경로가 존재합니다.", given)), tree);
  EXPECT_THAT(reading_of(pasted(table, rows, given)),
              testing::AllOf(HasSubstr("tree: {nodes: [1, n]}"), EndsWith("assumed: [tree]}}")));
  EXPECT_THAT(
      reading_of(
          pasted(table, rows + "\nx는 y의 부모 노드 번호입니다.\nropes는 항상 트리입니다.", given)),
      HasSubstr("ends: parent first, root: 1"));
}

TEST(PageStructures, LeaveUnreadWhatAGraphCannotState) {
  constexpr auto table = "n|pipes|result\n3|[[1, 2], [2, 3], [3, 1]]|1";
  for (const std::string line :
       {"pipes는 항상 트리입니다.", "각 탱크에 연결된 관은 4개 이하입니다.",
        "관은 단방향이며, 모든 탱크 사이에 경로가 존재합니다."}) {
    EXPECT_THAT(reading_of(pasted(table, "3 ≤ n ≤ 9\n1 ≤ pipes의 길이 ≤ 20\n" + line,
                                  "정수 n과 탱크의 연결 정보 pipes가 주어집니다.")),
                EndsWith("}\n" + line));
  }
}

TEST(PageStructures, HaveFieldsAndTimes) {
  expect_readings(
      {{"now|kinds|loans|result\n\"2021.03.04\"|[\"A 7\", \"B 14\"]|[\"2020.05.06 B\", "
        "\"2021.01.02 B\"]|1",
        "now는 \"YYYY.MM.DD\" 형식의 날짜입니다.\n1 ≤ kinds의 길이 ≤ 20\n"
        "kinds의 원소는 \"책 등급 기한\" 형태의 문자열입니다.\n책 등급은 알파벳 대문자 하나이며, "
        "중복되지 않습니다.\n"
        "기한은 1 이상 60 이하입니다.\n1 ≤ loans의 길이 ≤ 80\nloans의 원소는 \"대출일 책 등급\" "
        "형태입니다.\n"
        "대출일은 now 이전입니다.\nloans의 책 등급은 kinds에 있는 것만 주어집니다.\n2010 ≤ YYYY ≤ "
        "2025",
        "{now: {time: YYYY.MM.DD, range: [2010.01.01, 2025.12.28]}, kinds: {lengths: [[1, 20]], "
        "format: "
        "{word} {number}, fields: {word: {lengths: [1], alphabet: ABCDEFGHIJKLMNOPQRSTUVWXYZ}, "
        "number: "
        "{range: [1, 60]}}, distinct: word}, loans: {lengths: [[1, 80]], format: {date} {word}, "
        "fields: "
        "{date: {time: YYYY.MM.DD, range: [2010.01.01, now]}, word: {from: kinds[i].word}}}}"},
       {"shifts|result\n[[\"kim\", \"09:00\", \"11:30\"], [\"lee\", \"10:00\", \"10:05\"]]|1",
        "1 ≤ shifts의 길이 ≤ 50\nshifts의 원소는 [who, on, off] 형태입니다.\n"
        "who는 길이가 2 이상 5 이하인 소문자 문자열이며, 중복되지 않습니다.\n"
        "on, off는 \"06:00\" 이상 \"22:00\" 이하입니다.\noff는 항상 on보다 늦습니다.",
        "{shifts: {lengths: [[1, 50]], row: {who: {lengths: [[2, 5]], alphabet: a-z}, on: {time: "
        "HH:MM, "
        "range: [06:00, 22:00]}, off: {time: HH:MM, range: [on + 1, 22:00]}}, distinct: who}}"},
       {"names|votes|result\n[\"ab\", \"cd\"]|[\"ab cd\", \"cd ab\"]|1",
        "2 ≤ names의 길이 ≤ 9\nnames의 원소는 길이 4 이하의 소문자 문자열입니다.\n1 ≤ votes의 길이 "
        "≤ 30\n"
        "votes의 원소는 \"P Q\" 형식입니다.\nP와 Q는 names의 원소이며, 서로 다릅니다.",
        "{names: {lengths: [[2, 9], [1, 4]], alphabet: a-z}, votes: {lengths: [[1, 30]], format: "
        "{P} {Q}, "
        "fields: {P: {from: names}, Q: {from: names}}, relations: [votes[i].P != votes[i].Q]}}"}});
}

TEST(PageStructures, KeepTheDoubtAboutAFormatBesideOtherUnreadLines) {
  constexpr auto table = "log|result\n[\"05:34 IN\", \"06:10 OUT\"]|1";
  const std::string doubt = "\nThe page does not say which strings log holds.";
  EXPECT_THAT(reading_of(pasted(table, "1 ≤ log의 길이 ≤ 9")), EndsWith("}" + doubt));
  EXPECT_THAT(
      reading_of(pasted(table, "1 ≤ log의 길이 ≤ 9\n답이 있는 입력만 주어집니다.")),
      testing::AllOf(HasSubstr("format: {time} {word}"), EndsWith("입력만 주어집니다." + doubt)));
}

TEST(PageStructures, HaveGrids) {
  expect_readings(
      {{"cave|result\n[\"S.#\", \"..G\", \"#..\"]|1",
        "3 ≤ cave의 길이 = cave[i]의 길이 ≤ 30\ncave[i]는 다음 네 가지 문자로만 이루어져 "
        "있습니다.\nS : 입구\nG : 보물\n"
        ". : 길\n# : 바위\n입구와 보물은 하나씩만 있습니다.",
        "{cave: {lengths: [[3, 30], [3, 30]], alphabet: SG.#, grid: {counts: {G: 1, S: 1}}, "
        "rectangular: true, relations: [len(cave) == len(cave[i])], assumed: [rectangular]}}"},
       {"pond|result\n[[1, 0], [1, 1]]|1",
        "pond는 n x m 크기의 배열입니다.\n1 ≤ n, m ≤ 8\npond의 원소는 0 또는 1입니다.\nn과 m이 "
        "모두 1인 경우는 없습니다.",
        "{pond: {lengths: [[1, 8], [1, 8]], range: [0, 1], grid: {fixed: [[0, 0, 1], [-1, -1, "
        "1]]}, "
        "rectangular: true, relations: [not (len(pond) == 1 and len(pond[i]) == 1)], assumed: "
        "[grid]}}",
        "개구리는 왼쪽 위에서 출발합니다."},
       {"steps|result\n[[4], [1, 2], [7, 7, 7]]|1", "1 ≤ steps의 길이 ≤ 60\n0 ≤ steps[i][j] ≤ 9",
        "{steps: {lengths: [[1, 60], i + 1], range: [0, 9], assumed: [lengths[1]]}}"}});
}

TEST(PageStructures, HaveArithmeticAndConditions) {
  expect_readings(
      {{"n|lo|hi|result\n3|2|5|1", "1 ≤ n ≤ 10^6\n0 ≤ lo ≤ hi < n^2\nhi - lo < 500",
        "{n: {range: [1, 1000000]}, lo: {range: [0, 999999999999], relations: [lo <= hi]}, hi: "
        "{range: "
        "[0, 999999999999], relations: [hi <= lo + 499, hi < n ** 2]}}"},
       {"n|k|result\n3|3|1",
        "n은 10 이하의 자연수입니다.\nk는 n x (n - 1) / 2 이하의 자연수입니다.",
        "{n: {range: [1, 10]}, k: {range: [1, 45], relations: [k <= n * (n - 1) / 2]}}"},
       {"n|coins|result\n7|[3, 4]|12",
        "1 ≤ n ≤ 30\n1 ≤ coins의 길이 ≤ 5\n0 ≤ coins[i] ≤ 30\ncoins의 원소의 합은 n입니다.\n정답은 "
        "1,000 이하입니다.",
        "{n: {range: [1, 30]}, coins: {lengths: [[1, 5]], range: [0, 30], sum: n}, answer: "
        "{relations: "
        "[answer <= 1000]}}"},
       {"a|b|c|d|result\n1|2|1|3|1", "1 ≤ a, b, c, d ≤ 5\n(a, b) ≠ (c, d)",
        "{a: {range: [1, 5]}, b: {range: [1, 5]}, c: {range: [1, 5]}, d: {range: [1, 5], "
        "relations: "
        "[not (a == c and b == d)]}}"},
       {"bits|result\n\"010\"|1",
        "bits는 0과 1로 이루어진 길이 9 이하의 문자열입니다.\nbits에는 '1'이 적어도 하나 있습니다.",
        "{bits: {lengths: [[1, 9]], alphabet: 01, relations: [count(bits, '1') >= 1]}}"},
       {"calls|result\n[[1, 9], [4, 2]]|1",
        "1 ≤ calls의 길이 ≤ 9\ncalls의 각 행은 [접수 시각, 통화 시간]입니다.\n1 ≤ 접수 시각 ≤ "
        "99\n1 ≤ 통화 시간 ≤ 20\n"
        "calls는 접수 시각을 기준으로 오름차순 정렬되어 있습니다.\n접수 시각이 같은 전화는 "
        "없습니다.",
        "{calls: {lengths: [[1, 9], 2], columns: [[1, 99], [1, 20]], sorted: ascending, by: 0, "
        "distinct: 0}}"}});
}

TEST(PageStructures, DrawNoLeadingZeroInANumber) {
  EXPECT_THAT(
      reading_of(pasted("code|result\n\"4071\"|1", "code는 2자리 이상 50자리 이하인 숫자입니다.")),
      HasSubstr("leading_zero: alone"));
  EXPECT_THAT(reading_of(pasted("code|result\n\"4071\"|1",
                                "code는 숫자로 이루어진 길이 9 이하의 문자열입니다.")),
              Not(HasSubstr("leading_zero")));
}

TEST(PageStructures, AssumeAnInnerLengthWithoutTheOuterOne) {
  const auto page = pasted("tags|result\n[\"ab\", \"c\"]|1",
                           "1 ≤ tags의 길이 ≤ 20\ntags의 원소는 소문자로만 이루어져 있습니다.");
  const auto statements = import_page(page, "page").problem.constraints.statements;
  EXPECT_EQ(statements.at(0).text, "1 <= len(tags) <= 20");
  EXPECT_FALSE(statements.at(0).is_assumed);
  EXPECT_TRUE(statements.at(1).is_assumed);
}

TEST(PageStructures, GiveTheirWordsToTheDraws) {
  const auto page = pasted("s|result\n\"a\"|1", "1 ≤ s의 길이 ≤ 5",
                           "새는 \"pip\"과 \"coo\"만 냅니다. 1,009로 나눕니다.");
  EXPECT_EQ(to_text(import_page(page, "page").problem.words), R"(["pip","coo",1009])");
}

TEST(PageStructures, GetNoAdviceToFreeAnOrderThatTheyFix) {
  const auto advice = [](const char* story) {
    const auto made = import_page(pasted("n|result\n2|[1, 2]", "1 ≤ n ≤ 9", story), "page").problem;
    const auto stored = parse_problem(problem_text(made), "problem.json", "");
    const Value one{std::int64_t{1}};
    const Value two{std::int64_t{2}};
    return first_difference({List{one, two}}, {List{two, one}}, stored, false).value_or("");
  };
  EXPECT_THAT(advice("약수를 return 하세요."), HasSubstr("any_order"));
  EXPECT_THAT(advice("약수를 오름차순으로 담아 return 하세요."),
              testing::AllOf(Not(""), Not(HasSubstr("any_order"))));
}

TEST(PageStructures, WithManyUnreadLinesStillFitAScreen) {
  std::string lines = "1 ≤ a, b, c, d, e, f, g, h ≤ 9\na ≤ b ≤ c ≤ d ≤ e ≤ f ≤ g ≤ h";
  for (int i = 0; i < 30; ++i)
    lines +=
        "\n말이 길어서 한 줄에 다 들어가지 않는, 여러 가지 규칙을 모두 지킬 수 있는 경우만 "
        "입력으로 주어집니다.";
  const auto page = pasted("a|b|c|d|e|f|g|h|result\n1|1|1|1|1|1|1|1|1", lines);
  const auto text = report::import_text({import_page(page, "page").problem}, {});
  EXPECT_LE(std::ranges::count(text, '\n'), 19);
  EXPECT_THAT(text, HasSubstr(R"(27 more are under "unread")"));
  EXPECT_THAT(text, HasSubstr(R"(more are under "inputs")"));
}

}  // namespace
}  // namespace judge::tests
