// No move leaves the table, a row always remains, only a deleted row is restored, and the moves add
// up to at most 1,000,000.
#include <algorithm>
#include <array>
#include <judge/rules.hpp>
#include <judge/say.hpp>
#include <string>
#include <tuple>
#include <vector>

using namespace std;

namespace rules {
namespace {

/// Follows only positions among the remaining rows, which is enough to know what is allowed.
struct Table {
  int rows;
  int selected;
  int steps_left = 1'000'000;
  vector<int> deleted{};

  void run(const string& command) {
    if (command == "C") {
      deleted.push_back(selected);
      --rows;
      selected = min(selected, rows - 1);
    } else if (command == "Z") {
      if (deleted.back() <= selected) ++selected;
      deleted.pop_back();
      ++rows;
    } else {
      const int steps = stoi(command.substr(2));
      selected += command[0] == 'U' ? -steps : steps;
      steps_left -= steps;
    }
  }
};

}  // namespace

string validate(int n, int k, const vector<string>& cmd) {
  Table table{n, k};
  for (const string& command : cmd) {
    if (command == "Z" && table.deleted.empty()) return say("Z comes when no row is deleted");
    table.run(command);
    if (table.rows == 0) return say("the last remaining row is deleted");
    if (table.selected < 0 || table.selected >= table.rows)
      return say("{command} leaves the table", command);
    if (table.steps_left < 0) return say("the moves add up to more than 1,000,000");
  }
  return "";
}

tuple<int, int, vector<string>> generate(judge::Random& random, int size) {
  // Of ten commands, this many delete, and this many restore.
  const auto style = random.below(3);
  const int deletes = array{3, 6, 4}[style];
  const int restores = array{3, 1, 2}[style];
  const int n = clamp(size, 5, 1'000'000);
  const int k = style == 2 ? (n - 1) * random.between(0, 1) : random.between(0, n - 1);
  const int count = min(size, 200'000);
  Table table{n, k};
  vector<string> cmd;
  while (ssize(cmd) < count) {
    const int roll = random.below(10);
    const bool up =
        table.selected == table.rows - 1 || (table.selected > 0 && random.below(2) == 0);
    const int room = up ? table.selected : table.rows - 1 - table.selected;
    const int farthest =
        min({room, 300'000, 2 * (table.steps_left / (count - static_cast<int>(cmd.size()))),
             table.steps_left});
    if (roll >= deletes + restores && farthest > 0) {
      cmd.push_back((up ? "U " : "D ") + to_string(random.between(1, farthest)));
    } else {
      const bool restore = table.rows == 1 || (roll < restores && !table.deleted.empty());
      cmd.emplace_back(restore ? "Z" : "C");
    }
    table.run(cmd.back());
  }
  return {n, k, cmd};
}

}  // namespace rules
