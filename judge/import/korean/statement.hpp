// Reads a page's constraints. A misread one would give a false counterexample, so a line counts as
// read only if it is understood and the page's examples keep to it, or if it constrains nothing.
#pragma once

#include "import/facts/facts.hpp"
#include "import/page/page.hpp"

namespace judge {

struct PageReading {
  Facts facts;
  Words unread;
};

/// `names` are the page's own for the signature's parameters.
Layout layout_of(const Page& page, const Signature& signature, const Words& names,
                 const std::vector<Case>& examples);
/// The layout must outlive the result.
PageReading read_statement(const Page& page, const Layout& layout);
/// Whether the answer's items may come in any order. Empty if the page does not say.
std::optional<bool> allows_any_order(const Page& page);
/// The quoted words and the larger numbers of the statement, at which draws can aim.
List notable_words(const Page& page);

}  // namespace judge
