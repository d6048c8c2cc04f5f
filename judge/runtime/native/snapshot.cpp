// Gives every call the memory of a fresh process. All writable memory is made read-only; a page's
// first write saves a copy, and the copies go back after each call. State that the kernel keeps
// cannot be restored, so a system call that might leave some behind ends this mode.
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>

#include "runner.hpp"
#include "system.hpp"

namespace judge::runner {
namespace {

constexpr std::size_t most_saved_bytes = 512 << 20;

/// A page is saved in parts. Most hold only zeros, and the C library moves a part this small
/// without the processor's string instructions, which are slow to start.
constexpr std::size_t page_parts = 4;

struct SavedPage {
  char* address;
  /// Null for a part of zeros, which is quicker to clear than to copy.
  std::array<const char*, page_parts> copies;
};

struct Snapshot {
  std::size_t page_size;
  std::size_t region_count;
  std::size_t page_count;
  std::size_t restores;
  char* copies;
  std::array<Region, 512> regions;
  std::array<SavedPage, most_saved_bytes / 4096> pages;
  std::array<char, 1 << 18> text;
};

Snapshot* snapshot = nullptr;

char* page_of(void* address) {
  return static_cast<char*>(address) -
         (reinterpret_cast<std::uintptr_t>(address) % snapshot->page_size);
}

void protect(char* start, std::size_t size, int access) {
  if (mprotect(start, size, access) != 0) {
    // Without a word: the report itself would write to protected pages. The judge sees trouble.
    _exit(1);
  }
}

void track(Region region) {
  if (snapshot->region_count == snapshot->regions.size()) give_up_on_restoring();
  snapshot->regions[snapshot->region_count++] = region;
}

/// An uninitialised local must not see what the last call left there. Only half of the stack is
/// offered, so that a call which comes near its end is left to a fresh process.
void track_stack(char* boundary) {
  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  char* const deepest = page_of(boundary - (stack.rlim_cur / 2));
  *static_cast<volatile char*>(deepest) = 0;
  protect(deepest, snapshot->page_size, PROT_NONE);
  track({deepest + snapshot->page_size, page_of(boundary)});
}

}  // namespace

void take_snapshot(char* stack_boundary) {
  snapshot = static_cast<Snapshot*>(map_shared(sizeof(Snapshot)));
  snapshot->page_size = getpagesize();
  snapshot->copies = static_cast<char*>(map_shared(most_saved_bytes));
  if (!has_one_thread(snapshot->text)) give_up_on_restoring("judge:state-threads");
  list_writable_regions(snapshot->text, track);
  if (snapshot->region_count == 0) give_up_on_restoring();
  track_stack(stack_boundary);
  if (!trap_system_calls()) give_up_on_restoring();
  for (const auto& [start, end] : std::span(snapshot->regions).first(snapshot->region_count)) {
    protect(start, end - start, PROT_READ);
  }
}

bool save_page(void* address) {
  const auto holds = [address](Region region) {
    return region.start <= address && address < region.end;
  };
  if (snapshot == nullptr ||
      std::ranges::none_of(std::span(snapshot->regions).first(snapshot->region_count), holds)) {
    return false;
  }
  const auto size = snapshot->page_size;
  char* const page = page_of(address);
  // A jump into data faults in the same way, and would do so for ever.
  const bool just_saved =
      snapshot->page_count > 0 && snapshot->pages[snapshot->page_count - 1].address == page;
  if (just_saved || (snapshot->page_count + 1) * size > most_saved_bytes) _exit(1);
  SavedPage saved{page};
  const auto part_size = size / page_parts;
  for (std::size_t i = 0; i < page_parts; ++i) {
    const char* part = page + (i * part_size);
    if (part[0] == 0 && std::memcmp(part, part + 1, part_size - 1) == 0) continue;
    char* copy = snapshot->copies + (snapshot->page_count * size) + (i * part_size);
    saved.copies[i] = static_cast<char*>(std::memcpy(copy, part, part_size));
  }
  snapshot->pages[snapshot->page_count++] = saved;
  protect(page, size, PROT_READ | PROT_WRITE);
  return true;
}

void restore_snapshot() {
  undo_trapped_calls();
  const auto part_size = snapshot->page_size / page_parts;
  const auto saved = std::span(snapshot->pages).first(snapshot->page_count);
  for (const auto& [address, copies] : saved) {
    for (std::size_t i = 0; i < page_parts; ++i) {
      if (copies[i] != nullptr) {
        std::memcpy(address + (i * part_size), copies[i], part_size);
      } else {
        std::memset(address + (i * part_size), 0, part_size);
      }
    }
  }
  // Calls that touch a few pages each of a large table would otherwise come to restore all of it.
  if (saved.size() > 64 && ++snapshot->restores % 64 == 0) {
    snapshot->page_count = 0;
    for (const auto& [start, end] : std::span(snapshot->regions).first(snapshot->region_count)) {
      protect(start, end - start, PROT_READ);
    }
  }
}

}  // namespace judge::runner
