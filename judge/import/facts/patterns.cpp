#include "import/facts/patterns.hpp"

#include <algorithm>
#include <set>

#include "import/facts/inputs_text.hpp"
#include "import/korean/phrase.hpp"
#include "import/korean/vocabulary.hpp"
#include "inputs/validity.hpp"
#include "text/format.hpp"

namespace judge {
namespace {

template <class Holds>
bool holds_in_examples(const Facts& facts, Holds holds) {
  return std::ranges::all_of(facts.layout->examples, holds);
}

bool is_symmetric(const Value& grid) {
  const auto& rows = grid.get<List>();
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (rows[i].get<List>().size() != rows.size()) return false;
    for (std::size_t j = 0; j < i; ++j) {
      if (!are_equal(rows[i].get<List>()[j], rows[j].get<List>()[i])) return false;
    }
  }
  return rows.size() > 1;
}

Integers lengths_of(const Facts& facts, std::size_t parameter, int level) {
  return facts.drafts[parameter].lengths[level].value_or(Integers{});
}

bool is_open(Integers lengths) { return lengths.most == greatest_length; }

bool is_lone_integer(std::size_t parameter, const Facts& facts) {
  return facts.type_of({parameter}).is_integer() && facts.type_of({parameter}).depth == 0;
}

/// Keeps the guess if the examples bear it out.
bool try_assuming(const Relation& relation, Facts& facts) {
  auto& draft = facts.drafts[relation.left.parameter];
  const bool is_known = std::ranges::count(draft.relations, relation) +
                            std::ranges::count(draft.guessed_relations, relation) >
                        0;
  if (!holds_in_examples(facts, [&](const List& input) { return holds(relation, input); }))
    return false;
  if (!is_known) draft.guessed_relations.push_back(relation);
  return true;
}

bool try_assuming_key(std::size_t parameter, const std::string& key, const std::string& json,
                      Facts& facts) {
  return !facts.drafts[parameter].keys.has(key) && facts.attempt([&](Facts& trial) {
    trial.drafts[parameter].keys.set(key, json);
    trial.assume(parameter, key);
    return true;
  });
}

/// Whether the page ties the quantity to something else.
bool is_tied(const Quantity& quantity, const Facts& facts) {
  return std::ranges::any_of(facts.drafts, [&](const NodeDraft& draft) {
    return std::ranges::any_of(draft.relations, [&](const Relation& it) {
      return it.right && (it.left == quantity || it.right == quantity);
    });
  });
}

void assume_about_rows(std::size_t parameter, std::int64_t most_rows, Facts& facts) {
  const auto type = facts.type_of({parameter});
  const auto widths = facts.seen({parameter, 1});
  if (!facts.is_single({parameter, 1}) && most_rows > (type.depth > 1 ? 1 : 2) &&
      widths != Integers{1, 1}) {
    const bool is_rectangular = facts.attempt([&](Facts& trial) {
      trial.assume(parameter, "rectangular");
      return trial.make_rectangular(parameter);
    });
    if (!is_rectangular && most_rows > 2 && type.depth == 2) {
      facts.attempt([&](Facts& trial) {
        trial.drafts[parameter].length_formulas[1] = "i + 1";
        trial.assume(parameter, "lengths[1]");
        return true;
      });
    }
  }
  const auto& description = facts.layout->descriptions[parameter];
  if (facts.is_single({parameter, 1}) && !is_tied({parameter, 1}, facts) && widths &&
      widths->least > 1 && mentions(facts.layout->text, "정사각"))
    try_assuming({{parameter, 1}, Operator::equal, Quantity{parameter, 0}}, facts);
  // Pairs whose first number is never the greater are likely to be intervals.
  const auto& draft = facts.drafts[parameter];
  if (type.is_integer() && type.depth == 2 && widths == Integers{2, 2} && most_rows > 2 &&
      draft.relations.empty() && draft.guessed_relations.empty() &&
      !mentions(description, "좌표")) {
    Relation ordered{
        {parameter, std::nullopt, 0}, Operator::at_most, Quantity{parameter, std::nullopt, 1}, -1};
    if (!try_assuming(ordered, facts)) ordered.offset = 0;
    try_assuming(ordered, facts);
  }
}

void assume_equal_lengths(std::size_t parameter, std::size_t other, Facts& facts) {
  for (int level = 0;
       level < std::min({facts.type_of({parameter}).depth, facts.type_of({other}).depth, 2});
       ++level) {
    const auto range = lengths_of(facts, parameter, level);
    if (range.least != range.most &&
        (level == 0 || (facts.is_single({parameter, 1}) && facts.is_single({other, 1}))) &&
        (range == lengths_of(facts, other, level) || is_open(range)) &&
        !is_tied({parameter, level}, facts) && (level == 0 || !is_tied({other, level}, facts)))
      try_assuming({{parameter, level}, Operator::equal, Quantity{other, level}}, facts);
  }
}

/// A lone number that is a length in every example, where the page leaves room for that.
void assume_given_lengths(std::size_t parameter, Facts& facts) {
  std::set<std::size_t> used;
  for (int level = 0; level < std::min(facts.type_of({parameter}).levels(), 2); ++level) {
    const auto range = lengths_of(facts, parameter, level);
    const auto shown = facts.seen({parameter, level}).value_or(Integers{});
    // A row of three numbers is as long as some other number by chance.
    const bool is_a_record = level == 1 && used.empty() && shown.least == shown.most;
    if (is_tied({parameter, level}, facts) || range.least == range.most || is_a_record) continue;
    std::vector<std::size_t> fitting;
    for (std::size_t i = 0; i < facts.count(); ++i) {
      const Relation equal{{parameter, level}, Operator::equal, Quantity{i}};
      const auto own = facts.drafts[i].integers.value_or(range);
      if (is_lone_integer(i, facts) && (is_open(range) || own.most == range.most) &&
          holds_in_examples(facts, [&](const List& input) { return holds(equal, input); }))
        fitting.push_back(i);
    }
    // Of two numbers that fit a square, the rows take the first and the columns the second.
    const auto fresh = std::ranges::find_if(fitting, [&](auto i) { return !used.contains(i); });
    if (fitting.empty()) continue;
    const auto chosen = fresh == fitting.end() ? fitting[0] : *fresh;
    used.insert(chosen);
    try_assuming({{parameter, level}, Operator::equal, Quantity{chosen}}, facts);
  }
}

/// Numbers that reach just as far as another vector's length are likely to be positions in it.
void assume_positions(std::size_t parameter, std::size_t other, Facts& facts) {
  const auto range = facts.drafts[parameter].integers;
  const auto lengths = lengths_of(facts, other, 0);
  if (range && lengths.least < lengths.most && Integers{0, 1}.holds(range->least) &&
      facts.drafts[parameter].relations.empty() &&
      range->most == lengths_of(facts, other, 0).most + range->least - 1)
    try_assuming({{parameter}, Operator::at_most, Quantity{other, 0}, range->least - 1}, facts);
}

/// Places or numbers of things, for which the page gives no range, lie within its one size.
void assume_places(std::size_t parameter, Facts& facts) {
  auto& draft = facts.drafts[parameter];
  const auto type = facts.type_of({parameter});
  const auto shown = facts.seen({parameter});
  if (!type.is_integer() || type.depth != 1 || draft.integers || !draft.columns.empty() || !shown ||
      is_tied({parameter}, facts) || !mentions(facts.layout->descriptions[parameter], "위치|번호"))
    return;
  bool is_bounded = false;
  for (std::size_t i = 0; i < facts.count(); ++i) {
    Relation within{{parameter}, Operator::at_most, Quantity{i}, -1};
    if (!is_lone_integer(i, facts)) continue;
    if (!try_assuming(within, facts)) within.offset = 0;
    is_bounded |= try_assuming(within, facts);
  }
  if (!is_bounded) return;
  draft.integers = {std::min<std::int64_t>(shown->least, 1), integers_of(Scalar::int64).most};
  try_assuming_key(parameter, "distinct", "true", facts);
}

std::multiset<std::string> texts_in(const Value& value) {
  std::multiset<std::string> texts;
  for (const auto& scalar : scalars_of(value)) texts.insert(to_text(scalar));
  return texts;
}

void assume_source(std::size_t parameter, Facts& facts) {
  const auto& layout = *facts.layout;
  const auto owner = layout.owner_of(parameter);
  for (std::size_t other = 0; other < layout.answer() && !facts.drafts[parameter].source; ++other) {
    // Two lists that hold the same strings must not each wait for the other.
    const bool is_in_turn =
        layout.owner_of(other) < owner || !is_taken_from(other, parameter, facts);
    if (layout.owner_of(other) == owner || facts.type_of({other}).depth != 1 || !is_in_turn ||
        layout.formats.contains(other) || facts.drafts[other].source ||
        !is_taken_from(parameter, other, facts))
      continue;
    const bool is_sample =
        parameter == owner && facts.type_of({parameter}).depth == 1 && other < facts.count() &&
        (lengths_of(facts, parameter, 0).most <= lengths_of(facts, other, 0).most) &&
        holds_in_examples(
            facts,
            [&](const List& input) {
              return std::ranges::includes(texts_in(input[other]), texts_in(input[parameter]));
            });
    if (is_sample && try_assuming_key(parameter, "sample_of", quote(layout.name_of(other)), facts))
      return;
    facts.attempt([&](Facts& trial) {
      trial.drafts[parameter].source = other;
      trial.assume(parameter, "from");
      return true;
    });
  }
}

/// Names that each have a number in another vector are likely to be its keys.
void assume_keys(std::size_t parameter, Facts& facts) {
  if (parameter >= facts.count() || facts.type_of({parameter}).depth != 1 ||
      facts.drafts[parameter].source || facts.seen({parameter, 0}).value_or(Integers{}).most < 3)
    return;
  for (std::size_t other = 0; other < facts.count(); ++other) {
    const Relation parallel{{parameter, 0}, Operator::equal, Quantity{other, 0}};
    if (facts.type_of({other}).is_integer() && facts.type_of({other}).depth == 1 &&
        holds_in_examples(facts, [&](const List& input) { return holds(parallel, input); }))
      try_assuming_key(parameter, "distinct", "true", facts);
  }
}

/// The cells of an example's grid, as JSON, row by row.
std::vector<Words> grid_cells(const Value& grid) {
  std::vector<Words> rows;
  for (const auto& row : grid.get<List>()) {
    auto& cells = rows.emplace_back();
    if (const auto* text = row.as<std::string>()) {
      std::ranges::transform(characters(*text), std::back_inserter(cells), quote);
    } else {
      for (const auto& cell : row.get<List>()) cells.push_back(to_text(cell));
    }
  }
  return rows;
}

/// A walk that the page starts or ends in a corner needs that corner to be open.
std::string corners_of(std::size_t parameter, const Facts& facts) {
  const auto& text = facts.layout->text;
  if (!mentions(text, vocabulary::first_corner) || !mentions(text, vocabulary::walking)) return "";
  Words fixed;
  for (const int corner : {0, -1}) {
    std::set<std::string> cells;
    for (const auto& example : facts.layout->examples) {
      const auto rows = grid_cells(example[parameter]);
      if (rows.empty() || rows[0].empty()) return "";
      cells.insert(corner == 0 ? rows.front().front() : rows.back().back());
    }
    if (cells.size() == 1) fixed.push_back(fmt::format("[{0}, {0}, {1}]", corner, *cells.begin()));
  }
  return fixed.empty() ? "" : fmt::format("[{}]", join(fixed, ", "));
}

/// Letters such as a start and a goal, which every example has once.
Keys lone_cells_of(std::size_t parameter, const Facts& facts) {
  Keys counts;
  // In a few cells, any letter may occur once by chance.
  if (join(facts.example_strings(parameter), "").size() < 16) return counts;
  for (const auto& letter : facts.drafts[parameter].alphabet) {
    const bool is_lone = holds_in_examples(facts, [&](const List& input) {
      std::ptrdiff_t count = 0;
      for (const auto& row : grid_cells(input[parameter]))
        count += std::ranges::count(row, quote(letter));
      return count == 1;
    });
    if (is_lone) counts.set(letter, "1");
  }
  return counts;
}

}  // namespace

bool is_taken_from(std::size_t part, std::size_t whole, const Facts& facts) {
  return facts.type_of({part}).scalar == Scalar::string &&
         facts.type_of({whole}).scalar == Scalar::string &&
         holds_in_examples(facts, [&](const List& input) {
           const auto all = texts_in(input[whole]);
           return std::ranges::all_of(texts_in(input[part]),
                                      [&](const std::string& text) { return all.contains(text); });
         });
}

void assume_sizes(Facts& facts) {
  for (std::size_t i = 0; i < facts.count(); ++i) {
    const auto type = facts.type_of({i});
    if (type.depth == 0) continue;
    const auto most_rows = facts.seen({i, 0}).value_or(Integers{}).most;
    const bool is_free = facts.drafts[i].choices.empty() && !facts.layout->formats.contains(i);
    if (type.levels() > 1 && is_free) assume_about_rows(i, most_rows, facts);
    assume_given_lengths(i, facts);
    for (std::size_t other = 0; other < facts.count(); ++other) {
      // Very short vectors are equally long by chance.
      if (other < i && (most_rows > 2 || type.depth > 1)) assume_equal_lengths(i, other, facts);
      if (other != i && is_free && facts.type_of({other}).depth > 0)
        assume_positions(i, other, facts);
    }
    assume_places(i, facts);
  }
}

void assume_strings(std::size_t parameter, Facts& facts) {
  const auto& layout = *facts.layout;
  const auto type = facts.type_of({parameter});
  if (type.scalar != Scalar::string || layout.formats.contains(parameter) ||
      !facts.drafts[parameter].choices.empty())
    return;
  assume_source(parameter, facts);
  assume_keys(parameter, facts);
  // The source settles the length, unless the page gives one.
  if (auto& draft = facts.drafts[parameter]; (draft.source || draft.keys.has("sample_of")) &&
                                             is_open(draft.lengths.back().value_or(Integers{})))
    draft.lengths.back().reset();
  // Two fields with one source, such as a giver and a taker, are rarely the same.
  for (auto other = facts.count(); other < parameter && facts.drafts[parameter].source; ++other) {
    if (layout.owner_of(other) != layout.owner_of(parameter) ||
        facts.drafts[other].source != facts.drafts[parameter].source)
      continue;
    facts.attempt([&](Facts& trial) {
      trial.drafts[parameter].guessed_conditions.push_back(
          applied("!=", {{facts.innermost(other)}, {facts.innermost(parameter)}}));
      return true;
    });
  }
  const auto strings = facts.example_strings(parameter);
  const bool are_digits = std::ranges::all_of(strings, [](const std::string& text) {
    return text.find_first_not_of("0123456789") == std::string::npos;
  });
  if (are_digits && type.depth == 0 && parameter < facts.count() &&
      mentions(layout.descriptions[parameter], vocabulary::called_a_number) &&
      !mentions(layout.descriptions[parameter], "이루어|구성"))
    try_assuming_key(parameter, "leading_zero", quote("alone"), facts);
}

void state_grid(std::size_t parameter, Facts& facts) {
  const auto type = facts.type_of({parameter});
  const auto& draft = facts.drafts[parameter];
  if (type.levels() != 2 || draft.keys.has("graph") || draft.keys.has("tree") ||
      (!draft.rectangular && draft.counts.empty()) || !draft.columns.empty() ||
      facts.layout->formats.contains(parameter))
    return;
  Keys grid;
  const bool is_stated = !draft.counts.empty() || draft.has_given_corners;
  const auto cells = draft.integers.value_or(Integers{0, std::ssize(draft.alphabet)});
  const bool has_few_cells = cells.least >= -1 && cells.most <= 9;
  const auto counts = is_stated || !has_few_cells ? draft.counts : lone_cells_of(parameter, facts);
  if (!counts.empty()) grid.set("counts", counts.text());
  if (const auto corners = corners_of(parameter, facts);
      counts.empty() && has_few_cells && !corners.empty())
    grid.set("fixed", corners);
  if (grid.empty()) return;
  facts.attempt([&](Facts& trial) {
    trial.drafts[parameter].keys.set("grid", grid.text());
    if (!is_stated) trial.assume(parameter, "grid");
    return true;
  });
}

bool may_be_a_position(const Quantity& quantity, const Facts& facts) {
  for (std::size_t i = 0; i < facts.count(); ++i) {
    const auto type = facts.type_of({i});
    const Relation within{quantity, Operator::at_most, facts.size_of(i)};
    const bool is_another = i != quantity.parameter;
    if ((type.levels() > 0 || (type.is_integer() && is_another)) &&
        holds_in_examples(facts, [&](const List& input) { return holds(within, input); }))
      return true;
  }
  return quantity.column.has_value();
}

Messages unstated_patterns(const Facts& facts) {
  Messages found;
  for (std::size_t i = 0; i < facts.count(); ++i) {
    const auto& [name, type] = facts.layout->signature.parameters[i];
    const auto& draft = facts.drafts[i];
    if (type.depth == 2 && type.is_integer() && draft.columns.empty() && !draft.keys.has("graph") &&
        holds_in_examples(facts, [&](const List& input) { return is_symmetric(input[i]); }))
      found.push_back(say("In every example {name} is symmetric, which may be a rule.", name));
    if (type != Type{Scalar::string} || !draft.choices.empty() || facts.layout->time_of(i) ||
        lengths_of(facts, i, 0).most == 1)
      continue;
    for (std::size_t j = 0; j < facts.count(); ++j) {
      if (j != i && facts.type_of({j}) == type && holds_in_examples(facts, [&](const List& input) {
            return contains(input[j].get<std::string>(), input[i].get<std::string>());
          }))
        found.push_back(say("In every example {name} is taken from {source}, which may be a rule.",
                            name, facts.layout->name_of(j)));
    }
  }
  return found;
}

}  // namespace judge
