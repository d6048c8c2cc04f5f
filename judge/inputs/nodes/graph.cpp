// A graph, as edges or a matrix: `graph`.
#include <algorithm>
#include <unordered_set>

#include "inputs/nodes/links.hpp"

namespace judge {
namespace {

struct GraphKind {
  bool is_connected = false;
  bool is_directed = false;
  bool is_acyclic = false;
  bool has_loops = false;
  bool has_repeats = false;
  bool ascends = false;

  /// Whether both `[a, b]` and `[b, a]` may be there.
  [[nodiscard]] bool has_both_ways() const { return is_directed && !is_acyclic && !ascends; }
  [[nodiscard]] bool is_forest() const { return is_acyclic && !is_directed; }
};

/// The edges that a graph may still get.
class FreeEdges {
 public:
  FreeEdges(GraphKind kind, std::int64_t count)
      : kind_(kind), count_(count), pieces_(kind.is_forest() ? count : 0) {}

  [[nodiscard]] Edge normal(Edge edge) const {
    return !kind_.has_both_ways() && edge.from > edge.to ? Edge{edge.to, edge.from} : edge;
  }

  bool has(Edge edge) {
    if (edge.from == edge.to && !kind_.has_loops) return false;
    if (kind_.is_forest()) return pieces_.leader(edge.from) != pieces_.leader(edge.to);
    return kind_.has_repeats || !used_.contains(key_of(edge));
  }

  void take(Edge edge) {
    if (kind_.is_forest()) pieces_.join(edge.from, edge.to);
    used_.insert(key_of(edge));
  }

  /// The one among the lowest nodes that is not yet there, or failing that a repeat.
  std::optional<Edge> first() {
    while (next_.to < count_) {
      for (const auto edge : {next_, normal({next_.to, next_.from})}) {
        if (has(edge) && !used_.contains(key_of(edge))) return edge;
      }
      const bool is_last = next_.from == next_.to || kind_.is_forest();
      next_ = is_last ? Edge{0, next_.to + 1} : Edge{next_.from + 1, next_.to};
    }
    const Edge repeat{0, count_ - 1};
    return has(repeat) ? std::optional(repeat) : std::nullopt;
  }

 private:
  [[nodiscard]] std::int64_t key_of(Edge edge) const {
    edge = normal(edge);
    return (edge.from * count_) + edge.to;
  }

  GraphKind kind_;
  std::int64_t count_;
  Components pieces_;
  std::unordered_set<std::int64_t> used_;
  Edge next_{0, 0};
};

bool has_directed_cycle(std::vector<Edge> edges, std::int64_t count) {
  std::ranges::sort(edges);
  std::vector<std::int32_t> waiting(count);
  for (const auto edge : edges) ++waiting[edge.to];
  std::vector<std::int64_t> done;
  for (std::int64_t node = 0; node < count; ++node) {
    if (waiting[node] == 0) done.push_back(node);
  }
  for (std::size_t i = 0; i < done.size(); ++i) {
    for (const auto edge : std::ranges::equal_range(edges, done[i], {}, &Edge::from)) {
      if (--waiting[edge.to] == 0) done.push_back(edge.to);
    }
  }
  return std::ssize(done) < count;
}

class GraphNode : public LinksNode {
 public:
  GraphNode(NodeReading& reading, NodeReading& options) : LinksNode(reading, options, "graph") {
    kind_.is_connected = options.flag("connected");
    kind_.is_directed = options.flag("directed");
    kind_.is_acyclic = options.flag("acyclic");
    if (form() == Form::edges) {
      kind_.has_loops = options.flag("loops");
      kind_.has_repeats = options.flag("repeats");
      kind_.ascends = options.word("ends", {"ascending"}) == 1;
      if (kind_.has_loops && (kind_.is_acyclic || kind_.ascends))
        options.refuse("loops", say(R"("loops" does not go with "acyclic" or "ends")"));
      imply_edge_count(reading);
    }
    reading.describe("graph", in_words(reading.name()));
    reading.offer_shapes(shapes);
  }

 private:
  static constexpr std::array<std::string_view, 6> shapes{"chain",       "star",  "binary tree",
                                                          "caterpillar", "broom", "dense"};

  [[nodiscard]] Message in_words(const Message& name) const {
    Messages said{say("{name} is a graph on nodes {first} to {last}", name, written_ends()[0],
                      written_ends()[1]),
                  form_in_words()};
    if (kind_.is_connected) said.push_back(say("connected"));
    if (kind_.is_directed) said.push_back(say("directed"));
    if (kind_.is_acyclic) said.push_back(say("with no cycle"));
    if (kind_.has_loops) said.push_back(say("with loops"));
    if (kind_.has_repeats) said.push_back(say("with repeated edges"));
    if (kind_.ascends) said.push_back(say("the lower node first"));
    if (form() == Form::edges && !kind_.has_loops && !kind_.has_repeats)
      said.push_back(say("simple"));
    return joined(said, ", ");
  }

  void imply_edge_count(NodeReading& reading) {
    auto& count = count_span();
    count.is_late = true;
    if (kind_.is_connected) reading.imply(count, Operator::at_least, node_count(-1));
    if (kind_.is_forest()) {
      reading.imply(count, Operator::at_most, node_count(-1));
    } else if (!kind_.has_repeats) {
      reading.imply(count, Operator::at_most,
                    fmt::format("{0} * {1} / {2} + {0} * {3}", node_count(0), node_count(-1),
                                kind_.has_both_ways() ? 1 : 2, kind_.has_loops ? 1 : 0));
    }
  }

  /// Why an edge, with its nodes as the input numbers them, may not be added.
  [[nodiscard]] Message refusal_of(std::int64_t from, std::int64_t to,
                                   const std::string& name) const {
    if (from == to && !kind_.has_loops)
      return say("{name} has an edge from {from} to {to}, but a node must not be joined to itself",
                 name, from, to);
    if (kind_.ascends && from > to)
      return say("{name} has an edge from {from} to {to}, but the lower node must come first", name,
                 from, to);
    if (kind_.is_forest())
      return say("{name} has an edge from {from} to {to}, which closes a cycle", name, from, to);
    return say("{name} has an edge from {from} to {to}, which repeats an earlier one", name, from,
               to);
  }

  [[nodiscard]] Cause breach(const Value& value, Scope& scope) const override {
    const auto found = nodes(scope);
    if (!found) return wrong_node_count(scope);
    const auto all = *found;
    std::vector<Edge> edges;
    if (auto cause = read_edges(value.get<List>(), all, kind_.is_directed, scope, edges))
      return cause;
    if (kind_.is_acyclic && kind_.is_directed && has_directed_cycle(edges, all.count))
      return scope.cause(
          [&] { return say("{name} has a cycle, but must have none", scope.name()); });
    FreeEdges free(kind_, all.count);
    Components pieces(all.count);
    for (const auto edge : edges) {
      if ((kind_.ascends && edge.from > edge.to) || !free.has(edge))
        return scope.cause(
            [&] { return refusal_of(all.first + edge.from, all.first + edge.to, scope.name()); });
      free.take(edge);
      pieces.join(edge.from, edge.to);
    }
    for (std::int64_t node = 0; kind_.is_connected && node < all.count; ++node) {
      if (pieces.leader(node) != 0)
        return scope.cause([&] {
          return say("{name} has no path from {from} to {to}, but must be connected", scope.name(),
                     all.first, all.first + node);
        });
    }
    return std::nullopt;
  }

  /// The shapes of trees have the fewest edges.
  std::int64_t edge_count(Drawing& drawing, std::int64_t count, std::string_view shape) const {
    std::optional<std::int64_t> wanted;
    if (!shape.empty() && shape != "dense") wanted = count - 1;
    if (form() == Form::edges) return drawing.length(*length(), {0, greatest_length}, wanted);
    drawing.length(*length());
    drawing.count_values(count * count);
    const auto pairs = count * (count - 1) / (kind_.has_both_ways() ? 1 : 2);
    const Integers range{kind_.is_connected ? count - 1 : 0, kind_.is_forest() ? count - 1 : pairs};
    return drawing.tape.pick(range.least, range.most, [&] {
      if (!shape.empty()) return wanted.value_or(range.most);
      // Around one edge a node, a graph falls into pieces of every size.
      return drawing.picker->random().between(range.least, std::min(range.most, 2 * count));
    });
  }

  /// For an edge that is not needed to connect the graph.
  static Edge wanted_edge(FreeEdges& free, std::string_view shape, std::int64_t position,
                          std::int64_t count, Random& random) {
    if (shape == "dense") return free.first().value_or(Edge{});
    if (!shape.empty() && position + 1 < count)
      return {parent_in(shape, position + 1, count, random), position + 1};
    Edge edge{};
    for (int tries = 0; tries == 0 || (tries < 8 && !free.has(edge)); ++tries)
      edge = {random.between(0, count - 1), random.between(0, count - 1)};
    return edge;
  }

  Drawn draw_edges(Drawing& drawing, Spot spot, std::int64_t count, bool shuffles) const {
    auto& tape = drawing.tape;
    auto& random = drawing.picker->random();
    const auto shape = drawing.picker->shape(shapes);
    const auto edges = edge_count(drawing, count, shape);
    const Tape::Group each(tape);
    FreeEdges free(kind_, count);
    Drawn drawn;
    for (std::int64_t i = 0; i < edges; ++i) {
      const Tape::Group group(tape);
      std::optional<Edge> edge;
      if (kind_.is_connected && i + 1 < count) {
        edge = {tape.pick(0, i, [&] { return parent_in(shape, i + 1, count, random); }), i + 1};
      } else {
        const auto wanted = tape.replays() ? Edge{} : wanted_edge(free, shape, i, count, random);
        edge = free.normal({tape.pick(0, count - 1, [&] { return wanted.from; }),
                            tape.pick(0, count - 1, [&] { return wanted.to; })});
      }
      const bool may_turn = !kind_.is_directed || kind_.has_both_ways();
      if (may_turn && drawing.chance(2, shuffles) == 1) std::swap(edge->from, edge->to);
      if (!free.has(*edge)) edge = free.first();
      if (!edge) {
        drawing.spoil();
        break;
      }
      free.take(*edge);
      add_edge(drawing, spot, *edge, drawn);
    }
    return drawn;
  }

  void make(Drawing& drawing, Spot spot, Value& made) const override {
    const Tape::Group whole(drawing.tape);
    const auto all = nodes(drawing.scope);
    if (!all) {
      made.data = List();
      drawing.spoil();
      return;
    }
    const bool shuffles = drawing.picker->shuffles();
    auto drawn = draw_edges(drawing, spot, all->count, shuffles);
    // Connected and acyclic graphs are drawn along the order of their nodes, which must not show.
    const bool relabels = kind_.is_connected || kind_.is_acyclic;
    const auto labels = drawing.order(relabels ? all->count : 0, shuffles);
    for (auto& [from, to] : drawn.edges) {
      if (relabels) std::tie(from, to) = std::pair(labels[from], labels[to]);
      if (kind_.ascends && from > to) std::swap(from, to);
    }
    write_edges(drawing, drawn, *all, kind_.is_directed, shuffles, made);
  }

  GraphKind kind_;
};

}  // namespace

NodePointer read_graph_node(NodeReading& reading) {
  if (!reading.type().is_integer() || reading.type().depth != 2 || !reading.is_kind("graph"))
    return nullptr;
  auto options = reading.options("graph");
  auto graph = std::make_unique<GraphNode>(reading, options);
  options.finish();
  return graph;
}

}  // namespace judge
