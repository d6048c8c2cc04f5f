#pragma once

#include "inputs/validity.hpp"
#include "store/problem_file.hpp"
#include "syntax/literal.hpp"
#include "text/format.hpp"

namespace judge::tests {

/// A problem with these parameters, and these members in its `inputs`.
inline Problem stated(const std::string& parameters, const std::string& inputs) {
  return parse_problem(
      fmt::format(R"j({{"signature": "int solution({})", "inputs": {{{}}}}})j", parameters, inputs),
      "problem.json", "");
}

inline List arguments(const std::string& text) {
  return parse_literal(text).value_or(Value{}).get<List>();
}

/// Empty if the input is valid.
inline std::string objection_to(const Problem& problem, const List& input) {
  return violation(problem.signature, problem.constraints, input).value_or("").english();
}

/// Between them, these have every form of constraint.
inline std::vector<Problem> problems_of_every_form() {
  return {
      stated(
          "int k, vector<int> a",
          R"j("k": {"range": [1, "len(a)"]}, "a": {"lengths": [[1, 3000]], "range": [0, "len(a) - 1"], "distinct": true})j"),
      stated(
          "int a, int b, int c",
          R"j("a": {"range": [-9, 1000]}, "b": {"range": ["a + 1", 1000]}, "c": {"range": [0, 1000], "relations": ["c > b", "c % 10 == 0"]})j"),
      stated(
          "int n, vector<vector<int>> e",
          R"j("n": {"range": [1, 2000]}, "e": {"lengths": ["n - 1", 3], "columns": [[1, "n"], [1, "n"], [5, 9]], "distinct": true, "relations": ["e[i][0] != e[i][1]"]})j"),
      stated(
          "vector<int> a, vector<vector<int>> q",
          R"j("a": {"lengths": [[1, 900]], "range": [-5, 99], "sorted": "descending"}, "q": {"lengths": [[1, 500], 2], "range": [0, "len(a) - 1"], "relations": ["q[i][0] < q[i][1]"]})j"),
      stated(
          "vector<string> g, int x, string way",
          R"j("g": {"lengths": [[2, 40], [1, 30]], "alphabet": ".#", "rectangular": true}, "x": {"range": [0, "len(g[i]) - 1"]}, "way": {"choices": ["left", "up"]})j"),
      stated(
          "string s, int m",
          R"j("s": {"lengths": [[1, 999]], "alphabet": "0123456789", "leading_zero": "alone", "relations": ["len(s) % m == 0"]}, "m": {"range": [2, "len(s) - 1"]})j"),
      stated(
          "vector<int> a, vector<vector<bool>> b",
          R"j("a": {"lengths": [[1, 9]], "choices": [2, 3, 50], "distinct": true}, "b": {"lengths": [[1, 20], [1, 20]], "rectangular": true, "relations": ["len(b[i]) == len(b)"]})j"),
      stated(
          "vector<string> w, vector<double> x",
          R"j("w": {"lengths": [[1, 800], [1, 6]], "alphabet": "ab가d", "distinct": true, "sorted": "ascending"}, "x": {"lengths": ["w"], "range": [-1, 1]})j")};
}

}  // namespace judge::tests
