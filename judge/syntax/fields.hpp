#pragma once

#include <functional>
#include <string>
#include <type_traits>

#include "model/value.hpp"
#include "text/error.hpp"
#include "text/text.hpp"

namespace judge {

/// Says something only when asked, so that a sound file costs no messages.
using LazyMessage = std::function<Message()>;

/// The members of one JSON object. Every refusal names the file, the line and the subject.
class Fields {
 public:
  /// `line` stands in where the object has no member to give one.
  Fields(const Value& value, std::string file, int line, LazyMessage subject = {});

  void allow_only(const Words& keys) const;
  /// Refuses any "version" but `newest` and those before it.
  void require_version(std::int64_t newest) const;

  /// Null if it is absent or null.
  [[nodiscard]] const Value* find(std::string_view key) const;
  [[nodiscard]] const Value& require(std::string_view key) const;
  [[nodiscard]] Fields inner(std::string_view key, LazyMessage subject) const;
  /// For an object that lies somewhere inside the key's value.
  [[nodiscard]] Fields part(std::string_view key, const Value& object, LazyMessage subject) const;
  /// Whether it is there, with the value null.
  [[nodiscard]] bool is_null(std::string_view key) const;
  [[nodiscard]] int line_of(std::string_view key = "") const;

  /// A string, a whole number or a bool.
  template <class T>
  [[nodiscard]] T get(std::string_view key, T otherwise = {}) const {
    const auto* value = find(key);
    if (value == nullptr) return otherwise;
    if (value->as<T>() != nullptr) return value->get<T>();
    if constexpr (std::is_same_v<T, bool>) refuse_value(key, say("true or false"));
    if constexpr (std::is_same_v<T, std::string>) refuse_value(key, say("a string"));
    refuse_value(key, say("a whole number"));
  }
  /// Empty if it is absent.
  [[nodiscard]] Words strings(std::string_view key, const LazyMessage& wanted = {}) const;

  [[noreturn]] void refuse(std::string_view key, const Message& cause) const;
  /// `wanted` is a whole noun phrase, such as "a list of keys".
  [[noreturn]] void refuse_value(std::string_view key, const Message& wanted) const;
  void set_subject(LazyMessage subject) { subject_ = std::move(subject); }

 private:
  const Object* members_;
  std::string file_;
  int line_;
  LazyMessage subject_;
};

}  // namespace judge
