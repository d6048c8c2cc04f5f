// Where the solution's blocks end. The allocator rounds sizes up, and a mark behind a block would
// not survive an overrun, so the marks are kept apart: one byte for every 16 of the address space.
#include "blocks.hpp"

#include <malloc.h>
#include <sys/mman.h>

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <cstring>

// The linker's marks of the program's start and end.
extern char program_start asm("__executable_start");
extern char program_end asm("_end");

namespace judge::c {
namespace {

constexpr std::uintptr_t granule = 16;
constexpr std::uintptr_t zone_bytes = 64 << 20;
constexpr std::uintptr_t zone_count = (std::uintptr_t{1} << 48) / zone_bytes;

using Mark = unsigned char;
constexpr Mark start_bit = 0x80;
constexpr Mark end_bit = 0x40;  ///< The low bits then say where in the granule the block ends.

/// Private, so that a restore or a fork treats it as it does the heap. Null if there is no room.
template <class Item>
Item* zeroed(std::size_t count) {
  void* memory = mmap(nullptr, count * sizeof(Item), PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  return memory == MAP_FAILED ? nullptr : static_cast<Item*>(memory);
}

/// Made at the first allocation, which comes before any thread.
std::atomic<Mark*>* zones = nullptr;

Mark* mark_of(std::uintptr_t address) {
  if (zones == nullptr || address / zone_bytes >= zone_count) return nullptr;
  Mark* const zone = zones[address / zone_bytes];
  return zone == nullptr ? nullptr : zone + (address % zone_bytes / granule);
}

void add_zone(std::uintptr_t address) {
  if (zones == nullptr) zones = zeroed<std::atomic<Mark*>>(zone_count);
  if (zones == nullptr || address / zone_bytes >= zone_count) return;
  Mark* none = nullptr;
  zones[address / zone_bytes].compare_exchange_strong(none, zeroed<Mark>(zone_bytes / granule));
}

}  // namespace

std::size_t room_at(const void* start, std::size_t wanted) {
  if (is_in_program(start))
    return std::min<std::size_t>(wanted, &program_end - static_cast<const char*>(start));
  const auto first = reinterpret_cast<std::uintptr_t>(start);
  for (auto at = first - (first % granule); at < first + wanted; at += granule) {
    const Mark* mark = mark_of(at);
    if (mark != nullptr && (*mark & end_bit) != 0)
      return std::min(std::max(at + (*mark % granule), first) - first, wanted);
  }
  return wanted;
}

bool is_in_program(const void* address) {
  return address >= &program_start && address < &program_end;
}

bool starts_block(const void* address) {
  const auto at = reinterpret_cast<std::uintptr_t>(address);
  const Mark* mark = mark_of(at);
  return at % granule == 0 && mark != nullptr && (*mark & start_bit) != 0;
}

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" {
void judge_on_new_block(void* block, std::size_t size) {
  const auto start = reinterpret_cast<std::uintptr_t>(block);
  for (const auto address : {start, start + size}) {
    if (mark_of(address) == nullptr) add_zone(address);
  }
  Mark* const first = mark_of(start);
  Mark* const last = mark_of(start + size);
  if (first == nullptr || last == nullptr) return;
  *last = end_bit | ((start + size) % granule);
  *first |= start_bit;
}

void judge_on_old_block(void* block) {
  // A block that is mapped by itself is rounded up to a page.
  constexpr std::uintptr_t most_slack = 128 << 10;
  if (!starts_block(block)) return;
  const auto start = reinterpret_cast<std::uintptr_t>(block);
  *mark_of(start) &= ~start_bit;
  const auto usable = malloc_usable_size(block);
  for (std::uintptr_t back = 0; back <= std::min(usable, most_slack); back += granule) {
    Mark* mark = mark_of(start + usable - back);
    if (mark == nullptr || *mark == 0) continue;
    *mark = 0;
    return;
  }
}

void __real_free(void* block);
void __wrap_free(void* block) {
  judge_on_old_block(block);
  __real_free(block);
}

// The library's own would allocate unseen.
char* __wrap_strndup(const char* text, std::size_t most) {
  const auto size = strnlen(text, most);
  auto* copy = static_cast<char*>(std::calloc(size + 1, 1));
  return copy == nullptr ? nullptr : static_cast<char*>(std::memcpy(copy, text, size));
}
char* __wrap_strdup(const char* text) { return __wrap_strndup(text, PTRDIFF_MAX); }
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

}  // namespace judge::c
