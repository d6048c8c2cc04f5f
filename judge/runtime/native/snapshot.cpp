// Gives every call the memory of a fresh process. All writable memory is made read-only; a page's
// first write saves a copy, and the copies go back after each call. State that the kernel keeps
// cannot be restored, so any system call that might make some, but for memory, ends this mode.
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

struct SavedPage {
  char* address;
  const char* copy;  ///< Null for a page of zeros, which is quicker to clear than to copy.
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
  if (!has_one_thread(snapshot->text)) give_up_on_restoring("it starts threads");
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
  char* copy = nullptr;
  if (page[0] != 0 || std::memcmp(page, page + 1, size - 1) != 0) {
    copy = snapshot->copies + (snapshot->page_count * size);
    std::memcpy(copy, page, size);
  }
  snapshot->pages[snapshot->page_count++] = {page, copy};
  protect(page, size, PROT_READ | PROT_WRITE);
  return true;
}

void restore_snapshot() {
  undo_memory_calls();
  const auto size = snapshot->page_size;
  const auto saved = std::span(snapshot->pages).first(snapshot->page_count);
  for (const auto& [address, copy] : saved) {
    if (copy != nullptr) {
      std::memcpy(address, copy, size);
    } else {
      std::memset(address, 0, size);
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
