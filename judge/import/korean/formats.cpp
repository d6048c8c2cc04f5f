#include "import/korean/formats.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "import/facts/facts.hpp"
#include "import/facts/times.hpp"
#include "import/korean/clauses.hpp"
#include "import/korean/phrase.hpp"
#include "import/korean/vocabulary.hpp"

namespace judge {
namespace {

constexpr std::size_t most_fields = 12;

/// The examples' strings or rows, each cut into the same number of cells.
struct Cut {
  char separator = '\0';  ///< None for rows, and for strings that are one cell.
  std::vector<Words> rows;

  [[nodiscard]] std::size_t width() const { return rows[0].size(); }
  template <class Test>
  [[nodiscard]] bool all_in(std::size_t column, Test test) const {
    return std::ranges::all_of(rows, [&](const Words& row) { return test(row[column]); });
  }
  [[nodiscard]] std::string time_in(std::size_t column) const {
    const auto pattern = time_pattern_of(rows[0][column]);
    const auto fits = [&](const std::string& cell) { return time_pattern_of(cell) == pattern; };
    return all_in(column, fits) ? pattern : "";
  }
  [[nodiscard]] bool has_integers(std::size_t column) const {
    return all_in(column, [](const std::string& cell) {
      const auto number = Phrase(cell).integer();
      return number && std::to_string(*number) == cell;
    });
  }
};

Words cells_in(const Value& item, char separator) {
  Words cells;
  if (const auto* row = item.as<List>()) {
    for (const auto& cell : *row) cells.push_back(cell.get<std::string>());
  } else {
    const auto& text = item.get<std::string>();
    for (const auto cell : split(text, separator)) cells.emplace_back(cell);
    if (text.ends_with(separator)) cells.emplace_back();
  }
  return cells;
}

List items_in(const Value& value) { return value.as<List>() ? value.get<List>() : List{value}; }

std::optional<Cut> cut_examples(std::size_t parameter, const Layout& layout) {
  const bool has_rows = layout.signature.parameters[parameter].type.depth == 2;
  for (const char separator : {'\0', ' ', ',', '-', '~'}) {
    Cut cut{separator};
    for (const auto& example : layout.examples) {
      for (const auto& item : items_in(example[parameter]))
        cut.rows.push_back(cells_in(item, separator));
    }
    const auto is_regular = [&](const Words& row) {
      return row.size() == cut.width() && std::ranges::count(row, "") == 0;
    };
    if (cut.rows.empty() || cut.width() == 0 || cut.width() > most_fields ||
        !std::ranges::all_of(cut.rows, is_regular))
      continue;
    if (cut.width() > 1 || (!has_rows && !cut.time_in(0).empty())) return cut;
  }
  return std::nullopt;
}

/// The texts in quotes or brackets, or Latin words, that a line calls a form.
Words forms_in(std::string_view line, bool of_rows) {
  Words forms;
  std::size_t passed = 0;
  for (const auto at : word_starts(line)) {
    if (at < passed) continue;
    Phrase phrase(line.substr(at));
    auto form = of_rows ? std::nullopt : phrase.quoted();
    if (const auto close = phrase.rest().find(']'); of_rows && phrase.sees("[") && close < 200) {
      forms.emplace_back(phrase.rest().substr(1, close - 1));
    } else if (!form && !of_rows) {
      const auto text = phrase.rest();
      const auto end =
          std::ranges::find_if(text, [](unsigned char byte) { return byte <= 32 || byte >= 0x80; });
      form = text.substr(0, end - text.begin());
      phrase.skip(form->size());
    }
    passed = line.size() - phrase.rest().size();
    phrase.accept("의|와같은|과같은");
    if (form && !form->empty() && phrase.sees(vocabulary::row_form)) forms.push_back(*form);
  }
  return forms;
}

/// Joins neighbouring words until there is one label for each cell. The labels that the page uses
/// elsewhere tell which belong together, as in "약관 종류 유효기간".
std::pair<int, Words> group_labels(std::span<const std::string> tokens, std::size_t count,
                                   const std::string& text) {
  if (count == 0 || tokens.size() < count) return {tokens.empty() && count == 0 ? 0 : -99, {}};
  std::pair<int, Words> best{-99, {}};
  for (std::size_t taken = 1; taken <= tokens.size() - count + 1; ++taken) {
    const auto label = join(Words(tokens.begin(), tokens.begin() + taken), " ");
    auto [score, labels] = group_labels(tokens.subspan(taken), count - 1, text);
    score += contains_any(text, {'\n' + label + "은", '\n' + label + "는"}) ? 2 : 0;
    score += contains_any(text, {label + "와 ", label + "과 ", label + ", "}) ? 1 : 0;
    labels.insert(labels.begin(), label);
    if (score > best.first) best = {score, labels};
  }
  return best;
}

/// A form's labels. One that has a form of its own stands for that form's labels.
Words labels_in(const std::string& form, char separator, const Words& lines, Words& quoted) {
  quoted.push_back(form);
  Words labels;
  for (const auto piece : split(form, separator)) {
    const std::string label(trim(piece));
    const auto line = std::ranges::find_if(lines, [&](const std::string& each) {
      return each.starts_with(label + "은") || each.starts_with(label + "는");
    });
    const auto inner = line == lines.end() ? Words{} : forms_in(*line, false);
    if (quoted.size() == 1 && separator == ' ' && inner.size() == 1 && inner[0] != form &&
        contains(inner[0], " ")) {
      std::ranges::copy(labels_in(inner[0], ' ', lines, quoted), std::back_inserter(labels));
    } else {
      labels.push_back(label);
    }
  }
  return labels;
}

/// The page's name for each cell; none if it gives no form, or several.
Words find_labels(std::size_t parameter, const Cut& cut, const Words& lines, const Layout& layout,
                  Words& quoted) {
  const bool has_rows = layout.signature.parameters[parameter].type.depth == 2;
  const auto separator = has_rows ? ',' : cut.separator;
  bool is_topic = false;
  for (const auto& line : lines) {
    const auto is_named = [&](const std::string& name) { return has_name(line, name); };
    if (std::ranges::any_of(layout.names, is_named)) is_topic = is_named(layout.names[parameter]);
    const auto forms = forms_in(line, has_rows);
    if (!is_topic || forms.size() != 1 || mentions(line, vocabulary::answer_words)) continue;
    if (!has_rows && mentions(line, "\"또는\"|\"혹은\"|\",\"")) return {};
    Words used;
    auto labels = labels_in(forms[0], separator, lines, used);
    if (separator == ' ' && labels.size() > cut.width() && labels.size() <= most_fields)
      labels = group_labels(labels, cut.width(), layout.text).second;
    // ["HH:MM", "HH:MM"] names nothing, and a later line may.
    if (labels.size() != cut.width()) continue;
    if (has_rows && std::set(labels.begin(), labels.end()).size() < labels.size()) {
      quoted = used;
      continue;
    }
    used.insert(used.end(), quoted.begin(), quoted.end());
    quoted = used;
    return labels;
  }
  return {};
}

/// A name that `inputs` takes for a field, and that hides no other.
std::string field_name(const Part& part, const std::string& kind, const Layout& layout) {
  const auto& label = part.label;
  Phrase phrase(label);
  const bool is_a_name = !phrase.name().empty() && phrase.at_end() &&
                         !is_one_of(label, "i|j|k|in|and|or|not|len|sum|min|max|count|abs|answer");
  const auto stem = is_a_name ? label : kind;
  auto name = stem;
  const auto is_taken = [&] {
    for (std::size_t i = 0; i < layout.signature.parameters.size(); ++i) {
      if (layout.name_of(i) == name &&
          (i < layout.names.size() || layout.owner_of(i) == part.owner))
        return true;
    }
    return false;
  };
  for (int number = 2; is_taken(); ++number) name = stem + std::to_string(number);
  return name;
}

std::size_t add_part(Part part, const Cut& cut, std::size_t column, Layout& layout) {
  const bool is_number = !part.time.empty() || cut.has_integers(column);
  const auto depth = std::min(layout.signature.parameters[part.owner].type.depth, 1);
  for (auto& example : layout.examples) {
    List values;
    for (const auto& item : items_in(example[part.owner])) {
      const auto cell = cells_in(item, cut.separator)[column];
      const auto sign = cell.starts_with('-') ? -1 : 1;
      values.push_back(is_number ? Value{sign * time_digits(cell)} : Value{cell});
    }
    example.push_back(depth == 0 ? values[0] : Value{values});
  }
  const auto* kind = is_number ? "number" : "word";
  if (!part.time.empty()) kind = part.time.starts_with('Y') ? "date" : "time";
  layout.signature.parameters.push_back(
      {field_name(part, kind, layout), {is_number ? Scalar::int64 : Scalar::string, depth}});
  const auto index = layout.signature.parameters.size() - 1;
  layout.parts[index] = std::move(part);
  return index;
}

/// Without a word from the page, only a time, or numbers beside words, tell of a format.
bool shows_a_format(const Cut& cut, bool has_rows) {
  std::set<bool> kinds;
  for (std::size_t column = 0; column < cut.width(); ++column) {
    if (!cut.time_in(column).empty()) return true;
    kinds.insert(cut.has_integers(column));
  }
  return !has_rows && kinds.size() == 2 && cut.rows.size() > 2;
}

}  // namespace

void find_format(std::size_t parameter, const Words& lines, Layout& layout) {
  const auto type = layout.signature.parameters[parameter].type;
  if (type.scalar != Scalar::string || type.depth > 2) return;
  const auto cut = cut_examples(parameter, layout);
  if (!cut) return;
  Format format;
  auto labels = find_labels(parameter, *cut, lines, layout, format.quoted);
  if (format.quoted.empty() && !shows_a_format(*cut, type.depth == 2)) return;
  labels.resize(cut->width());
  Words pieces;
  for (std::size_t column = 0; column < cut->width(); ++column) {
    const auto& label = labels[column];
    if (type.depth < 2 && cut->all_in(column, [&](const auto& cell) { return cell == label; })) {
      pieces.push_back(replace_all(replace_all(label, "{", "{{"), "}", "}}"));
      continue;
    }
    auto time = cut->time_in(column);
    const auto page = lowered(layout.text);
    if (time == "HH:MM" && contains(page, "mm:ss") && !contains(page, "hh:mm")) time = "MM:SS";
    format.parts.push_back(
        add_part({parameter, cut->width() > 1 ? label : "", time}, *cut, column, layout));
    pieces.push_back('{' + layout.name_of(format.parts.back()) + '}');
  }
  if (cut->width() > 1 && type.depth < 2) format.text = join(pieces, {&cut->separator, 1});
  if (!format.parts.empty()) layout.formats[parameter] = format;
}

}  // namespace judge
