// Carry out each command, and undo it if a piece nearby is left without support. A set keeps the
// pieces in the order of the answer. O(k log k) time for k commands.
#include <array>
#include <set>
#include <vector>

using namespace std;

using Piece = array<int, 3>;
constexpr int pillar = 0;
constexpr int beam = 1;

bool is_supported(const set<Piece>& built, int x, int y, int kind) {
  const auto has = [&](const Piece& piece) { return built.contains(piece); };
  if (kind == pillar)
    return y == 0 || has({x, y - 1, pillar}) || has({x - 1, y, beam}) || has({x, y, beam});
  return has({x, y - 1, pillar}) || has({x + 1, y - 1, pillar}) ||
         (has({x - 1, y, beam}) && has({x + 1, y, beam}));
}

bool stands_near(const set<Piece>& built, int near_x, int near_y) {
  for (int x = near_x - 1; x <= near_x + 1; ++x)
    for (int y = near_y; y <= near_y + 1; ++y)
      for (const int kind : {pillar, beam})
        if (built.contains({x, y, kind}) && !is_supported(built, x, y, kind)) return false;
  return true;
}

vector<vector<int>> solution([[maybe_unused]] int n, vector<vector<int>> build_frame) {
  set<Piece> built;
  for (const auto& command : build_frame) {
    const Piece piece{command[0], command[1], command[2]};
    if (command[3] == 1) {
      if (is_supported(built, piece[0], piece[1], piece[2])) built.insert(piece);
    } else {
      built.erase(piece);
      if (!stands_near(built, piece[0], piece[1])) built.insert(piece);
    }
  }
  vector<vector<int>> answer;
  answer.reserve(built.size());
  for (const auto& [x, y, kind] : built) answer.push_back({x, y, kind});
  return answer;
}
