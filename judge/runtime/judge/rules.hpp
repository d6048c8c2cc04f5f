// Included by a problem's cases/rules.cpp, which defines any of these in namespace `rules`.
// INPUT stands for the parameters of `solution`, and ANSWER for its return type.
//
//   std::string validate(INPUT)                   why the input is invalid, or ""
//   void enumerate(const judge::Emit<INPUT>&)     every valid input, smallest first
//   std::tuple<INPUT> generate(judge::Random&, int size)
//   std::vector<std::string> classify(INPUT)      the classes that the input belongs to
//   judge::Finding check(INPUT, ANSWER expected, ANSWER actual)
//   judge::Board explain(INPUT, ANSWER expected)
//   judge::Board contrast(INPUT, ANSWER expected, ANSWER actual)
#pragma once

#include <functional>
#include <string>
#include <tuple>
#include <vector>

#include "explanation.hpp"
#include "random.hpp"

namespace judge {

template <class... Input>
using Emit = std::function<void(const Input&...)>;

}  // namespace judge
