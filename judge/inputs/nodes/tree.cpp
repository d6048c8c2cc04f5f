// A tree, as edges, a matrix or each node's parent: `tree`.
#include <algorithm>

#include "inputs/nodes/links.hpp"

namespace judge {
namespace {

class TreeNode : public LinksNode {
 public:
  TreeNode(NodeReading& reading, NodeReading& options) : LinksNode(reading, options, "tree") {
    if (form() == Form::edges) reading.imply(count_span(), Operator::equal, node_count(-1));
    Messages said{say("{name} is a tree on nodes {first} to {last}", reading.name(),
                      written_ends()[0], written_ends()[1]),
                  form_in_words()};
    const Words ends{"ascending", "parent first", "child first"};
    ends_ = form() == Form::parents ? Ends::parent_first
                                    : static_cast<Ends>(options.word("ends", ends));
    if (form() != Form::parents && ends_ != Ends::any) said.push_back(ends_in_words());
    if (const auto* root = options.find("root")) {
      root_ = &options.number("root", *root, [] { return say("a node's number"); });
      said.push_back(say("with the root {root}", as_written(*root)));
    }
    most_children_ = integer_option(options, "children", 1).value_or(greatest_length);
    if (most_children_ != greatest_length)
      said.push_back(say("with at most {most} children a node", most_children_));
    is_ordered_ = options.flag("ordered");
    if (is_ordered_) said.push_back(say("each parent below its children"));
    if (form() == Form::parents)
      root_parent_ = integer_option(options, "root_parent", INT32_MIN).value_or(-1);
    reading.describe("tree", joined(said, ", "));
    reading.offer_shapes(tree_shapes);
  }

 private:
  enum class Ends : std::uint8_t { any, ascending, parent_first, child_first };

  static std::optional<std::int64_t> integer_option(NodeReading& options, const char* key,
                                                    std::int64_t least) {
    const auto* stated = options.find(key);
    if (stated == nullptr) return std::nullopt;
    const auto* number = stated->as<std::int64_t>();
    if (number == nullptr || !Integers{least, INT32_MAX}.holds(*number))
      options.refuse_value(key, least > 0 ? say("a positive integer") : say("an integer"));
    return *number;
  }

  [[nodiscard]] Message ends_in_words() const {
    if (ends_ == Ends::ascending) return say("the lower node first");
    return ends_ == Ends::parent_first ? say("parent first") : say("child first");
  }

  [[nodiscard]] bool is_directed() const { return ends_ >= Ends::parent_first; }

  /// Counted from 0. Empty if any node may be the root.
  [[nodiscard]] std::optional<std::int64_t> root_among(Nodes all, Scope& scope) const {
    const Integers numbers{all.first, all.first + (all.count - 1)};
    auto root = root_ != nullptr ? root_->value(scope) : std::nullopt;
    // Only the root can be its own parent.
    if (!root && form() == Form::parents && numbers.holds(root_parent_)) root = root_parent_;
    if (!root && is_ordered_) root = all.first;
    if (!root) return std::nullopt;
    return numbers.holds(*root) ? *root - all.first : -1;
  }

  [[nodiscard]] Cause read_parents(const List& parents, Nodes all, Scope& scope,
                                   std::vector<Edge>& edges) const {
    if (std::ssize(parents) != all.count) return scope.wrong_length(std::ssize(parents), all.count);
    const Integers numbers{all.first, all.first + (all.count - 1)};
    for (std::int64_t node = 0; node < all.count; ++node) {
      const auto parent = parents[node].get<std::int64_t>();
      if (parent == root_parent_ && (!numbers.holds(parent) || parent == all.first + node))
        continue;
      if (!numbers.holds(parent)) {
        const Scope::Part item(scope, node);
        return scope.cause([&] {
          return say("{name} is {value}, but must be a node, {range}, or {mark} for the root",
                     scope.name(), parent, spell_range(numbers), root_parent_);
        });
      }
      edges.push_back({parent - all.first, node});
    }
    return std::nullopt;
  }

  /// The edge has the nodes as the input numbers them.
  [[nodiscard]] Cause wrong_parent(Edge edge, bool is_root, const Scope& scope) const {
    return scope.cause([&] {
      if (is_ordered_ && edge.from > edge.to)
        return say(
            "{name} gives node {node} the parent {parent}, but a parent's number must be lower",
            scope.name(), edge.to, edge.from);
      if (is_root) return say("{name} gives the root, {node}, a parent", scope.name(), edge.to);
      return say("{name} gives node {node} two parents", scope.name(), edge.to);
    });
  }

  static Message wrong_edge_count(const std::string& name, std::size_t edges, std::int64_t nodes) {
    if (nodes == 1) return say("{name} must have no edge, since its tree has one node", name);
    return say_n(edges, "{name} has {count} edge, but a tree of {nodes} nodes has {wanted}",
                 "{name} has {count} edges, but a tree of {nodes} nodes has {wanted}", name,
                 with_commas(nodes), nodes - 1);
  }

  /// For edges that form a tree, and that point to the child if their direction is known.
  [[nodiscard]] Cause check_family(const std::vector<Edge>& edges, Nodes all, Scope& scope) const {
    const auto root = root_among(all, scope);
    if (root == -1)
      return scope.cause(
          [&] { return say("{name} has a root that is not among its nodes", scope.name()); });
    std::vector<std::int32_t> neighbours(all.count);
    std::vector<bool> has_parent(all.count);
    for (auto [parent, child] : edges) {
      ++neighbours[parent];
      ++neighbours[child];
      if (!is_directed() && !is_ordered_) continue;
      if (!is_directed() && parent > child) std::swap(parent, child);
      if ((is_ordered_ && parent > child) || child == root || has_parent[child])
        return wrong_parent({all.first + parent, all.first + child}, child == root, scope);
      has_parent[child] = true;
    }
    for (std::int64_t node = 0; node < all.count; ++node) {
      const bool is_root = is_directed() ? !has_parent[node] : node == root;
      if (const auto children = neighbours[node] - (is_root ? 0 : 1); children > most_children_)
        return scope.cause([&] {
          return say(
              "{name} gives node {node} {children} children, but a node may have at most {most}",
              scope.name(), all.first + node, children, most_children_);
        });
    }
    return std::nullopt;
  }

  [[nodiscard]] Cause breach(const Value& value, Scope& scope) const override {
    const auto found = nodes(scope);
    if (!found) return wrong_node_count(scope);
    const auto all = *found;
    std::vector<Edge> edges;
    const auto& rows = value.get<List>();
    if (auto cause = form() == Form::parents ? read_parents(rows, all, scope, edges)
                                             : read_edges(rows, all, is_directed(), scope, edges))
      return cause;
    if (std::ssize(edges) != all.count - 1)
      return scope.cause([&] { return wrong_edge_count(scope.name(), edges.size(), all.count); });
    Components pieces(all.count);
    for (auto& edge : edges) {
      const auto from = all.first + edge.from;
      const auto to = all.first + edge.to;
      if (!pieces.join(edge.from, edge.to))
        return scope.cause([&] {
          return say("{name} is not a tree: the edge from {from} to {to} closes a cycle",
                     scope.name(), from, to);
        });
      if (ends_ == Ends::ascending && from > to)
        return scope.cause([&] {
          return say("{name} has an edge from {from} to {to}, but the lower node must come first",
                     scope.name(), from, to);
        });
      if (ends_ == Ends::child_first) std::swap(edge.from, edge.to);
    }
    return check_family(edges, all, scope);
  }

  /// The edges in the order of growth: each node hangs from an earlier one, and 0 is the root.
  Drawn grow(Drawing& drawing, Spot spot, std::int64_t count, bool shuffles) const {
    const auto shape = drawing.picker->shape(tree_shapes);
    const Tape::Group each(drawing.tape);
    Drawn drawn;
    drawn.edges.reserve(count);
    std::vector<std::int32_t> children(count);
    std::int64_t first_open = 0;
    for (std::int64_t node = 1; node < count; ++node) {
      const Tape::Group group(drawing.tape);
      auto parent = drawing.tape.pick(
          0, node - 1, [&] { return parent_in(shape, node, count, drawing.picker->random()); });
      while (children[first_open] == most_children_) ++first_open;
      if (children[parent] == most_children_) parent = first_open;
      ++children[parent];
      const bool turns = ends_ == Ends::any && drawing.chance(2, shuffles) == 1;
      add_edge(drawing, spot, turns ? Edge{node, parent} : Edge{parent, node}, drawn);
    }
    return drawn;
  }

  void make(Drawing& drawing, Spot spot, Value& made) const override {
    const Tape::Group whole(drawing.tape);
    const auto count = drawing.length(*length()) + (form() == Form::edges ? 1 : 0);
    const auto all = nodes(drawing.scope).value_or(Nodes{0, -1});
    const auto root = all.count == count ? root_among(all, drawing.scope) : -1;
    if (root == -1) {
      made.data = List();
      drawing.spoil();
      return;
    }
    const bool shuffles = drawing.picker->shuffles();
    auto drawn = grow(drawing, spot, count, shuffles);
    auto labels = drawing.order(is_ordered_ ? 0 : count, shuffles);
    if (root && !is_ordered_) std::swap(labels[0], *std::ranges::find(labels, *root));
    for (auto& [from, to] : drawn.edges) {
      if (!is_ordered_) std::tie(from, to) = std::pair(labels[from], labels[to]);
      if (ends_ == Ends::child_first || (ends_ == Ends::ascending && from > to))
        std::swap(from, to);
    }
    if (form() != Form::parents) {
      write_edges(drawing, drawn, all, is_directed(), shuffles, made);
      return;
    }
    auto& parents = made.data.emplace<List>(count, Value{root_parent_});
    for (const auto [parent, child] : drawn.edges) parents[child].data = all.first + parent;
  }

  Ends ends_ = Ends::any;
  const Span* root_ = nullptr;
  std::int64_t most_children_ = greatest_length;
  bool is_ordered_ = false;
  std::int64_t root_parent_ = -1;
};

}  // namespace

NodePointer read_tree_node(NodeReading& reading) {
  const auto type = reading.type();
  if (!type.is_integer() || type.depth == 0 || type.depth > 2 || !reading.is_kind("tree"))
    return nullptr;
  auto options = reading.options("tree");
  const auto* form = options.find("as");
  const bool has_parents = form != nullptr && as_written(*form) == "parents";
  if (has_parents && type.depth == 2) return nullptr;
  if (!has_parents && type.depth == 1)
    reading.refuse("tree", say(R"(a tree in a plain vector needs "as": "parents")"));
  auto tree = std::make_unique<TreeNode>(reading, options);
  options.finish();
  return tree;
}

}  // namespace judge
