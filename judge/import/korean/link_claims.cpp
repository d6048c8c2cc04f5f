#include <algorithm>

#include "import/facts/graphs.hpp"
#include "import/korean/claims.hpp"
#include "import/korean/prose.hpp"
#include "import/korean/vocabulary.hpp"

namespace judge {
namespace {

constexpr Choices reaching = "경로|이동|도달|연결|통행|갈수|가는|방문|이어|오갈|왕래|고립";
constexpr Choices every_node = "모든|임의|어느|어떤|항상|아무|전체";

/// "Every town can be reached", or "no town that cannot be reached is given".
bool says_reachable(const Claim& claim) {
  if (!claim.says(reaching) || claim.says("직접|바로|한번|자기|자신|같은|동일")) return false;
  const bool has_a_lack = claim.says("수없는|불가능한|되지않은|있지않은|없는|고립된");
  if (denies(claim.text)) return has_a_lack;
  return !has_a_lack && claim.says("존재|가능|수있|연결되어|이어져") &&
         (claim.says(every_node) || makes_a_promise(claim.text));
}

/// "[a, b] rules out [b, a]", "two towns have one road at most".
bool says_simple(const Claim& claim) {
  if (!denies(claim.text))
    return claim.says("두|같은|동일") &&
           claim.says("최대1개|최대하나|최대한개|1개만|하나만|한개만|하나뿐|한번만");
  return std::ranges::count(claim.text, '[') == 2 ||
         (claim.says("중복|두번|2번이상|여러번|여러개|2개이상|두개이상|둘이상") &&
          claim.says("같은|동일|두_|중복") && claim.says("연결|간선|사이|잇는"));
}

bool note_links(const Claim& claim, const Facts& facts, Links& links) {
  const bool is_denied = denies(claim.text);
  if (claim.says("트리") && (!is_denied || claim.says("아닌"))) {
    links.is_tree = true;
    return !claim.says("깊이|높이|자식|완전|포화|균형");
  }
  if (claim.says("사이클|순환")) return links.is_acyclic = is_denied;
  if (claim.says("자기자신|자신과|자신으로")) return links.has_no_loops = is_denied;
  if (is_a_permission(claim.text) && claim.says("여러개|2개이상|두개이상|둘이상|중복"))
    return links.has_repeats = true;
  if (says_simple(claim)) return links.is_simple = true;
  if (says_reachable(claim)) {
    // One piece is not enough where edges lead one way. A path between two nodes asks for less.
    if (!links.is_connected)
      links.is_guessed = !is_denied && !claim.named.empty() && !claim.says(every_node);
    return links.is_connected = !has_one_way_edges(*facts.layout);
  }
  // What these say follows from a tree, or from its examples.
  // "Not all pairs are given" frees, and does not bind.
  const bool is_partial =
      Phrase(claim.text).sees("모든") && claim.says("사이") && is_denied && claim.says("주어지지");
  return is_partial || (claim.says("루트") && !is_denied) ||
         (links.is_tree && is_denied && claim.says("잘못된"));
}

}  // namespace

bool read_link_claim(const Claim& claim, Facts& facts) {
  const auto edges = edges_in(facts);
  if (!edges ||
      (has_a_bound(claim.text) && !claim.says("최대1개|2번이상|2개이상|두개이상|1개이상")) ||
      is_an_instruction(claim.text))
    return false;
  auto& links = facts.drafts[*edges].links;
  return note_links(claim, facts, links) && (!links.is_tree || shows_trees(*edges, facts));
}

}  // namespace judge
