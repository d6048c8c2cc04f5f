// @ABOUT@
// @RESTARTS@
// This is both C and C++. It includes little, since a header's names may clash with yours.
#include <stdbool.h>
#ifdef __cplusplus
#include <cstdio>
#include <cstdlib>
#else
#include <stdio.h>
#include <stdlib.h>
#endif
#ifdef __linux__
#include <sys/resource.h>
#endif
#ifdef _MSC_VER
#pragma comment(linker, "/STACK:268435456")
#pragma warning(disable : 4996)
#endif

// @FIELDS@
static const char* const judge_cases[] = {
    "@CASES@",
};
static const char judge_order[] = "@ORDER@";
// A started process adds this to its status, so that no crash or exit looks like a result.
enum { judge_child_status = 100 };

struct JudgeText {
  char* bytes;
  size_t size, room;
};

static char *judge_name, *judge_arguments, *judge_bounds, *judge_report;
static char* judge_at;  // Where reading goes on.
static struct JudgeText judge_answer;
static bool judge_is_child, judge_has_doubles;

static char* judge_append(struct JudgeText* text, const char* bytes, size_t size) {
  if (text->size + size >= text->room) {
    text->room = 2 * (text->size + size) + 1;
    text->bytes = (char*)realloc(text->bytes, text->room);
    if (!text->bytes) abort();
  }
  for (size_t i = 0; i < size; ++i) text->bytes[text->size++] = bytes[i];
  text->bytes[text->size] = 0;
  return text->bytes;
}

static void judge_add(struct JudgeText* text, const char* more) {
  for (; *more; ++more) judge_append(text, more, 1);
}

static char* judge_end_of_value(char* at) {
  for (int depth = 0; *at && (depth > 0 || (*at != ',' && *at != ']')); ++at) {
    depth += (*at == '[') - (*at == ']');
    if (*at == '"')
      for (++at; *at != '"';) at += *at == '\\' ? 2 : 1;
  }
  return at;
}

// Steps over the next value, and gives its start.
static char* judge_next_value(void) {
  char* start = judge_at;
  while (*start == ',' || *start == ']') ++start;
  judge_at = judge_end_of_value(start);
  return start;
}

static char* judge_copy_next_value(void) {
  struct JudgeText copy = {0, 0, 0};
  const char* start = judge_next_value();
  return judge_append(&copy, start, judge_at - start);
}

void judge_start_clock(void) {}
void judge_stop_clock(void) {}
long long judge_read_integer(void) { return strtoll(judge_next_value(), 0, 10); }
double judge_read_real(void) { return strtod(judge_next_value(), 0); }
bool judge_read_boolean(void) { return *judge_next_value() == 't'; }
long judge_read_list(void) {
  long count = 0;
  judge_at = judge_next_value() + 1;
  for (char* at = judge_at; *at != ']'; ++count) at = judge_end_of_value(at + (count > 0));
  return count;
}
const char* judge_read_string(long* size) {
  struct JudgeText text = {0, 0, 0};
  for (const char* at = judge_next_value() + 1; *at != '"'; ++at) {
    char byte = *at;
    if (byte == '\\' && *++at == 'u') {
      const char digits[] = {at[3], at[4], 0};
      byte = (char)strtol(digits, 0, 16);
      at += 4;
    } else if (byte == '\\') {
      byte = *at == 'n' ? '\n' : *at == 'r' ? '\r' : *at == 't' ? '\t' : *at;
    }
    judge_append(&text, &byte, 1);
  }
  *size = (long)text.size;
  return judge_append(&text, "", 0);
}

void judge_write_foreign(const char* text) {
  const bool is_first = !judge_answer.size || judge_answer.bytes[judge_answer.size - 1] == '[';
  judge_add(&judge_answer, is_first ? "" : ",");
  judge_add(&judge_answer, text);
}
void judge_open_list(void) { judge_write_foreign("["); }
void judge_close_list(void) { judge_add(&judge_answer, "]"); }
void judge_write_boolean(bool truth) { judge_write_foreign(truth ? "true" : "false"); }
void judge_write_integer(long long integer) {
  char text[32];
  snprintf(text, sizeof text, "%lld", integer);
  judge_write_foreign(text);
}
void judge_write_real(double real) {
  char text[32];
  snprintf(text, sizeof text, "%.15g", real);
  if (strtod(text, 0) != real) snprintf(text, sizeof text, "%.17g", real);
  const bool is_whole = real > -9e18 && real < 9e18 && real == (double)(long long)real;
  is_whole ? judge_write_integer((long long)real) : judge_write_foreign(text);
}
void judge_write_string(const char* bytes, long size) {
  judge_write_foreign("\"");
  for (const char* at = bytes; at < bytes + size; ++at) {
    const char letter = *at == '\n' ? 'n' : *at == '\r' ? 'r' : *at == '\t' ? 't' : *at;
    const bool is_escaped = letter != *at || letter == '"' || letter == '\\';
    char text[8] = {'\\', letter, 0};
    if ((unsigned char)letter < ' ') snprintf(text + 1, sizeof text - 1, "u%04x", letter & 31);
    judge_add(&judge_answer, is_escaped ? text : text + ((unsigned char)letter >= ' '));
  }
  judge_add(&judge_answer, "\"");
}

// Answers are compared as text, part by part. A part is a double, or else one byte.
static double judge_take_part(char** at) {
  char* const start = *at;
  const double real = judge_has_doubles ? strtod(start, at) : 0;
  return *at != start ? real : *(*at)++;
}

static int judge_compare(const void* left, const void* right) {
  char *a = *(char* const*)left, *b = *(char* const*)right;
  double difference = 0;
  while (difference == 0 && *a && *b) difference = judge_take_part(&a) - judge_take_part(&b);
  return difference != 0 ? (difference > 0) - (difference < 0) : *a - *b;
}

static char* judge_sorted(char* list) {
  if (*list != '[') return list;
  judge_at = list;
  const long count = judge_read_list();
  char** items = (char**)calloc(count + 1, sizeof *items);
  for (long i = 0; i < count; ++i) items[i] = judge_copy_next_value();
  qsort(items, count, sizeof *items, judge_compare);
  struct JudgeText text = {0, 0, 0};
  for (long i = 0; i < count; ++i) judge_add(&text, ","), judge_add(&text, items[i]);
  return judge_append(&text, "]", 1);
}

static bool judge_is_between(char* low, char* yours, char* high) {
  while (*low && *yours && (*low == '[') == (*yours == '[')) {
    const double part = judge_take_part(&yours);
    if (!(judge_take_part(&low) <= part && part <= judge_take_part(&high))) return false;
  }
  return !*low && !*yours;
}

static bool judge_is_right(char* yours) {
  judge_at = judge_bounds;
  judge_has_doubles = judge_read_list() == 2;
  char* low = judge_copy_next_value();
  char* high = judge_has_doubles ? judge_copy_next_value() : low;
  return judge_is_between(low, yours, high) ||
         (*judge_order == 'a' &&
          judge_is_between(judge_sorted(low), judge_sorted(yours), judge_sorted(high)));
}

// Ends past the handler that takes any other exit for a failure.
static void judge_end(bool has_passed, const char* heading, const char* text) {
#if defined _GLIBCXX_IOSTREAM || defined _LIBCPP_IOSTREAM || defined _IOSTREAM_
  std::cout.flush();
#endif
  int size = 0;
  while (text[size] && (size < 300 || (text[size] & 0xC0) == 0x80)) ++size;
  printf("%s%.*s%s\n", heading, size, text, text[size] ? "..." : "");
  fflush(stdout);
  _Exit((judge_is_child ? judge_child_status : 0) + !has_passed);
}

static void judge_on_exit(void) { judge_end(false, judge_name, ": @EXITED@"); }

void judge_serve(void (*call)(void)) {
  atexit(judge_on_exit);
  judge_at = judge_arguments + 1;
  call();
  if (judge_is_right(judge_answer.bytes)) judge_end(true, judge_name, "@RIGHT|@");
  judge_end(judge_bounds[1] == ']', judge_report, judge_answer.bytes);
  abort();
}

// Parts the line into its fields, and returns the next line.
static char* judge_take_case(char* line) {
  char** const fields[] = {&judge_arguments, &judge_bounds, &judge_report};
  judge_name = line;
  for (int tabs = 0; *line != '\n'; ++line) {
    if (*line != '\t') continue;
    *line = tabs < 3 ? 0 : '\n';
    if (tabs < 3) *fields[tabs++] = line + 1;
  }
  *line = 0;
  return line + 1;
}

static bool judge_passes_in_child(const char* program, int number) {
  struct JudgeText command = {0, 0, 0};
  char ending[32];
#ifdef _WIN32
  judge_add(&command, "\"\"");
  judge_add(&command, program);
  snprintf(ending, sizeof ending, "\" --child %d\"", number);
  const int shift = 0;
#else
  judge_add(&command, "ulimit -s 1048576 2>/dev/null || ulimit -s $(ulimit -H -s); exec '");
  for (; *program; ++program)
    *program == '\'' ? judge_add(&command, "'\\''") : (void)judge_append(&command, program, 1);
  snprintf(ending, sizeof ending, "' --child %d", number);
  const int shift = 8;
#endif
  judge_add(&command, ending);
  fflush(stdout);
  const int status = system(command.bytes);
  if (shift > 0 && status == 2) exit(130);  // Ctrl-C reaches only the child.
  if (status >> shift != judge_child_status && status >> shift != judge_child_status + 1)
    printf("%s: @CRASHED@\n", judge_name);
  return status >> shift == judge_child_status;
}

int main(int count, char** arguments) {
#ifdef __linux__
  struct rlimit stack;
  if (getrlimit(RLIMIT_STACK, &stack) == 0 && stack.rlim_cur < 1 << 28) {
    stack.rlim_cur = stack.rlim_max < 1 << 28 ? stack.rlim_max : 1 << 28;
    setrlimit(RLIMIT_STACK, &stack);
  }
#endif
#ifdef _WIN32
  // What it prints is UTF-8, and a Korean console expects CP949.
  if (count < 3) system("chcp 65001 >nul");
#endif
  static struct JudgeText text;
  for (size_t i = 0; i < sizeof judge_cases / sizeof *judge_cases; ++i)
    judge_add(&text, judge_cases[i]);
  judge_is_child = count == 3;
  int total = 0, passed = 0;
  for (char* line = text.bytes; *line; ++total) {
    line = judge_take_case(line);
    if (count == 1 && (total > 0 || *line)) {
      passed += judge_passes_in_child(arguments[0], total);
    } else if (count == 1 || (judge_is_child ? atoi(arguments[2]) == total
                                             : judge_compare(arguments + 1, &judge_name) == 0)) {
      return __wrap_main();
    }
  }
  if (count > 1) printf("@NO_SUCH_CASE|%s@\n", arguments[1]);
  if (count == 1) printf("@TALLY|%d|%d@\n", passed, total);
  fflush(stdout);
  // A sanitizer would report leaks at a plain exit, and they are no fault on the site.
  _Exit(count > 1 ? 2 : passed < total);
}
