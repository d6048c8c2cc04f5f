// Tells the sentences that restrict the input from those that only explain. In doubt, one
// restricts.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace judge {

/// Whether it has a number or a word with which a restriction is made.
bool has_a_cue(std::string_view text);
/// Whether it holds something to a least or a most.
bool has_a_bound(std::string_view text);
/// Whether it guarantees something, as in "… is never given".
bool makes_a_promise(std::string_view text);
/// Whether its verb is negated.
bool denies(std::string_view clause);
/// Whether it says that something may occur.
bool is_a_permission(std::string_view clause);
bool gives_a_reason(std::string_view clause);
/// Whether it begins with "that is".
bool restates(std::string_view text);
bool is_an_example(std::string_view sentence);
/// Whether it tells what to return or to do.
bool is_an_instruction(std::string_view sentence);
/// Whether its subject is the answer.
bool is_about_the_answer(std::string_view sentence);
/// The 0 of "답이 0인 경우는 주어지지 않습니다".
std::optional<std::int64_t> excluded_answer(std::string_view sentence);
/// Whether all of the sentence is what something "means".
bool is_one_meaning(std::string_view sentence);
/// Whether the clause says what a value means, what may happen, or how to treat it.
bool only_explains(std::string_view clause);
/// The same, or it is a definition or a rule of the story, as its verb shows.
bool constrains_nothing(std::string_view clause, bool names_the_input);
/// Whether it says that the answer may come in any order.
bool frees_the_order(std::string_view sentence);
/// Whether it says in which order the answer comes.
bool fixes_the_order(std::string_view sentence);

}  // namespace judge
