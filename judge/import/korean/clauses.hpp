// Cuts a statement's lines into sentences and clauses, with one spelling for each sign.
#pragma once

#include "text/text.hpp"

namespace judge {

/// In bytes. A longer one is not read.
constexpr std::size_t longest_clause = 600;

std::string with_usual_signs(std::string_view line);
std::vector<std::size_t> word_starts(std::string_view text);
/// Its words without their particles.
Words stems_of(std::string_view text);
/// Without their full stops.
Words sentences_of(std::string_view line);
/// A condition in parentheses becomes a clause of its own, and a mere gloss is dropped.
/// "표(board)" becomes "board", if that is one of the parameters' `names`.
Words clauses_of(std::string_view sentence, const Words& names);
/// "a는 정수, b는 문자입니다" has two, which share one verb.
Words statements_of(std::string_view clause);
/// Reads 109 as 10^9 and 231 as 2^31, as where pasting has flattened a superscript.
std::string with_powers_restored(std::string_view line);

}  // namespace judge
