#include "import/korean/phrase.hpp"

#include <algorithm>
#include <cctype>

namespace judge {
namespace {

constexpr std::int64_t greatest_integer = 1'000'000'000'000'000'000;
constexpr __int128 too_large = greatest_integer + 1;

bool starts_with_digit(std::string_view text) {
  return !text.empty() && text[0] >= '0' && text[0] <= '9';
}

/// How many bytes of `text` spell `word`; 0 if they do not.
std::size_t spelled_length(std::string_view text, std::string_view word) {
  std::size_t at = 0;
  for (const char byte : word) {
    if (byte == '_' && word.size() > 1) {
      if (at < text.size() && text[at] != ' ') return 0;
      continue;
    }
    while (at > 0 && at < text.size() && text[at] == ' ') ++at;
    if (at == text.size() || text[at] != byte) return 0;
    ++at;
  }
  return at;
}

template <class Test>
bool any_choice(Choices choices, Test test) {
  while (!choices.empty()) {
    const auto word = choices.substr(0, choices.find('|'));
    if (test(word)) return true;
    choices.remove_prefix(std::min(word.size() + 1, choices.size()));
  }
  return false;
}

/// Whether a word stands in `text` so that `accept` likes the offset of its end.
template <class Test>
bool any_occurrence(std::string_view text, Choices choices, Test accept) {
  return any_choice(choices, [&](std::string_view word) {
    for (auto at = text.find(word[0]); at < text.size(); at = text.find(word[0], at + 1)) {
      const auto length = spelled_length(text.substr(at), word);
      if (length > 0 && accept(at + length)) return true;
    }
    return false;
  });
}

}  // namespace

std::string lowered(std::string text) {
  for (auto& letter : text)
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return text;
}

bool has_name(std::string_view text, std::string_view name) {
  const auto is_in_name = [&](std::size_t at) {
    return at < text.size() &&
           (std::isalnum(static_cast<unsigned char>(text[at])) != 0 || text[at] == '_');
  };
  for (auto at = text.find(name); at < text.size(); at = text.find(name, at + 1)) {
    if (!is_in_name(at - 1) && !is_in_name(at + name.size())) return true;
  }
  return false;
}

bool is_one_of(std::string_view text, Choices choices) {
  Phrase phrase(text);
  return phrase.accept(choices) && phrase.at_end();
}

bool mentions(std::string_view text, Choices choices) {
  return any_occurrence(text, choices, [](std::size_t) { return true; });
}

bool ends_with_one_of(std::string_view text, Choices choices) {
  text = trim(text);
  return any_occurrence(text, choices, [&](std::size_t end) { return end == text.size(); });
}

bool Phrase::accept(Choices choices) {
  std::size_t longest = 0;
  any_choice(choices, [&](std::string_view word) {
    longest = std::max(longest, spelled_length(rest_, word));
    return false;
  });
  skip(longest);
  return longest > 0;
}

bool Phrase::accept_all(Choices choices) {
  bool any = false;
  while (accept(choices)) any = true;
  return any;
}

std::string_view Phrase::name() {
  if (starts_with_digit(rest_)) return {};
  const auto is_in_name = [](unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_'; };
  const auto found = rest_.substr(0, std::ranges::find_if_not(rest_, is_in_name) - rest_.begin());
  skip(found.size());
  return found;
}

std::optional<__int128> Phrase::power() {
  if (!starts_with_digit(rest_)) return std::nullopt;
  __int128 value = 0;
  const auto starts_a_group = [&] {
    return rest_.size() >= 4 && (rest_[0] == ',' || rest_[0] == '\'') &&
           rest_.substr(1, 4).find_first_not_of("0123456789") >= 3 &&
           !starts_with_digit(rest_.substr(4));
  };
  for (; starts_with_digit(rest_) || starts_a_group(); rest_.remove_prefix(1)) {
    if (starts_with_digit(rest_)) value = std::min((value * 10) + (rest_[0] - '0'), too_large);
  }
  skip(0);
  auto ahead = *this;
  if (!ahead.accept("^") || !starts_with_digit(ahead.rest_)) return value;
  *this = ahead;
  int exponent = 0;
  for (; starts_with_digit(rest_); rest_.remove_prefix(1))
    exponent = std::min((exponent * 10) + (rest_[0] - '0'), 99);
  skip(0);
  __int128 raised = 1;
  for (; exponent > 0; --exponent) raised = std::min(raised * value, too_large);
  return raised;
}

std::optional<std::int64_t> Phrase::integer() {
  auto ahead = *this;
  const bool negative = ahead.accept("-");
  auto value = ahead.power();
  if (!value) return std::nullopt;
  if (auto product = ahead; product.accept("*|x|X")) {
    // 30 x 30 is the size of a grid, and no product.
    if (const auto factor = product.power();
        factor && *factor > *value * 10 && *factor % 1000 == 0) {
      value = std::min(*value * *factor, too_large);
      ahead = product;
    }
  }
  // 만 is ten thousand, but also "only".
  if (!ahead.sees("만으로|만존재|만주어|만있|만포함|만가|만사용|만들어|만큼")) {
    for (const auto& [word, factor] :
         {std::pair{"백", 100}, {"천", 1000}, {"만", 10'000}, {"억", 100'000'000}}) {
      if (ahead.accept(word)) value = std::min(*value * factor, too_large);
    }
  }
  if (*value > greatest_integer) return std::nullopt;
  *this = ahead;
  return static_cast<std::int64_t>(negative ? -*value : *value);
}

std::optional<std::string> Phrase::quoted() {
  if (!rest_.starts_with('"') && !rest_.starts_with('\'')) return std::nullopt;
  const auto close = rest_.find(rest_[0], 1);
  if (close == std::string_view::npos) return std::nullopt;
  std::string text(rest_.substr(1, close - 1));
  skip(close + 1);
  return text;
}

}  // namespace judge
