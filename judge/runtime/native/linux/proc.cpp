// What /proc says of this process.
#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <charconv>
#include <cstdio>
#include <cstring>
#include <string_view>

#include "native/system.hpp"

namespace judge::runner {
namespace {

/// The start of a file, ending in NUL.
char* read_start_of(const char* path, std::span<char> buffer) {
  const auto file = open(path, O_RDONLY);
  std::size_t size = 0;
  for (long count = 1; count > 0; size += count > 0 ? count : 0) {
    count = read(file, &buffer[size], buffer.size() - size - 1);
  }
  close(file);
  buffer[size] = '\0';
  return buffer.data();
}

}  // namespace

std::int64_t waited_ns() {
  std::array<char, 80> buffer{};
  std::string_view fields = read_start_of("/proc/thread-self/schedstat", buffer);
  fields.remove_prefix(fields.find(' ') + 1);
  std::int64_t waited = 0;
  std::from_chars(fields.begin(), fields.end(), waited);
  return waited;
}

long resident_files_kb() {
  std::array<char, 160> buffer{};
  std::string_view fields = read_start_of("/proc/self/statm", buffer);
  for (int skipped = 0; skipped < 2; ++skipped) fields.remove_prefix(fields.find(' ') + 1);
  long pages = 0;
  std::from_chars(fields.begin(), fields.end(), pages);
  return pages * (getpagesize() / 1024);
}

bool has_one_thread(std::span<char> buffer) {
  return std::strstr(read_start_of("/proc/self/status", buffer), "\nThreads:\t1\n") != nullptr;
}

void list_writable_regions(std::span<char> buffer, void (*take)(Region)) {
  char* rest = read_start_of("/proc/self/maps", buffer);
  while (const char* line = strsep(&rest, "\n")) {
    void* start = nullptr;
    void* end = nullptr;
    std::array<char, 5> access{};
    if (std::sscanf(line, "%p-%p %4s", &start, &end, access.data()) == 3 && access[1] == 'w' &&
        access[3] == 'p' && std::strstr(line, "[stack]") == nullptr) {
      take({static_cast<char*>(start), static_cast<char*>(end)});
    }
  }
}

}  // namespace judge::runner
