#include "inputs/hints.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstdlib>

#include "inputs/model.hpp"

namespace judge {
namespace {

constexpr std::size_t most_hints = 400;
constexpr std::size_t longest_hint = 64;

/// For `1'000`, `1_000L`, `0x3f` and `1e9`.
std::optional<std::int64_t> literal_number(std::string_view token) {
  std::string digits(token.substr(0, longest_hint));
  std::erase_if(digits, [](char byte) { return byte == '_' || byte == '\''; });
  const auto number = std::strtold(digits.c_str(), nullptr);
  if (number > 9e18L || number != std::floor(number)) return std::nullopt;
  return static_cast<std::int64_t>(number);
}

}  // namespace

Hints::Hints(const Problem& problem) {
  if (const auto& model = problem.constraints.model) {
    for (const auto& alphabet : model->alphabets) words_.push_back({&alphabet, {}});
  }
  add_value({problem.words});
}

void Hints::add_number(std::int64_t number) {
  const auto place = std::ranges::lower_bound(numbers_, number);
  if (numbers_.size() < most_hints && (place == numbers_.end() || *place != number))
    numbers_.insert(place, number);
}

void Hints::add_word(std::string_view word) {
  if (word.empty() || word.size() > longest_hint) return;
  for (auto& [alphabet, words] : words_) {
    auto letters = words.size() < most_hints ? alphabet->letters_of(word) : std::nullopt;
    if (letters && std::ranges::count(words, *letters) == 0) words.push_back(std::move(*letters));
  }
}

void Hints::add_text(std::string_view text) {
  add_word(text);
  const auto is_break = [](unsigned char byte) { return byte < 0x80 && std::isalnum(byte) == 0; };
  for (text = text.substr(0, 4 * longest_hint); !text.empty();) {
    const auto word = text.substr(0, std::ranges::find_if(text, is_break) - text.begin());
    add_word(word);
    if (!word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos) {
      if (const auto number = literal_number(word)) add_number(*number);
    }
    text.remove_prefix(std::min(word.size() + 1, text.size()));
  }
}

void Hints::add_value(const Value& value) {
  if (const auto* number = value.as<std::int64_t>()) add_number(*number);
  if (const auto* text = value.as<std::string>()) add_text(*text);
  if (const auto* list = value.as<List>()) {
    for (const auto& item : std::span(*list).first(std::min(list->size(), most_hints)))
      add_value(item);
  }
}

void Hints::add_examples(std::span<const Case> cases) {
  for (const auto& stored : cases) {
    if (!stored.has_tag(Case::example_tag) || stored.large) continue;
    for (const auto& argument : *stored.input) add_value(argument);
    if (stored.expected->as<std::string>() != nullptr) add_value(*stored.expected);
  }
}

std::string Hints::text() const {
  std::string text;
  for (const auto number : numbers_) text += fmt::format("{},", number);
  for (const auto& [alphabet, words] : words_) {
    for (const auto& word : words) {
      for (const auto letter : word) text += (*alphabet)[letter];
      text += '\n';
    }
  }
  return text;
}

void Hints::add_source(std::string_view text, const Syntax& syntax) {
  const Tokens tokens(text, syntax);
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const auto token = tokens[at];
    // A directive may define a constant.
    if (tokens.kind(at) == TokenKind::directive && token.starts_with("#define"))
      add_source(token.substr(1), {});
    if (tokens.kind(at) == TokenKind::quoted && token.size() > 2)
      add_text(token.substr(1, token.size() - 2));
    if (tokens.kind(at) != TokenKind::number) continue;
    if (const auto number = literal_number(token)) add_number(*number);
    if (const auto number = literal_number(token); number && tokens[at - 1] == "-")
      add_number(-*number);
  }
}

std::span<const std::int64_t> Hints::numbers_in(Integers range) const {
  return {std::ranges::lower_bound(numbers_, range.least),
          std::ranges::upper_bound(numbers_, range.most)};
}

std::span<const Letters> Hints::words_in(const Alphabet& alphabet) const {
  for (const auto& [known, words] : words_) {
    if (known == &alphabet) return words;
  }
  return {};
}

}  // namespace judge
