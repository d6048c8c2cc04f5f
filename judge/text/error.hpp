#pragma once

#include <memory>
#include <stdexcept>

#include "text/message.hpp"

namespace judge {

/// A wrong call, a bad file or a fault of the judge's own. Never a solution's failure.
class Error : public std::runtime_error {
 public:
  explicit Error(const Message& message)
      : std::runtime_error(message.english()), message_(std::make_shared<Message>(message)) {}

  [[nodiscard]] const Message& message() const { return *message_; }

 private:
  /// Shared, so that copying an exception cannot throw.
  std::shared_ptr<const Message> message_;
};

/// A language's tools are not installed.
struct MissingToolchain : Error {
  using Error::Error;
};

/// Ctrl-C or its kin, or a save that cancels a run of --watch.
struct Interrupted : std::exception {};

/// Throws what `say` makes of the same arguments.
template <class... Args>
[[noreturn]] void fail(patterns::Checked<sizeof...(Args)> pattern, const Args&... args) {
  throw Error(say(pattern, args...));
}

/// A library's exception has only its own words.
inline Message message_of(const std::exception& exception) {
  const auto* error = dynamic_cast<const Error*>(&exception);
  return error != nullptr ? error->message() : Message(exception.what());
}

}  // namespace judge
