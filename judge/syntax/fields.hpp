#pragma once

#include <string>

#include "model/value.hpp"
#include "text/error.hpp"
#include "text/text.hpp"

namespace judge {

/// The members of one JSON object. Every refusal names the file, the line and the subject.
class Fields {
 public:
  /// `line` stands in where the object has no member to give one.
  Fields(const Value& value, std::string file, int line, std::string subject = "");

  void allow_only(const Words& keys) const;
  /// Refuses any "version" but `newest` and those before it.
  void require_version(std::int64_t newest) const;

  /// Null if it is absent or null.
  [[nodiscard]] const Value* find(std::string_view key) const;
  [[nodiscard]] const Value& require(std::string_view key) const;
  [[nodiscard]] Fields inner(std::string_view key, const std::string& subject) const;
  /// For an object that lies somewhere inside the key's value.
  [[nodiscard]] Fields part(std::string_view key, const Value& object,
                            const std::string& subject) const;
  /// Whether it is there, with the value null.
  [[nodiscard]] bool is_null(std::string_view key) const;
  [[nodiscard]] int line_of(std::string_view key = "") const;

  /// `wanted` completes "must be …".
  template <class T>
  [[nodiscard]] T get(std::string_view key, std::string_view wanted, T otherwise = {}) const {
    const auto* value = find(key);
    if (value == nullptr) return otherwise;
    if (value->as<T>() == nullptr) refuse_value(key, wanted);
    return value->get<T>();
  }

  [[noreturn]] void refuse(std::string_view key, const std::string& cause) const;
  [[noreturn]] void refuse_value(std::string_view key, std::string_view wanted) const;
  void set_subject(std::string subject) { subject_ = std::move(subject); }

 private:
  const Object* members_;
  std::string file_;
  int line_;
  std::string subject_;
};

}  // namespace judge
