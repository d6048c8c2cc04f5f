#include "text/catalogue.hpp"

#include <algorithm>
#include <cstdint>
#include <span>

namespace judge {

/// The start of a file in gettext's MO format. The C library reads one only under a generated
/// locale, which most users lack.
struct CatalogueHeader {
  std::uint32_t magic;
  std::uint32_t revision;
  std::uint32_t count;
  std::uint32_t originals;  ///< The offset of a sorted table of entries.
  std::uint32_t translations;
};

struct CatalogueEntry {
  std::uint32_t length;
  std::uint32_t offset;
};

extern "C" const char korean_catalogue[];  // NOLINT(*-avoid-c-arrays): ko.mo.cpp.in defines it.

std::optional<std::string_view> korean_for(std::string_view english) {
  // The empty text stands for the catalogue's own header.
  if (english.empty()) return std::nullopt;
  const auto& header = *reinterpret_cast<const CatalogueHeader*>(korean_catalogue);
  const auto table = [&](std::uint32_t offset) {
    return std::span(reinterpret_cast<const CatalogueEntry*>(korean_catalogue + offset),
                     header.count);
  };
  // It ends at the first zero, before a plural.
  const auto text_of = [](const CatalogueEntry& entry) {
    return std::string_view(korean_catalogue + entry.offset);
  };
  const auto originals = table(header.originals);
  const auto found = std::ranges::lower_bound(originals, english, {}, text_of);
  if (found == originals.end() || text_of(*found) != english) return std::nullopt;
  return text_of(table(header.translations)[found - originals.begin()]);
}

}  // namespace judge
