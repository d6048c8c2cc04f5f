// Failures, gaps and disagreements, for any HTML page.
#pragma once

#include "model/comparison.hpp"

namespace judge::report {

/// The element with the `id` is inside the details, so that a link to it opens them.
std::string failure_html(const CaseResult& result, const std::string& id, bool open,
                         const Signature& signature);
/// A paragraph for each thing that was not checked. Empty if the solution failed.
std::string gap_paragraphs(const ComparedSolution& solution);
std::string disagreement_html(const Disagreement& disagreement, const Signature& signature);

}  // namespace judge::report
