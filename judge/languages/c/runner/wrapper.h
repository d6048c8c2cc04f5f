// What a C wrapper calls. This text follows the user's file, so it includes nothing.

// These are as in native/calls.hpp.
void judge_serve(void (*call)(void));
void judge_start_clock(void);
void judge_stop_clock(void);
void judge_write_integer(long long integer);
void judge_write_real(double real);

// A kind is one of the letters i (int), l (long long), d (double), b (bool) and s (string).

/// Reads the next argument into `value`, and the length of each level of lists into `lengths`.
void judge_c_read(char kind, int depth, void* value, unsigned long* lengths);
/// `value` points to the answer.
void judge_c_write(char kind, int depth, const void* value);
/// As true or false, if it is 1 or 0.
void judge_c_write_truth(double number);
