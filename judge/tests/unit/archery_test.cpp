// The archery reference and rules, against the published facts and a brute force.
#include <gmock/gmock.h>

#include <map>

// NOLINTBEGIN(bugprone-suspicious-include): they are single files by design.
#include "../../../cases/reference.cpp"
#include "../../../cases/rules.cpp"
// NOLINTEND(bugprone-suspicious-include)
#include "engine/core/rules.hpp"
#include "os/command.hpp"
#include "os/files.hpp"
#include "os/scratch.hpp"

namespace judge::tests {
namespace {

using archery::Arrows;

/// Shares nothing with the reference: it scores every way to shoot, by the rules as they are told.
Arrows brute_force(const std::vector<Arrows>& every_shot, const Arrows& apeach) {
  Arrows best{-1};
  int best_margin = 0;
  for (const auto& ryan : every_shot) {
    int margin = 0;
    for (int i = 0; i <= 10; ++i) {
      if (ryan[i] + apeach[i] > 0) margin += ryan[i] > apeach[i] ? 10 - i : i - 10;
    }
    if (margin <= 0 || margin < best_margin) continue;
    if (margin > best_margin ||
        Arrows(ryan.rbegin(), ryan.rend()) > Arrows(best.rbegin(), best.rend()))
      best = ryan;
    best_margin = margin;
  }
  return best;
}

TEST(Archery, ReferenceAgreesWithBruteForce) {
  std::map<int, std::vector<Arrows>> shots;
  rules::enumerate([&](int n, const Arrows& info) { shots[n].push_back(info); });
  Random random(92342);
  for (const auto& [n, all] : shots) {
    // Every input up to n = 6, and a seeded 200 of each larger n.
    for (std::size_t i = 0; i < (n <= 6 ? all.size() : 200); ++i) {
      const auto& info = all[n <= 6 ? i : random.below(all.size())];
      ASSERT_EQ(solution(n, info), brute_force(all, info)) << testing::PrintToString(info);
    }
  }
}

TEST(Archery, AllAnswersHaveTheKnownSha256) {
  std::string text;
  rules::enumerate([&](int n, const Arrows& info) {
    text += std::to_string(n);
    for (const int count : info) text += ' ' + std::to_string(count);
    text += " :";
    for (const int count : solution(n, info)) text += ' ' + std::to_string(count);
    text += '\n';
  });
  const os::Scratch folder;
  os::write_file(folder.path() / "answers", text);
  EXPECT_EQ(os::run_command({{"/usr/bin/env", "sha256sum", "answers"}, folder.path()}).text,
            "d5dd2185459c219e11ae09f8b4f30519c363337aa4a016b862a33e3a89b10a64  answers\n");
}

TEST(Archery, ClassesHaveTheKnownSizes) {
  std::map<std::string, int> sizes;
  rules::enumerate([&](int n, const Arrows& info) {
    ++sizes[rules::validate(n, info).empty() ? "valid" : "invalid"];
    for (const auto& name : rules::classify(n, info))
      ++sizes[name.starts_with("tie-of-") ? "tie" : name];
  });
  EXPECT_EQ(sizes["valid"], 352715);
  EXPECT_EQ(sizes["tie"], 42901);
  EXPECT_EQ(sizes["spare-arrows-1"] + sizes["spare-arrows-2"] + sizes["spare-arrows-3"], 8505);
  EXPECT_EQ(sizes["draw"], 1);
  EXPECT_EQ(sizes["loss"], 1);
}

TEST(Archery, NamesTheFirstBrokenRule) {
  const auto diagnosis = [](int n, const Arrows& info, const Arrows& given) {
    return rules::check(n, info, solution(n, info), given).diagnosis;
  };
  EXPECT_EQ(diagnosis(1, {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}, {1, 0, 0, 0, 0, 0, 0, 0, 0, 0}),
            "shape");
  EXPECT_EQ(diagnosis(1, {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}, {}), "shape");
  EXPECT_EQ(diagnosis(1, {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}, {2, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0}),
            "shape");
  EXPECT_EQ(diagnosis(1, {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}, {-1}), "missed-win");
  EXPECT_EQ(diagnosis(2, {1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}, {0, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0}),
            "margin");
  EXPECT_EQ(diagnosis(3, {1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0}, {2, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0}),
            "not-a-win");
  EXPECT_EQ(diagnosis(6, {0, 2, 0, 2, 1, 1, 0, 0, 0, 0, 0}, {1, 0, 1, 0, 2, 2, 0, 0, 0, 0, 0}),
            "tie-break");
  EXPECT_EQ(diagnosis(7, {0, 0, 0, 0, 0, 2, 0, 2, 1, 1, 1}, {1, 1, 1, 1, 1, 0, 0, 0, 2, 0, 0}),
            "tie-break");
  EXPECT_EQ(diagnosis(7, {0, 0, 0, 0, 0, 0, 2, 2, 1, 2, 0}, {1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0}),
            "arrow-count");
  EXPECT_EQ(diagnosis(1, {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1},
                      {INT_MAX, INT_MAX, 3, 0, 0, 0, 0, 0, 0, 0, 0}),
            "arrow-count");
}

TEST(Archery, ExplainsInBothLanguages) {
  const Arrows info{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1};
  const auto message = text_of_rules(rules::check(1, info, solution(1, info), Arrows(11)).message);
  EXPECT_EQ(message,
            "Ryan must shoot exactly 1 arrow, but yours shoots 0; spare arrows go to ring 0.");
  EXPECT_EQ(message.korean(),
            "라이언은 정확히 1발을 쏴야 하는데, 실행 결과는 0발입니다. 남는 화살은 0점에 쏩니다.");
  const auto board = rules::explain(1, info, solution(1, info));
  EXPECT_EQ(text_of_rules(board.rows.at(1).at(0)).korean(), "어피치");
  EXPECT_EQ(text_of_rules(board.notes.at(0)), "No other set of rings wins by 10.");
  EXPECT_EQ(text_of_rules(board.notes.at(0)).korean(), "10점 차로 이기는 다른 조합은 없습니다.");
}

TEST(TextOfRules, AUsersOwnStaysAsItIs) {
  for (const std::string text : {"", "ring", "{a} is {{b}}", "\x1F", "\x1Fone\x1F"}) {
    EXPECT_EQ(text_of_rules(text), text);
    EXPECT_EQ(text_of_rules(text).korean(), text);
  }
  EXPECT_EQ(text_of_rules(rules::say("Not {a}, {b} or {c}.", "{b}", 7, "")).korean(),
            "Not {b}, 7 or .");
}

}  // namespace
}  // namespace judge::tests
