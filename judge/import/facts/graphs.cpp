#include "import/facts/graphs.hpp"

#include <algorithm>
#include <array>

#include "import/facts/inputs_text.hpp"
#include "import/korean/phrase.hpp"
#include "import/korean/vocabulary.hpp"
#include "inputs/validity.hpp"

namespace judge {
namespace {

Quantity end_of_edges(std::size_t edges, std::size_t column) {
  return {edges, std::nullopt, column};
}

/// The numbers of the first node and the last.
struct NodeRange {
  std::int64_t first = 1;
  Quantity count;

  [[nodiscard]] std::string text(const Facts& facts) const {
    return fmt::format("[{}, {}]", first, bound_text({facts.subject_of(count), first - 1}, facts));
  }
};

bool holds_always(const Relation& relation, const Facts& facts) {
  return std::ranges::all_of(facts.layout->examples,
                             [&](const List& example) { return holds(relation, example); });
}

std::optional<NodeRange> nodes_of(std::size_t edges, const Facts& facts) {
  const auto least = std::min(facts.seen(end_of_edges(edges, 0)).value_or(Integers{}).least,
                              facts.seen(end_of_edges(edges, 1)).value_or(Integers{}).least);
  std::optional<NodeRange> best;
  int best_score = 0;
  for (std::size_t i = 0; i < facts.count(); ++i) {
    const auto type = facts.type_of({i});
    if (i == edges || (type.depth == 0 && !type.is_integer())) continue;
    const NodeRange nodes{std::min<std::int64_t>(least, 1), facts.size_of(i)};
    const auto within = [&](std::size_t column) {
      return Relation{end_of_edges(edges, column), Operator::at_most, nodes.count, nodes.first - 1};
    };
    if (least < 0 || !holds_always(within(0), facts) || !holds_always(within(1), facts)) continue;
    const bool is_stated = std::ranges::any_of(facts.drafts[edges].relations, [&](const auto& it) {
      return !it.left.level && it.left.column < 2U && it.right == nodes.count;
    });
    // The last node has an edge in most examples, so a count that is never reached is no count.
    const bool is_reached = std::ranges::any_of(facts.layout->examples, [&](const List& example) {
      auto below = std::array{within(0), within(1)};
      return std::ranges::any_of(below,
                                 [&](Relation& it) { return --it.offset, !holds(it, example); });
    });
    const auto score = (is_stated ? 4 : 0) + (is_reached ? 2 : 0) +
                       (is_reached && lowered(facts.layout->names[i]) == "n" ? 1 : 0);
    if (score > std::exchange(best_score, std::max(score, best_score))) best = nodes;
  }
  return best;
}

bool can_be_edges(std::size_t parameter, const Facts& facts) {
  const auto type = facts.type_of({parameter});
  if (!type.is_integer() || type.depth != 2) return false;
  const auto widths = facts.seen({parameter, 1}).value_or(Integers{});
  const auto& layout = *facts.layout;
  return widths.least == widths.most && Integers{2, 4}.holds(widths.least) &&
         mentions(layout.descriptions[parameter] + ' ' + lowered(layout.names[parameter]),
                  vocabulary::links) &&
         nodes_of(parameter, facts);
}

/// Tries the keys of a tree or a graph one by one, and keeps those that the examples bear out.
class GraphWriter {
 public:
  GraphWriter(Facts& facts, std::size_t edges, NodeRange nodes)
      : facts_(facts), edges_(edges), nodes_(nodes), links_(facts.drafts[edges].links) {
    keys_.set("nodes", nodes.text(facts));
    const auto& draft = facts.drafts[edges];
    Words weights;
    for (std::int64_t column = 2; column < facts.seen({edges, 1}).value_or(Integers{}).most;
         ++column)
      weights.push_back(range_text(column < std::ssize(draft.columns) && draft.columns[column]
                                       ? draft.columns[column]
                                       : draft.integers));
    if (!weights.empty()) keys_.set("weights", fmt::format("[{}]", join(weights, ", ")));
    is_assumed_ = links_.is_guessed || std::ranges::any_of(draft.assumed, [](const auto& key) {
                    return key.starts_with("columns") || key == "range";
                  });
  }

  bool write() {
    const auto& relations = facts_.drafts[edges_].relations;
    const auto compares_ends = [&](Operator op, std::int64_t offset) {
      const Relation wanted{end_of_edges(edges_, 0), op, end_of_edges(edges_, 1), offset};
      return std::ranges::count(relations, wanted) > 0;
    };
    if (compares_ends(Operator::at_most, -1)) keys_.set("ends", quote("ascending"));
    links_.has_no_loops |= keys_.has("ends") || compares_ends(Operator::unequal, 0);
    const auto& text = facts_.layout->text;
    const bool has_few_edges = std::ranges::any_of(
        std::array{facts_.drafts[edges_].relations,
                   facts_.drafts[nodes_.count.parameter].relations},
        [&](const auto& all) {
          return std::ranges::any_of(all, [&](const Relation& it) { return counts_a_tree(it); });
        });
    const bool is_stated_tree = links_.is_tree || mentions(text, "트리") ||
                                (has_few_edges && (links_.is_connected || links_.is_acyclic));
    if ((is_stated_tree || has_few_edges) && fits("tree")) {
      is_assumed_ |= !is_stated_tree;
      return write_tree();
    }
    return !links_.is_tree && write_graph();
  }

  [[nodiscard]] bool fits(const char* kind) const {
    auto trial = facts_;
    trial.drafts[edges_].keys.set(kind, keys_.text());
    return trial.are_sound();
  }

 private:
  [[nodiscard]] bool counts_a_tree(const Relation& relation) const {
    const Quantity length{edges_, 0};
    return relation == Relation{length, Operator::equal, nodes_.count, -1} ||
           relation == Relation{nodes_.count, Operator::equal, length, 1};
  }

  bool try_key(const char* kind, const char* key, const std::string& json) {
    const auto before = keys_;
    keys_.set(key, json);
    if (fits(kind)) return true;
    keys_ = before;
    return false;
  }

  bool write_tree() {
    if (!keys_.has("ends") && mentions(facts_.layout->text, vocabulary::hierarchy) &&
        (try_key("tree", "ends", quote("parent first")) ||
         try_key("tree", "ends", quote("child first"))))
      try_key("tree", "root", std::to_string(nodes_.first));
    if (mentions(facts_.layout->text, "이진트리")) try_key("tree", "children", "2");
    return finish("tree");
  }

  bool write_graph() {
    const auto& text = facts_.layout->text;
    if (has_one_way_edges(*facts_.layout)) keys_.set("directed", "true");
    if (links_.has_repeats || !fits("graph")) keys_.set("repeats", "true");
    if (!fits("graph")) keys_.set("loops", "true");
    is_assumed_ |= (!keys_.has("repeats") && !links_.is_simple) ||
                   (!keys_.has("loops") && !links_.has_no_loops);
    const bool is_connected = try_key("graph", "connected", "true");
    is_assumed_ |= is_connected && !links_.is_connected;
    // Pairs such as winner and loser have an order, though the page never calls them a graph.
    const bool is_ranking =
        mentions(text, vocabulary::ranking) && !mentions(text, vocabulary::two_way);
    bool is_acyclic = false;
    if (links_.is_acyclic || is_ranking) {
      const auto before = keys_;
      if (is_ranking) keys_.set("directed", "true");
      is_acyclic = try_key("graph", "acyclic", "true");
      if (!is_acyclic) keys_ = before;
    }
    is_assumed_ |= is_acyclic && !links_.is_acyclic;
    if ((links_.is_connected && !is_connected && !links_.is_guessed) ||
        (links_.is_acyclic && !is_acyclic) || !finish("graph"))
      return false;
    // A path between some nodes is sure only in one piece, though an example may have more.
    if (links_.is_guessed) keys_.set("connected", "true");
    facts_.drafts[edges_].keys.set("graph", keys_.text());
    return true;
  }

  /// What a stated tree or graph says needs no relation beside it.
  bool finish(const std::string& kind) {
    return facts_.attempt([&](Facts& trial) {
      auto& draft = trial.drafts[edges_];
      draft.keys.set(kind, keys_.text());
      draft.rectangular = false;
      if (is_assumed_) trial.assume(edges_, kind);
      const auto is_said = [&](const Relation& it) {
        const auto is_an_end = [&](const Quantity& side) {
          return side.parameter == edges_ && !side.level && side.column < 2U;
        };
        return (kind == "tree" && counts_a_tree(it)) ||
               (is_an_end(it.left) && it.op == Operator::at_most && it.right == nodes_.count &&
                it.offset >= nodes_.first - 1) ||
               (is_an_end(it.left) && it.right && is_an_end(*it.right) &&
                (it.op == Operator::unequal || keys_.get("ends") == quote("ascending")));
      };
      std::erase_if(draft.guessed_relations, is_said);
      if (is_assumed_) return true;
      std::erase_if(draft.relations, is_said);
      std::erase_if(trial.drafts[nodes_.count.parameter].relations, is_said);
      if (!keys_.has("repeats") && draft.keys.get("distinct") == "true")
        draft.keys.erase("distinct");
      return true;
    });
  }

  Facts& facts_;
  std::size_t edges_;
  NodeRange nodes_;
  Links links_;
  Keys keys_;
  bool is_assumed_ = false;
};

/// A square of zeros and ones that is symmetric in every example.
void assume_matrix(std::size_t parameter, Facts& facts) {
  const auto type = facts.type_of({parameter});
  if (!type.is_integer() || type.depth != 2 || facts.seen({parameter}) != Integers{0, 1} ||
      !mentions(facts.layout->descriptions[parameter], vocabulary::links))
    return;
  for (std::size_t i = 0; i < parameter; ++i) {
    for (const int diagonal : {0, 1}) {
      const auto is_kept = facts.attempt([&](Facts& trial) {
        auto& draft = trial.drafts[parameter];
        draft.keys.set("graph", fmt::format(R"({{"nodes": {}, "as": "matrix", "diagonal": {}}})",
                                            NodeRange{0, facts.size_of(i)}.text(facts), diagonal));
        draft.guessed_relations.clear();
        draft.rectangular = false;
        trial.assume(parameter, "graph");
        return true;
      });
      if (is_kept) return;
    }
  }
}

}  // namespace

std::optional<std::size_t> edges_in(const Facts& facts) {
  std::vector<std::size_t> found;
  for (std::size_t i = 0; i < facts.count(); ++i) {
    if (can_be_edges(i, facts)) found.push_back(i);
  }
  return found.size() == 1 ? std::optional(found[0]) : std::nullopt;
}

bool has_one_way_edges(const Layout& layout) {
  return mentions(layout.text, vocabulary::one_way) &&
         !mentions(layout.text, "양방향|무방향|방향이없");
}

bool shows_trees(std::size_t parameter, const Facts& facts) {
  auto trial = facts;
  const auto nodes = nodes_of(parameter, facts);
  return nodes && GraphWriter(trial, parameter, *nodes).fits("tree");
}

void bound_nodes(Facts& facts) {
  const auto edges = edges_in(facts);
  const auto nodes = edges ? nodes_of(*edges, facts) : std::nullopt;
  if (!nodes) return;
  auto& draft = facts.drafts[*edges];
  const auto width = facts.seen({*edges, 1}).value_or(Integers{});
  draft.lengths[1] = width;
  draft.columns.resize(std::max<std::size_t>(draft.columns.size(), width.most));
  for (std::size_t column = 0; column < draft.columns.size(); ++column) {
    auto& range = draft.columns[column];
    if (!range) range = draft.integers.value_or(integers_of(Scalar::int64));
    if (column >= 2) continue;
    range->least = std::max(range->least, nodes->first);
    draft.guessed_relations.push_back(
        {end_of_edges(*edges, column), Operator::at_most, nodes->count, nodes->first - 1});
  }
}

bool state_graphs(Facts& facts) {
  for (std::size_t i = 0; i < facts.count(); ++i) assume_matrix(i, facts);
  const auto edges = edges_in(facts);
  const auto nodes = edges ? nodes_of(*edges, facts) : std::nullopt;
  if (nodes && !facts.drafts[*edges].keys.has("graph") &&
      GraphWriter(facts, *edges, *nodes).write())
    return true;
  return std::ranges::all_of(facts.drafts,
                             [](const NodeDraft& draft) { return draft.links == Links{}; });
}

}  // namespace judge
