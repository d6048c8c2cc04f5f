#include "syntax/fields.hpp"

#include <algorithm>

namespace judge {

Fields::Fields(const Value& value, std::string file, int line, LazyMessage subject)
    : members_(value.as<Object>()),
      file_(std::move(file)),
      line_(line),
      subject_(std::move(subject)) {
  if (members_ == nullptr)
    refuse("", say("found {value} where an object in {{ }} belongs", preview(value)));
  if (!members_->empty()) line_ = members_->front().line;
}

void Fields::allow_only(const Words& keys) const {
  for (const auto& member : *members_) {
    if (std::ranges::count(keys, member.key) == 0) {
      refuse(member.key, say("unknown key {key}; the keys here are {keys}", preview({member.key}),
                             join(keys, ", ")));
    }
  }
}

void Fields::require_version(std::int64_t newest) const {
  const auto version = get<std::int64_t>("version", newest);
  if (version > newest) {
    refuse("version", say("version {version} needs a newer judge; this one reads version {newest}",
                          version, newest));
  }
  if (version < 1) refuse_value("version", std::to_string(newest));
}

const Value* Fields::find(std::string_view key) const {
  const auto member = std::ranges::find(*members_, key, &Member::key);
  return member == members_->end() || member->value.as<Foreign>() != nullptr ? nullptr
                                                                             : &member->value;
}

const Value& Fields::require(std::string_view key) const {
  if (const auto* value = find(key)) return *value;
  refuse(key, say("{key} is missing; add it", quote(key)));
}

Words Fields::strings(std::string_view key, const LazyMessage& wanted) const {
  const auto* value = find(key);
  if (value == nullptr) return {};
  const auto is_string = [](const Value& item) { return item.as<std::string>() != nullptr; };
  if (value->as<List>() == nullptr || !std::ranges::all_of(value->get<List>(), is_string))
    refuse_value(key, wanted ? wanted() : say("a list of strings"));
  Words all;
  for (const auto& item : value->get<List>()) all.push_back(item.get<std::string>());
  return all;
}

Fields Fields::inner(std::string_view key, LazyMessage subject) const {
  return part(key, require(key), std::move(subject));
}

Fields Fields::part(std::string_view key, const Value& object, LazyMessage subject) const {
  return {object, file_, line_of(key), std::move(subject)};
}

bool Fields::is_null(std::string_view key) const {
  return find(key) == nullptr && std::ranges::count(*members_, key, &Member::key) > 0;
}

int Fields::line_of(std::string_view key) const {
  if (members_ == nullptr) return line_;
  const auto member = std::ranges::find(*members_, key, &Member::key);
  return member != members_->end() ? member->line : line_;
}

void Fields::refuse(std::string_view key, const Message& cause) const {
  const Message place = fmt::format("{}:{}: ", file_, line_of(key));
  throw Error(subject_ ? place + subject_() + ": " + cause : place + cause);
}

void Fields::refuse_value(std::string_view key, const Message& wanted) const {
  refuse(key,
         say("{key} is {value}, but must be {wanted}", quote(key), preview(require(key)), wanted));
}

}  // namespace judge
