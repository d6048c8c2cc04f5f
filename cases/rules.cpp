// The archery rules, as the judge asks for them. judge/rules.hpp lists what this file may define.
#include <judge/rules.hpp>
#include <judge/say.hpp>
#include <numeric>
#include <set>

#include "archery.hpp"

namespace archery {
namespace {

using rules::say;
using std::string;
using std::to_string;

const Arrows no_win{-1};

long long total(const Arrows& arrows) { return std::accumulate(arrows.begin(), arrows.end(), 0LL); }

string signed_text(int margin) { return (margin > 0 ? "+" : "") + to_string(margin); }

bool is_shot(const Arrows& arrows) {
  return arrows.size() == rings && std::ranges::min(arrows) >= 0;
}

void spread(Arrows& info, int index, int left, int n, const judge::Emit<int, Arrows>& emit) {
  if (index == ring_zero) {
    info[index] = left;
    emit(n, info);
    return;
  }
  for (info[index] = 0; info[index] <= left; ++info[index])
    spread(info, index + 1, left - info[index], n, emit);
}

void classify_ties(const BestShots& best, std::set<string>& classes) {
  const auto& shots = best.all();
  const auto& winner = best.winner();
  const char* place = &winner == &shots.front() ? "first" : "between";
  classes.insert("tie-of-" + to_string(std::min<std::size_t>(shots.size(), 5)) + "-winner-" +
                 (&winner == &shots.back() ? "last" : place));
  for (const auto& rival : shots) {
    const int index = lowest_difference(winner, rival);
    if (index < 0) continue;
    const auto shared = std::count_if(winner.begin() + index + 1, winner.end(),
                                      [](int count) { return count > 0; });
    const string order = &winner < &rival ? "-winner-earlier" : "-winner-later";
    classes.insert(
        (index == ring_zero ? "tie-on-ring-0" : "tie-above-" + to_string(shared) + "-shared") +
        order);
    if (index < ring_zero && winner[ring_zero] > 0) classes.insert("tie-with-equal-spares");
  }
}

judge::Board board_for(const Arrows& apeach) {
  judge::Board board{{{say("ring")}, {say("Apeach")}}, -1, {}};
  for (int i = 0; i < rings; ++i) {
    board.rows[0].push_back(to_string(ring_at(i)));
    board.rows[1].push_back(apeach[i] == 0 ? "." : to_string(apeach[i]));
  }
  board.rows[0].insert(board.rows[0].end(), {say(" Ryan"), say("Apeach"), say("margin")});
  return board;
}

void add_row(judge::Board& board, const string& label, const Arrows& ryan, const Arrows& apeach) {
  auto& row = board.rows.emplace_back(1, label);
  for (const int count : ryan) row.push_back(count == 0 ? "." : to_string(count));
  const auto points = score(ryan, apeach);
  row.insert(row.end(),
             {to_string(points.ryan), to_string(points.apeach), signed_text(points.margin())});
}

judge::Finding check_shape(const Arrows& actual) {
  if (actual.size() != rings) {
    return {"shape",
            say("The answer must be [-1] or 11 counts, one for each ring; yours has {count}.",
                actual.size())};
  }
  const auto least = std::ranges::min_element(actual);
  return {"shape", say("No count may be negative, but yours has {count} on ring {ring}.", *least,
                       ring_at(static_cast<int>(least - actual.begin())))};
}

string on_arrow_count(int n, long long shot) {
  if (shot > n) {
    return rules::say_n(n, "Ryan must shoot exactly {count} arrow, but yours shoots {shot}.",
                        "Ryan must shoot exactly {count} arrows, but yours shoots {shot}.", shot);
  }
  return rules::say_n(
      n,
      "Ryan must shoot exactly {count} arrow, but yours shoots {shot}; spare arrows go to ring 0.",
      "Ryan must shoot exactly {count} arrows, but yours shoots {shot}; spare arrows go to ring 0.",
      shot);
}

string on_not_winning(int margin, bool can_win) {
  if (margin == 0) {
    return can_win ? say("Yours only draws, and a draw goes to Apeach; Ryan can win.")
                   : say("Yours only draws, and a draw goes to Apeach; with no way to win, the "
                         "answer is [-1].");
  }
  return can_win ? say("Yours loses by {margin}; Ryan can win.", -margin)
                 : say("Yours loses by {margin}; with no way to win, the answer is [-1].", -margin);
}

}  // namespace
}  // namespace archery

namespace rules {

using namespace archery;

string validate(int n, const Arrows& info) {
  if (n < 1 || n > 10) return say("n is {n}, but must be from 1 to 10", n);
  if (!is_shot(info)) return say("info must be 11 counts, none negative");
  if (total(info) != n)
    return say("info sums to {sum}, but must sum to n, which is {n}", total(info), n);
  return "";
}

void enumerate(const judge::Emit<int, Arrows>& emit) {
  Arrows info(rings);
  for (int n = 1; n <= 10; ++n) spread(info, 0, n, n, emit);
}

std::vector<string> classify(int n, const Arrows& info) {
  const BestShots best(n, info);
  if (best.margin() <= 0) return {best.margin() == 0 ? "draw" : "loss"};
  const auto& winner = best.winner();
  int lowest = ring_zero - 1;
  while (winner[lowest] == 0) --lowest;
  std::set<string> classes{"spare-arrows-" + to_string(winner[ring_zero]),
                           "lowest-ring-" + to_string(ring_at(lowest))};
  if (best.margin() == 1) classes.insert("margin-of-1");
  if (n == 1) classes.insert("one-arrow");
  if (info[ring_zero] > 0)
    classes.insert(info[ring_zero] == n ? "apeach-only-on-ring-0" : "apeach-on-ring-0");
  if (best.all().size() > 1) classify_ties(best, classes);
  return {classes.begin(), classes.end()};
}

judge::Finding check(int n, const Arrows& info, const Arrows& expected, const Arrows& actual) {
  if (actual == expected) return {};
  if (actual == no_win) {
    return {"missed-win", say("Ryan can win by {margin}, so the answer is not [-1].",
                              score(expected, info).margin())};
  }
  if (!is_shot(actual)) return check_shape(actual);
  if (total(actual) != n) return {"arrow-count", on_arrow_count(n, total(actual))};
  const int margin = score(actual, info).margin();
  if (margin <= 0) return {"not-a-win", on_not_winning(margin, expected != no_win)};
  // Only a wrongly stored answer can be worse than the one that it is held against.
  if (expected == no_win) return {"margin", say("Yours wins, though the expected answer is [-1].")};
  if (const int best = score(expected, info).margin(); margin != best) {
    return {"margin",
            say("The margin must be the largest: Ryan can win by {best}, yours wins by {margin}.",
                best, margin)};
  }
  const int index = lowest_difference(expected, actual);
  return {"tie-break", say_n(expected[index],
                             "Same margin, so the lowest ring decides: ring {ring} needs {count} "
                             "arrow, yours has {actual}.",
                             "Same margin, so the lowest ring decides: ring {ring} needs {count} "
                             "arrows, yours has {actual}.",
                             ring_at(index), actual[index])};
}

judge::Board contrast(int /*n*/, const Arrows& info, const Arrows& expected, const Arrows& actual) {
  if (!is_shot(actual) && actual != no_win) return {};
  auto board = board_for(info);
  const auto add = [&](const Arrows& arrows, const string& label, const string& without_win) {
    if (is_shot(arrows)) {
      add_row(board, label, arrows, info);
    } else {
      board.rows.push_back({without_win});
    }
  };
  add(expected, say("expected"), say("expected [-1]"));
  add(actual, say("yours"), say("yours [-1]"));
  if (is_shot(expected) && is_shot(actual))
    board.marked_column = 1 + lowest_difference(expected, actual);
  return board;
}

judge::Board explain(int n, const Arrows& info, const Arrows& /*expected*/) {
  const BestShots best(n, info);
  const auto& winner = best.winner();
  auto board = board_for(info);
  add_row(board, best.margin() > 0 ? say("answer") : say("best try"), winner, info);
  if (best.margin() <= 0) {
    board.notes = {best.margin() == 0 ? say("Ryan can at best draw, and a draw goes to Apeach.")
                                      : say("Ryan loses however he shoots.")};
    return board;
  }
  board.notes = {best.all().size() == 1
                     ? say("No other set of rings wins by {margin}.", best.margin())
                     : say("No set of rings wins by more than {margin}.", best.margin())};
  if (winner[ring_zero] > 0)
    board.notes.emplace_back(
        say("Spare arrows go to ring 0; anywhere else they would lose the tie-break."));
  for (const auto& rival : best.all()) {
    const int index = lowest_difference(winner, rival);
    if (index < 0) continue;
    const auto tie = board.rows.size() - 2;
    add_row(board, say("tie {number}", tie), rival, info);
    board.notes.push_back(say_n(rival[index],
                                "The lowest ring where tie {number} differs is {ring}: it has "
                                "{count} arrow, the answer {best}.",
                                "The lowest ring where tie {number} differs is {ring}: it has "
                                "{count} arrows, the answer {best}.",
                                tie, ring_at(index), winner[index]));
  }
  return board;
}

}  // namespace rules
