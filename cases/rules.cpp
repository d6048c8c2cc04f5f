// The archery rules, as the judge asks for them. judge/rules.hpp lists what this file may define.
#include <judge/rules.hpp>
#include <numeric>
#include <set>

#include "archery.hpp"

namespace archery {
namespace {

using std::string;
using std::to_string;

const Arrows no_win{-1};

long long total(const Arrows& arrows) { return std::accumulate(arrows.begin(), arrows.end(), 0LL); }

string arrows_text(long long count) {
  return to_string(count) + (count == 1 ? " arrow" : " arrows");
}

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
  judge::Board board{{{"ring"}, {"Apeach"}}, -1, {}};
  for (int i = 0; i < rings; ++i) {
    board.rows[0].push_back(to_string(ring_at(i)));
    board.rows[1].push_back(apeach[i] == 0 ? "." : to_string(apeach[i]));
  }
  board.rows[0].insert(board.rows[0].end(), {" Ryan", "Apeach", "margin"});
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
    return {"shape", "The answer must be [-1] or 11 counts, one for each ring; yours has " +
                         to_string(actual.size()) + "."};
  }
  const auto least = std::ranges::min_element(actual);
  return {"shape", "No count may be negative, but yours has " + to_string(*least) + " on ring " +
                       to_string(ring_at(static_cast<int>(least - actual.begin()))) + "."};
}

}  // namespace
}  // namespace archery

namespace rules {

using namespace archery;

string validate(int n, const Arrows& info) {
  if (n < 1 || n > 10) return "n is " + to_string(n) + ", but must be from 1 to 10";
  if (!is_shot(info)) return "info must be 11 counts, none negative";
  if (total(info) != n)
    return "info sums to " + to_string(total(info)) + ", but must sum to n, which is " +
           to_string(n);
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
    return {"missed-win", "Ryan can win by " + to_string(score(expected, info).margin()) +
                              ", so the answer is not [-1]."};
  }
  if (!is_shot(actual)) return check_shape(actual);
  if (total(actual) != n) {
    return {"arrow-count", "Ryan must shoot exactly " + arrows_text(n) + ", but yours shoots " +
                               to_string(total(actual)) +
                               (total(actual) < n ? "; spare arrows go to ring 0." : ".")};
  }
  const int margin = score(actual, info).margin();
  if (margin <= 0) {
    return {"not-a-win", (margin == 0 ? "Yours only draws, and a draw goes to Apeach"
                                      : "Yours loses by " + to_string(-margin)) +
                             (expected == no_win ? "; with no way to win, the answer is [-1]."
                                                 : "; Ryan can win.")};
  }
  // Only a wrongly stored answer can be worse than the one that it is held against.
  if (expected == no_win) return {"margin", "Yours wins, though the expected answer is [-1]."};
  if (const int best = score(expected, info).margin(); margin != best) {
    return {"margin", "The margin must be the largest: Ryan can win by " + to_string(best) +
                          ", yours wins by " + to_string(margin) + "."};
  }
  const int index = lowest_difference(expected, actual);
  return {"tie-break", "Same margin, so the lowest ring decides: ring " +
                           to_string(ring_at(index)) + " needs " + arrows_text(expected[index]) +
                           ", yours has " + to_string(actual[index]) + "."};
}

judge::Board contrast(int /*n*/, const Arrows& info, const Arrows& expected, const Arrows& actual) {
  if (!is_shot(actual) && actual != no_win) return {};
  auto board = board_for(info);
  for (const auto& [label, arrows] :
       {std::pair{"expected", expected}, std::pair{"yours", actual}}) {
    if (is_shot(arrows)) {
      add_row(board, label, arrows, info);
    } else {
      board.rows.push_back({label + string(" [-1]")});
    }
  }
  if (is_shot(expected) && is_shot(actual))
    board.marked_column = 1 + lowest_difference(expected, actual);
  return board;
}

judge::Board explain(int n, const Arrows& info, const Arrows& /*expected*/) {
  const BestShots best(n, info);
  const auto& winner = best.winner();
  auto board = board_for(info);
  add_row(board, best.margin() > 0 ? "answer" : "best try", winner, info);
  if (best.margin() <= 0) {
    board.notes = {best.margin() == 0 ? "Ryan can at best draw, and a draw goes to Apeach."
                                      : "Ryan loses however he shoots."};
    return board;
  }
  board.notes = {(best.all().size() == 1 ? "No other set of rings wins by "
                                         : "No set of rings wins by more than ") +
                 to_string(best.margin()) + "."};
  if (winner[ring_zero] > 0)
    board.notes.emplace_back(
        "Spare arrows go to ring 0; anywhere else they would lose the tie-break.");
  for (const auto& rival : best.all()) {
    const int index = lowest_difference(winner, rival);
    if (index < 0) continue;
    const auto label = "tie " + to_string(board.rows.size() - 2);
    add_row(board, label, rival, info);
    board.notes.push_back("The lowest ring where " + label + " differs is " +
                          to_string(ring_at(index)) + ": it has " + arrows_text(rival[index]) +
                          ", the answer " + to_string(winner[index]) + ".");
  }
  return board;
}

}  // namespace rules
