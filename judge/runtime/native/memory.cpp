// The solution's memory: its limit, and what it finds in a block that it has not set.
#include <pthread.h>
#include <sys/mman.h>
#include <sys/resource.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <tuple>

#include "calls.hpp"
#include "runner.hpp"

extern "C" {
/// For a build that fills its unset locals.
unsigned char judge_unset_byte = 0;
/// For a language that must know where blocks end.
[[gnu::weak]] void judge_on_new_block(void* block, std::size_t size);
[[gnu::weak]] void judge_on_old_block(void* block);
}

namespace judge::runner {
namespace {

/// Filling more would make memory resident that the solution may never touch.
constexpr std::size_t most_filled_bytes = 64 << 10;

std::size_t limit_bytes = 0;
std::size_t last_refused_bytes = 0;
std::array<void* volatile, 2> kept_blocks;
bool fills_heap = false;
long blocks_to_clear = -1;
bool stops_at_last_cleared = false;

/// A request that could never fit is the solution's to handle. If a smaller one fails, it has used
/// up twice its limit.
void* checked(void* memory, std::size_t size) {
  if (memory != nullptr && &judge_on_new_block != nullptr) judge_on_new_block(memory, size);
  if (memory != nullptr || size == 0 || limit_bytes == 0) return memory;
  if (size <= limit_bytes) report_fault("judge:memory");
  last_refused_bytes = size;
  return nullptr;
}

void* filled(void* memory, std::size_t size) {
  if (fills_heap && memory != nullptr) std::memset(memory, 123, std::min(size, most_filled_bytes));
  return memory;
}

}  // namespace

std::size_t refused_bytes() { return last_refused_bytes; }

void prepare_memory(std::size_t limit_mb) {
  limit_bytes = limit_mb << 20;
  if (loaded_program().bytes > limit_bytes) report_fault("judge:memory-globals");
  // The judge watches resident memory. This only stops what outruns it, so it leaves room for
  // memory that is reserved but never touched.
  const rlimit data{(2 * limit_bytes) + (256 << 20), (2 * limit_bytes) + (256 << 20)};
  if (&address_sanitizer == nullptr) setrlimit(RLIMIT_DATA, &data);
  // By default, each thread would reserve as much as the main thread's large stack.
  pthread_attr_t threads{};
  pthread_attr_init(&threads);
  pthread_attr_setstacksize(&threads, 8 << 20);
  pthread_setattr_default_np(&threads);
  // The first allocation makes system calls that a restored call may not. Freeing the block would
  // leave garbage for the solution's first one.
  kept_blocks[0] = std::malloc(1);
  // The solution's blocks then begin near the start of a page, so that few pages are restored.
  kept_blocks[1] = std::malloc(4096 - (reinterpret_cast<std::uintptr_t>(kept_blocks[0]) % 4096));
  // The shared libraries' data would lie just above the first large block.
  std::ignore = mmap(nullptr, 64 << 10, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

  judge_unset_byte = static_cast<unsigned char>(judge_setting("JUDGE_UNSET_BYTE"));
  fills_heap = judge_setting("JUDGE_FILL_HEAP") == 1;
  stops_at_last_cleared = judge_setting("JUDGE_STOP_AT_LAST_CLEARED") == 1;
  blocks_to_clear = judge_setting("JUDGE_CLEAR_BLOCKS");
}

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" {
// An abort stops both this runner's handler and gdb at the faulty line.
const char* __asan_default_options() {
  return "abort_on_error=1:detect_leaks=0:max_malloc_fill_size=65536:malloc_fill_byte=123";
}
const char* __ubsan_default_options() { return "abort_on_error=1"; }

/// The sanitizer fills each new block. By clearing the first so many, the judge finds the one that
/// is read before it is set.
void __sanitizer_malloc_hook(void* memory, std::size_t size) {
  if (blocks_to_clear <= 0) return;
  std::memset(memory, 0, std::min(size, most_filled_bytes));
  if (--blocks_to_clear == 0 && stops_at_last_cleared) report_with_frames("judge:unset", "");
}

// The linker's --wrap sends allocations here.
void* __real_malloc(std::size_t size);
void* __real_calloc(std::size_t count, std::size_t size);
void* __real_realloc(void* memory, std::size_t size);
// These two are `new` and `new[]`, which only a link of C++ wraps.
[[gnu::weak]] void* __real__Znwm(std::size_t size);
[[gnu::weak]] void* __real__Znam(std::size_t size);
void* __wrap__Znwm(std::size_t size) { return filled(__real__Znwm(size), size); }
void* __wrap__Znam(std::size_t size) { return filled(__real__Znam(size), size); }
void* __wrap_malloc(std::size_t size) { return filled(checked(__real_malloc(size), size), size); }
void* __wrap_calloc(std::size_t count, std::size_t size) {
  std::size_t bytes = 0;
  if (__builtin_mul_overflow(count, size, &bytes)) bytes = SIZE_MAX;
  return checked(__real_calloc(count, size), bytes);
}
void* __wrap_realloc(void* memory, std::size_t size) {
  if (&judge_on_old_block != nullptr) judge_on_old_block(memory);
  return checked(__real_realloc(memory, size), size);
}
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

}  // namespace judge::runner
