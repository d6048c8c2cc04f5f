// Single cases, and lists of them, for the terminal.
#pragma once

#include "model/results.hpp"
#include "report/screen.hpp"

namespace judge::report {

/// How much to show of what a call printed.
enum class ShownPrints : std::uint8_t { few, all, flood };

/// "92341 주차 요금 계산"
std::string problem_heading(const ProblemLabel& problem);
/// Says which problem a result is of.
std::string problem_line(const ProblemLabel& problem, const Screen& screen);
/// "Note: …", in Korean too if the note is one of the judge's own.
Message note_of(const Case& stored);
/// The input, in a line or two.
std::string input_text(const Case& shown, const Signature& signature, const Screen& screen);
/// Its mark, name, verdict, time and memory.
std::string case_line(const CaseResult& result, const Screen& screen, std::size_t name_width = 0);
/// The input, the scoreboard or both answers, the broken rule, the note, and what was printed.
std::string failure_text(const CaseResult& result, const Signature& signature, const Screen& screen,
                         ShownPrints prints = ShownPrints::few);
std::string prints_text(const Message& output, ShownPrints prints, const Screen& screen);
/// The answer to one input, and why.
std::string explanation_text(const Case& solved, const ShownBoard& board,
                             const Signature& signature, const Screen& screen);

std::string case_list_text(const std::vector<Case>& cases, const Screen& screen);
std::string case_check_text(const std::vector<CaseCheck>& checks, const Screen& screen);

}  // namespace judge::report
