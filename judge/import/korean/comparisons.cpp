#include "import/korean/comparisons.hpp"

#include <algorithm>

#include "import/korean/prose.hpp"
#include "import/korean/subjects.hpp"
#include "import/korean/terms.hpp"

namespace judge {
namespace {

constexpr Choices signs = "≤|<|≥|>|=|≠";

/// What stands between two signs.
struct Operand {
  std::vector<FactTerm> terms;
  std::string new_name;  ///< In place of terms: `n` in "arr의 길이 = n".
  std::string_view sign_before;
};

std::string_view read_sign(Phrase& phrase) {
  const auto text = phrase.rest();
  return phrase.accept(signs) ? trim(text.substr(0, text.size() - phrase.rest().size())) : "";
}

/// A comma parts subjects in `1 ≤ a, b ≤ 9`, but ends the chain in `1 ≤ a ≤ 9, b ≠ 0`.
Operand read_operand(Phrase& phrase, const Facts& facts, bool may_be_a_list) {
  Operand operand;
  auto ahead = phrase;
  const auto subjects = may_be_a_list ? read_subjects(ahead, facts) : Subjects{};
  if (subjects.size() > 1 && (ahead.at_end() || ahead.sees(signs))) {
    for (const auto& subject : subjects) operand.terms.push_back({subject});
    phrase = ahead;
  } else if (const auto term = read_term(phrase, facts)) {
    operand.terms.push_back(*term);
  } else {
    while (!phrase.at_end() && !phrase.sees(signs) && !phrase.sees(",")) {
      operand.new_name += phrase.rest()[0];
      if (phrase.rest().substr(1).starts_with(' ')) operand.new_name += ' ';
      phrase.skip(1);
    }
    operand.new_name = trim(operand.new_name);
  }
  return operand;
}

bool is_a_plain_name(std::string_view text) {
  return !text.empty() && !has_a_cue(text) &&
         text.find_first_of("+-*/^![]") == std::string_view::npos && !mentions(text, "합|곱|차이");
}

/// Operands joined by = or ≠, which share their bounds.
using Peers = std::vector<Operand>;

bool relate_all(const std::vector<FactTerm>& lefts, std::string_view sign,
                const std::vector<FactTerm>& rights, Facts& facts) {
  auto op = sign == "=" ? Operator::equal : Operator::unequal;
  if (is_one_of(sign, "≤|<")) op = Operator::at_most;
  if (is_one_of(sign, "≥|>")) op = Operator::at_least;
  for (const auto& left : lefts) {
    for (auto right : rights) {
      if (sign == "<") --right.offset;
      if (sign == ">") ++right.offset;
      if (!facts.relate(left, op, right)) return false;
    }
  }
  return true;
}

/// Relates the peers to each other, and returns their terms; none if that fails.
std::vector<FactTerm> join_peers(const Peers& peers, Facts& facts) {
  std::vector<FactTerm> terms;
  const Operand* last = nullptr;
  for (const auto& peer : peers) {
    if (peer.terms.empty()) continue;
    if (last != nullptr && !relate_all(last->terms, peer.sign_before, peer.terms, facts)) return {};
    terms.insert(terms.end(), peer.terms.begin(), peer.terms.end());
    last = &peer;
  }
  for (const auto& peer : peers) {
    if (!peer.terms.empty()) continue;
    // Anything unknown that is no plain name may be a condition.
    const auto subject = terms.empty() ? std::nullopt : terms[0].subject;
    if (!subject || terms[0].offset != 0 || !is_a_plain_name(peer.new_name) ||
        std::ranges::count(peers, "≠", &Operand::sign_before) > 0)
      return {};
    const auto length = *subject;
    facts.aliases[peer.new_name] = length;
    if (length.is_length && length.depth == 1 && facts.type_of(length).depth > 1)
      facts.make_rectangular(length.parameter);
  }
  return terms;
}

}  // namespace

Subjects read_comparisons(Phrase& phrase, Facts& facts) {
  std::vector<Peers> chain{{read_operand(phrase, facts, true)}};
  if (!phrase.sees(signs)) return {};
  for (int count = 1; phrase.sees(signs); ++count) {
    const auto sign = read_sign(phrase);
    if (!is_one_of(sign, "=|≠")) chain.emplace_back();
    chain.back().push_back(read_operand(phrase, facts, count == 1));
    chain.back().back().sign_before = sign;
  }
  Subjects subjects;
  std::vector<FactTerm> before;
  for (const auto& peers : chain) {
    const auto terms = join_peers(peers, facts);
    if (terms.empty() || !relate_all(before, peers.front().sign_before, terms, facts)) return {};
    for (const auto& term : terms) {
      if (term.subject) subjects.push_back(*term.subject);
    }
    before = terms;
  }
  if (subjects.empty() && !before.empty()) subjects = {Subject{}};
  // In `0 ≤ i < arr의 길이`, what follows is about i.
  if (!subjects.empty()) subjects.resize(1);
  return subjects;
}

}  // namespace judge
