#include <algorithm>
#include <set>

#include "import/facts/graphs.hpp"
#include "import/facts/patterns.hpp"
#include "import/korean/claims.hpp"
#include "import/korean/clauses.hpp"
#include "import/korean/prose.hpp"
#include "import/korean/vocabulary.hpp"

namespace judge {
namespace {

bool says_all_differ(const Claim& claim) {
  if (claim.says("x축|y축|x좌표|y좌표|연속|인접|이웃|제외|차이|개수|횟수|길이|합이|합은|쌍|조합|"
                 "가장|일부|부분|정답|답이") ||
      (has_a_bound(claim.text) && !claim.says(vocabulary::twice)) || is_a_permission(claim.text))
    return false;
  if (!denies(claim.text))
    return claim.says(
        "모두다르|모두다릅|모두달라|서로다르|서로다릅|각기다르|각기다릅|모두다른값|"
        "서로다른값|서로다른수입|유일하게식별|고유|유일합|유일하며|중복없이");
  return !claim.says("다르지않") && claim.says("중복|두번|2번이상|여러번|같은|동일한|겹치|겹칠");
}

bool is_a_field(const Subject& subject, const Facts& facts) {
  return !subject.is_length && (subject.column || facts.layout->parts.contains(subject.parameter));
}

/// The columns and parts that the clause names, or whose label has one of its nouns.
Subjects fields_in(const Claim& claim, const Facts& facts) {
  Subjects fields;
  const auto add = [&](const Subjects& found) {
    for (const auto& each : found) {
      if (is_a_field(each, facts) && std::ranges::count(fields, each) == 0) fields.push_back(each);
    }
  };
  add(claim.named);
  if (fields.empty()) add(claim.meant);
  for (const auto& stem : stems_of(claim.text)) {
    if (const auto found = claim.nouns->labelled(stem, claim.topic);
        fields.empty() && found.size() == 1)
      add(found);
  }
  return fields;
}

/// Two fields differ within each item.
bool make_unequal(const Subjects& fields, const Claim& claim, Facts& facts) {
  const auto owner = facts.layout->owner_of(fields[0].parameter);
  if (fields.size() != 2 || owner != facts.layout->owner_of(fields[1].parameter)) return false;
  // "[a, b]" is the whole row, and two fields that are alike "too" are a key of two.
  if (claim.says("[")) return facts.make_distinct({owner});
  if (claim.says("중복|번이상|두번|모두같")) return false;
  facts.drafts[fields[1].parameter].conditions.push_back(applied("!=", {{fields[0]}, {fields[1]}}));
  if (fields[0].column < 2U && fields[1].column < 2U && edges_in(facts) == owner)
    facts.drafts[owner].links.has_no_loops = true;
  return true;
}

/// The clause does not name its subject, so it may mean the items or each one's letters. All that
/// the examples allow is kept, as a guess.
bool assume_distinct(const Subject& topic, const Claim& claim, Facts& facts) {
  const auto parameter = facts.layout->owner_of(topic.parameter);
  const auto type = facts.type_of({parameter});
  if (type.depth == 2 && topic.depth == 2 && !topic.column && !claim.meant.empty()) {
    facts.drafts[parameter].item_keys.set("distinct", "true");
    return true;
  }
  if (type.depth > 1 && !claim.says(vocabulary::whole_rows)) return false;
  const bool is_plain =
      type.levels() == 1 || type.depth > 1 || claim.says("이름|아이디|단어|문자열|값|원소|번호");
  const bool of_items = facts.attempt([&](Facts& trial) {
    if (!is_plain && !trial.drafts[parameter].keys.has("distinct"))
      trial.assume(parameter, "distinct");
    return trial.make_distinct({parameter});
  });
  if (is_plain || facts.layout->formats.contains(parameter)) return is_plain && of_items;
  return facts.attempt([&](Facts& trial) {
    trial.drafts[parameter].item_keys.set("distinct", "true");
    trial.drafts[parameter].item_keys.set("assumed", R"(["distinct"])");
    return true;
  }) || of_items;
}

}  // namespace

bool read_distinct_claim(const Claim& claim, Facts& facts) {
  if (claim.says("자기자신") && denies(claim.text)) {
    const auto format =
        claim.about().empty()
            ? facts.layout->formats.end()
            : facts.layout->formats.find(facts.layout->owner_of(claim.about()[0].parameter));
    if (format == facts.layout->formats.end() || format->second.parts.size() != 2) return false;
    const auto& parts = format->second.parts;
    return make_unequal({facts.innermost(parts[0]), facts.innermost(parts[1])}, claim, facts);
  }
  if (!says_all_differ(claim)) return false;
  std::set<std::size_t> owners;
  for (const auto& each : claim.named) owners.insert(facts.layout->owner_of(each.parameter));
  if (owners.size() > 1) return false;
  auto fields = fields_in(claim, facts);
  if (fields.empty() && claim.meant.empty() && claim.named.empty() && claim.topic.size() == 1 &&
      is_a_field(claim.topic[0], facts) && !claim.topic[0].column)
    fields = claim.topic;
  if (fields.size() > 1) return make_unequal(fields, claim, facts);
  if (claim.about().empty()) return false;
  const auto subject = fields.empty() ? claim.about()[0] : fields[0];
  // Rows that do not overlap are intervals, and more than distinct.
  if (claim.says("겹치|겹칠") && (claim.says("구간|범위|영역") || facts.type_of(subject).depth > 1))
    return false;
  if (!fields.empty()) return facts.make_distinct(subject);
  return std::ranges::all_of(
      claim.about(), [&](const Subject& each) { return assume_distinct(each, claim, facts); });
}

bool read_sorted_claim(const Claim& claim, Facts& facts) {
  const bool descends =
      claim.says("비오름차순") || (claim.says("내림차순") && !claim.says("비내림차순"));
  if (!claim.says("오름차순|내림차순|시간순|빠른순|사전순|증가하는순") ||
      !claim.says("정렬되|정렬된|정렬돼|주어|들어있|담겨|나열되") || denies(claim.text) ||
      claim.says("같을경우|같다면|같으면|같은경우") || claim.about().empty() ||
      has_a_bound(claim.text))
    return false;
  auto fields = fields_in(claim, facts);
  if (const auto mark = claim.text.find("기준"); fields.empty() && mark != std::string_view::npos)
    return false;
  if (fields.empty() && claim.says("시간순|빠른순")) {
    for (const auto& [index, part] : facts.layout->parts) {
      if (!part.time.empty() && part.owner == facts.layout->owner_of(claim.about()[0].parameter))
        fields.push_back(facts.innermost(index));
    }
  }
  if (fields.size() > 1) return false;
  return facts.make_sorted(fields.empty() ? claim.about()[0] : fields[0], !descends);
}

bool read_source_claim(const Claim& claim, Facts& facts) {
  const auto& layout = *facts.layout;
  if (denies(claim.text) || has_a_bound(claim.text) || claim.meant.empty()) return false;
  const auto owner = layout.owner_of(claim.meant[0].parameter);
  std::vector<std::size_t> sources;
  for (std::size_t i = 0; i < facts.count(); ++i) {
    const auto at = claim.text.find(layout.names[i]);
    if (i == owner || !has_name(claim.text, layout.names[i])) continue;
    Phrase after(claim.text.substr(at + layout.names[i].size()));
    after.accept(vocabulary::after_a_name);
    if (!after.sees("의원소|에나타|에있|에포함|에등장|에들어|에존재|에담긴|중하나|에주어"))
      return false;
    sources.push_back(i);
  }
  if (sources.size() != 1) return false;
  const auto format = layout.formats.find(sources[0]);
  if (format != layout.formats.end()) sources = format->second.parts;
  return std::ranges::all_of(claim.meant, [&](const Subject& subject) {
    const auto source = std::ranges::find_if(
        sources, [&](std::size_t each) { return is_taken_from(subject.parameter, each, facts); });
    if (source != sources.end()) facts.drafts[subject.parameter].source = *source;
    return source != sources.end() && !subject.is_length;
  });
}

bool read_product_claim(const Claim& claim, Facts& facts) {
  return claim.says("곱할수있는|곱셈이가능한") && facts.count() == 2 && !denies(claim.text) &&
         facts.type_of({0}).depth == 2 && facts.type_of({1}).depth == 2 &&
         facts.make_rectangular(0) && facts.make_rectangular(1) &&
         facts.relate({Subject{0, 1, true}}, Operator::equal, {Subject{1, 0, true}});
}

}  // namespace judge
