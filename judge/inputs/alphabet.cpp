#include "inputs/alphabet.hpp"

#include <algorithm>

#include "model/value.hpp"
#include "text/format.hpp"

namespace judge {

Alphabet::Alphabet(std::string_view text) : letters_(characters(text)) {
  for (const auto& letter : letters_) {
    if (letter.size() == 1) has_byte_.at(static_cast<unsigned char>(letter[0])) = true;
    is_ascii_ &= letter.size() == 1;
  }
}

std::optional<Letters> Alphabet::letters_of(std::string_view text) const {
  Letters found;
  for (const auto& character : characters(text)) {
    const auto letter = std::ranges::find(letters_, character);
    if (letter == letters_.end()) return std::nullopt;
    found.push_back(static_cast<std::int32_t>(letter - letters_.begin()));
  }
  return found;
}

std::optional<std::string> Alphabet::stranger_in(std::string_view text) const {
  if (std::ranges::all_of(text, [&](unsigned char byte) { return has_byte_[byte]; }))
    return std::nullopt;
  for (auto& character : characters(text)) {
    if (std::ranges::find(letters_, character) == letters_.end()) return std::move(character);
  }
  return std::nullopt;
}

std::string Alphabet::brief() const {
  auto text = join(letters_, "");
  for (const std::string_view run :
       {"abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789"})
    text = replace_all(text, run, fmt::format("{}-{}", run.front(), run.back()));
  return quote(text);
}

}  // namespace judge
