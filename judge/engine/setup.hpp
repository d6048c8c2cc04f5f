// The judge and its surroundings: the cache, the kernel and the languages.
#pragma once

#include <cstdint>

#include "model/problem.hpp"

namespace judge {

/// Once, before anything else.
void prepare_process();

/// A sentence for each guard that the kernel refuses, once for each cache.
Messages unmentioned_missing_guards();

struct CacheUse {
  Path folder;
  std::uintmax_t bytes;
  std::uintmax_t most_bytes;
};

CacheUse measure_cache();
CacheUse clear_cache();

/// Throws if the name is that of a solution or a case file, which is an easy slip.
void require_report_name(const Path& file);
void write_report(const Path& file, std::string_view text);

/// For help texts.
struct LanguageFacts {
  Message extensions;
  Message names_with_debug;  ///< They also have a choice of compiler.
  std::string main_extension;
  std::string main_compiler;
};

LanguageFacts language_facts();

}  // namespace judge
