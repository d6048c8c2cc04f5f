#include "model/problem.hpp"

namespace judge {

std::string lesson_number_in(std::string_view text) {
  constexpr std::string_view before_number = "/lessons/";
  const auto at = text.find(before_number);
  const auto rest = at == std::string_view::npos ? "" : text.substr(at + before_number.size());
  return std::string(rest.substr(0, rest.find_first_not_of("0123456789")));
}

ProblemLabel Problem::label() const {
  const auto lesson = lesson_number_in(link);
  return {lesson.empty() ? root.filename().string() : lesson, title, signature,
          !page_cases.empty()};
}

}  // namespace judge
