// Declares commands and their flags. Only command.cpp sees the parser, which is slow to compile.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "model/verdict.hpp"
#include "text/message.hpp"
#include "text/text.hpp"

namespace judge::cli {

enum class Exit : std::uint8_t {
  accepted = 0,
  failed = 1,
  wrong_call = 2,
  incomplete = 3,
  interrupted = 130
};

Exit exit_of(Verdict verdict);

/// A handle on one command, or on the program itself. Targets must outlive the parse.
class Command {
 public:
  /// The program.
  Command(const Message& description, const std::string& version, const std::string& example);

  /// A command below this one. `action` may be empty for a group of commands.
  Command add(const char* name, const Message& job, const std::string& example,
              std::function<Exit()> action = {});

  Command& flag(const char* name, bool& target, const Message& help);
  /// A name without dashes is positional. `Target` is a string, an optional one, or `Words`.
  template <class Target>
  Command& option(const char* name, const char* value, Target& target, const Message& help);
  template <class Number>
  Command& number(const char* name, const char* value, Number& target, double least, double most,
                  const Message& help);
  /// The option that was declared last.
  Command& required();
  /// The positional VALUEs.
  Command& values(Words& target);

  /// Runs the command that the arguments name, or prints help. Throws `Error` on a wrong call.
  Exit run(int count, const char* const* arguments);

 private:
  struct Parts;

  explicit Command(std::shared_ptr<Parts> parts) : parts_(std::move(parts)) {}

  std::shared_ptr<Parts> parts_;
};

}  // namespace judge::cli
