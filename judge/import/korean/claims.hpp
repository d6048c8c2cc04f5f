// A page can say "no two are alike" or "all are connected" in too many ways to parse each. So key
// words tell which claim a clause makes, its names tell about what, and the examples must agree.
#pragma once

#include "import/facts/facts.hpp"
#include "import/korean/legend.hpp"
#include "import/korean/nouns.hpp"
#include "import/korean/phrase.hpp"

namespace judge {

struct Claim {
  std::string_view text;
  std::string_view before;  ///< The clause that it goes on from, if any.
  Subjects named;           ///< All that it names, in order.
  Subjects meant;           ///< Its subject, by name or by a noun. Empty if that is not known.
  Subjects topic;           ///< What the page spoke of last.
  const Nouns* nouns = nullptr;
  const Legend* legend = nullptr;

  [[nodiscard]] bool says(Choices choices) const { return mentions(text, choices); }
  /// Its subject, else what it names, else the topic.
  [[nodiscard]] const Subjects& about() const {
    if (!meant.empty()) return meant;
    return named.empty() ? topic : named;
  }
};

/// If it returns false, the facts are to be thrown away.
using ClaimReader = bool (*)(const Claim&, Facts&);

// Of vectors: collection_claims.cpp.
bool read_distinct_claim(const Claim& claim, Facts& facts);
bool read_sorted_claim(const Claim& claim, Facts& facts);
bool read_source_claim(const Claim& claim, Facts& facts);
bool read_product_claim(const Claim& claim, Facts& facts);

// Of the cells of a string or a grid: cell_claims.cpp.
bool read_occurrence_claim(const Claim& claim, Facts& facts);
bool read_corner_claim(const Claim& claim, Facts& facts);
bool read_diagonal_claim(const Claim& claim, Facts& facts);

// Of a list of edges: link_claims.cpp.
bool read_link_claim(const Claim& claim, Facts& facts);

// Of strings with fields, and of times: format_claims.cpp.
bool read_format_claim(const Claim& claim, Facts& facts);
bool read_time_claim(const Claim& claim, Facts& facts);
bool read_time_unit_claim(const Claim& claim, Facts& facts);

}  // namespace judge
