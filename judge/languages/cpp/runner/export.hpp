// Runs the solution above on the cases below: on all, or on the one that its argument names.
// With several, it starts itself once for each, since the site gives each test a new process.
// This is both C and C++. It includes little, since a header's names may clash with yours.
#ifdef __cplusplus
#include <cstdio>
#include <cstdlib>
#else
#include <stdbool.h>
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

// A line for each case: its name, the arguments, the answer, and any bounds for doubles.
static const char* const judge_case_text[] = {
    "@CASES@",
};
static const char judge_order[] = "@ORDER@";
static const char judge_caveat[] = "@CAVEAT@";

// A started process exits with one of the first two, which no crash does.
enum { judge_exit_right = 100, judge_exit_wrong = 101, judge_most_fields = 5 };

struct JudgeText {
  char* bytes;
  size_t size, room;
};

// A value is a run of these: a list, then what it holds.
struct JudgeNode {
  char kind;          // One of [ " i r t f, or ? for what no answer may hold.
  long long integer;  // Also the length of a list or string.
  double real;
  char* bytes;
  size_t span;  // With all that it holds.
};

static const char* judge_fields[judge_most_fields];
static const struct JudgeNode* judge_next_argument;
static struct JudgeText judge_answer;
static bool judge_is_child, judge_has_returned;

static void judge_append(struct JudgeText* text, const void* bytes, size_t size) {
  if (text->size + size >= text->room) {
    text->room = 2 * (text->size + size) + 1;
    text->bytes = (char*)realloc(text->bytes, text->room);
    if (!text->bytes) abort();
  }
  for (size_t i = 0; i < size; ++i) text->bytes[text->size++] = ((const char*)bytes)[i];
  text->bytes[text->size] = 0;
}

static void judge_add(struct JudgeText* text, const char* more) {
  for (; *more; ++more) judge_append(text, more, 1);
}

static bool judge_equal(const char* left, const char* right) {
  while (*left && *left == *right) ++left, ++right;
  return *left == *right;
}

static const char* judge_parse_string(const char* at, struct JudgeNode* node) {
  struct JudgeText text = {0, 0, 0};
  judge_append(&text, "", 0);
  for (++at; *at != '"'; ++at) {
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
  node->bytes = text.bytes;
  node->integer = (long long)text.size;
  return at + 1;
}

static const char* judge_parse_word(const char* at, struct JudgeNode* node) {
  char* integer_end;
  char* real_end;
  node->integer = strtoll(at, &integer_end, 10);
  node->real = strtod(at, &real_end);
  if (real_end != at) {
    node->kind = node->real - node->real != 0 ? '?' : integer_end == real_end ? 'i' : 'r';
  } else if (*at != 't' && *at != 'f') {
    node->kind = '?';
  }
  while (*at && *at != ',' && *at != ']') ++at;
  return at;
}

static const char* judge_parse_into(const char* at, struct JudgeText* nodes) {
  struct JudgeNode node = {*at, 0, 0, 0, 0};
  const size_t place = nodes->size / sizeof node;
  judge_append(nodes, &node, sizeof node);
  if (*at == '[') {
    for (++at; *at != ']'; ++node.integer) at = judge_parse_into(at + (*at == ','), nodes);
    ++at;
  } else {
    at = *at == '"' ? judge_parse_string(at, &node) : judge_parse_word(at, &node);
  }
  node.span = nodes->size / sizeof node - place;
  ((struct JudgeNode*)nodes->bytes)[place] = node;
  return at;
}

static const struct JudgeNode* judge_parse(const char* text) {
  struct JudgeText nodes = {0, 0, 0};
  judge_parse_into(text, &nodes);
  return (const struct JudgeNode*)nodes.bytes;
}

static int judge_compare_nodes(const struct JudgeNode* a, const struct JudgeNode* b) {
  if ((a->kind == 'r' && b->kind == 'i') || (b->kind == 'r' && (a->kind == 'r' || a->kind == 'i')))
    return (a->real > b->real) - (a->real < b->real);
  if (a->kind != b->kind) return a->kind - b->kind;
  if (a->integer != b->integer) return a->integer < b->integer ? -1 : 1;
  for (long long i = 0; a->kind == '"' && i < a->integer; ++i) {
    if (a->bytes[i] != b->bytes[i]) return a->bytes[i] - b->bytes[i];
  }
  return 0;
}

static int judge_compare_items(const void* left, const void* right) {
  const struct JudgeNode* a = *(const struct JudgeNode* const*)left;
  const struct JudgeNode* b = *(const struct JudgeNode* const*)right;
  int order = 0;
  for (size_t i = 0; order == 0 && i < a->span; ++i) order = judge_compare_nodes(a + i, b + i);
  return order;
}

static const struct JudgeNode* judge_sorted(const struct JudgeNode* list) {
  struct JudgeText items = {0, 0, 0}, nodes = {0, 0, 0};
  if (list->kind != '[' || list->integer == 0) return list;
  for (const struct JudgeNode* item = list + 1; item < list + list->span; item += item->span)
    judge_append(&items, &item, sizeof item);
  qsort(items.bytes, (size_t)list->integer, sizeof list, judge_compare_items);
  judge_append(&nodes, list, sizeof *list);
  for (long long i = 0; i < list->integer; ++i) {
    const struct JudgeNode* item = ((const struct JudgeNode**)items.bytes)[i];
    judge_append(&nodes, item, item->span * sizeof *item);
  }
  return (const struct JudgeNode*)nodes.bytes;
}

static bool judge_is_between(const struct JudgeNode* low, const struct JudgeNode* yours,
                             const struct JudgeNode* high) {
  if (yours->span != low->span) return false;
  for (size_t i = 0; i < low->span; ++i) {
    // From 2^53 on, a double stands for more than one integer.
    const bool is_vague = yours[i].real >= 9007199254740992. || yours[i].real <= -9007199254740992.;
    if (low[i].kind == 'i' && yours[i].kind == 'r' && is_vague) return false;
    if (judge_compare_nodes(low + i, yours + i) > 0 || judge_compare_nodes(yours + i, high + i) > 0)
      return false;
  }
  return true;
}

static bool judge_is_right(void) {
  const struct JudgeNode* yours = judge_parse(judge_answer.bytes);
  const struct JudgeNode* low = judge_parse(judge_fields[*judge_fields[3] ? 3 : 2]);
  const struct JudgeNode* high = *judge_fields[4] ? judge_parse(judge_fields[4]) : low;
  return judge_is_between(low, yours, high) ||
         (judge_equal(judge_order, "any") &&
          judge_is_between(judge_sorted(low), judge_sorted(yours), judge_sorted(high)));
}

static void judge_show(const char* label, const char* text) {
  int size = 0;
  while (text[size] && (size < 300 || (text[size] & 0xC0) == 0x80)) ++size;
  printf("    %-8s  %.*s%s\n", label, size, text, text[size] ? "..." : "");
}

static void judge_write(const char* text) {
  const char last = judge_answer.size > 0 ? judge_answer.bytes[judge_answer.size - 1] : '[';
  if (last != '[') judge_add(&judge_answer, ",");
  judge_add(&judge_answer, text);
}

static void judge_flush(void) {
#if defined _GLIBCXX_IOSTREAM || defined _LIBCPP_IOSTREAM || defined _IOSTREAM_
  std::cout.flush();
#endif
  fflush(stdout);
}

#ifdef __cplusplus
extern "C" {
#endif

// Leaks are no fault on the site, so they are none under a sanitizer.
const char* __asan_default_options(void) { return "detect_leaks=0"; }

void judge_start_clock(void) {}
void judge_stop_clock(void) {}
long judge_read_list(void) { return (long)judge_next_argument++->integer; }
long long judge_read_integer(void) { return judge_next_argument++->integer; }
double judge_read_real(void) { return judge_next_argument++->real; }
bool judge_read_boolean(void) { return judge_next_argument++->kind == 't'; }
const char* judge_read_string(long* size) {
  *size = (long)judge_next_argument->integer;
  return judge_next_argument++->bytes;
}

void judge_open_list(void) { judge_write("["); }
void judge_close_list(void) { judge_add(&judge_answer, "]"); }
void judge_write_null(void) { judge_write("null"); }
void judge_write_boolean(bool truth) { judge_write(truth ? "true" : "false"); }
void judge_write_integer(long long integer) {
  char text[32];
  snprintf(text, sizeof text, "%lld", integer);
  judge_write(text);
}
void judge_write_real(double real) {
  char text[32];
  snprintf(text, sizeof text, "%.15g", real);
  if (strtod(text, 0) != real || real >= 1e15 || real <= -1e15)
    snprintf(text, sizeof text, "%.16e", real);
  judge_write(text);
}
void judge_write_string(const char* bytes, long size) {
  judge_write("\"");
  for (long i = 0; i < size; ++i) {
    char text[8] = {'\\', bytes[i], 0};
    const bool is_control = (unsigned char)bytes[i] < ' ';
    if (is_control) snprintf(text, sizeof text, "\\u%04x", (unsigned char)bytes[i]);
    judge_add(&judge_answer, text + !(is_control || bytes[i] == '"' || bytes[i] == '\\'));
  }
  judge_add(&judge_answer, "\"");
}

void judge_serve(void (*call)(void)) {
  judge_next_argument = judge_parse(judge_fields[1]) + 1;
  call();
  judge_has_returned = true;
  judge_flush();
  const bool is_known = *judge_fields[2] != 0;
  const bool passes = !is_known || judge_is_right();
  printf("%s: %s\n", judge_fields[0],
         !passes    ? "WRONG"
         : is_known ? "right"
                    : "no answer is known");
  if (!passes) judge_show("input", judge_fields[1]);
  if (!passes) judge_show("expected", judge_fields[2]);
  if (!passes || !is_known) judge_show("yours", judge_answer.bytes);
  if (!passes && !judge_is_child && *judge_caveat) puts(judge_caveat);
  exit(!judge_is_child ? !passes : passes ? judge_exit_right : judge_exit_wrong);
}

#ifdef __cplusplus
}
#endif

static void judge_on_exit(void) {
  if (judge_has_returned) return;
  judge_flush();
  printf("%s: FAILED, it exited before returning\n", judge_fields[0]);
  fflush(stdout);
  _Exit(judge_is_child ? judge_exit_wrong : 1);
}

// Fills `judge_fields` from the line, and returns the next line.
static char* judge_take_case(char* line) {
  for (int i = 0; i < judge_most_fields; ++i) judge_fields[i] = i == 0 ? line : "";
  for (int field = 0; *line != '\n'; ++line) {
    if (*line == '\t') *line = 0, judge_fields[++field] = line + 1;
  }
  *line = 0;
  return line + 1;
}

static int judge_call_here(void) {
#ifdef __linux__
  struct rlimit stack;
  if (getrlimit(RLIMIT_STACK, &stack) == 0 && stack.rlim_cur < 1 << 28) {
    stack.rlim_cur = stack.rlim_max < 1 << 28 ? stack.rlim_max : 1 << 28;
    setrlimit(RLIMIT_STACK, &stack);
  }
#endif
  atexit(judge_on_exit);
  return __wrap_main();
}

static bool judge_passes_in_child(const char* program, int number) {
  struct JudgeText command = {0, 0, 0};
  char arguments[32];
  snprintf(arguments, sizeof arguments, " --child %d", number);
#ifdef _WIN32
  judge_add(&command, "\"\"");
  judge_add(&command, program);
  judge_add(&command, "\"");
  judge_add(&command, arguments);
  judge_add(&command, "\"");
  const int shift = 0;
#else
  judge_add(&command, "ulimit -s 1048576 2>/dev/null || ulimit -s $(ulimit -H -s); exec '");
  for (; *program; ++program)
    *program == '\'' ? judge_add(&command, "'\\''") : judge_append(&command, program, 1);
  judge_add(&command, "'");
  judge_add(&command, arguments);
  const int shift = 8;
#endif
  judge_flush();
  const int status = system(command.bytes);
  if (shift > 0 && status == 2) exit(130);  // Ctrl-C reaches only the child.
  if (status != judge_exit_right << shift && status != judge_exit_wrong << shift)
    printf("%s: FAILED, it crashed\n", judge_fields[0]);
  return status == judge_exit_right << shift;
}

int main(int count, char** arguments) {
  struct JudgeText text = {0, 0, 0};
  for (size_t i = 0; i < sizeof judge_case_text / sizeof *judge_case_text; ++i)
    judge_add(&text, judge_case_text[i]);
  judge_is_child = count == 3 && judge_equal(arguments[1], "--child");
  int total = 0, passed = 0;
  for (char* line = text.bytes; *line; ++total) {
    line = judge_take_case(line);
    if (count == 1 && (total > 0 || *line)) {
      passed += judge_passes_in_child(arguments[0], total);
    } else if (count == 1 || (judge_is_child ? atoi(arguments[2]) == total
                                             : judge_equal(arguments[1], judge_fields[0]))) {
      return judge_call_here();
    }
  }
  if (count > 1) {
    printf("No case here is named %s.\n", arguments[1]);
    return 2;
  }
  printf("%d of %d passed.\n", passed, total);
  if (passed < total) puts("To debug one case, give its name as the argument.");
  if (passed < total && *judge_caveat) puts(judge_caveat);
  return passed < total;
}
