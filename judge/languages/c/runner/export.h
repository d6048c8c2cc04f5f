// Lists as C has them. An answer has no length, so as many items are read as the expected one has.

static size_t judge_c_size(char kind, int depth) {
  if (depth > 0 || kind == 's') return sizeof(void*);
  return kind == 'b' ? sizeof(bool) : kind == 'i' ? sizeof(int) : sizeof(long long);
}

// A table has one width, so its shorter rows are filled up with zeros or empty strings.
static void judge_c_fill(char kind, int depth, void* place, unsigned long* lengths, bool is_given) {
  long count = 0;
  if (depth > 0) {
    const size_t size = judge_c_size(kind, depth - 1);
    if (is_given) count = judge_read_list();
    if ((unsigned long)count > *lengths) *lengths = count;
    char* items = *(char**)place = malloc(*lengths * size);
    for (long i = 0; i < (long)*lengths; ++i)
      judge_c_fill(kind, depth - 1, items + i * size, lengths + 1, i < count);
  } else if (kind == 's') {
    *(const char**)place = is_given ? judge_read_string(&count) : calloc(1, 1);
  } else if (kind == 'd') {
    *(double*)place = is_given ? judge_read_real() : 0;
  } else if (kind == 'b') {
    *(bool*)place = is_given && judge_read_boolean();
  } else if (kind == 'i') {
    *(int*)place = is_given ? (int)judge_read_integer() : 0;
  } else {
    *(long long*)place = is_given ? judge_read_integer() : 0;
  }
}

void judge_c_read(char kind, int depth, void* value, unsigned long* lengths) {
  char* const start = judge_at;
  // The first reading finds the widths.
  if (depth > 1) judge_c_fill(kind, depth, value, lengths, true);
  judge_at = start;
  judge_c_fill(kind, depth, value, lengths, true);
}

static void judge_c_write_as_expected(char kind, int depth, const void* place) {
  const char* block = depth > 0 || kind == 's' ? *(const char* const*)place : "";
  long count = depth > 0 ? judge_read_list() : (judge_next_value(), 0);
  if (!block && (depth == 0 || count > 0)) {
    judge_write_foreign("null");
    while (count-- > 0) judge_next_value();
  } else if (depth > 0) {
    judge_open_list();
    for (; count-- > 0; block += judge_c_size(kind, depth - 1))
      judge_c_write_as_expected(kind, depth - 1, block);
    judge_close_list();
  } else if (kind == 's') {
    while (block[count]) ++count;
    judge_write_string(block, count);
  } else if (kind == 'd') {
    judge_write_real(*(const double*)place);
  } else if (kind == 'b') {
    judge_write_boolean(*(const char*)place != 0);
  } else {
    judge_write_integer(kind == 'i' ? *(const int*)place : *(const long long*)place);
  }
}

void judge_c_write(char kind, int depth, const void* value) {
  judge_at = judge_bounds + 1;
  depth > 0 && *judge_at == ']' ? judge_write_foreign("<@UNKNOWN_LENGTH@>")
                                : judge_c_write_as_expected(kind, depth, value);
}

void judge_c_write_truth(double number) {
  number == 0 || number == 1 ? judge_write_boolean(number == 1) : judge_write_real(number);
}
