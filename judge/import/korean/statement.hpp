// Reads a page's constraints. A misread one would give a false counterexample, so a line counts as
// read only if every word is understood and the page's examples keep to it.
#pragma once

#include "import/korean/facts.hpp"
#include "import/page/page.hpp"

namespace judge {

struct Reading {
  Facts facts;
  Words unread;
  bool any_order = false;
};

/// The signature has the page's names. It and the examples must outlive the result.
Reading read_statement(const Page& page, const Signature& signature,
                       const std::vector<Case>& examples);

}  // namespace judge
