// Tells the sentences that restrict the input from those that only explain. In doubt, one
// restricts.
#pragma once

#include <string_view>

namespace judge {

/// Whether it has a number or a word with which a restriction is made.
bool has_a_cue(std::string_view text);
/// Whether it guarantees something, as in "… is never given".
bool makes_a_promise(std::string_view text);
bool is_an_example(std::string_view sentence);
/// Whether the whole sentence is about the answer.
bool is_an_instruction(std::string_view sentence);
/// Whether all of the sentence is what something "means".
bool is_one_meaning(std::string_view sentence);
/// Whether the clause says what a value means, what may happen, or how to treat it.
bool only_explains(std::string_view clause);
/// Whether it says that the answer may come in any order.
bool frees_the_order(std::string_view sentence);

}  // namespace judge
