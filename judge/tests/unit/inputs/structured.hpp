#pragma once

#include "tests/unit/inputs/stated.hpp"

namespace judge::tests {

struct Structured {
  const char* name;
  const char* parameters;
  const char* inputs;

  [[nodiscard]] Problem problem() const { return stated(parameters, inputs); }
};

// clang-format off
/// Between them, these have every kind of node. Their limits are low, to keep the tests quick.
inline const std::vector<Structured> structured_problems{
  {"Parking", "vector<int> fees, vector<string> log", R"j(
    "fees": {"row": {"free": {"range": [1, 1439]}, "base": {"range": [0, 100000]}}},
    "log": {"lengths": [[1, 200]], "format": "{at} {car} {way}", "sorted": "ascending", "by": "at", "distinct": ["at", "car"],
            "fields": {"at": {"time": "HH:MM"}, "car": {"range": [0, 9999], "digits": 4}, "way": {"choices": ["IN", "OUT"]}},
            "relations": ["not (at == '23:59' and way == 'IN')"]})j"},
  {"Gates", "vector<string> log", R"j(
    "log": {"lengths": [[1, 200]], "format": "{at} {car} {way}", "sorted": "ascending", "by": "at",
            "fields": {"at": {"time": "HH:MM"}, "car": {"range": [0, 99]}, "way": {"choices": ["IN", "OUT"]}},
            "turns": {"field": "way", "per": "car", "values": ["IN", "OUT"]}})j"},
  {"Terms", "string today, vector<string> terms, vector<string> items", R"j(
    "today": {"time": "YYYY.MM.DD", "month_days": 28, "range": ["2000.01.01", "2022.12.28"]},
    "terms": {"lengths": [[1, 20]], "format": "{kind} {months}", "distinct": "kind",
              "fields": {"kind": {"lengths": [1], "alphabet": "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}, "months": {"range": [1, 100]}}},
    "items": {"lengths": [[1, 100]], "format": "{day} {kind}",
              "fields": {"day": {"time": "YYYY.MM.DD", "month_days": 28, "range": ["2000.01.01", "today"]}, "kind": {"from": "terms[i].kind"}}})j"},
  {"Queries", "vector<string> asked", R"j(
    "asked": {"lengths": [[1, 300]], "format": "{tool} and {job} {score}",
              "fields": {"tool": {"choices": ["cpp", "java", "-"]}, "job": {"choices": ["back", "front", "-"]}, "score": {"range": [1, 100000]}}})j"},
  {"Wires", "int n, vector<vector<int>> wires", R"j(
    "n": {"range": [2, 300]}, "wires": {"tree": {"nodes": [1, "n"], "ends": "ascending"}})j"},
  {"Matches", "int n, vector<vector<int>> wins", R"j(
    "n": {"range": [1, 30]}, "wins": {"lengths": [[1, 400]], "graph": {"nodes": [1, "n"], "directed": true, "acyclic": true}})j"},
  {"Networks", "int n, vector<vector<int>> links", R"j(
    "n": {"range": [1, 30]}, "links": {"graph": {"nodes": [0, "n - 1"], "as": "matrix", "diagonal": 1}})j"},
  {"Islands", "int n, vector<vector<int>> costs", R"j(
    "n": {"range": [1, 25]},
    "costs": {"lengths": [[0, "n * (n - 1) / 2"]], "graph": {"nodes": [0, "n - 1"], "connected": true, "weights": [[1, 1000]]}})j"},
  {"Reports", "vector<string> ids, vector<string> reports, int k", R"j(
    "ids": {"lengths": [[2, 50], [1, 10]], "alphabet": "abcdefghij", "distinct": true},
    "reports": {"lengths": [[1, 300]], "format": "{by} {about}", "fields": {"by": {"from": "ids"}, "about": {"from": "ids"}}, "relations": ["by != about"]},
    "k": {"range": [1, 200]})j"},
  {"Sellers", "vector<string> staff, vector<string> bosses, vector<string> sellers, vector<int> sold", R"j(
    "staff": {"lengths": [[1, 100], [1, 10]], "alphabet": "abcdefghij", "distinct": true},
    "bosses": {"lengths": ["staff"], "either": [{"choices": ["-"]}, {"from": "staff", "earlier": true}]},
    "sellers": {"lengths": [[1, 200]], "from": "staff"}, "sold": {"lengths": ["sellers"], "range": [1, 100]})j"},
  {"Maze", "vector<vector<int>> map", R"j(
    "map": {"lengths": [[1, 20], [1, 20]], "range": [0, 1], "grid": {"wall": 0, "fixed": [[0, 0, 1], [-1, -1, 1]]},
            "relations": ["len(map) * len(map[0]) > 1"]})j"},
  {"Lever", "vector<string> maze", R"j(
    "maze": {"lengths": [[3, 20], [3, 20]], "alphabet": "OXSLE", "grid": {"wall": "X", "counts": {"S": 1, "E": 1, "L": 1}, "path": ["S", "L", "E"]}})j"},
  {"Track", "vector<vector<int>> board", R"j(
    "board": {"lengths": [[3, 21]], "range": [0, 1], "grid": {"square": true, "wall": 1, "path": [[0, 0], [-1, -1]]}})j"},
  {"Rooms", "vector<vector<string>> rooms", R"j("rooms": {"lengths": [5, 5, 5], "alphabet": "POX", "grid": {"wall": "X"}})j"},
  {"Formula", "string formula", R"j(
    "formula": {"lengths": [[3, 100]], "pieces": {"range": [0, 999]}, "count": [2, 50], "separator": {"choices": ["+", "-", "*"]}})j"},
  {"Darts", "string throws", R"j(
    "throws": {"count": 3, "pieces": {"format": "{score}{area}{prize}",
      "fields": {"score": {"range": [0, 10]}, "area": {"choices": ["S", "D", "T"]}, "prize": {"choices": ["", "*", "#"]}}}})j"},
  {"Cameras", "vector<vector<int>> routes", R"j(
    "routes": {"lengths": [[1, 200]], "row": {"enter": {"range": [-30000, 30000]}, "leave": {"range": ["enter", 30000]}}})j"},
  {"Menus", "vector<string> orders, vector<int> courses", R"j(
    "orders": {"lengths": [[2, 20], [2, 10]], "alphabet": "ABCDEFGHIJKL", "items": {"distinct": true}},
    "courses": {"lengths": [[1, 10]], "range": [2, 10], "distinct": true, "sorted": "ascending"})j"},
  {"Roads", "int n, vector<vector<int>> roads, int k", R"j(
    "n": {"range": [1, 50]}, "k": {"range": [1, 500000]},
    "roads": {"lengths": [[1, 200]], "graph": {"nodes": [1, "n"], "connected": true, "repeats": true, "weights": [[1, 10000]]}})j"},
  {"Sheep", "vector<int> animals, vector<vector<int>> edges", R"j(
    "animals": {"lengths": [[2, 17]], "range": [0, 1], "relations": ["animals[0] == 0"]},
    "edges": {"tree": {"nodes": [0, "len(animals) - 1"], "root": 0, "children": 2, "ends": "parent first"}})j"},
  {"Parents", "vector<int> parents", R"j(
    "parents": {"lengths": [[1, 200]], "tree": {"nodes": [0, "len(parents) - 1"], "as": "parents"}})j"},
  {"Forest", "int n, vector<vector<int>> edges", R"j(
    "n": {"range": [1, 100]}, "edges": {"lengths": [[0, 99]], "graph": {"nodes": [1, "n"], "acyclic": true}})j"},
  {"Flights", "int n, vector<vector<int>> flights", R"j(
    "n": {"range": [1, 12]}, "flights": {"lengths": [[1, 144]], "graph": {"nodes": [1, "n"], "directed": true, "loops": true}})j"},
  {"Trails", "int n, vector<int> gates, vector<int> peaks", R"j(
    "n": {"range": [2, 400]}, "gates": {"lengths": [[1, "n - 1"]], "range": [1, "n"], "distinct": true},
    "peaks": {"lengths": [[1, "min(n - len(gates), 1)"]], "range": [1, "n"], "distinct": true, "relations": ["peaks[i] not in gates"]})j"},
  {"Runners", "vector<string> started, vector<string> finished", R"j(
    "started": {"lengths": [[1, 200], [1, 20]], "alphabet": "abc"}, "finished": {"lengths": ["len(started) - 1"], "sample_of": "started"})j"},
  {"Arrows", "int n, vector<int> hits", R"j("n": {"range": [1, 10]}, "hits": {"lengths": [11], "range": [0, "n"], "sum": "n"})j"},
  {"Boxes", "vector<int> order, long long k", R"j("order": {"lengths": [[1, 200]], "permutation": 1}, "k": {"range": [1, "min(factorial(len(order)), 10**9)"]})j"},
  {"Triangle", "vector<vector<int>> rows", R"j("rows": {"lengths": [[1, 30], "i + 1"], "range": [0, 9999]})j"},
  {"Stays", "vector<vector<string>> stays", R"j(
    "stays": {"lengths": [[1, 100]], "row": {"start": {"time": "HH:MM"}, "end": {"time": "HH:MM", "range": ["start + 1", "23:59"]}}})j"},
  {"Commands", "vector<string> commands", R"j(
    "commands": {"lengths": [[1, 200]], "format": ["I {n}", "D 1", "D -1"], "fields": {"n": {"range": [-99, 99]}}})j"},
  {"Skills", "vector<vector<int>> board, vector<vector<int>> skills", R"j(
    "board": {"lengths": [[1, 20], [1, 20]], "range": [1, 1000], "rectangular": true},
    "skills": {"lengths": [[1, 200]], "row": {"top": {"range": [0, 999]}, "bottom": {"range": [0, 999]}, "left": {"range": [0, "len(board[0]) - 1"]}},
               "relations": ["skills[i][0] <= skills[i][1] < len(board)"]})j"},
  {"Neighbours", "vector<int> a, vector<double> x", R"j(
    "a": {"lengths": [[1, 200]], "range": [1, 4], "relations": ["a[i] != a[i + 1]"]}, "x": {"lengths": [2], "range": [-1, 1e9]})j"},
  {"Squares", "int n, vector<int> a", R"j(
    "n": {"range": [1, 15]}, "a": {"lengths": [[1, 100000]], "range": [1, 9], "relations": ["len(a) <= n * n"]})j"},
  {"Mixed", "vector<vector<int>> q", R"j(
    "q": {"lengths": [[1, 99]], "either": [{"row": {"kind": {"choices": [1]}, "x": {"range": [5, 9]}}}, {"lengths": [3], "range": [2, 4]}]})j"},
};
// clang-format on

inline Problem structured(std::string_view name) {
  return std::ranges::find(structured_problems, name, &Structured::name)->problem();
}

}  // namespace judge::tests
