// Reads a list of the letters, words or numbers that a subject may hold.
#pragma once

#include "import/facts/facts.hpp"
#include "import/korean/phrase.hpp"

namespace judge {

/// "알파벳 소문자와 공백으로 이루어진", or `"left" 또는 "right"`, or "0과 1로만". If it returns
/// false, the phrase and the facts are to be thrown away.
bool read_listing(Phrase& phrase, const Subject& subject, Facts& facts);

/// The digits, small letters and capitals, each if `strings` has one, and their other characters.
Words letters_like(const Words& strings);

}  // namespace judge
