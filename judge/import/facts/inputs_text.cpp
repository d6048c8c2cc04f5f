#include "import/facts/inputs_text.hpp"

#include <algorithm>
#include <array>

#include "import/facts/times.hpp"
#include "inputs/constraints.hpp"
#include "store/json.hpp"

namespace judge {
namespace {

std::string list_text(const Words& items) { return fmt::format("[{}]", join(items, ", ")); }

/// With `in_row`, a part goes by its name alone, as it does in the bounds of a later part.
std::string spell_subject(const Subject& subject, const Facts& facts, bool in_row = false) {
  const auto& layout = *facts.layout;
  const auto owner = layout.owner_of(subject.parameter);
  const auto indexes = [](int count) { return std::string("[i][j][k]").substr(0, 3 * count); };
  auto text = layout.name_of(owner);
  if (subject.is_total) return fmt::format("sum({})", text);
  text += indexes(subject.depth - (subject.column ? 1 : 0));
  if (subject.column) text += fmt::format("[{}]", *subject.column);
  if (owner != subject.parameter && !layout.time_of(owner))
    text = (in_row ? "" : text + '.') + layout.name_of(subject.parameter);
  return subject.is_length ? fmt::format("len({})", text) : text;
}

std::string plus(const std::string& text, std::int64_t offset) {
  if (offset == 0) return text;
  return fmt::format("{} {} {}", text, offset < 0 ? '-' : '+', std::abs(offset));
}

/// How tightly an operator binds. A function, like a name, binds tightest.
int tightness(const FactTerm& term) {
  static const std::array<Words, 7> levels{
      words("or"),  words("and"),   words("not"), words("< <= > >= == != in"),
      words("+ -"), words("* / %"), words("**")};
  const auto level = std::ranges::find_if(
      levels, [&](const Words& each) { return std::ranges::count(each, term.operation) > 0; });
  return static_cast<int>(level - levels.begin());
}

std::string spell_operand(const FactTerm& term, int least_tightness, const Facts& facts) {
  const bool is_sum = term.offset != 0 && !term.is_number();
  const auto text = spell(term, facts);
  return std::min(tightness(term), is_sum ? tightness(applied("+", {})) : 9) < least_tightness
             ? '(' + text + ')'
             : text;
}

class NodeWriter {
 public:
  NodeWriter(const Facts& facts, std::size_t index)
      : facts_(facts),
        layout_(*facts.layout),
        index_(index),
        type_(facts.type_of({index})),
        draft_(facts.drafts[index]),
        assumed_(draft_.assumed) {}

  std::string text() {
    write_lengths();
    if (layout_.formats.contains(index_)) {
      write_format(layout_.formats.at(index_));
    } else if (layout_.parts.contains(index_) && type_.is_integer()) {
      write_numeric_part();
    } else if (!draft_.keys.has("tree") && !draft_.keys.has("graph")) {
      write_values();
    }
    node_.add(draft_.keys);
    if (draft_.rectangular && !layout_.formats.contains(index_)) node_.set("rectangular", "true");
    if (!draft_.item_keys.empty()) node_.set("items", draft_.item_keys.text());
    if (!layout_.parts.contains(index_)) write_relations();
    Words assumed;
    for (const auto& key : assumed_) {
      if (node_.has(key.substr(0, key.find('[')))) assumed.push_back(quote(key));
    }
    if (!assumed.empty()) node_.set("assumed", list_text(assumed));
    return node_.text();
  }

 private:
  /// Where every level of a key is assumed, the key alone says so.
  void shorten_assumed(const std::string& key, std::size_t first, std::size_t end) {
    const auto level_key = [&](std::size_t level) { return fmt::format("{}[{}]", key, level); };
    Words kept;
    for (auto level = first; level < end; ++level) {
      if (std::ranges::count(assumed_, level_key(level)) > 0)
        kept.push_back(level_key(level - first));
    }
    std::erase_if(assumed_, [&](const std::string& each) { return each.starts_with(key + '['); });
    if (!kept.empty() && kept.size() == end - first) kept = {key};
    assumed_.insert(assumed_.end(), kept.begin(), kept.end());
  }

  void write_lengths() {
    const std::size_t first = layout_.parts.contains(index_) ? type_.depth : 0;
    auto end = draft_.lengths.size();
    const bool is_listed = draft_.source || draft_.keys.has("sample_of") || !draft_.choices.empty();
    if (is_listed && !draft_.lengths.empty() && !draft_.lengths.back()) end = type_.depth;
    if (layout_.formats.contains(index_)) end = std::min(type_.depth, 1);
    if (draft_.keys.has("graph")) end = 1;
    if (draft_.keys.has("tree") || contains(draft_.keys.get("graph"), "matrix")) end = 0;
    Words lengths;
    for (auto level = first; level < end; ++level) {
      const auto& range = draft_.lengths[level];
      const auto formula = draft_.length_formulas.find(level);
      if (formula != draft_.length_formulas.end()) {
        lengths.push_back(quote(formula->second));
      } else {
        const bool is_fixed = range && range->least == range->most;
        lengths.push_back(is_fixed ? std::to_string(range->least) : range_text(range));
      }
    }
    if (!lengths.empty()) node_.set("lengths", list_text(lengths));
    shorten_assumed("lengths", first, end);
  }

  void write_values() {
    const bool is_taken = draft_.source || draft_.keys.has("sample_of");
    const bool is_free = draft_.choices.empty() && !is_taken;
    if (type_.is_integer() && (draft_.integers || (is_free && draft_.columns.empty())))
      node_.set("range", range_text(draft_.integers));
    if (type_.scalar == Scalar::real) {
      const auto& reals = draft_.reals;
      node_.set("range", reals ? to_text(List{{reals->least}, {reals->most}}, ", ") : "null");
    }
    if (type_.scalar == Scalar::string && !is_taken && (is_free || !draft_.alphabet.empty()))
      node_.set("alphabet", draft_.alphabet.empty() ? "null" : quote(join(draft_.alphabet, "")));
    if (!draft_.choices.empty()) node_.set("choices", to_text(draft_.choices, ", "));
    if (draft_.source) {
      const auto source = *draft_.source;
      const bool is_part = layout_.parts.contains(source);
      node_.set("from",
                quote(spell_subject(is_part ? facts_.innermost(source) : Subject{source}, facts_)));
    }
    Words columns;
    std::ranges::transform(draft_.columns, std::back_inserter(columns), range_text);
    if (!columns.empty()) node_.set("columns", list_text(columns));
    shorten_assumed("columns", 0, columns.size());
  }

  void write_format(const Format& format) {
    if (const auto time = layout_.time_of(index_)) {
      NodeWriter whole(facts_, *time);
      whole.write_numeric_part();
      node_.add(whole.node_);
      node_.add(whole.draft_.keys);
      assumed_.insert(assumed_.end(), whole.assumed_.begin(), whole.assumed_.end());
      return;
    }
    Keys fields;
    for (const auto part : format.parts)
      fields.set(layout_.name_of(part), NodeWriter(facts_, part).text());
    if (!format.text.empty()) node_.set("format", quote(format.text));
    node_.set(format.text.empty() ? "row" : "fields", fields.text());
  }

  /// Whether the relation of a part can be an end of its range: the other side is drawn first.
  [[nodiscard]] bool is_an_end(const Relation& relation) const {
    const auto& [left, op, right, offset, remainder] = relation;
    if (!layout_.parts.contains(left.parameter) || left.level || !right ||
        (op != Operator::at_most && op != Operator::at_least))
      return false;
    const auto owner = layout_.owner_of(left.parameter);
    const auto other = layout_.owner_of(right->parameter);
    return other == owner ? !right->level && right->parameter < left.parameter : other < owner;
  }

  [[nodiscard]] std::string end_text(Operator op, std::int64_t number) const {
    const auto& time = layout_.parts.at(index_).time;
    Words ends;
    for (const auto& relation : draft_.relations) {
      if (relation.op != op || !relation.right || !is_an_end(relation)) continue;
      const bool in_row = layout_.owner_of(relation.right->parameter) == layout_.owner_of(index_);
      ends.push_back(
          plus(spell_subject(facts_.subject_of(*relation.right), facts_, in_row), relation.offset));
    }
    if (ends.empty()) return time.empty() ? std::to_string(number) : quote(time_text(number, time));
    if (time.empty()) ends.push_back(std::to_string(number));
    auto text = ends[0];
    for (std::size_t i = 1; i < ends.size(); ++i)
      text = fmt::format("{}({}, {})", op == Operator::at_most ? "min" : "max", text, ends[i]);
    return quote(text);
  }

  void write_numeric_part() {
    constexpr Integers any{-1'000'000'000'000'000'000, 1'000'000'000'000'000'000};
    const auto& time = layout_.parts.at(index_).time;
    if (!time.empty()) node_.set("time", quote(time));
    if (!draft_.choices.empty()) {
      List choices;
      for (const auto& choice : draft_.choices) choices.push_back({to_text(choice)});
      node_.set("choices", to_text(choices, ", "));
    }
    const auto range = draft_.integers.value_or(time.empty() ? any : widest_time(time));
    node_.set("range", list_text({end_text(Operator::at_least, range.least),
                                  end_text(Operator::at_most, range.most)}));
  }

  void write_relations() {
    Words stated;
    Words guessed;
    for (std::size_t i = 0; i < facts_.drafts.size(); ++i) {
      if (layout_.owner_of(i) != index_) continue;
      const auto& draft = facts_.drafts[i];
      const auto add = [&](Words& texts, const FactTerm& term) {
        const auto text = quote(spell(term, facts_));
        if (std::ranges::count(stated, text) + std::ranges::count(guessed, text) == 0)
          texts.push_back(text);
      };
      for (const auto& each : draft.relations) {
        if (!is_an_end(each)) add(stated, term_of(each, facts_));
      }
      for (const auto& each : draft.conditions) add(stated, each);
      for (const auto& each : draft.guessed_relations) add(guessed, term_of(each, facts_));
      for (const auto& each : draft.guessed_conditions) add(guessed, each);
    }
    for (const auto& text : guessed) {
      assumed_.push_back(fmt::format("relations[{}]", stated.size()));
      stated.push_back(text);
    }
    if (!stated.empty()) node_.set("relations", list_text(stated));
    shorten_assumed("relations", 0, stated.size());
  }

  const Facts& facts_;
  const Layout& layout_;
  std::size_t index_;
  Type type_;
  const NodeDraft& draft_;
  Words assumed_;
  Keys node_;
};

}  // namespace

FactTerm comparison(FactTerm left, Operator op, FactTerm right) {
  constexpr std::array signs{"<=", ">=", "==", "!="};
  const bool is_strict = !right.is_number() && ((op == Operator::at_most && right.offset == -1) ||
                                                (op == Operator::at_least && right.offset == 1));
  std::string sign = signs.at(static_cast<std::size_t>(op));
  if (is_strict) {
    sign.pop_back();
    right.offset = 0;
  }
  return applied(sign, {std::move(left), std::move(right)});
}

FactTerm term_of(const Relation& relation, const Facts& facts) {
  const FactTerm left{facts.subject_of(relation.left)};
  FactTerm right{std::nullopt, relation.offset};
  if (relation.right) right.subject = facts.subject_of(*relation.right);
  if (relation.op != Operator::multiple_of) return comparison(left, relation.op, right);
  return applied("==", {applied("%", {left, right}), {std::nullopt, relation.remainder}});
}

std::string spell(const FactTerm& term, const Facts& facts) {
  if (term.is_number()) return std::to_string(term.offset);
  if (term.subject) return plus(spell_subject(*term.subject, facts), term.offset);
  if (term.operands.empty()) return term.operation;
  const auto own = tightness(term);
  const bool is_function = own == tightness({});
  if (term.operation == "not") return fmt::format("not ({})", spell(term.operands[0], facts));
  Words operands;
  for (const auto& operand : term.operands) {
    const bool may_be_as_loose = operands.empty() && term.operation != "**";
    operands.push_back(
        spell_operand(operand, is_function ? 0 : own + (may_be_as_loose ? 0 : 1), facts));
  }
  return plus(is_function ? fmt::format("{}({})", term.operation, join(operands, ", "))
                          : join(operands, ' ' + term.operation + ' '),
              term.offset);
}

std::string bound_text(const FactTerm& term, const Facts& facts) {
  return term.is_number() ? spell(term, facts) : quote(spell(term, facts));
}

std::string range_text(const std::optional<Integers>& range) {
  return range ? fmt::format("[{}, {}]", range->least, range->most) : "null";
}

Constraints constraints_of(const Facts& facts, const Signature& signature) {
  const auto& layout = *facts.layout;
  Keys inputs;
  for (std::size_t i = 0; i < facts.count(); ++i)
    inputs.set(layout.name_of(i), NodeWriter(facts, i).text());
  // The answer is never drawn, so it needs its conditions alone.
  const auto& answer = facts.drafts[layout.answer()];
  Words conditions;
  for (const auto& each : answer.relations)
    conditions.push_back(quote(spell(term_of(each, facts), facts)));
  for (const auto& each : answer.conditions) conditions.push_back(quote(spell(each, facts)));
  if (!conditions.empty())
    inputs.set(layout.name_of(layout.answer()),
               fmt::format(R"({{"relations": {}}})", list_text(conditions)));
  return read_constraints(parse_json(inputs.text(), "inputs").root, signature);
}

}  // namespace judge
