#include "inputs/reading.hpp"

#include <algorithm>
#include <array>
#include <ranges>

namespace judge {
namespace {

constexpr std::size_t most_nodes = 1000;

constexpr std::array node_readers{
#define NODE(name) read_##name##_node,
#include "inputs/nodes/table.inc"
#undef NODE
};

bool names_a_field(const Expression& expression, const std::vector<Field>& fields) {
  return std::ranges::any_of(expression.names(), [&](const std::string& name) {
    return std::ranges::count(fields, name, &Field::name) > 0;
  });
}

}  // namespace

std::string as_written(const Value& stated) {
  const auto* text = stated.as<std::string>();
  return text != nullptr ? *text : to_text(stated);
}

NodeReading::NodeReading(ModelDraft& draft, std::size_t parameter)
    : draft_(&draft),
      parameter_(parameter),
      type_(draft.model.signature.parameters[parameter].type),
      name_(draft.model.signature.parameters[parameter].name) {}

NodePointer NodeReading::parameter_node(ModelDraft& draft, std::size_t parameter,
                                        const Fields& stated) {
  return NodeReading(draft, parameter).whole_node(stated);
}

std::optional<Quantity> NodeReading::slot() const {
  if (!is_plain_ || parameter_ == draft_->model.parameter_count) return std::nullopt;
  return type_.levels() > 0 ? Quantity{parameter_, level_} : Quantity{parameter_};
}

NodeReading::Layer& NodeReading::layer_of(std::string_view key) const {
  const auto found = std::find_if(layers_.rbegin(), layers_.rend(), [&](const auto& layer) {
    return layer->fields.find(key) != nullptr;
  });
  return found != layers_.rend() ? **found : *layers_.back();
}

const Value* NodeReading::find(const char* key) {
  for (const auto& layer : layers_) {
    if (std::ranges::count(layer->asked, key) == 0) layer->asked.emplace_back(key);
  }
  return layer_of(key).fields.find(key);
}

const Value* NodeReading::find_here(const char* key) {
  auto& layer = *layers_.back();
  if (layer.level != level_) return nullptr;
  if (std::ranges::count(layer.asked, key) == 0) layer.asked.emplace_back(key);
  return layer.fields.find(key);
}

bool NodeReading::is_kind(const char* key) {
  if (find(key) == nullptr) return false;
  kind_ = key;
  return true;
}

bool NodeReading::is_within_lengths() const {
  return std::ranges::any_of(layers_, [&](const auto& layer) {
    const auto* lengths = layer->fields.find("lengths");
    return lengths != nullptr && lengths->template as<List>() != nullptr &&
           level_ - layer->level < std::ssize(lengths->template get<List>());
  });
}

bool NodeReading::flag(const char* key) {
  return find_here(key) != nullptr && layers_.back()->fields.get<bool>(key);
}

int NodeReading::word(const char* key, const Words& words) {
  const auto* stated = find(key);
  if (stated == nullptr) return 0;
  const auto found = std::ranges::find(words, as_written(*stated));
  if (found != words.end()) return static_cast<int>(found - words.begin()) + 1;
  Messages quoted;
  for (const auto& word : words) quoted.emplace_back(quote(word));
  refuse_value(key, one_of(quoted));
}

List NodeReading::list(const char* key, Scalar scalar, const LazyMessage& wanted) {
  const auto* stated = find(key);
  if (stated == nullptr) return {};
  auto list = *stated;
  if (conform(list, {scalar, 1}, "")) refuse_value(key, wanted());
  return list.get<List>();
}

std::span<const Value> NodeReading::one_or_more(const char* key) {
  const auto& stated = layer_of(key).fields.require(key);
  const auto* list = stated.as<List>();
  if (list == nullptr) return {&stated, 1};
  if (list->empty() || list->size() > most_parts)
    refuse_value(key, say("a list of 1 to {most} items", most_parts));
  return *list;
}

Fields NodeReading::fields_in(const char* key, const Value& stated, const Message& subject) const {
  if (stated.as<Object>() == nullptr)
    refuse(key,
           say("{key} has {value} where an object in {{ }} belongs", quote(key), preview(stated)));
  return layer_of(key).fields.part(key, stated, [subject] { return subject; });
}

NodeReading NodeReading::options(const char* key) {
  auto inner = *this;
  inner.layers_ = {std::make_shared<Layer>(
      Layer{fields_in(key, layer_of(key).fields.require(key), subject()), level_, subject(), 0})};
  inner.layers_.back()->is_all_assumed = is_assumed(key);
  return inner;
}

void NodeReading::finish() const {
  const auto& layer = *layers_.back();
  auto keys = layer.asked;
  for (const auto& key : layer.assumed) {
    if (std::ranges::count(keys, key.substr(0, key.find('['))) == 0)
      layer.fields.refuse_value("assumed", say("a list of some of {keys}", join(keys, ", ")));
  }
  if (layer.fields.find("assumed") != nullptr) keys.emplace_back("assumed");
  // A new problem's file has these nulls, and they do no harm beside another kind of node.
  for (const auto* key : {"range", "alphabet", "lengths", "assumed"}) {
    if (layer.fields.is_null(key)) keys.emplace_back(key);
  }
  layer.fields.allow_only(keys);
}

bool NodeReading::is_assumed(std::string_view key) const {
  const auto& layer = layer_of(key);
  return layer.is_all_assumed || std::ranges::count(layer.assumed, key) > 0 ||
         (entry_ && std::ranges::count(layer.assumed, fmt::format("{}[{}]", key, *entry_)) > 0);
}

NodeReading NodeReading::entry(std::size_t index) const {
  auto part = *this;
  part.entry_ = index;
  return part;
}

void NodeReading::refuse(const char* key, const Message& cause) const {
  layer_of(key).fields.refuse(key, cause);
}

void NodeReading::refuse_value(const char* key, const Message& wanted) const {
  layer_of(key).fields.refuse_value(key, wanted);
}

void NodeReading::open(const Fields& fields) {
  if (++nesting_ > Scope::most_depth)
    fields.refuse("", say("nodes are nested more than {most} deep", Scope::most_depth));
  layers_.push_back(std::make_shared<Layer>(Layer{fields, level_, name_, draft_->waiting.size()}));
  layers_.back()->assumed = fields.strings("assumed", [] { return say("a list of keys"); });
  if (const auto* lengths = fields.find("lengths"); lengths != nullptr && type_.levels() > 0) {
    if (lengths->as<List>() == nullptr || std::ssize(lengths->get<List>()) > type_.levels())
      fields.refuse_value(
          "lengths",
          say_n(type_.levels(), "a list of {count} length, outermost first, as in [[1, 100]]",
                "a list of {count} lengths, outermost first, as in [[1, 100]]"));
  }
}

void NodeReading::read_relations() {
  if (find_here("relations") == nullptr) return;
  const auto texts = layers_.back()->fields.strings(
      "relations", [] { return say(R"(a list such as ["k <= n"])"); });
  if (texts.size() > most_parts)
    refuse("relations", say("it has more than {most} relations", most_parts));
  for (std::size_t i = 0; i < texts.size(); ++i)
    entry(i).wait_for("relations", texts[i]).is_nested = nesting_ > 1;
}

NodePointer NodeReading::node() {
  if (++draft_->node_count > most_nodes)
    refuse("", say(R"("inputs" has more than {most} nodes)", with_commas(most_nodes)));
  kind_ = nullptr;
  NodePointer made;
  for (const auto read : node_readers) {
    if (made = read(*this); made != nullptr) break;
  }
  if (type_ == Type{Scalar::string} && made->length() == nullptr) {
    if (const auto& stated = length(Need::only_checked); stated.is_stated)
      made->filter_by_length(stated);
  }
  return made;
}

NodePointer NodeReading::whole_node(const Fields& fields) {
  const bool is_all_assumed = !layers_.empty() && layers_.back()->is_all_assumed;
  open(fields);
  layers_.back()->is_all_assumed = is_all_assumed;
  read_relations();
  auto made = node();
  if (const auto* relations = fields.find("relations")) {
    for (std::size_t i = 0; const auto& text : relations->get<List>())
      entry(i++).describe("relations", text.get<std::string>());
  }
  finish();
  return made;
}

NodeReading NodeReading::items() const {
  auto inner = *this;
  inner.name_ += std::array{"[i]", "[j]", "[k]"}.at(std::min(level_, 2));
  inner.type_ = type_.element();
  inner.is_in_vector_ = true;
  ++inner.level_;
  return inner;
}

NodePointer NodeReading::item_node(const char* key, const Value* stated, bool is_for_all) const {
  auto inner = items();
  inner.is_plain_ &= is_for_all;
  return stated == nullptr ? inner.node() : inner.whole_node(fields_in(key, *stated, inner.name_));
}

NodePointer NodeReading::own_node(const char* key, const Value& stated, Type type,
                                  const Message& name) const {
  auto inner = *this;
  const Value nothing{Object{}};
  // An empty object stands for those around it, and passes on only that they are assumed.
  inner.layers_ = {std::make_shared<Layer>(
      Layer{fields_in(key, nothing, name), -1, name, draft_->waiting.size()})};
  inner.layers_.back()->is_all_assumed = is_assumed(key) || is_kind_assumed();
  inner.type_ = type;
  inner.name_ = name;
  inner.is_plain_ = false;
  return inner.whole_node(fields_in(key, stated, name));
}

std::vector<Condition> NodeReading::read_fields(const char* key, std::vector<Field>& fields) {
  const auto* members = find(key) != nullptr ? find(key)->as<Object>() : nullptr;
  if (members == nullptr || members->empty() || members->size() > most_parts)
    refuse(
        key,
        say(R"({key} must give 1 to {most} names a node each, as in {{"n": {{"range": [1, 9]}}}})",
            quote(key), most_parts));
  auto inner = type_.depth > 0 ? items() : *this;
  inner.is_plain_ = false;
  inner.is_distinct_ = false;
  inner.rows_.push_back({&fields, 0});
  for (const auto& member : *members) {
    auto field = inner;
    field.name_ = name_ + "." + printable(member.key);
    auto made = type_.depth > 0 ? field.whole_node(fields_in(key, member.value, field.name_))
                                : field.own_node(key, member.value, type_, field.name_);
    fields.push_back({member.key, std::move(made)});
    inner.rows_.back().count = fields.size();
  }
  std::vector<Condition> conditions;
  for (auto& waiting : draft_->waiting | std::views::drop(layers_.front()->first_waiting)) {
    if (waiting.formula != nullptr || waiting.span != nullptr ||
        !names_a_field(waiting.expression, fields))
      continue;
    waiting.formula = &draft_->model.formulas.emplace_back();
    waiting.rows = inner.rows_;
    waiting.has_position = is_in_vector_;
    conditions.push_back({waiting.formula, parameter_, waiting.is_assumed});
  }
  return conditions;
}

void NodeReading::describe(const char* key, const Message& text) const {
  draft_->statements.push_back({text, is_assumed(key)});
}

void NodeReading::lacks(const char* key) const {
  auto& unstated = draft_->model.unstated;
  const auto text = say("{key} of {parameter}", quote(key), subject());
  if (parameter_ < draft_->model.parameter_count && std::ranges::count(unstated, text) == 0)
    unstated.push_back(text);
}

void NodeReading::offer_shapes(std::span<const std::string_view> names) const {
  outline().shapes.insert(outline().shapes.end(), names.begin(), names.end());
}

}  // namespace judge
