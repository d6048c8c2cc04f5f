// A string of typed fields: `format` and `fields`.
#include <algorithm>

#include "inputs/nodes/fielded.hpp"

namespace judge {
namespace {

class FormatNode : public FieldedNode {
 public:
  explicit FormatNode(NodeReading& reading) : FieldedNode(reading), site_(reading.site()) {
    Words texts;
    for (const auto& stated : reading.one_or_more("format")) {
      if (stated.as<std::string>() == nullptr)
        reading.refuse_value("format",
                             say(R"(a string such as "{{at}} {{who}}", or a list of strings)"));
      texts.push_back(stated.get<std::string>());
    }
    for (const auto& text : texts) quoted_.emplace_back('"' + printable(text) + '"');
    reading.describe("format",
                     say("{name} is written as {format}", reading.name(), one_of(quoted_)));
    read_fields(reading, "fields");
    for (const auto& text : texts) patterns_.push_back(pattern_of(text, reading));
    for (std::size_t i = 0; i < fields().size(); ++i) {
      field_widths_.push_back(fields()[i].node->widths());
      if (std::ranges::none_of(patterns_, [&](const Pattern& each) { return has(each, i); }))
        reading.refuse("fields",
                       say(R"(the field {field} is not in "format")", preview({fields()[i].name})));
    }
  }

  const Value* field_of(const Value& value, std::size_t field, Scope& scope,
                        Value& held) const override {
    const Setting loose(scope.is_loose, true);
    const Setting quiet(scope.is_quiet, true);
    List values;
    if (split(value.get<std::string>(), values, scope) || values[field].as<Foreign>() != nullptr)
      return nullptr;
    held = std::move(values[field]);
    return &held;
  }

  bool set_field(Value& value, std::size_t field, const Value& part, Scope& scope) const override {
    const Setting loose(scope.is_loose, true);
    List values;
    const Pattern* pattern = nullptr;
    if (split(value.get<std::string>(), values, scope, &pattern) || pattern == nullptr ||
        !has(*pattern, field))
      return false;
    values[field] = part;
    value.data = written(*pattern, values);
    return true;
  }

 private:
  /// Fixed text stands before, between and after the fields.
  struct Pattern {
    Words fixed{""};
    std::vector<std::size_t> fields;
  };

  static bool has(const Pattern& pattern, std::size_t field) {
    return std::ranges::find(pattern.fields, field) != pattern.fields.end();
  }

  static std::string written(const Pattern& pattern, const List& values) {
    auto text = pattern.fixed[0];
    for (std::size_t i = 0; i < pattern.fields.size(); ++i)
      text.append(values[pattern.fields[i]].get<std::string>()).append(pattern.fixed[i + 1]);
    return text;
  }

  [[nodiscard]] Pattern pattern_of(std::string_view text, const NodeReading& reading) const {
    Pattern pattern;
    while (!text.empty()) {
      const bool is_doubled = text.starts_with("{{") || text.starts_with("}}");
      if (is_doubled || text[0] != '{') {
        pattern.fixed.back() += text[0];
        text.remove_prefix(is_doubled ? 2 : 1);
        continue;
      }
      const auto end = text.find('}');
      if (end == std::string_view::npos)
        reading.refuse("format",
                       say(R"("format" has a {{ that is not closed; write {{{{ for a brace)"));
      const std::string name(text.substr(1, end - 1));
      const std::size_t field = std::ranges::find(fields(), name, &Field::name) - fields().begin();
      if (field == fields().size())
        reading.refuse("format",
                       say(R"("format" names {field}, which is not in "fields")", preview({name})));
      if (has(pattern, field))
        reading.refuse("format", say(R"("format" has {field} twice; give each field its own name)",
                                     preview({name})));
      pattern.fields.push_back(field);
      pattern.fixed.emplace_back();
      text.remove_prefix(end + 1);
    }
    return pattern;
  }

  /// Ends each field at the first place where the fixed text after it stands.
  bool cut_plainly(const Pattern& pattern, std::string_view rest, List& values) const {
    for (std::size_t i = 0; i < pattern.fields.size(); ++i) {
      const auto& after = pattern.fixed[i + 1];
      const auto [least, most] = field_widths_[pattern.fields[i]];
      auto end = after.empty() ? least : rest.find(after, least == most ? least : 0);
      if (i + 1 == pattern.fields.size()) end = rest.size() - after.size();
      if (end > rest.size() || !rest.substr(end).starts_with(after)) return false;
      values[pattern.fields[i]].data = std::string(rest.substr(0, end));
      rest.remove_prefix(end + after.size());
    }
    return rest.empty();
  }

  /// Tries every end for the fields from the `next` on, since one may hold the text after it.
  bool cut_somehow(const Pattern& pattern, std::size_t next, std::string_view rest, List& values,
                   Scope& scope) const {
    if (next == pattern.fields.size()) return rest.empty() && !check_fields(values, scope);
    const auto field = pattern.fields[next];
    const auto& after = pattern.fixed[next + 1];
    auto ends = field_widths_[field].within({0, std::ssize(rest) - std::ssize(after)});
    if (next + 1 == pattern.fields.size())
      ends.least = std::max(ends.least, std::ssize(rest) - std::ssize(after));
    for (auto end = ends.least; end <= ends.most; ++end) {
      scope.spend(1);
      if (!rest.substr(end).starts_with(after)) continue;
      scope.spend(8 + end);
      values[field].data = std::string(rest.substr(0, end));
      if (const Setting loose(scope.is_loose, true);
          fields()[field].node->check(values[field], scope))
        continue;
      if (cut_somehow(pattern, next + 1, rest.substr(end + after.size()), values, scope))
        return true;
    }
    return false;
  }

  /// Fills in `values`, or says what is wrong with the most likely reading.
  Cause split(std::string_view text, List& values, Scope& scope,
              const Pattern** matched = nullptr) const {
    Cause likeliest;
    for (const bool is_plain : {true, false}) {
      const Setting quiet(scope.is_quiet, scope.is_quiet || !is_plain);
      for (const auto& pattern : patterns_) {
        if (!text.starts_with(pattern.fixed[0])) continue;
        const auto rest = text.substr(pattern.fixed[0].size());
        values.assign(fields().size(), {});
        if (matched != nullptr) *matched = &pattern;
        if (!is_plain && cut_somehow(pattern, 0, rest, values, scope)) return std::nullopt;
        if (!is_plain || !cut_plainly(pattern, rest, values)) continue;
        auto cause = check_fields(values, scope);
        if (!cause) return std::nullopt;
        if (!likeliest) likeliest = std::move(cause);
      }
    }
    if (likeliest) return likeliest;
    return scope.cause([&] {
      return say("{name} is {value}, but must be written as {format}", scope.name(),
                 preview({std::string(text)}), one_of(quoted_));
    });
  }

  [[nodiscard]] Cause breach(const Value& value, Scope& scope) const override {
    List values;
    scope.spend(1 + (std::ssize(value.get<std::string>()) / 8));
    // A valid string may fail some readings before it fits one, so nothing is said at first.
    if (const Setting quiet(scope.is_quiet, true); !split(value.get<std::string>(), values, scope))
      return std::nullopt;
    return scope.cause(
        [&] { return split(value.get<std::string>(), values, scope).value_or(Message()); });
  }

  void make(Drawing& drawing, Spot spot, Value& made) const override {
    const Tape::Group group(drawing.tape);
    const auto& pattern =
        patterns_[patterns_.size() > 1 ? drawing.option(site_, std::ssize(patterns_), spot) : 0];
    List values;
    draw_fields(drawing, spot, values, [&](std::size_t field) { return has(pattern, field); });
    auto text = written(pattern, values);
    drawing.count_values(std::ssize(text) / 32);
    made.data = std::move(text);
  }

  Site site_;
  Messages quoted_;  ///< The patterns as they are stated.
  std::vector<Pattern> patterns_;
  std::vector<Integers> field_widths_;
};

}  // namespace

NodePointer read_format_node(NodeReading& reading) {
  if (reading.type() != Type{Scalar::string} || !reading.is_kind("format")) return nullptr;
  return std::make_unique<FormatNode>(reading);
}

}  // namespace judge
