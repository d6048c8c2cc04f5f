#include "syntax/fields.hpp"

#include <algorithm>

namespace judge {

Fields::Fields(const Value& value, std::string file, int line, std::string subject)
    : members_(value.as<Object>()),
      file_(std::move(file)),
      line_(line),
      subject_(std::move(subject)) {
  if (members_ == nullptr)
    refuse("", fmt::format("found {} where an object in {{ }} belongs", preview(value)));
  if (!members_->empty()) line_ = members_->front().line;
}

void Fields::allow_only(const Words& keys) const {
  for (const auto& member : *members_) {
    if (std::ranges::count(keys, member.key) == 0) {
      refuse(member.key, fmt::format("unknown key {}; the keys here are {}", preview({member.key}),
                                     join(keys, ", ")));
    }
  }
}

void Fields::require_version(std::int64_t newest) const {
  const auto version = get<std::int64_t>("version", "a whole number", newest);
  if (version > newest) {
    refuse("version", fmt::format("version {} needs a newer judge; this one reads version {}",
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
  refuse(key, fmt::format("{} is missing; add it", quote(key)));
}

Fields Fields::inner(std::string_view key, const std::string& subject) const {
  return part(key, require(key), subject);
}

Fields Fields::part(std::string_view key, const Value& object, const std::string& subject) const {
  return {object, file_, line_of(key), subject};
}

bool Fields::is_null(std::string_view key) const {
  return find(key) == nullptr && std::ranges::count(*members_, key, &Member::key) > 0;
}

int Fields::line_of(std::string_view key) const {
  if (members_ == nullptr) return line_;
  const auto member = std::ranges::find(*members_, key, &Member::key);
  return member != members_->end() ? member->line : line_;
}

void Fields::refuse(std::string_view key, const std::string& cause) const {
  fail("{}:{}: {}{}", file_, line_of(key), subject_.empty() ? "" : subject_ + ": ", cause);
}

void Fields::refuse_value(std::string_view key, std::string_view wanted) const {
  refuse(key, fmt::format("{} is {}, but must be {}", quote(key), preview(require(key)), wanted));
}

}  // namespace judge
