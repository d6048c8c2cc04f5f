// Values as canonical text. Requests come from the judge, so they are not checked.
#include <charconv>
#include <cstdio>
#include <cstdlib>

#include "calls.hpp"
#include "runner.hpp"

namespace judge::runner {
namespace {

constexpr std::string_view escaped_bytes = "\"\\\n\r\t";
constexpr std::string_view escape_letters = "\"\\nrt";

char* next_value() {
  char* at = channel->cursor;
  while (*at == ',' || *at == ']') ++at;
  return at;
}

bool follows_a_value() { return channel->draft_end[-1] != '[' && channel->draft_end[-1] != ' '; }

void write_value(std::string_view text) {
  if (follows_a_value()) append(",");
  append(text);
}

}  // namespace

extern "C" {

bool judge_has_value() { return *next_value() != '\n'; }

long long judge_read_integer() {
  long long integer = 0;
  char* const start = next_value();
  // Most numbers of a sweep have one digit.
  if (start[1] == ',' || start[1] == ']') {
    channel->cursor = start + 1;
    return *start - '0';
  }
  channel->cursor = start + (std::from_chars(start, channel->next_request, integer).ptr - start);
  return integer;
}

double judge_read_real() { return std::strtod(next_value(), &channel->cursor); }

bool judge_read_boolean() {
  char* const start = next_value();
  channel->cursor = start + (*start == 't' ? 4 : 5);
  return *start == 't';
}

const char* judge_read_string(long* size) {
  char* const start = next_value() + 1;
  char* from = start;
  char* to = start;
  for (; *from != '"'; ++to) {
    if (*from != '\\') {
      *to = *from++;
    } else if (from[1] == 'u') {
      std::from_chars(from + 2, from + 6, *to, 16);
      from += 6;
    } else {
      *to = escaped_bytes[escape_letters.find(from[1])];
      from += 2;
    }
  }
  channel->cursor = from + 1;
  *size = to - start;
  return start;
}

long judge_read_list() {
  const char* at = channel->cursor = next_value() + 1;
  long count = *at == ']' ? 0 : 1;
  for (int depth = 1; depth > 0; ++at) {
    if (*at == ',') {
      count += depth == 1 ? 1 : 0;
    } else if (*at == '[' || *at == ']') {
      depth += *at == '[' ? 1 : -1;
    } else if (*at == '"') {
      for (++at; *at != '"';) at += *at == '\\' ? 2 : 1;
    }
  }
  return count;
}

void judge_write_integer(long long integer) {
  constexpr int longest = 21;
  char* at = channel->draft_end;
  if (channel->replies.end() - at < longest) report_fault("judge:answer");
  if (follows_a_value()) *at++ = ',';
  if (integer >= 0 && integer <= 9) {
    *at = static_cast<char>('0' + integer);
    channel->draft_end = at + 1;
    return;
  }
  channel->draft_end = std::to_chars(at, channel->replies.end(), integer).ptr;
}

void judge_write_real(double real) {
  if (real > -0x1p63 && real < 0x1p63 &&
      real == static_cast<double>(static_cast<long long>(real))) {
    judge_write_integer(static_cast<long long>(real));
    return;
  }
  std::array<char, 32> digits;
  std::snprintf(digits.data(), digits.size(), "%.17g", real);
  write_value(real == real ? digits.data() : "NaN");
}

void judge_write_boolean(bool truth) { write_value(truth ? "true" : "false"); }

void judge_write_string(const char* bytes, long size) {
  write_value("\"");
  for (const char byte : std::string_view(bytes, size)) {
    std::array<char, 8> text{byte};
    if (const auto at = escaped_bytes.find(byte); at != std::string_view::npos) {
      text = {'\\', escape_letters[at]};
    } else if (static_cast<unsigned char>(byte) < ' ') {
      std::snprintf(text.data(), text.size(), "\\u%04x", byte & 0xFF);
    }
    append(text.data());
  }
  append("\"");
}

void judge_write_null() { write_value("null"); }

void judge_write_foreign(const char* text) { write_value(text); }

void judge_open_list() { write_value("["); }

void judge_close_list() { append("]"); }

void judge_doubt_length() { *channel->replies_end = '~'; }
}

}  // namespace judge::runner
