#include "import/korean/listings.hpp"

#include <algorithm>
#include <cctype>
#include <set>

#include "import/korean/vocabulary.hpp"

namespace judge {
namespace {

constexpr std::string_view small_letters = "abcdefghijklmnopqrstuvwxyz";
constexpr std::string_view capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::string_view digits = "0123456789";

/// "0부터 9까지의 숫자", "1과 9 사이의 자연수", 'a'~'e'.
std::optional<std::string> read_span_of_letters(Phrase& phrase) {
  auto ahead = phrase;
  const auto read_end = [&]() -> char {
    auto text = ahead.quoted().value_or("");
    if (const auto digit = text.empty() ? ahead.integer() : std::nullopt)
      text = std::to_string(*digit);
    if (text.empty()) text = ahead.name();
    return text.size() == 1 ? text[0] : '\0';
  };
  const auto first = read_end();
  const bool needs_between = ahead.accept("과|와");
  if (!needs_between && !ahead.accept("부터|에서|~|-|이상")) return std::nullopt;
  const auto last = read_end();
  if (first <= ' ' || first >= last || (!ahead.accept("사이") && needs_between))
    return std::nullopt;
  ahead.accept_all("까지|이하|중|의|인|숫자|정수|자연수|알파벳|소문자|대문자|문자");
  phrase = ahead;
  std::string letters;
  for (int letter = static_cast<unsigned char>(first); letter <= last; ++letter)
    letters += static_cast<char>(letter);
  return letters;
}

std::optional<std::string> read_class_of_letters(Phrase& phrase) {
  if (auto span = read_span_of_letters(phrase)) return span;
  auto ahead = phrase;
  const bool is_latin = ahead.accept_all("알파벳|영문자|영문|영어|영");
  std::string letters;
  if (ahead.accept("소문자")) {
    letters = small_letters;
  } else if (ahead.accept("대문자")) {
    letters = capitals;
  } else if (ahead.accept("대소문자|대/소문자|대,소문자|대·소문자") || is_latin) {
    letters = std::string(small_letters).append(capitals);
  } else if (ahead.accept("한자리자연수")) {
    letters = digits.substr(1);
  } else if (ahead.accept("숫자|한자리정수|한자리숫자")) {
    letters = digits;
  } else if (ahead.accept("소괄호")) {
    letters = "()";
  } else if (ahead.accept("중괄호")) {
    letters = "{}";
  } else if (ahead.accept("대괄호")) {
    letters = "[]";
  } else if (ahead.accept("공백문자|공백|띄어쓰기|스페이스")) {
    letters = " ";
  } else {
    return std::nullopt;
  }
  ahead.accept_all("알파벳|들");
  phrase = ahead;
  return letters;
}

struct Listing {
  Words words;          ///< Quoted or bare.
  std::string letters;  ///< From classes such as "소문자".
  bool has_unnamed_signs = false;
};

bool read_entry(Phrase& phrase, Listing& listing) {
  auto ahead = phrase;
  const auto letters = read_class_of_letters(ahead);
  if (!letters) ahead.accept("문자열|문자|특수문자|기호|부호|빼기|더하기");
  auto word = ahead.quoted();
  if (auto digit = ahead; !word && letters == digits && !read_span_of_letters(digit)) {
    if (const auto number = ahead.integer()) word = std::to_string(*number);
  }
  if (word) {
    // In "대문자 'A', 'B'" the class only describes what follows.
    if (letters && !contains(*letters, *word)) return false;
    listing.words.push_back(*word);
  } else if (auto span = letters ? read_span_of_letters(ahead) : std::nullopt; letters) {
    listing.letters += span.value_or(*letters);
  } else if (ahead = phrase; ahead.accept("특수문자")) {
    listing.has_unnamed_signs = true;
  } else if (const auto digit = ahead.integer(); digit && *digit >= 0 && *digit <= 9) {
    listing.words.push_back(std::to_string(*digit));
  } else if (const auto name = ahead.name(); !digit && !name.empty()) {
    listing.words.emplace_back(name);
  } else if (ahead = phrase; ahead.sees("-|+|*|#|.|_|/|?") && !listing.words.empty()) {
    listing.words.emplace_back(ahead.rest().substr(0, 1));
    ahead.skip(1);
  } else {
    return false;
  }
  phrase = ahead;
  return true;
}

/// Passes the words after the last entry, and tells whether they say "is made of".
bool read_listing_end(Phrase& phrase) {
  auto counted = phrase;
  counted.accept("의");
  if ((counted.integer() || counted.accept("두|세|네|다섯")) &&
      counted.accept("개의|가지|가지의|종류의"))
    phrase = counted;
  if (phrase.accept(
          "이외에문자는주어지지않|이외의문자는주어지지않|외의문자는주어지지않|이외의문자는없"))
    return true;
  phrase.accept_all("문자열|문자|의값|들");
  if (phrase.accept(vocabulary::one_of)) {
    phrase.accept("로이루어|로구성");
    return false;
  }
  auto ahead = phrase;
  const bool is_only = ahead.accept("만|로만|으로만|만으로|만을|로만으로|으로만으로");
  ahead.accept("로|으로");
  if (is_only && ahead.sees("주어")) {
    phrase = ahead;
    return false;
  }
  if (!ahead.accept(is_only ? vocabulary::made_of : "이루어|이뤄|구성|된|되어")) return false;
  phrase = ahead;
  return true;
}

template <class Read>
int read_entries(Phrase& phrase, Read read) {
  int count = 0;
  for (auto ahead = phrase; read(ahead); ++count) {
    phrase = ahead;
    if (!ahead.accept_all(vocabulary::alternatives)) return count + 1;
  }
  return count;
}

bool read_listed_integers(Phrase& phrase, Subject subject, Facts& facts) {
  std::set<std::int64_t> listed;
  read_entries(phrase, [&](Phrase& ahead) {
    const auto integer = ahead.integer();
    if (integer) listed.insert(*integer);
    return integer.has_value();
  });
  if (listed.size() < 2 || phrase.sees("사이|이상|이하") || subject.is_length) return false;
  read_listing_end(phrase);
  subject.depth = facts.type_of(subject).depth;
  if (*listed.rbegin() - *listed.begin() >= std::ssize(listed)) {
    auto& choices = facts.drafts[subject.parameter].choices;
    if (subject.column) return false;
    choices.clear();
    for (const auto integer : listed) choices.push_back({integer});
  }
  return facts.relate({subject}, Operator::at_least, {{}, *listed.begin()}) &&
         facts.relate({subject}, Operator::at_most, {{}, *listed.rbegin()});
}

}  // namespace

Words letters_like(const Words& strings) {
  std::set<std::string> seen;
  for (const auto& text : strings) {
    for (auto& letter : characters(text)) seen.insert(std::move(letter));
  }
  // A few letters that come up again and again, as 0 and 1 do, are all there are.
  const auto total = join(strings, "").size();
  if (seen.size() > 1 && seen.size() <= 3 && total >= 8 * seen.size())
    return {seen.begin(), seen.end()};
  Words letters;
  for (const auto kind : {small_letters, capitals, digits}) {
    const auto all = characters(kind);
    if (std::erase_if(seen, [&](const std::string& letter) { return contains(kind, letter); }) > 0)
      letters.insert(letters.end(), all.begin(), all.end());
  }
  letters.insert(letters.end(), seen.begin(), seen.end());
  return letters;
}

bool read_listing(Phrase& phrase, const Subject& subject, Facts& facts) {
  const auto type = facts.type_of(subject);
  if (type.is_integer()) return read_listed_integers(phrase, subject, facts);
  if (type.scalar != Scalar::string || subject.column) return false;
  // "공백, 숫자 등이 없는" only stresses what follows.
  if (const auto lack = phrase.rest().find(" 없"); lack < 80 && phrase.sees("공백|숫자|특수")) {
    Phrase after(phrase.rest().substr(lack));
    if (after.accept("없는|없이")) phrase = after;
  }
  Listing listing;
  const auto count =
      read_entries(phrase, [&](Phrase& ahead) { return read_entry(ahead, listing); });
  if (count == 0 || (count == 1 && listing.letters.empty()) || phrase.sees("사이|이상|이하"))
    return false;
  const bool is_made_of = read_listing_end(phrase);
  const auto examples = facts.example_strings(subject.parameter);
  const auto is_listed = [&](const std::string& text) {
    return std::ranges::count(listing.words, text) > 0;
  };
  if (listing.letters.empty() && subject.depth <= type.depth &&
      (!is_made_of || (type.depth > 0 && std::ranges::all_of(examples, is_listed)))) {
    auto& choices = facts.drafts[subject.parameter].choices;
    choices.clear();
    for (const auto& word : listing.words) choices.push_back({word});
    return !listing.has_unnamed_signs;
  }
  auto letters = characters(listing.letters);
  for (const auto& word : listing.words) {
    if (characters(word).size() != 1) return false;
    letters.push_back(word);
  }
  if (listing.has_unnamed_signs) {
    std::ranges::copy_if(letters_like(examples), std::back_inserter(letters),
                         [](const std::string& letter) {
                           return std::ispunct(static_cast<unsigned char>(letter[0])) != 0;
                         });
    facts.assume(subject.parameter, "alphabet");
  }
  if (!is_made_of && phrase.accept("하나|한개|한글자") &&
      !facts.relate({Subject{subject.parameter, type.depth, true}}, Operator::equal, {{}, 1}))
    return false;
  return facts.allow_letters(subject.parameter, letters);
}

}  // namespace judge
