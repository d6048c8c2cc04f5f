// What the native runner offers to a language's wrapper. This text follows the user's file,
// so it includes nothing.
#ifndef JUDGE_RUNTIME_CALLS
#define JUDGE_RUNTIME_CALLS

extern "C" {
/// Runs `call` once for each request. It reads the arguments in order and writes one answer.
[[noreturn]] void judge_serve(void (*call)());
void judge_start_clock();
void judge_stop_clock();
/// A number from the environment; -1 if it is not set.
long judge_setting(const char* name);

/// Whether the request goes on.
bool judge_has_value();
long long judge_read_integer();
double judge_read_real();
bool judge_read_boolean();
const char* judge_read_string(long* size);
/// Enters a list, and returns how many items to read.
long judge_read_list();

void judge_write_integer(long long integer);
void judge_write_real(double real);
void judge_write_boolean(bool truth);
void judge_write_string(const char* bytes, long size);
void judge_write_null();
/// What no type holds, as `<name|Remedy.>`.
void judge_write_foreign(const char* text);
void judge_open_list();
void judge_close_list();
/// Says that a list of this answer may go on past what is written.
void judge_doubt_length();
}

#endif
