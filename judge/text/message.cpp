#include "text/message.hpp"

#include <ostream>

#include "text/catalogue.hpp"
#include "text/text.hpp"

namespace judge {
namespace {

bool& korean_is_spoken() {
  static bool korean = false;
  return korean;
}

std::string filled(std::string_view pattern, const patterns::Names& names,
                   std::span<const Message> arguments,
                   const std::string& (Message::*language)() const) {
  std::string text;
  for (std::size_t at = 0; (at = pattern.find_first_of("{}")) != std::string_view::npos;) {
    text += pattern.substr(0, at);
    pattern.remove_prefix(at);
    const auto end = pattern.find('}');
    const bool doubled = pattern.starts_with("{{") || pattern.starts_with("}}");
    const auto place = doubled || end == 0 || end == std::string_view::npos
                           ? names.count
                           : names.place_of(pattern.substr(1, end - 1));
    if (place < std::min(names.count, arguments.size())) {
      text += (arguments[place].*language)();
      pattern.remove_prefix(end + 1);
    } else {
      text += pattern.front();
      pattern.remove_prefix(doubled ? 2 : 1);
    }
  }
  return text.append(pattern);
}

/// The catalogue knows a message by its singular, `key`.
Message in_both(std::string_view key, std::string_view english, const patterns::Names& names,
                std::span<const Message> arguments) {
  return {filled(english, names, arguments, &Message::english),
          filled(korean_for(key).value_or(english), names, arguments, &Message::korean)};
}

}  // namespace

Message::Message(std::string english, std::string korean)
    : english_(std::move(english)), korean_(std::move(korean)) {}
Message::Message(const std::string& text) : english_(text), korean_(text) {}
Message::Message(std::string_view text) : english_(text), korean_(text) {}
Message::Message(const char* text) : english_(text), korean_(text) {}

const std::string& Message::shown() const { return speaks_korean() ? korean_ : english_; }

Message& Message::operator+=(const Message& more) {
  english_ += more.english_;
  korean_ += more.korean_;
  return *this;
}

std::ostream& operator<<(std::ostream& stream, const Message& message) {
  return stream << message.english();
}

void speak_korean(bool korean) { korean_is_spoken() = korean; }

bool speaks_korean() { return korean_is_spoken(); }

Message translated(const std::string& text) {
  return {text, std::string(korean_for(text).value_or(text))};
}

Message joined(const Messages& pieces, std::string_view separator) {
  std::string english;
  std::string korean;
  for (const auto& piece : pieces) {
    const auto gap = &piece == pieces.data() ? "" : separator;
    english.append(gap).append(piece.english());
    korean.append(gap).append(piece.korean());
  }
  return {std::move(english), std::move(korean)};
}

Message patterns::fill(std::string_view pattern, std::span<const Message> arguments) {
  Names names;
  names.add_from(pattern);
  return in_both(pattern, pattern, names, arguments);
}

Message patterns::fill(std::uint64_t count, std::string_view one, std::string_view many,
                       std::span<const Message> arguments) {
  Names names;
  names.add_from("{count}");
  names.add_from(many);
  std::vector<Message> all{with_commas(count)};
  all.insert(all.end(), arguments.begin(), arguments.end());
  return in_both(one, count == 1 ? one : many, names, all);
}

}  // namespace judge
