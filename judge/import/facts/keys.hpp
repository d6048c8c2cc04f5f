// A JSON object that is being put together, in the order in which its keys were first set.
#pragma once

#include <algorithm>

#include "model/value.hpp"
#include "text/format.hpp"
#include "text/text.hpp"

namespace judge {

class Keys {
 public:
  void set(const std::string& key, std::string json) {
    if (const auto found = std::ranges::find(members_, key, &Entry::first); found != members_.end())
      found->second = std::move(json);
    else
      members_.emplace_back(key, std::move(json));
  }
  void add(const Keys& other) {
    for (const auto& [key, json] : other.members_) set(key, json);
  }
  void erase(std::string_view key) {
    std::erase_if(members_, [&](const Entry& entry) { return entry.first == key; });
  }
  /// Empty if the key is not set.
  [[nodiscard]] std::string get(std::string_view key) const {
    const auto found = std::ranges::find(members_, key, &Entry::first);
    return found == members_.end() ? "" : found->second;
  }
  [[nodiscard]] bool has(std::string_view key) const { return !get(key).empty(); }
  [[nodiscard]] bool empty() const { return members_.empty(); }
  [[nodiscard]] std::string text() const {
    Words members;
    for (const auto& [key, json] : members_) members.push_back(quote(key) + ": " + json);
    return fmt::format("{{{}}}", join(members, ", "));
  }

 private:
  using Entry = std::pair<std::string, std::string>;
  std::vector<Entry> members_;
};

}  // namespace judge
