// Lists as C has them. An answer has no length, so as many items are read as the expected one has.

static size_t judge_c_size(char kind, int depth) {
  if (depth > 0 || kind == 's') return sizeof(void*);
  return kind == 'b' ? sizeof(bool) : kind == 'i' ? sizeof(int) : sizeof(long long);
}

static void judge_c_measure(const struct JudgeNode* value, unsigned long* lengths) {
  if (value->kind != '[') return;
  if ((unsigned long)value->integer > *lengths) *lengths = (unsigned long)value->integer;
  for (const struct JudgeNode* item = value + 1; item < value + value->span; item += item->span)
    judge_c_measure(item, lengths + 1);
}

// A table has one width, so its shorter rows are filled up with zeros or empty strings.
static void judge_c_fill(char kind, int depth, const struct JudgeNode* value, void* place,
                         const unsigned long* lengths) {
  static const struct JudgeNode blank = {0, 0, 0, 0, 0};
  if (depth > 0) {
    const size_t size = judge_c_size(kind, depth - 1);
    char* items = *(char**)place = malloc(*lengths * size);
    const struct JudgeNode* item = value + 1;
    for (size_t i = 0; i < *lengths; ++i) {
      const bool is_given = i < (size_t)value->integer;
      judge_c_fill(kind, depth - 1, is_given ? item : &blank, items + i * size, lengths + 1);
      if (is_given) item += item->span;
    }
  } else if (kind == 's') {
    *(char**)place = value->bytes ? value->bytes : calloc(1, 1);
  } else if (kind == 'd') {
    *(double*)place = value->real;
  } else if (kind == 'b') {
    *(bool*)place = value->kind == 't';
  } else if (kind == 'i') {
    *(int*)place = (int)value->integer;
  } else {
    *(long long*)place = value->integer;
  }
}

void judge_c_read(char kind, int depth, void* value, unsigned long* lengths) {
  judge_c_measure(judge_next_argument, lengths);
  judge_c_fill(kind, depth, judge_next_argument, value, lengths);
  judge_next_argument += judge_next_argument->span;
}

static void judge_c_write_like(char kind, int depth, const struct JudgeNode* expected,
                               const void* place) {
  const char* block = depth > 0 || kind == 's' ? *(const char* const*)place : "";
  if (depth > 0 && expected->kind != '[') {
    judge_write("<a list of unknown length>");
  } else if (!block && (depth == 0 || expected->integer > 0)) {
    judge_write_null();
  } else if (depth > 0) {
    judge_open_list();
    for (const struct JudgeNode* item = expected + 1; item < expected + expected->span;
         item += item->span, block += judge_c_size(kind, depth - 1))
      judge_c_write_like(kind, depth - 1, item, block);
    judge_close_list();
  } else if (kind == 's') {
    long size = 0;
    while (block[size]) ++size;
    judge_write_string(block, size);
  } else if (kind == 'd') {
    judge_write_real(*(const double*)place);
  } else if (kind == 'b') {
    judge_write_boolean(*(const char*)place != 0);
  } else {
    judge_write_integer(kind == 'i' ? *(const int*)place : *(const long long*)place);
  }
}

void judge_c_write(char kind, int depth, const void* value) {
  judge_c_write_like(kind, depth, judge_parse(judge_fields[2]), value);
}

void judge_c_write_truth(double number) {
  number == 0 || number == 1 ? judge_write_boolean(number == 1) : judge_write_real(number);
}
