// A command stays on the wall, builds only what is not there, and removes only what is. Since some
// commands are ignored, that takes a simulation.
#include <algorithm>
#include <array>
#include <judge/rules.hpp>
#include <judge/say.hpp>
#include <set>
#include <string>
#include <tuple>
#include <vector>

using namespace std;

namespace rules {
namespace {

using Piece = array<int, 3>;
constexpr int pillar = 0;
constexpr int beam = 1;

bool fits(int n, const Piece& piece) {
  const auto [x, y, kind] = piece;
  return kind == pillar ? y < n : x < n && y > 0;
}

bool is_supported(const set<Piece>& built, const Piece& piece) {
  const auto [x, y, kind] = piece;
  if (built.contains({x, y - 1, pillar})) return true;
  if (kind == pillar)
    return y == 0 || built.contains({x - 1, y, beam}) || built.contains({x, y, beam});
  return built.contains({x + 1, y - 1, pillar}) ||
         (built.contains({x - 1, y, beam}) && built.contains({x + 1, y, beam}));
}

/// Builds the piece or removes it, unless something would then lack support.
void toggle(set<Piece>& built, const Piece& piece) {
  const auto flip = [&] {
    if (built.erase(piece) == 0) built.insert(piece);
  };
  flip();
  if (!ranges::all_of(built, [&](const Piece& other) { return is_supported(built, other); }))
    flip();
}

}  // namespace

string validate(int n, const vector<vector<int>>& build_frame) {
  set<Piece> built;
  for (const auto& command : build_frame) {
    if (command.size() != 4) return say("a command must have four numbers");
    const Piece piece{command[0], command[1], command[2]};
    if (!fits(n, piece))
      return say("a piece must stay on the wall, and no beam may lie on the floor");
    if (built.contains(piece) == (command[3] == 1))
      return say("a command builds a piece that is there, or removes one that is not");
    toggle(built, piece);
  }
  return "";
}

tuple<int, vector<vector<int>>> generate(judge::Random& random, int size) {
  const auto spread = random.below(3);
  const int n = size >= 1000 ? 100 : random.between(5, 5 + min(size / 4, 95));
  const int width = array{3, 5, n}[spread];
  const int left = random.below(2) == 0 ? 0 : n - width;
  set<Piece> built;
  vector<vector<int>> build_frame;
  while (ssize(build_frame) < min(size, 1000)) {
    const int x = left + random.between(0, width);
    const int kind = x == n ? pillar : random.between(pillar, beam);
    // Aim at most a step above what stands nearby, since anything higher is ignored.
    int top = 0;
    for (const auto& [other_x, other_y, other_kind] : built)
      if (other_x >= x - 1 && other_x <= x + 1) top = max(top, other_y + 1 - other_kind);
    const int y = kind + random.between(0, min(top, n - 1));
    build_frame.push_back({x, y, kind, built.contains({x, y, kind}) ? 0 : 1});
    toggle(built, {x, y, kind});
  }
  return {n, build_frame};
}

}  // namespace rules
