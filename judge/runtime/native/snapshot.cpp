// Gives every call the memory of a fresh process. All writable memory is made read-only; a page's
// first write saves a copy, and the copies go back after each call. State that the kernel keeps
// cannot be restored, so any system call that might make some ends this mode.
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <malloc.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "runner.hpp"

namespace judge::runner {
namespace {

constexpr std::size_t most_saved_bytes = 512 << 20;

struct Region {
  char* start;
  char* end;
};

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
  if (snapshot->region_count == snapshot->regions.size()) give_up_on_reset();
  snapshot->regions[snapshot->region_count++] = region;
}

void track_mappings() {
  char* rest = read_start_of("/proc/self/maps", snapshot->text);
  while (const char* line = strsep(&rest, "\n")) {
    void* start = nullptr;
    void* end = nullptr;
    std::array<char, 5> access{};
    if (std::sscanf(line, "%p-%p %4s", &start, &end, access.data()) == 3 && access[1] == 'w' &&
        access[3] == 'p' && std::strstr(line, "[stack]") == nullptr) {
      track({static_cast<char*>(start), static_cast<char*>(end)});
    }
  }
  if (snapshot->region_count == 0) give_up_on_reset();
}

/// An uninitialised local must not see what the last call left there.
void track_stack(char* boundary) {
  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  char* const deepest = page_of(boundary - (stack.rlim_cur - (1 << 20)));
  *static_cast<volatile char*>(deepest) = 0;
  track({deepest + snapshot->page_size, page_of(boundary)});
}

void trap_system_calls() {
  constexpr std::array harmless{SYS_read,   SYS_write,  SYS_writev,       SYS_mprotect,
                                SYS_futex,  SYS_getpid, SYS_rt_sigreturn, SYS_rt_sigprocmask,
                                SYS_gettid, SYS_tgkill, SYS_exit_group};
  std::array<sock_filter, harmless.size() + 3> filter{};
  filter[0] = BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr));
  for (std::size_t i = 0; i < harmless.size(); ++i) {
    filter[i + 1] = BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, static_cast<unsigned>(harmless[i]),
                             static_cast<unsigned char>(harmless.size() - i), 0);
  }
  filter[harmless.size() + 1] = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_TRAP);
  filter[harmless.size() + 2] = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
  const sock_fprog program{filter.size(), filter.data()};
  if (prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) != 0) give_up_on_reset();
}

/// Else the unwinder would build its tables again at every throw.
void warm_up_exceptions() {
  try {
    throw 0;
  } catch (int) {
    return;
  }
}

}  // namespace

void prepare_heap() {
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, INT_MAX);
  mallopt(M_TOP_PAD, 128 << 20);
  void* volatile growth = std::malloc(1 << 20);
  std::free(growth);
}

void take_snapshot(char* stack_boundary) {
  warm_up_exceptions();
  snapshot = static_cast<Snapshot*>(map_shared(sizeof(Snapshot)));
  snapshot->page_size = getpagesize();
  snapshot->copies = static_cast<char*>(map_shared(most_saved_bytes));
  if (std::strstr(read_start_of("/proc/self/status", snapshot->text), "\nThreads:\t1\n") ==
      nullptr) {
    give_up_on_reset();
  }
  track_mappings();
  track_stack(stack_boundary);
  trap_system_calls();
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
